//! What a town tells of a round, and of an inhabitant.

use super::Colour;
use crate::{Place, Rule};

/// What the inhabitant drawn in a round did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// It was happy and not restless, and stayed.
    Happy,
    /// It moved to this place.
    Moved(Place),
    /// It traded homes with the inhabitant of this place, who has this colour.
    Traded(Place, Colour),
    /// It looked, and saw nowhere to go.
    NowhereToGo,
    /// It weighed a move or a trade, and kept its home.
    Stayed,
}

impl Action {
    /// Its new home, if it has one.
    pub fn destination(self) -> Option<Place> {
        if let Self::Moved(to) | Self::Traded(to, _) = self { Some(to) } else { None }
    }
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

/// Someone, and how it is faring at home.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Inhabitant {
    /// Its colour.
    pub colour: Colour,
    /// Its own rule, after any spread.
    pub rule: Rule,
    /// Whether it follows the exceptions' rule.
    pub is_exception: bool,
    /// How many of its neighbours have its colour.
    pub alike: u32,
    /// How many neighbours it has.
    pub neighbours: u32,
    /// Whether they meet its rule.
    pub is_happy: bool,
    /// 1 if they do, and otherwise less.
    pub utility: f64,
}

/// What a move did to the mover and to those around its two homes.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct Aftermath {
    /// The mover's alike neighbours and all of them, before and after.
    pub neighbours: [[u32; 2]; 2],
    /// Whether it was happy before, and after.
    pub is_happy: [bool; 2],
    /// The homes of the others who were happy and are not, in reading order.
    pub upset: Vec<Place>,
    /// And of those who were not, and are.
    pub pleased: Vec<Place>,
}
