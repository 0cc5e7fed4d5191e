//! What an inhabitant does when it is drawn.

use super::Plain;
use super::happiness::{Around, TIE};
use super::wishes::Person;
use crate::general::{Action, Movement, Turns};

impl Plain {
    #[inline(always)]
    pub(super) fn round(&mut self, inhabitant: u32, person: Person) -> Action {
        let is_restless = self.moods.is_restless();
        // Whoever is on a list was unhappy when it was made.
        if !is_restless && person.is_happy(self.at_home(person)) && self.turns != Turns::Listed {
            Action::Happy
        } else if self.movement == Movement::Swap {
            self.propose_trade(inhabitant, person, is_restless)
        } else {
            self.seek_home(inhabitant, person, is_restless)
        }
    }

    /// A mover judges every place with its own home empty.
    #[inline(always)]
    fn seek_home(&mut self, inhabitant: u32, person: Person, is_restless: bool) -> Action {
        self.lift(person);
        let destination = match self.movement {
            Movement::Anywhere => self.draw_any(),
            Movement::Closest => self.draw_closest(person),
            Movement::Best if self.noise > 0.0 => self.draw_by_appeal(person),
            Movement::Best => self.draw_best(person, is_restless),
            _ => self.draw_suitable(person),
        };
        self.put_down(person, destination);
        match destination {
            Some(to) => self.relocate(inhabitant, person, to),
            None if self.movement == Movement::Best => Action::Stayed,
            None => Action::NowhereToGo,
        }
    }

    #[inline(always)]
    fn propose_trade(&mut self, inhabitant: u32, person: Person, is_restless: bool) -> Action {
        let Some(partner) = self.draw_partner(person) else { return Action::NowhereToGo };
        let pair = [person, self.person(partner)];
        let are_neighbours = self.layout.are_neighbours(pair[0].home, pair[1].home);
        let is_agreed = if self.tastes.are_appeals_floats() {
            // The chance below, with no exponential to work out.
            let [before, after] = self.sides_of_trade(pair, are_neighbours);
            let before = self.tastes.appeal(pair[0], before[0]) * self.tastes.appeal(pair[1], before[1]);
            let after = self.tastes.appeal(pair[0], after[0]) * self.tastes.appeal(pair[1], after[1]);
            self.choices.fraction() * (before + after) < after
        } else {
            let gain = self.gain(pair, are_neighbours);
            match self.noise {
                0.0 => gain > TIE || (is_restless && gain >= -TIE && self.choices.below(2) == 0),
                noise => self.choices.fraction() < 1.0 / (1.0 + libm::exp(-gain / noise)),
            }
        };
        if is_agreed { self.trade([inhabitant, partner], pair) } else { Action::Stayed }
    }

    /// Their summed utility after trading homes, less that before.
    #[inline(always)]
    pub(super) fn gain(&self, pair: [Person; 2], are_neighbours: bool) -> f64 {
        let [before, after] = self.sides_of_trade(pair, are_neighbours);
        let change = |who: usize| {
            self.tastes.utility(pair[who], after[who]) - self.tastes.utility(pair[who], before[who])
        };
        change(0) + change(1)
    }

    /// The neighbours of each before a trade, and after it.
    #[inline(always)]
    fn sides_of_trade(&self, [one, other]: [Person; 2], are_neighbours: bool) -> [[Around; 2]; 2] {
        let after = |person: Person, to: u32| {
            let Around { alike, all } = self.counts.around(to, person.colour);
            // A neighbour was counted there itself, and now has the partner in its stead.
            Around { alike: alike.saturating_sub(are_neighbours.into()), all }
        };
        [[self.at_home(one), self.at_home(other)], [after(one, other.home), after(other, one.home)]]
    }
}
