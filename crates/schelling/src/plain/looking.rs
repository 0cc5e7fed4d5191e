//! Fair draws of a destination, for a mover who has been lifted off the board. `None` is staying at home.
//!
//! Each first tries places at random, and holds a lottery among all only if those fail. Both give every place its due
//! chance. Places are judged several at a time, since a wrong guess at when to stop costs a processor more than a place.
//! The draws are part of what a seed means.

use std::hint::select_unpredictable;

use wanderlab_grid::random::Stream;

use super::Plain;
use super::happiness::TIE;
use super::tastes::Resident;

/// The most places that are tried to save a lottery whose index is up to date.
pub(super) const MOST_TRIES: u32 = 128;

/// Under the first release's rules, how many empty places are tried before the suitable ones are listed.
pub(crate) fn probes(distance: u32) -> u32 {
    8 * distance + 8
}

pub(super) fn draw_in_reading_order(places: &mut [u32], stream: &mut Stream) -> Option<u32> {
    let rank = (!places.is_empty()).then(|| stream.below(places.len() as u32))?;
    Some(*places.select_nth_unstable(rank as usize).1)
}

impl Plain {
    #[inline(always)]
    pub(super) fn empties(&self) -> u32 {
        self.homes.empty_places().len() as u32
    }

    #[inline(always)]
    pub(super) fn draw_any(&mut self) -> Option<u32> {
        let drawn = (self.empties() > 0).then(|| self.choices.below(self.empties()))?;
        Some(self.homes.empty_places()[drawn as usize])
    }

    /// Picks places until one is taken or a lottery would be cheaper.
    #[inline(always)]
    fn try_some(&mut self, who: Resident, mut is_taken: impl FnMut(&Self, u32) -> bool) -> Option<u32> {
        let empty = self.homes.empty_places();
        let most = if empty.is_empty() { 0 } else { self.tries + self.tries_to_save_the_index(who.colour) };
        let (mut tried, mut found) = (0, None);
        while tried < most && found.is_none() {
            let mut first = u32::MAX;
            for pick in self.vacancy_picks.next::<4>(&mut self.choices) {
                let place = empty.get(pick as usize).copied().unwrap_or(who.home);
                first = select_unpredictable((first == u32::MAX) & is_taken(self, place), place, first);
            }
            found = (first != u32::MAX).then_some(first);
            tried += 4;
        }
        self.effort += u64::from(tried);
        self.tries = if found.is_some() { (self.tries + 8).min(MOST_TRIES) } else { (self.tries / 2).max(1) };
        found
    }

    /// One of the places seen where `who` would be happy.
    #[inline(always)]
    pub(super) fn draw_suitable(&mut self, who: Resident) -> Option<u32> {
        if let Some(looks) = self.looks {
            return self.first_worth(1.0, who, looks);
        }
        if self.draws_as_tuned {
            return self.draw_suitable_as_tuned(who);
        }
        self.try_some(who, |town, place| town.suits(who, place)).or_else(|| {
            self.gather_offers(who, 1.0);
            self.hold_lottery(who, 0.0, &|_, _| 1.0)
        })
    }

    /// With nowhere to go, this makes no draws.
    #[inline(never)]
    fn draw_suitable_as_tuned(&mut self, who: Resident) -> Option<u32> {
        let before = self.choices.clone();
        for _ in 0..probes(self.layout.distance) {
            let place = self.draw_any()?;
            self.effort += 2;
            if self.suits(who, place) {
                return Some(place);
            }
        }
        let drawn = draw_in_reading_order(&mut self.all_suitable(who), &mut self.choices);
        if drawn.is_none() {
            self.choices = before;
        }
        drawn
    }

