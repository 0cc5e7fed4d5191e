//! The basic figures of a board.

use crate::{Colour, general};

/// How many are unhappy, and how alike their neighbours are, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures(pub(crate) general::Figures);

impl Figures {
    /// How many have `colour`.
    pub fn inhabitants(&self, colour: Colour) -> u32 {
        self.0.inhabitants(colour.widened())
    }

    /// How many of them are unhappy.
    pub fn unhappy(&self, colour: Colour) -> u32 {
        self.0.unhappy(colour.widened())
    }

    /// The mean percentage of same-colour neighbours, over those of `colour` who have neighbours.
    /// `None` if none has.
    pub fn same_percent_of(&self, colour: Colour) -> Option<f64> {
        self.0.same_percent_of(colour.widened())
    }

    /// The same over both colours.
    pub fn same_percent(&self) -> Option<f64> {
        self.0.same_percent()
    }
}
