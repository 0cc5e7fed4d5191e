//! Whether any round could still change the board. Nothing here draws, so asking never alters a history.

use std::collections::BTreeMap;

use super::Plain;
use super::happiness::{Around, TIE};
use super::looking::Seen;
use super::wishes::Person;
use crate::general::{Colour, Movement};

/// How many are tried against every partner, before all are sorted into kinds.
const HOPEFULS: usize = 4;

/// The most that someone with this colour and rule could get anywhere, which rules out whole crowds at once.
#[derive(Default)]
struct Ceilings(BTreeMap<(Colour, u32, u32), f64>);

impl Ceilings {
    /// `prospects` are all that its colour could meet, or more.
    fn of(&mut self, person: Person, prospects: &[Around]) -> f64 {
        let highest = || prospects.iter().map(|&around| person.utility(around)).fold(f64::MIN, f64::max);
        *self.0.entry((person.colour, person.rule.min, person.rule.max)).or_insert_with(highest)
    }
}

impl Plain {
    pub fn find_mover(&mut self, first: u32) -> Option<u32> {
        let everyone = (first..self.homes.inhabitants()).chain(0..first);
        if self.movement == Movement::Swap {
            return self.find_trader(everyone);
        }
        let (mut ceilings, mut prospects) = (Ceilings::default(), <[Option<Vec<Around>>; 8]>::default());
        for inhabitant in everyone {
            let person = self.person(inhabitant);
            if !self.may_look(person) {
                continue;
            } else if self.movement == Movement::Anywhere || self.noise > 0.0 {
                return Some(inhabitant).filter(|_| !self.homes.empty_places().is_empty());
            }
            let prospects = prospects[person.colour].get_or_insert_with(|| self.prospects(person.colour));
            if self.would_take(person, ceilings.of(person, prospects))
                && self
                    .offers(person, &Seen::All)
                    .iter()
                    .any(|&(around, _)| self.would_take(person, person.utility(around)))
            {
                return Some(inhabitant);
            }
        }
        None
    }

    fn may_look(&self, person: Person) -> bool {
        self.restless > 0.0 || !person.is_happy(self.at_home(person))
    }

    fn is_worth_it(&self, gain: f64) -> bool {
        self.noise > 0.0 || gain > TIE || (self.restless > 0.0 && gain >= -TIE)
    }

    fn would_take(&self, person: Person, utility: f64) -> bool {
        match self.movement {
            Movement::Best => self.is_worth_it(utility - person.utility(self.at_home(person))),
            _ => utility == 1.0,
        }
    }

    /// What the empty places offer to `colour`, from afar or from next door.
    fn prospects(&mut self, colour: Colour) -> Vec<Around> {
        let from_afar = self.kinds_of_vacancy(colour).into_iter().map(|(around, _)| around);
        let from_next_door =
            from_afar.clone().filter(|around| around.alike > 0).map(Around::without_one_alike);
        from_afar.chain(from_next_door).collect()
    }

    fn would_trade(&self, pair: [Person; 2]) -> bool {
        pair[0].colour != pair[1].colour
            && self.is_worth_it(self.gain(pair, self.layout.are_neighbours(pair[0].home, pair[1].home)))
    }

    fn find_trader(&self, everyone: impl Iterator<Item = u32> + Clone) -> Option<u32> {
        let mut hopefuls =
            everyone.clone().filter(|&who| self.may_look(self.person(who))).take(HOPEFULS).peekable();
        hopefuls.peek()?;
        let has_partner = |&one: &u32| {
            everyone.clone().any(|other| self.would_trade([one, other].map(|who| self.person(who))))
        };
        let colours = Colour::ALL.into_iter().filter(|&colour| !self.homes.of_colour(colour).is_empty());
        let pairs = colours.clone().flat_map(|own| colours.clone().map(move |other| [own, other]));
        hopefuls.find(has_partner).or_else(|| {
            pairs.filter(|[own, other]| own != other).find_map(|pair| self.find_trader_among(pair))
        })
    }

    /// Those of one colour, in groups whose members fare alike in any trade with the other colour.
    fn kinds_of_trader(&self, [own, other]: [Colour; 2]) -> Vec<Vec<u32>> {
        let mut kinds = BTreeMap::<_, Vec<u32>>::new();
        for inhabitant in self.homes.of_colour(own) {
            let person = self.person(inhabitant);
            let neighbours = [own, other].map(|colour| self.counts.around(person.home, colour));
            kinds.entry((person.rule.min, person.rule.max, neighbours)).or_default().push(inhabitant);
        }
        kinds.into_values().collect()
    }

    /// In a trade that is worth it, one of the two has at least half the gain. This looks for that one in `own`.
    fn find_trader_among(&self, [own, other]: [Colour; 2]) -> Option<u32> {
        let [seekers, partners] = [[own, other], [other, own]].map(|colours| self.kinds_of_trader(colours));
        let from_afar = partners.iter().map(|kind| self.counts.around(self.homes.home(kind[0]), own));
        let from_next_door =
            from_afar.clone().map(|Around { alike, all }| Around { alike: alike.saturating_sub(1), all });
        let mut prospects: Vec<Around> = from_afar.chain(from_next_door).collect();
        prospects.sort_unstable();
        prospects.dedup();
        let mut ceilings = Ceilings::default();
        for kind in &seekers {
            let person = self.person(kind[0]);
            let hope = ceilings.of(person, &prospects) - person.utility(self.at_home(person));
            if !self.may_look(person) || !self.is_worth_it(2.0 * hope) {
                continue;
            }
            for others in &partners {
                let pair = [person, self.person(others[0])];
                let may_suit = [false, true]
                    .into_iter()
                    .any(|are_neighbours| self.is_worth_it(self.gain(pair, are_neighbours)));
                let has_partner = |&one: &u32| {
                    others.iter().any(|&other| self.would_trade([one, other].map(|who| self.person(who))))
                };
                if let Some(trader) = may_suit.then(|| kind.iter().copied().find(has_partner)).flatten() {
                    return Some(trader);
                }
            }
        }
        None
    }
}
