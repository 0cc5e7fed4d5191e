//! Fair draws of a destination, for a mover who has been lifted off the board. `None` is staying at home.
//!
//! Each first tries a few places at random, and holds a lottery among all only if those fail. Both give every place
//! its due chance. The draws are part of what a seed means; with nowhere to go, `random` and `closest` make none.

use wanderlab_grid::random::Stream;

use super::happiness::{Around, TIE};
use super::neighbourhood::Layout;
use super::wishes::Person;
use super::{Offer, Plain};
use crate::general::{Cell, Neighbourhood};

/// How many empty places are tried at random before the suitable ones are listed. A wider neighbourhood makes the
/// list dearer.
pub(crate) fn probes(distance: u32) -> u32 {
    8 * distance + 8
}

fn draw_in_reading_order(places: &mut [u32], stream: &mut Stream) -> Option<u32> {
    let rank = (!places.is_empty()).then(|| stream.below(places.len() as u32))?;
    Some(*places.select_nth_unstable(rank as usize).1)
}

impl Plain {
    #[inline(always)]
    fn empties(&self) -> u32 {
        self.homes.empty_places().len() as u32
    }

    /// How many places a mover sees, unless it sees them all.
    #[inline(always)]
    fn few(&self) -> Option<u32> {
        self.looks.filter(|&looks| looks < self.empties())
    }

    /// The next of a sample without replacement, of which `taken` have been seen.
    #[inline(always)]
    fn look(&mut self, taken: u32) -> u32 {
        let drawn = taken + self.choices.below(self.empties() - taken);
        self.shuffled.swap(taken as usize, drawn as usize);
        self.effort += 2;
        self.homes.empty_places()[self.shuffled[taken as usize] as usize]
    }

    #[inline(always)]
    pub(super) fn draw_any(&mut self) -> Option<u32> {
        let drawn = (self.empties() > 0).then(|| self.choices.below(self.empties()))?;
        Some(self.homes.empty_places()[drawn as usize])
    }

    /// Draws among home and the empty places, each as likely, until one is taken or the tries run out.
    #[inline(always)]
    fn try_some(&mut self, person: Person, is_taken: impl Fn(&mut Self, u32) -> bool) -> Option<u32> {
        for _ in 0..self.tries {
            let drawn = self.choices.below(self.empties() + 1);
            let place = self.homes.empty_places().get(drawn as usize).copied().unwrap_or(person.home);
            self.effort += 2;
            if is_taken(self, place) {
                self.tries = (self.tries + 8).min(4 * probes(self.layout.distance));
                return Some(place);
            }
        }
        self.tries = (self.tries / 2).max(2);
        None
    }

    #[inline(always)]
    fn suits(&self, person: Person, place: u32) -> bool {
        person.is_happy(self.counts.around(place, person.colour))
    }

    #[inline(always)]
    fn utility_at(&self, person: Person, place: u32) -> f64 {
        self.tastes.utility(person, self.counts.around(place, person.colour))
    }

    /// One of the places seen where `person` would be happy.
    #[inline(always)]
    pub(super) fn draw_suitable(&mut self, person: Person) -> Option<u32> {
        if let Some(looks) = self.few() {
            return (0..looks)
                .find_map(|taken| Some(self.look(taken)).filter(|&place| self.suits(person, place)));
        }
        let before = self.choices.clone();
        for _ in 0..probes(self.layout.distance) {
            let place = self.draw_any()?;
            self.effort += 2;
            if self.suits(person, place) {
                return Some(place);
            }
        }
        let drawn = if self.draws_as_tuned {
            draw_in_reading_order(&mut self.all_suitable(person), &mut self.choices)
        } else {
            self.gather_offers(person);
            self.hold_lottery(person, 0.0, |_, around| f64::from(person.is_happy(around)))
        };
        if drawn.is_none() {
            self.choices = before;
        }
        drawn
    }

