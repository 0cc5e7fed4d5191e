//! What each rule makes of each kind of neighbours, worked out once where the kinds are few.

use super::happiness::Around;
use super::wishes::{Person, Wishes};
use crate::general::{Colour, Rule};

/// A table has this many values of `alike` for each of `all`, and serves neighbourhoods of fewer places.
const WIDTH: usize = 64;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Taste {
    pub utility: f64,
    /// Under noise T, exp((utility − 1) ÷ T).
    pub appeal: f64,
}

#[derive(Clone, Debug)]
pub(super) struct Tastes {
    /// For each colour's rule and then the exceptions'. They are empty under a spread, where everyone has its own.
    tables: [Vec<Taste>; 9],
    noise: f64,
}

impl Tastes {
    pub fn new(wishes: &Wishes, colours: &[Colour], places_around: u64, noise: f64) -> Self {
        let mut tastes = Self { tables: Default::default(), noise };
        if places_around >= WIDTH as u64 || wishes.has_spread {
            return tastes;
        }
        let own = colours.iter().map(|&colour| (colour as usize, wishes.rules[colour]));
        for (table, rule) in own.chain([(8, wishes.exception_rule)]) {
            tastes.tables[table] = tastes.tabulate(wishes, rule, places_around as u16);
        }
        tastes
    }

    fn tabulate(&self, wishes: &Wishes, rule: Rule, places_around: u16) -> Vec<Taste> {
        let mut table = vec![Taste::default(); WIDTH * (usize::from(places_around) + 1)];
        for around in (0..=places_around).flat_map(|all| (0..=all).map(move |alike| Around { alike, all })) {
            table[place_of(around)] = self.at(wishes.feelings.utility(rule, around));
        }
        table
    }

    fn at(&self, utility: f64) -> Taste {
        Taste {
            utility,
            appeal: if self.noise > 0.0 { libm::exp((utility - 1.0) / self.noise) } else { 0.0 },
        }
    }

    #[inline(always)]
    fn tabled(&self, person: Person, around: Around) -> Option<&Taste> {
        self.tables[if person.is_exception { 8 } else { person.colour as usize }].get(place_of(around))
    }

    #[inline(always)]
    pub fn utility(&self, person: Person, around: Around) -> f64 {
        match self.tabled(person, around) {
            Some(taste) => taste.utility,
            None => person.utility(around),
        }
    }

    #[inline(always)]
    pub fn appeal(&self, person: Person, around: Around) -> f64 {
        match self.tabled(person, around) {
            Some(taste) => taste.appeal,
            None => self.at(person.utility(around)).appeal,
        }
    }

    /// Whether no appeal, nor a product of two, is too small for a float.
    #[inline(always)]
    pub fn are_appeals_floats(&self) -> bool {
        self.noise >= 0.004
    }
}

#[inline(always)]
fn place_of(Around { alike, all }: Around) -> usize {
    WIDTH * usize::from(all) + usize::from(alike)
}
