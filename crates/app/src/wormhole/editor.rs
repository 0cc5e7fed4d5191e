//! Edits to the map.

use wanderlab_study::Result;
use wanderlab_wormhole::{Cell, Map, Position};

use super::setup::Setup;

/// What can be put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Piece {
    Cell(Cell),
    Start,
}

impl Piece {
    pub fn at(map: &Map, at: Position) -> Option<Self> {
        if map.starts().contains(&at) { Some(Self::Start) } else { map.get(at).map(Self::Cell) }
    }

    pub fn can_be_dragged(self) -> bool {
        !matches!(self, Self::Cell(Cell::Open | Cell::Wall))
    }

    /// Does nothing off the map.
    fn put(self, map: &mut Map, at: Position) {
        let _ = match self {
            Self::Cell(cell) => map.set(at, cell),
            Self::Start => map.set(at, Cell::Open).and_then(|()| map.set_start(at)),
        };
    }
}

pub fn paint(setup: &mut Setup, piece: Piece, cells: &[Position]) {
    if cells.iter().any(|&at| Piece::at(&setup.settings().map, at) != Some(piece)) {
        // A start that is painted along a stroke must not leave a trail of open cells.
        let cells = if piece == Piece::Start { &cells[cells.len() - 1..] } else { cells };
        setup.edit(|settings| cells.iter().for_each(|&at| piece.put(&mut settings.map, at)));
    }
}

/// `map` with its S, E or A at `from` moved. On another of those, or off the map, it stays where it was.
pub fn moved(map: &Map, from: Position, to: Option<Position>) -> Map {
    let mut map = map.clone();
    let to = to.filter(|&to| Piece::at(&map, to).is_some_and(|there| !there.can_be_dragged()));
    if let Some((piece, to)) = Piece::at(&map, from).zip(to) {
        let left_behind =
            if piece != Piece::Start && is_in_outer_wall(&map, from) { Cell::Wall } else { Cell::Open };
        Piece::Cell(left_behind).put(&mut map, from);
        piece.put(&mut map, to);
    }
    map
}

/// Keeps the top left corner. New cells are open.
pub fn resize(setup: &mut Setup, rows: u32, columns: u32) -> Result<()> {
    let (old, mut map) = (&setup.settings().map, Map::empty(rows, columns)?);
    let fits = |at: &Position| at.row < rows && at.column < columns;
    old.cells().filter(|(at, _)| fits(at)).for_each(|(at, cell)| Piece::Cell(cell).put(&mut map, at));
    old.starts().iter().copied().find(fits).inspect(|&start| Piece::Start.put(&mut map, start));
    setup.edit(|settings| settings.map = map);
    Ok(())
}

/// An end taken out of the wall around the map should not leave a hole in it.
fn is_in_outer_wall(map: &Map, at: Position) -> bool {
    let is_on_edge = |at: Position| {
        at.row == 0 || at.column == 0 || at.row == map.rows() - 1 || at.column == map.columns() - 1
    };
    let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, right)| {
        Position::new(at.row.wrapping_add_signed(down), at.column.wrapping_add_signed(right))
    });
    is_on_edge(at) && beside.into_iter().any(|next| is_on_edge(next) && map.get(next) == Some(Cell::Wall))
}
