//! What an inhabitant makes of its neighbours.

use crate::general::{Basis, Isolated, Rule, Settings};

/// Utilities that differ by no more than this are equal.
pub(crate) const TIE: f64 = 1e-9;

/// A place's neighbours, as someone of one colour counts them. Empty and blocked places are not neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Around {
    pub alike: u16,
    pub all: u16,
}

/// How everyone in a town reads its rule.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feelings {
    basis: Basis,
    isolated: Isolated,
    /// NaN where there is no slope, which keeps a person small.
    utility_at_0: f64,
    utility_at_100: f64,
}

impl Feelings {
    pub fn of(&Settings { basis, isolated, utility_at_0, utility_at_100, .. }: &Settings) -> Self {
        Self {
            basis,
            isolated,
            utility_at_0: utility_at_0.unwrap_or(f64::NAN),
            utility_at_100: utility_at_100.unwrap_or(f64::NAN),
        }
    }

    /// Bounds are in hundredths, so that rounding never decides.
    #[inline(always)]
    pub fn is_happy(&self, rule: Rule, around: Around) -> bool {
        let (alike, all) = (u32::from(around.alike), u32::from(around.all));
        match self.basis {
            Basis::Count => (rule.min <= 100 * alike) & (100 * alike <= rule.max),
            Basis::Share if all == 0 => self.isolated == Isolated::Happy,
            Basis::Share => (rule.min * all <= 10_000 * alike) & (10_000 * alike <= rule.max * all),
        }
    }

    /// 1 within the rule. Outside it 0, or on a straight slope to the utility at that end.
    #[inline(always)]
    pub fn utility(&self, rule: Rule, around: Around) -> f64 {
        if self.is_happy(rule, around) {
            1.0
        } else if around.all == 0 {
            0.0
        } else {
            self.utility_outside(rule, 100.0 * f64::from(around.alike) / f64::from(around.all))
        }
    }

    #[inline(always)]
    pub fn utility_outside(&self, rule: Rule, share: f64) -> f64 {
        let utility = if share < rule.min() {
            self.utility_at_0 + (1.0 - self.utility_at_0) * share / rule.min()
        } else {
            self.utility_at_100 + (1.0 - self.utility_at_100) * (100.0 - share) / (100.0 - rule.max())
        };
        if utility.is_nan() { 0.0 } else { utility }
    }
}
