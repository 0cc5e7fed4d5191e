//! What an inhabitant makes of its neighbours.

use super::neighbourhood::Neighbours;
use crate::settings::{Basis, Isolated, Oneself, Rule, Settings};

/// The utility of a place where one is happy. Any other has less.
pub(crate) const HAPPY: f64 = 1.0;
/// Utilities that differ by no more than this are equal.
const TIE: f64 = 1e-9;

pub(crate) fn is_better(utility: f64, other: f64) -> bool {
    utility > other + TIE
}

pub(crate) fn is_as_good(utility: f64, other: f64) -> bool {
    utility >= least_as_good_as(other)
}

pub(crate) fn least_as_good_as(utility: f64) -> f64 {
    utility - TIE
}

/// How everyone in a town reads its rule.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Preferences {
    basis: Basis,
    isolated: Isolated,
    oneself: Oneself,
    pub utility_at_0: Option<f64>,
    pub utility_at_100: Option<f64>,
}

impl Preferences {
    pub fn of(&Settings { basis, isolated, oneself, utility_at_0, utility_at_100, .. }: &Settings) -> Self {
        Self { basis, isolated, oneself, utility_at_0, utility_at_100 }
    }

    /// Those whom a rule is about. Someone who counts itself is never isolated.
    pub fn counted(&self, Neighbours { alike, all }: Neighbours) -> Neighbours {
        let oneself = u32::from(self.oneself == Oneself::Included);
        Neighbours { alike: alike + oneself, all: all + oneself }
    }

    pub fn is_happy(&self, rule: Rule, neighbours: Neighbours) -> bool {
        if self.basis == Basis::Share && self.counted(neighbours).all == 0 {
            return self.isolated == Isolated::Happy;
        }
        let [above_min, below_max] = self.margins(rule, neighbours);
        above_min.min(below_max) >= 0
    }

    /// How far the alike neighbours are above the lower bound, and how far below the upper.
    ///
    /// A rule keeps its bounds in hundredths, and a share is never divided out. So rounding never decides.
    pub fn margins(&self, rule: Rule, neighbours: Neighbours) -> [i32; 2] {
        let Neighbours { alike, all } = self.counted(neighbours);
        let (hundredths, out_of) = match self.basis {
            Basis::Share => (10_000 * alike as i32, all as i32),
            Basis::Count => (100 * alike as i32, 1),
        };
        [hundredths - rule.min as i32 * out_of, rule.max as i32 * out_of - hundredths]
    }

    /// What a rule bounds: the percentage or the number of the alike. The isolated have no percentage.
    pub fn measure(&self, neighbours: Neighbours) -> Option<f64> {
        let Neighbours { alike, all } = self.counted(neighbours);
        match self.basis {
            Basis::Share => (all > 0).then(|| 100.0 * f64::from(alike) / f64::from(all)),
            Basis::Count => Some(alike.into()),
        }
    }

    /// Without one, a utility is 1 or 0.
    pub fn has_slope(&self) -> bool {
        self.utility_at_0.is_some() || self.utility_at_100.is_some()
    }

    /// Outside the rule it is 0, or lies on a straight slope down to the utility at that end.
    pub fn utility(&self, rule: Rule, neighbours: Neighbours) -> f64 {
        if self.is_happy(rule, neighbours) {
            return HAPPY;
        }
        let Some(share) = self.measure(neighbours) else { return 0.0 };
        match (self.utility_at_0, self.utility_at_100) {
            (Some(at_0), _) if share < rule.min() => at_0 + (1.0 - at_0) * share / rule.min(),
            (_, Some(at_100)) if share > rule.max() => {
                at_100 + (1.0 - at_100) * (100.0 - share) / (100.0 - rule.max())
            }
            _ => 0.0,
        }
    }
}

/// What sets an inhabitant apart from the rest of its colour. It keeps this wherever it moves.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Individuality {
    pub is_exception: bool,
    /// How far the spread has moved its lower bound, in hundredths.
    pub shift: i16,
}

/// The rule of an inhabitant whose lower bound has this shift. The bound stays between 0 and the upper one.
pub(crate) fn shifted(rule: Rule, shift: i16) -> Rule {
    Rule { min: rule.min.saturating_add_signed(shift.into()).min(rule.max), max: rule.max }
}

impl Settings {
    /// How many a rule takes to be alike, and out of how many, for someone with `alike` of `all` neighbours.
    #[doc(hidden)]
    pub fn counted(&self, alike: u32, all: u32) -> (u32, u32) {
        let counted = Preferences::of(self).counted(Neighbours { alike, all });
        (counted.alike, counted.all)
    }
}