    /// One of the best places seen, if that beats home. For the restless, home is one more of those that tie.
    #[inline(never)]
    pub(super) fn draw_best(&mut self, who: Resident, is_restless: bool) -> Option<u32> {
        let at_home = self.utility_at(who, who.home);
        let is_top = |town: &Self, place| town.utility_at(who, place) >= 1.0 - TIE;
        if (is_restless || at_home < 1.0 - TIE)
            && let Some(place) = self.try_some(who, is_top)
        {
            return Some(place).filter(|&place| place != who.home);
        }
        self.gather_offers(who, at_home - TIE);
        let top = self.best_offer().max(at_home);
        if !is_restless && top <= at_home + TIE {
            return None;
        }
        let ticket = |utility: f64| f64::from(utility >= top - TIE);
        self.hold_lottery(who, ticket(at_home), &|_, offer| ticket(offer.utility))
    }

    /// The same among a few.
    #[inline(always)]
    pub(super) fn draw_best_of(&mut self, looks: u32, who: Resident, is_restless: bool) -> Option<u32> {
        let at_home = self.utility_at(who, who.home);
        // In a random order, the first of the best is any of them. Home comes first unless it may lose a tie.
        let home_turn = if is_restless { self.turn_picks.next::<1>(&mut self.choices)[0] } else { 0 };
        if at_home >= 1.0 {
            return self.first_worth(1.0 - TIE, who, home_turn);
        }
        let (turn, place, utility) = self.first_of_the_best(who, looks);
        (utility > at_home + TIE || (utility >= at_home - TIE && turn < home_turn)).then_some(place)
    }

    /// The first place with at least this `utility`, in a sample of the empty ones.
    #[inline(always)]
    fn first_worth(&mut self, utility: f64, who: Resident, looks: u32) -> Option<u32> {
        let mut first = u32::MAX;
        self.look(
            looks,
            #[inline(always)]
            |town, _, place| {
                first = select_unpredictable(
                    (first == u32::MAX) & (town.utility_at(who, place) >= utility),
                    place,
                    first,
                );
                first != u32::MAX
            },
        );
        (first != u32::MAX).then_some(first)
    }

    /// Among a sample of the empty places: its turn in the sample, the place, and its utility.
    #[inline(never)]
    fn first_of_the_best(&mut self, who: Resident, looks: u32) -> (u32, u32, f64) {
        let (mut best_turn, mut best, mut top) = (0, 0, -1.0);
        self.look(
            looks,
            #[inline(always)]
            |town, turn, place| {
                let utility = town.utility_at(who, place);
                (best_turn, best) =
                    select_unpredictable(utility > top + TIE, (turn, place), (best_turn, best));
                top = if utility > top { utility } else { top };
                top >= 1.0
            },
        );
        (best_turn, best, top)
    }

    /// Home or a place seen, with a chance in proportion to exp(utility ÷ noise).
    #[inline(never)]
    pub(super) fn draw_by_appeal(&mut self, who: Resident) -> Option<u32> {
        // Each place tried wins with its appeal as the chance. One draw serves for all, against the chance that none has.
        let (luck, mut none_has_won) = (self.choices.fraction(), 1.0);
        let is_won = |town: &Self, place| {
            none_has_won *= 1.0 - town.appeal(who, town.outlook(who, place));
            none_has_won <= luck
        };
        if self.looks.is_none()
            && let Some(place) = self.try_some(who, is_won)
        {
            return Some(place).filter(|&place| place != who.home);
        }
        self.gather_offers(who, 0.0);
        let at_home = self.outlook(who, who.home);
        if self.are_appeals_floats() {
            return self.hold_lottery(who, self.appeal(who, at_home), &|town, offer| {
                town.appeal(who, offer.outlook)
            });
        }
        let at_home = self.utility(who, at_home);
        let (top, noise) = (self.best_offer().max(at_home), self.noise);
        let ticket = |utility: f64| libm::exp((utility - top) / noise);
        self.hold_lottery(who, ticket(at_home), &|_, offer| ticket(offer.utility))
    }

    /// Any inhabitant of another colour.
    #[inline(always)]
    pub(super) fn draw_partner(&mut self, who: Resident) -> Option<u32> {
        let own = self.homes.of_colour(who.colour);
        let others = self.homes.inhabitants() - (own.end - own.start);
        let drawn = (others > 0).then(|| self.choices.below(others))?;
        Some(select_unpredictable(drawn < own.start, drawn, drawn + (own.end - own.start)))
    }
}
