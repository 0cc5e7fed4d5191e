//! A change in the middle of a run.

use super::rule::Rule;
use crate::board::{Cell, Colour, Place};

/// Something that the user did in the middle of a run.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// How many rounds were played before it.
    pub after_round: u64,
    /// Each colour's new rule. Everyone keeps its shift from [`Settings::spread`](crate::Settings::spread).
    pub rules: [Option<Rule>; 8],
    /// The exceptions' new rule.
    pub exception_rule: Option<Rule>,
    /// Places painted by hand, in order. A painted inhabitant has just its colour's rule, unless it is `carried`.
    pub painted: Vec<(Place, Cell)>,
    /// Old and new homes of those who were moved by hand. Whoever is painted on the new one has the personal rule
    /// of whoever lived on the old one before this change.
    pub carried: Vec<[Place; 2]>,
}

impl Change {
    /// Makes a `later` change of the same round part of this one.
    #[doc(hidden)]
    pub fn add(&mut self, later: Self) {
        self.rules = Colour::ALL.map(|colour| later.rules[colour].or(self.rules[colour]));
        self.exception_rule = later.exception_rule.or(self.exception_rule);

        let from_first_home = |&[from, to]: &[Place; 2]| Some([self.home_before(from)?, to]);
        let carried_later: Vec<_> = later.carried.iter().filter_map(from_first_home).collect();
        self.carried.retain(|&[_, to]| !later.paints(to));
        self.carried.extend(carried_later);
        self.painted.extend(later.painted);
    }

    /// Where the inhabitant of `place` lived before this change. `None` if it is new.
    fn home_before(&self, place: Place) -> Option<Place> {
        if !self.paints(place) {
            return Some(place);
        }
        self.carried.iter().rfind(|&&[_, to]| to == place).map(|&[from, _]| from)
    }

    fn paints(&self, place: Place) -> bool {
        self.painted.iter().any(|&(painted, _)| painted == place)
    }
}
