//! The eight colours.

use std::ops::{Index, IndexMut};

/// An inhabitant's colour. It indexes an array of eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum Colour {
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Orange,
    Teal,
    Magenta,
}

impl Colour {
    /// In the order in which they join a town.
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Orange,
        Self::Teal,
        Self::Magenta,
    ];

    /// `red`, `green`, `blue`…
    pub const fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow", "purple", "orange", "teal", "magenta"][self as usize]
    }

    /// `a red`, `an orange`.
    #[doc(hidden)]
    pub fn one(self) -> String {
        format!("{} {}", if self == Self::Orange { "an" } else { "a" }, self.name())
    }

    /// The names of its two settings: how many there are, and their rule.
    #[doc(hidden)]
    pub const fn settings(self) -> [&'static str; 2] {
        [
            ["reds", "red_rule"],
            ["greens", "green_rule"],
            ["blues", "blue_rule"],
            ["yellows", "yellow_rule"],
            ["purples", "purple_rule"],
            ["oranges", "orange_rule"],
            ["teals", "teal_rule"],
            ["magentas", "magenta_rule"],
        ][self as usize]
    }
}

impl<T> Index<Colour> for [T; 8] {
    type Output = T;

    #[inline]
    fn index(&self, colour: Colour) -> &T {
        &self[colour as usize]
    }
}

impl<T> IndexMut<Colour> for [T; 8] {
    #[inline]
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self[colour as usize]
    }
}
