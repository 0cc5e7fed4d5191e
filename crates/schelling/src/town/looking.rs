//! What can be seen of a town. Looking never alters its history.

use super::Town;
use crate::{Board, Colour, Figures, Movement, Outcome, Place, Rule, Settings};

impl Town {
    /// The settings that repeat this run with its seed, the changes made on the way included.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Who lives where now.
    pub fn board(&self) -> &Board {
        &self.neighbours.board
    }

    /// The rule that `colour` has now.
    pub fn rule(&self, colour: Colour) -> Rule {
        self.rules[colour as usize]
    }

    /// The rounds played. Once nobody can move, it is the round of the last move or change, or 0.
    pub fn rounds(&self) -> u64 {
        self.rounds
    }

    /// The moves made.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The passes begun: 0 where turns have none.
    pub fn passes(&self) -> u64 {
        self.order.passes
    }

    /// How the run ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The basic figures now. This looks at every place.
    pub fn figures(&self) -> Figures {
        Figures::of(&self.neighbours)
    }

    /// How many reds and how many greens live in the neighbourhood of `place`. `None` off the board.
    pub fn neighbours(&self, place: Place) -> Option<[u32; 2]> {
        let index = place.index(self.neighbours.board.size).ok()?;
        let own = self.neighbours.board.cells[index as usize];
        Some(
            Colour::BOTH.map(|colour| {
                self.neighbours.around(index, colour).0 as u32 - u32::from(own == Some(colour))
            }),
        )
    }

    /// Whether the inhabitant of `place` is happy, or `None` if nobody lives there.
    pub fn is_happy(&self, place: Place) -> Option<bool> {
        let (index, colour) = self.inhabitant(place)?;
        Some(self.neighbours.is_happy(index, colour))
    }

    /// Whether someone of `colour` with `same` neighbours of that colour, and `other` more, is happy now.
    #[doc(hidden)]
    pub fn accepts(&self, colour: Colour, same: u16, other: u16) -> bool {
        self.neighbours.judges[colour as usize].is_happy(same.into(), other.into())
    }

    /// The places, in reading order, among which the inhabitant of `place` would draw if it were to move
    /// now. This looks at every place.
    pub fn destinations(&self, place: Place) -> Vec<Place> {
        let Some((from, colour)) = self.inhabitant(place) else { return Vec::new() };
        let (geometry, movement) = (self.neighbours.geometry, self.settings.movement);
        let suits = |to| movement == Movement::Anywhere || self.neighbours.would_be_happy(from, to, colour);
        let mut places: Vec<Place> = (0..)
            .zip(&self.neighbours.board.cells)
            .filter(|&(to, cell)| cell.is_none() && suits(to))
            .map(|(to, _)| geometry.place(to))
            .collect();
        if movement == Movement::Closest {
            let distance = |to: &Place| self.settings.metric.rank(geometry.gaps(place, *to));
            let least = places.iter().map(distance).min();
            places.retain(|to| Some(distance(to)) == least);
        }
        places
    }

    fn inhabitant(&self, place: Place) -> Option<(u32, Colour)> {
        let index = place.index(self.neighbours.board.size).ok()?;
        Some((index, self.neighbours.board.cells[index as usize]?))
    }
}
