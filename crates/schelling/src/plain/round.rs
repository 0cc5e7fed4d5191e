//! What an inhabitant does when it is drawn.

use super::Plain;
use super::counts::Outlook;
use super::happiness::TIE;
use super::tastes::Resident;
use crate::engine::Deed;
use crate::general::{Movement, Turns};

impl Plain {
    #[inline(always)]
    pub(super) fn round(&mut self, inhabitant: u32, mover: Resident) -> Deed {
        let is_restless = self.moods.is_restless();
        // Whoever is on a list was unhappy when it was made.
        if !is_restless && self.suits(mover, mover.home) && self.turns != Turns::Listed {
            Deed::Happy
        } else if self.movement == Movement::Swap {
            self.propose_trade(inhabitant, mover, is_restless)
        } else {
            self.seek_home(inhabitant, mover, is_restless)
        }
    }

    /// A mover judges every place with its own home empty.
    #[inline(always)]
    fn seek_home(&mut self, inhabitant: u32, mover: Resident, is_restless: bool) -> Deed {
        self.lift(mover);
        let destination = match self.movement {
            Movement::Anywhere => self.draw_any(),
            Movement::Closest => self.draw_closest(mover),
            Movement::Best if self.noise > 0.0 => self.draw_by_appeal(mover),
            Movement::Best => match self.looks {
                Some(looks) => self.draw_best_of(looks, mover, is_restless),
                None => self.draw_best(mover, is_restless),
            },
            _ => self.draw_suitable(mover),
        };
        self.put_down(mover, destination);
        match destination {
            Some(to) => self.relocate(inhabitant, mover, to),
            None if self.movement == Movement::Best => Deed::Stayed,
            None => Deed::NowhereToGo,
        }
    }

    #[inline(always)]
    fn propose_trade(&mut self, inhabitant: u32, mover: Resident, is_restless: bool) -> Deed {
        let Some(partner) = self.draw_partner(mover) else { return Deed::NowhereToGo };
        let pair = [mover, self.resident(partner)];
        let are_neighbours = self.layout.are_neighbours(pair[0].home, pair[1].home);
        let is_agreed = if self.are_appeals_floats() {
            // The chance below, with no exponential to work out.
            let [before, after] = self.sides_of_trade(pair, are_neighbours);
            let before = self.appeal(pair[0], before[0]) * self.appeal(pair[1], before[1]);
            let after = self.appeal(pair[0], after[0]) * self.appeal(pair[1], after[1]);
            self.choices.fraction() * (before + after) < after
        } else {
            let gain = self.gain(pair, are_neighbours);
            match self.noise {
                0.0 => gain > TIE || (is_restless && gain >= -TIE && self.choices.below(2) == 0),
                noise => self.choices.fraction() < 1.0 / (1.0 + libm::exp(-gain / noise)),
            }
        };
        if is_agreed { self.trade([inhabitant, partner], pair) } else { Deed::Stayed }
    }

    /// Their summed utility after trading homes, less that before.
    #[inline(always)]
    pub(super) fn gain(&self, pair: [Resident; 2], are_neighbours: bool) -> f64 {
        let [before, after] = self.sides_of_trade(pair, are_neighbours);
        let change = |who: usize| self.utility(pair[who], after[who]) - self.utility(pair[who], before[who]);
        change(0) + change(1)
    }

    /// The neighbours of each before a trade, and after it.
    #[inline(always)]
    fn sides_of_trade(&self, [one, other]: [Resident; 2], are_neighbours: bool) -> [[Outlook; 2]; 2] {
        let after = |mover: Resident, to: u32| {
            let outlook = self.outlook(mover, to);
            // A neighbour was counted there itself, and now has the partner in its stead.
            outlook - u32::from(are_neighbours && self.counts.unpack(outlook).alike > 0)
        };
        [
            [self.outlook(one, one.home), self.outlook(other, other.home)],
            [after(one, other.home), after(other, one.home)],
        ]
    }
}
