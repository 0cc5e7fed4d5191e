//! The edits that the user can make to a map.

use wanderlab_study::Result;
use wanderlab_wormhole::{Cell, Map, Position};

use super::piece::Piece;
use crate::wormhole::setup::Covered;

pub fn paint(map: &mut Map, covered: &mut Covered, piece: Piece, stroke: &[Position]) {
    // A start that is painted along a stroke must not wipe out the ends on its way.
    let skipped = if piece == Piece::Start { stroke.len().saturating_sub(1) } else { 0 };
    for &position in &stroke[skipped..] {
        let is_new_start = piece == Piece::Start && Piece::at(map, position).is_some_and(|own| own != piece);
        if is_new_start {
            for start in map.starts().to_vec() {
                pick_up(map, covered, start);
            }
        }
        put_down(map, covered, piece, position);
    }
}

/// Moves the S, E or A at `from`. On another of those, or off the map, it stays where it was.
pub fn move_piece(map: &mut Map, covered: &mut Covered, from: Position, to: Option<Position>) {
    let is_free = |&to: &Position| Piece::at(map, to).is_some_and(|there| !there.can_be_dragged());
    if let Some(piece) = Piece::at(map, from)
        && let Some(to) = to.filter(is_free)
    {
        pick_up(map, covered, from);
        put_down(map, covered, piece, to);
    }
}

/// Leaves what was under the piece.
fn pick_up(map: &mut Map, covered: &mut Covered, position: Position) {
    // An end that came with the map should not leave a hole in the wall around it.
    let is_end = Piece::at(map, position) != Some(Piece::Start);
    let likely = if is_end && is_in_outer_wall(map, position) { Cell::Wall } else { Cell::Open };
    Piece::from(covered.remove(&position).unwrap_or(likely)).put(map, position);
}

fn put_down(map: &mut Map, covered: &mut Covered, piece: Piece, position: Position) {
    let is_bare = Piece::at(map, position).is_some_and(|there| !there.can_be_dragged());
    if !piece.can_be_dragged() {
        covered.remove(&position);
    } else if is_bare && let Some(cell) = map.get(position) {
        covered.insert(position, cell);
    }
    piece.put(map, position);
}

/// Keeps the top left corner. New cells are open.
pub fn resized(map: &Map, rows: u32, columns: u32) -> Result<Map> {
    let mut resized = Map::empty(rows, columns)?;
    let fits = |position: Position| position.row < rows && position.column < columns;
    for (position, cell) in map.cells() {
        if fits(position) {
            Piece::from(cell).put(&mut resized, position);
        }
    }
    if let Some(&start) = map.starts().iter().find(|&&start| fits(start)) {
        Piece::Start.put(&mut resized, start);
    }
    Ok(resized)
}

/// Whether it is on the map's edge, beside a wall that is on the edge too.
fn is_in_outer_wall(map: &Map, position: Position) -> bool {
    let is_outer_wall = |position| is_on_edge(map, position) && map.get(position) == Some(Cell::Wall);
    is_on_edge(map, position) && neighbours(position).into_iter().any(is_outer_wall)
}

fn is_on_edge(map: &Map, Position { row, column }: Position) -> bool {
    let is_in_outer_row = row == 0 || row == map.rows() - 1;
    let is_in_outer_column = column == 0 || column == map.columns() - 1;
    is_in_outer_row || is_in_outer_column
}

/// Some may be off the map.
fn neighbours(Position { row, column }: Position) -> [Position; 4] {
    [
        Position::new(row.wrapping_sub(1), column),
        Position::new(row + 1, column),
        Position::new(row, column.wrapping_sub(1)),
        Position::new(row, column + 1),
    ]
}
