//! Painting places and carrying inhabitants, as changes in mid-run or as edits to the start.

use std::sync::Arc;

use wanderlab_schelling::{Board, Cell, Change, Place, Town};

use super::amounts::{has_counts, population};
use super::editing::scale_counts;
use super::given::{Drawing, Given};
use crate::Result;

pub fn painting(painted: Vec<(Place, Cell)>) -> Change {
    let mut change = Change::default();
    change.painted = painted;
    change
}

/// Moves the inhabitant of `from`, with any rule of its own. `None` unless there is one, and `to` is empty.
pub fn carrying(town: &Town, from: Place, to: Place) -> Option<Change> {
    let colour = town.inhabitant(from)?.colour;
    if town.board().get(to) != Some(Cell::Empty) {
        return None;
    }
    let mut change = painting(vec![(from, Cell::Empty), (to, Cell::Home(colour))]);
    if town.settings().has_personal_rules() {
        change.carried.push([from, to]);
    }
    Some(change)
}

/// Makes a painting or a carrying part of the start of the town that `given` and `seed` lead to.
pub fn alter_start(change: Change, seed: u64, given: &mut Given) -> Result<()> {
    // A drawing cannot tell who has which rule, and a change before the first round would paint over it.
    let is_before_first_round = |change: &&mut Change| change.after_round == 0;
    match given.changes.iter_mut().rfind(is_before_first_round) {
        Some(earlier) if !earlier.painted.is_empty() || !change.carried.is_empty() => earlier.add(change),
        None if !change.carried.is_empty() => given.changes.insert(0, change),
        _ => paint_start(&change.painted, seed, given)?,
    }
    Ok(())
}

/// Painting only land leaves the inhabitants to be scattered on it. Any other painting fixes who lives where.
fn paint_start(painted: &[(Place, Cell)], seed: u64, given: &mut Given) -> Result<()> {
    let settings = given.preview();
    let board = if let Some(board) = settings.board {
        board
    } else {
        let [rows, columns] = settings.shape();
        let land = settings.land.map_or_else(|| Board::empty(rows, columns), Ok)?;
        if painted.iter().all(|&(place, cell)| is_about_land(&land, place, cell)) {
            use_land(&with_paint(land, painted)?, given);
            return Ok(());
        }
        scattered_board(given, seed)?
    };
    given.draw(Drawing::Board(Arc::new(with_paint(board, painted)?)));
    Ok(())
}

/// Whether this blocks the place, or opens it again.
fn is_about_land(land: &Board, place: Place, cell: Cell) -> bool {
    cell == Cell::Blocked || (cell == Cell::Empty && land.get(place) == Some(Cell::Blocked))
}

fn with_paint(mut board: Board, painted: &[(Place, Cell)]) -> Result<Board> {
    for &(place, cell) in painted {
        board.set(place, cell)?;
    }
    Ok(board)
}

/// Counts that were given stay, as far as there is room.
fn use_land(land: &Board, given: &mut Given) {
    match land.land() {
        Some(land) => given.draw(Drawing::Land(Arc::new(land))),
        None => given.clear_land(),
    }
    let settings = given.preview();
    if has_counts(&settings) && population(&settings) > settings.open_places() {
        scale_counts(&settings, settings.open_places(), population(&settings), given);
    }
    given.forget_defaults();
}

fn scattered_board(given: &Given, seed: u64) -> Result<Board> {
    let mut settings = given.resolve()?;
    settings.changes.clear();
    Ok(Town::new(&settings, seed)?.board().clone())
}
