//! Finds someone who could trade homes.

use std::collections::BTreeMap;

use super::partners::{Class, batches, ceilings_of_homes};
use crate::board::Colour;
use crate::engine::counts::Counts;
use crate::engine::judges::Judge;
use crate::engine::person::Person;
use crate::engine::population::Population;
use crate::rules::round::RoundRules;

/// How many are held against every partner, before all are sorted into classes.
const FIRST_TRIED: usize = 4;

/// The search begins at the inhabitant `first`.
pub(crate) fn find_trader(
    first: u32,
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
) -> Option<Person> {
    let market = Market { rules, population };
    let everyone = population.homes.everyone_from(first);
    let mut lookers =
        everyone.clone().filter(|&person| market.could_look(person)).take(FIRST_TRIED).peekable();
    lookers.peek()?;
    if let Some(trader) =
        lookers.find(|&looker| everyone.clone().any(|other| market.could_trade(looker, other)))
    {
        return Some(trader);
    }
    for own in population.board.colours() {
        for other in population.board.colours().filter(|&other| other != own) {
            if let Some(trader) = market.find_between(own, other) {
                return Some(trader);
            }
        }
    }
    None
}

/// Whether a `pair` of different colours could trade, however far apart they live.
pub(super) fn could_trade(
    pair: [Person; 2],
    rules: &RoundRules,
    population: &Population<impl Counts, impl Judge>,
) -> bool {
    Market { rules, population }.could_trade(pair[0], pair[1])
}

struct Market<'a, C, J> {
    rules: &'a RoundRules,
    population: &'a Population<C, J>,
}

impl<C: Counts, J: Judge> Market<'_, C, J> {
    fn could_look(&self, person: Person) -> bool {
        self.rules.could_look(self.population.is_happy(person))
    }

    fn could_trade(&self, one: Person, other: Person) -> bool {
        one.colour() != other.colour()
            && self.could_trade_if([one, other], self.population.geometry.are_next_door(one.home, other.home))
    }

    fn could_trade_if(&self, pair: [Person; 2], are_next_door: bool) -> bool {
        self.rules.could_trade(self.population.gain(self.population.sides_of_trade(pair, are_next_door)))
    }

    /// Some `people` of one colour, in their classes for a trade with the colour `other`.
    fn classes(&self, people: impl Iterator<Item = Person>, other: Colour) -> Vec<Class> {
        let mut classes = BTreeMap::<_, Class>::new();
        for person in people {
            let rule = self.population.judge.formulas().rule_of(person);
            let neighbours =
                [person.colour(), other].map(|colour| self.population.neighbours(person.home, colour));
            classes.entry((rule.min, rule.max, neighbours)).or_default().push(person);
        }
        classes.into_values().collect()
    }

    /// In a trade that is worth it, one of the two has at least half the gain. This looks for that one in the colour `own`.
    fn find_between(&self, own: Colour, other: Colour) -> Option<Person> {
        let Self { rules, population } = *self;
        let ceilings = ceilings_of_homes(population.homes.everyone_of(other), own, population);
        let has_hope = |&seeker: &Person| {
            let most_gain = || ceilings.of(seeker, &population.judge) - population.utility_at_home(seeker);
            self.could_look(seeker) && rules.could_trade(2.0 * most_gain())
        };
        let seekers = self.classes(population.homes.everyone_of(own).filter(has_hope), other);
        if seekers.is_empty() {
            return None;
        }

        let mut partners = self.classes(population.homes.everyone_of(other), own);
        let batches = batches(&mut partners, own, population);
        seekers.iter().find_map(|seekers| {
            let promising =
                batches.iter().filter(|batch| rules.could_trade(batch.most_gain(seekers[0], population)));
            promising.flat_map(|batch| batch.classes).find_map(|partners| self.find_among(seekers, partners))
        })
    }

    /// One of a class of `seekers` who could trade with one of a class of `partners`.
    fn find_among(&self, seekers: &[Person], partners: &[Person]) -> Option<Person> {
        let pair = [seekers[0], partners[0]];
        if !self.could_trade_if(pair, false) && !self.could_trade_if(pair, true) {
            return None;
        }
        seekers
            .iter()
            .copied()
            .find(|&seeker| partners.iter().any(|&partner| self.could_trade(seeker, partner)))
    }
}
