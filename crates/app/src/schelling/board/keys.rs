//! What the keyboard does on a board.

use egui::RichText;
use wanderlab_schelling::{Cell, Change, Place};
use wanderlab_study::schelling::by_hand;

use super::destinations::{Destinations, SearchBudget};
use super::inspector;
use super::titled::BoardOnScreen;
use crate::canvas::{Camera, Cargo, CellCursor, Keyed};
use crate::schelling::player::TownPlayer;

#[derive(Default)]
pub struct BoardKeys {
    cursor: CellCursor,
}

/// What the user may do to a board.
#[derive(Clone, Copy)]
pub struct Tools {
    pub brush: Option<Cell>,
    pub can_move_people: bool,
}

impl BoardKeys {
    /// Moves the cursor. `None` unless the board has the keyboard.
    pub fn follow(&mut self, board: &BoardOnScreen, camera: &mut Camera) -> Option<Keyed> {
        let [rows, columns] = board.town.settings().shape();
        self.cursor.show(&board.grid, camera, Place::new(rows / 2, columns / 2).into())
    }

    /// Tells of the place under the cursor, and paints or moves someone.
    pub fn take(
        &mut self,
        keyed: &Keyed,
        board: &BoardOnScreen,
        player: &TownPlayer,
        tools: Tools,
        destinations: &mut Destinations,
    ) -> Option<Change> {
        let town = board.town;
        let can_pick_up = tools.can_move_people && tools.brush.is_none();
        let cargo = Cargo {
            can_pick_up: &|cell| can_pick_up && town.inhabitant(cell.into()).is_some(),
            can_put_down: &|cell| town.board().get(cell.into()) == Some(Cell::Empty),
        };
        let carrying = self.cursor.carry(keyed, &cargo);

        let place = Place::from(keyed.cell);
        let budget = if player.is_playing() { SearchBudget::InMotion } else { SearchBudget::AtRest };
        let mut lines = match self.cursor.carried() {
            // The marks stay those of whoever is carried, as they do in a drag.
            Some(from) => {
                destinations.mark(board, from.into(), budget);
                inspector::describe(town, place)
            }
            None => inspector::inspect(board, place, destinations, budget),
        };
        let hint = self.cursor.hint(keyed.cell, &cargo, tools.brush.is_some());
        lines.extend(hint.map(|hint| RichText::new(hint).weak()));
        board.grid.speak(lines.iter().map(RichText::text));
        inspector::show_tip(board, place, lines);

        match tools.brush {
            Some(cell) => painting(keyed, player, cell),
            None => carrying.and_then(|[from, to]| by_hand::carrying(town, from.into(), to.into())),
        }
    }
}

fn painting(keyed: &Keyed, player: &TownPlayer, cell: Cell) -> Option<Change> {
    let towns = player.towns();
    let would_change = |place| towns.iter().any(|played| played.town().board().get(place) != Some(cell));
    let places = keyed.stroke.iter().copied().map(Place::from);
    let painted: Vec<_> = places.filter(|&place| would_change(place)).map(|place| (place, cell)).collect();
    (!painted.is_empty()).then(|| by_hand::painting(painted))
}