    /// One of the best places seen, if that beats home. For the restless, home is one more of those that tie.
    #[inline(always)]
    pub(super) fn draw_best(&mut self, person: Person, is_restless: bool) -> Option<u32> {
        let at_home = self.utility_at(person, person.home);
        if let Some(looks) = self.few() {
            // In a random order, the first of the best is any of them. Home comes first unless it may lose a tie.
            let home_turn = if is_restless { self.choices.below(looks + 1) } else { 0 };
            let (mut best, mut top) = (person.home, f64::MIN);
            for turn in 0..=looks {
                let place = if turn == home_turn {
                    person.home
                } else {
                    self.look(turn - u32::from(turn > home_turn))
                };
                let utility = self.utility_at(person, place);
                (best, top) = if utility > top + TIE { (place, utility) } else { (best, top) };
                if top >= 1.0 - TIE {
                    break;
                }
            }
            return Some(best).filter(|&place| place != person.home);
        }
        if is_restless || at_home < 1.0 - TIE {
            let is_top = |town: &mut Self, place| town.utility_at(person, place) >= 1.0 - TIE;
            if let Some(place) = self.try_some(person, is_top) {
                return Some(place).filter(|&place| place != person.home);
            }
        }
        self.gather_offers(person);
        let top = self.best_offer(person).max(at_home);
        if !is_restless && top <= at_home + TIE {
            return None;
        }
        let ticket = |utility: f64| f64::from(utility >= top - TIE);
        self.hold_lottery(person, ticket(at_home), |town, around| ticket(town.tastes.utility(person, around)))
    }

    /// Home or a place seen, with a chance in proportion to exp(utility ÷ noise).
    #[inline(always)]
    pub(super) fn draw_by_appeal(&mut self, person: Person) -> Option<u32> {
        let is_won = |town: &mut Self, place| {
            town.choices.fraction() < town.tastes.appeal(person, town.counts.around(place, person.colour))
        };
        if self.few().is_none()
            && let Some(place) = self.try_some(person, is_won)
        {
            return Some(place).filter(|&place| place != person.home);
        }
        self.gather_offers(person);
        let at_home = self.at_home(person);
        if self.tastes.are_appeals_floats() {
            return self.hold_lottery(person, self.tastes.appeal(person, at_home), |town, around| {
                town.tastes.appeal(person, around)
            });
        }
        let (top, noise) = (self.best_offer(person).max(person.utility(at_home)), self.noise);
        let ticket = |around| libm::exp((person.utility(around) - top) / noise);
        self.hold_lottery(person, ticket(at_home), |_, around| ticket(around))
    }

    /// Lists the places seen as `offers`: singly, or else by the drawers of the index.
    pub(super) fn gather_offers(&mut self, person: Person) {
        let mut offers = std::mem::take(&mut self.offers);
        offers.clear();
        let single = |town: &Self, place| Offer {
            around: town.counts.around(place, person.colour),
            places: 1,
            source: place,
        };
        match self.few() {
            Some(looks) => {
                for taken in 0..looks {
                    let place = self.look(taken);
                    offers.push(single(self, place));
                }
            }
            None if self.is_index_worthwhile() => {
                let drawers =
                    (0..).zip(self.drawers(person.colour)).filter(|(_, (_, drawer))| !drawer.is_empty());
                offers.extend(drawers.map(|(source, (around, drawer))| Offer {
                    around: *around,
                    places: drawer.len() as u32,
                    source,
                }));
            }
            None => offers.extend(self.homes.empty_places().iter().map(|&place| single(self, place))),
        }
        self.effort += 3 * offers.len() as u64;
        self.offers = offers;
    }

    fn best_offer(&self, person: Person) -> f64 {
        let utilities = self.offers.iter().map(|offer| self.tastes.utility(person, offer.around));
        utilities.fold(f64::MIN, |top, utility| if utility > top { utility } else { top })
    }

