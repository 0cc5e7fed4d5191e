//! A board that remembers who was unhappy on it, in a fraction of a town's memory.

use wanderlab_schelling::{Board, Colour, Place, Town};

#[derive(Clone, Debug, PartialEq)]
pub struct Snapshot {
    pub board: Board,
    unhappy: Vec<bool>,
}

impl Snapshot {
    pub fn of(town: &Town) -> Self {
        let size = town.board().size();
        let places = (0..size).flat_map(|row| (0..size).map(move |column| Place::new(row, column)));
        Self {
            board: town.board().clone(),
            unhappy: places.map(|place| town.is_happy(place) == Some(false)).collect(),
        }
    }

    /// Each place in reading order: its inhabitant, and whether that is unhappy.
    pub fn places(&self) -> impl Iterator<Item = (Option<Colour>, bool)> {
        self.board.cells().iter().copied().zip(self.unhappy.iter().copied())
    }

    pub fn is_unhappy(&self, place: Place) -> bool {
        self.unhappy.get((place.row * self.board.size() + place.column) as usize) == Some(&true)
    }
}
