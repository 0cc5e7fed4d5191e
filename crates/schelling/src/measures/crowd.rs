//! How one colour's inhabitants, with all their rules, would fare among some neighbours.

use crate::board::Colour;
use crate::rules::happiness::{HAPPY, Preferences};
use crate::rules::neighbourhood::Neighbours;
use crate::settings::Rule;
use crate::town::Town;

#[derive(Clone, Copy, Default)]
pub(super) struct Discontent {
    /// The chance that someone is unhappy.
    pub unhappy: f64,
    /// The mean of 1 less its utility.
    pub lost_utility: f64,
}

impl Discontent {
    pub fn add(&mut self, chance: f64, other: Self) {
        self.unhappy += chance * other.unhappy;
        self.lost_utility += chance * other.lost_utility;
    }
}

#[derive(PartialEq)]
pub(super) struct Crowd {
    preferences: Preferences,
    tiers: Vec<Tier>,
}

impl Crowd {
    /// Someone must have the `colour`.
    pub fn of(town: &Town, colour: Colour) -> Self {
        let mut rules = if town.settings().has_personal_rules() {
            town.own_rules(colour)
        } else {
            vec![town.rule(colour)]
        };
        // As one number, they sort several times as fast.
        rules.sort_unstable_by_key(|rule| u64::from(rule.max) << 32 | u64::from(rule.min));
        let tiers =
            rules.chunk_by(|one, other| one.max == other.max).map(|tier| Tier::new(tier, rules.len()));
        Self { preferences: Preferences::of(town.settings()), tiers: tiers.collect() }
    }

    /// By Hoeffding's bound, numbers of alike neighbours further than this from their mean are negligible.
    pub fn is_surely_happy(&self, mean_alike: f64, all: u32) -> bool {
        let reach = 4.4 * f64::from(all).sqrt() + 1.0;
        [mean_alike - reach, mean_alike + reach].into_iter().all(|extreme| {
            let alike = (extreme as u32).min(all);
            self.discontent(Neighbours { alike, all }).unhappy == 0.0
        })
    }

    /// Of one drawn from the crowd, with these neighbours.
    pub fn discontent(&self, neighbours: Neighbours) -> Discontent {
        let mut discontent = Discontent::default();
        for tier in &self.tiers {
            discontent.add(1.0, tier.discontent(&self.preferences, neighbours));
        }
        discontent
    }
}

/// Those who share an upper bound. A spread gives them thousands of lower ones, so sums over those are kept.
#[derive(PartialEq)]
struct Tier {
    /// By rising lower bound.
    rules: Vec<Rule>,
    /// For each rule and one past the last: those who have that rule or a later one.
    demanding: Vec<Demanding>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Demanding {
    /// Of the whole crowd.
    fraction: f64,
    /// The same, with each divided by its lower bound.
    over_bounds: f64,
}

impl Tier {
    /// `holders` has each one's rule, in order. The whole `crowd` is so many.
    fn new(holders: &[Rule], crowd: usize) -> Self {
        let mut rules = Vec::new();
        let mut sums = Demanding::default();
        let mut demanding = vec![sums];
        for same in holders.chunk_by(PartialEq::eq).rev() {
            let fraction = same.len() as f64 / crowd as f64;
            sums.fraction += fraction;
            // Nobody is below a bound of 0, so that infinite sum is never used.
            sums.over_bounds += fraction / same[0].min();
            rules.push(same[0]);
            demanding.push(sums);
        }
        rules.reverse();
        demanding.reverse();
        Self { rules, demanding }
    }

    fn discontent(&self, preferences: &Preferences, neighbours: Neighbours) -> Discontent {
        let has_enough_alike = |&rule: &Rule| preferences.margins(rule, neighbours)[0] >= 0;
        // A spread is mostly narrow beside the neighbours that one can have, which spares the search.
        let with_enough = if !has_enough_alike(&self.rules[0]) {
            0
        } else if self.rules.last().is_some_and(has_enough_alike) {
            self.rules.len()
        } else {
            self.rules.partition_point(has_enough_alike)
        };
        let with_too_few = self.demanding[with_enough];

        // Their utility is a + (1 − a) s / x, where only the bound x differs.
        let lost_utility = match (preferences.utility_at_0, preferences.measure(neighbours)) {
            (Some(at_0), Some(share)) => {
                (1.0 - at_0) * (with_too_few.fraction - share * with_too_few.over_bounds)
            }
            _ => with_too_few.fraction,
        };
        let mut discontent = Discontent { unhappy: with_too_few.fraction, lost_utility };
        if with_enough == 0 {
            return discontent;
        }

        // The others all fare alike.
        let utility = preferences.utility(self.rules[0], neighbours);
        if utility < HAPPY {
            let others = self.demanding[0].fraction - with_too_few.fraction;
            discontent.add(others, Discontent { unhappy: 1.0, lost_utility: HAPPY - utility });
        }
        discontent
    }
}
