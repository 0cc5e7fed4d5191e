//! What an inhabitant does when it is drawn.

use super::Plain;
use super::happiness::{Around, TIE};
use super::looking::Seen;
use super::wishes::Person;
use crate::general::{Action, Movement, Turns};

impl Plain {
    #[inline]
    pub(super) fn round(&mut self, inhabitant: u32, person: Person) -> Action {
        let is_restless = self.restless > 0.0 && self.moods.fraction() < self.restless;
        // Whoever is on a list was unhappy when it was made.
        if person.is_happy(self.at_home(person)) && !is_restless && self.turns != Turns::Listed {
            return Action::Happy;
        }
        if self.movement == Movement::Swap {
            return self.propose_trade(inhabitant, person, is_restless);
        }
        let seen = self.look();
        let destination = match self.movement {
            Movement::Anywhere => self.draw_any(&seen),
            Movement::Closest => self.draw_closest(person, &seen),
            Movement::Best => self.draw_best(person, &seen, is_restless),
            _ => self.draw_among(person, &seen, |around| person.is_happy(around)),
        };
        match destination {
            Some(to) => self.relocate(inhabitant, person, to),
            None if self.movement == Movement::Best => Action::Stayed,
            None => Action::NowhereToGo,
        }
    }

    /// A lottery among home and the places seen. Without noise, only the best have tickets.
    fn draw_best(&mut self, person: Person, seen: &Seen, is_restless: bool) -> Option<u32> {
        let (offers, at_home) = (self.offers(person, seen), person.utility(self.at_home(person)));
        let top = offers.iter().map(|&(around, _)| person.utility(around)).fold(at_home, f64::max);
        if self.noise == 0.0 && !is_restless && top <= at_home + TIE {
            return None;
        }
        let tickets = |utility: f64| match self.noise {
            0.0 => f64::from(utility >= top - TIE),
            noise => libm::exp((utility - top) / noise),
        };
        let lots: Vec<f64> = offers
            .iter()
            .map(|&(around, places)| f64::from(places) * tickets(person.utility(around)))
            .collect();
        let mut drawn = self.choices.fraction() * (lots.iter().sum::<f64>() + tickets(at_home));
        let won = lots.iter().position(|lot| {
            drawn -= lot;
            drawn < 0.0
        })?;
        self.draw_among(person, seen, |around| around == offers[won].0)
    }

    fn propose_trade(&mut self, inhabitant: u32, person: Person, is_restless: bool) -> Action {
        let Some(partner) = self.draw_partner(person) else { return Action::NowhereToGo };
        let pair = [person, self.person(partner)];
        let gain = self.gain(pair, self.layout.are_neighbours(pair[0].home, pair[1].home));
        let is_agreed = match self.noise {
            0.0 => gain > TIE || (is_restless && gain >= -TIE && self.choices.below(2) == 0),
            noise => self.choices.fraction() < 1.0 / (1.0 + libm::exp(-gain / noise)),
        };
        if is_agreed { self.trade([inhabitant, partner], pair) } else { Action::Stayed }
    }

    /// Their summed utility after trading homes, less that before.
    pub(super) fn gain(&self, [one, other]: [Person; 2], are_neighbours: bool) -> f64 {
        let change = |person: Person, to: u32| {
            let Around { alike, all } = self.counts.around(to, person.colour);
            // A neighbour was counted there itself, and now has the partner in its stead.
            let after = Around { alike: alike.saturating_sub(are_neighbours.into()), all };
            person.utility(after) - person.utility(self.at_home(person))
        };
        change(one, other.home) + change(other, one.home)
    }
}