    /// Among the offers and home, each place with its `tickets`.
    #[inline(always)]
    fn hold_lottery(
        &mut self,
        person: Person,
        at_home: f64,
        tickets: impl Fn(&Self, Around) -> f64,
    ) -> Option<u32> {
        let (mut totals, mut total) = (std::mem::take(&mut self.totals), 0.0);
        totals.clear();
        totals.extend(self.offers.iter().map(|offer| {
            total += f64::from(offer.places) * tickets(self, offer.around);
            total
        }));
        let drawn = self.choices.fraction() * (total + at_home);
        let won = self.offers.get(totals.partition_point(|&total| total <= drawn)).copied();
        self.totals = totals;
        let Offer { places, source, .. } = won?;
        if self.few().is_some() || !self.is_index_worthwhile() {
            return Some(source);
        }
        let rank = self.choices.below(places) as usize;
        let vacancy = self.drawers(person.colour)[source as usize].1[rank];
        Some(self.homes.empty_places()[vacancy as usize])
    }

    /// Each move stirs up two neighbourhoods, which may cost more than a look at every empty place.
    fn is_index_worthwhile(&self) -> bool {
        u64::from(self.empties()) > 16 * self.layout.places_around()
    }

    /// In no order.
    fn all_suitable(&mut self, person: Person) -> Vec<u32> {
        if !self.is_index_worthwhile() {
            self.effort += 2 * u64::from(self.empties());
            return self
                .homes
                .empty_places()
                .iter()
                .copied()
                .filter(|&place| self.suits(person, place))
                .collect();
        }
        let drawers = self.drawers(person.colour).iter().filter(|(around, _)| person.is_happy(*around));
        let mut places: Vec<u32> = drawers.flat_map(|(_, drawer)| drawer).copied().collect();
        places.iter_mut().for_each(|vacancy| *vacancy = self.homes.empty_places()[*vacancy as usize]);
        self.effort += 32 + places.len() as u64;
        places
    }

    /// One of the closest places seen where `person` would be happy.
    pub(super) fn draw_closest(&mut self, person: Person) -> Option<u32> {
        let mut places = match self.few() {
            Some(looks) => (0..looks)
                .filter_map(|taken| Some(self.look(taken)).filter(|&place| self.suits(person, place)))
                .collect(),
            None => self.suitable_nearby(person).unwrap_or_else(|| self.all_suitable(person)),
        };
        let least = places.iter().map(|&place| self.remoteness(person, place)).min()?;
        places.retain(|&place| self.remoteness(person, place) == least);
        draw_in_reading_order(&mut places, &mut self.choices)
    }

    #[inline(always)]
    fn remoteness(&self, person: Person, place: u32) -> u32 {
        self.metric.rank(self.layout.gaps(person.home, place))
    }

    /// The suitable places in a square around home, if the closest of all must be among them.
    fn suitable_nearby(&mut self, person: Person) -> Option<Vec<u32>> {
        let mut places = Vec::new();
        for radius in [1, 3, 7, 16] {
            // The index is quicker than a wide search for places that are not there.
            if radius > 3
                && self.is_index_worthwhile()
                && !self
                    .drawers(person.colour)
                    .iter()
                    .any(|(around, drawer)| !drawer.is_empty() && person.is_happy(*around))
            {
                return Some(places);
            }
            let square = Layout { distance: radius, shape: Neighbourhood::Square, ..self.layout };
            places.clear();
            square.for_each_run(person.home, |run| {
                let is_free = |&place: &usize| {
                    (self.board.cells()[place] == Cell::Empty) & self.suits(person, place as u32)
                };
                places.extend(run.filter(is_free).map(|place| place as u32));
            });
            self.effort += square.places_around();
            if places.iter().any(|&place| self.metric.reach(self.remoteness(person, place)) <= radius) {
                return Some(places);
            }
        }
        None
    }

    /// Any inhabitant of another colour.
    #[inline(always)]
    pub(super) fn draw_partner(&mut self, person: Person) -> Option<u32> {
        let own = self.homes.of_colour(person.colour);
        let others = self.homes.inhabitants() - own.len() as u32;
        let drawn = (others > 0).then(|| self.choices.below(others))?;
        Some(if drawn < own.start { drawn } else { drawn + own.len() as u32 })
    }
}
