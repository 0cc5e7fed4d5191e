//! What a round can come to.

use crate::{Colour, Place, general};

/// What the inhabitant drawn in a round did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It was happy, and stayed.
    Happy,
    /// It moved to this place.
    Moved(Place),
    /// It wanted to move, and had nowhere to go.
    NowhereToGo,
}

/// One round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// Its number, counted from 1.
    pub number: u64,
    /// The colour of the inhabitant drawn.
    pub colour: Colour,
    /// Where that inhabitant lived.
    pub place: Place,
    /// What it did.
    pub action: Action,
}

impl Round {
    pub(super) fn narrowed(general::Round { number, colour, place, action }: general::Round) -> Self {
        let action = match action {
            general::Action::Happy => Action::Happy,
            general::Action::Moved(to) => Action::Moved(to),
            _ => Action::NowhereToGo,
        };
        Self { number, colour: Colour::narrowed(colour), place, action }
    }
}
