//! The empty places that a mover sees, and fair draws among them.
//!
//! The draws are part of what a seed means. With nowhere to go, `random` and `closest` make none. A list is drawn from
//! in reading order, so no draw depends on how the places were found.

use std::collections::BTreeSet;

use wanderlab_grid::random::Stream;

use super::Plain;
use super::happiness::Around;
use super::neighbourhood::Layout;
use super::wishes::Person;
use crate::general::{Cell, Neighbourhood};

/// How far `closest` looks on the board itself, in turn, before it asks for all suitable places.
const RADII: [u32; 3] = [1, 4, 16];

pub(super) enum Seen {
    All,
    Few(Vec<u32>),
}

/// How many empty places are tried at random before the suitable ones are listed. A wider neighbourhood makes the
/// list dearer.
pub(crate) fn probes(distance: u32) -> u32 {
    8 * distance + 8
}

fn draw_in_reading_order(mut places: Vec<u32>, stream: &mut Stream) -> Option<u32> {
    let rank = (!places.is_empty()).then(|| stream.below(places.len() as u32))?;
    Some(*places.select_nth_unstable(rank as usize).1)
}

impl Plain {
    /// Samples without replacement, by Floyd's method.
    pub(super) fn look(&mut self) -> Seen {
        let empty = self.homes.empty_places();
        let Some(looks) = self.looks.filter(|&looks| (looks as usize) < empty.len()) else {
            return Seen::All;
        };
        let mut taken = BTreeSet::new();
        for last in empty.len() as u32 - looks..empty.len() as u32 {
            if !taken.insert(self.choices.below(last + 1)) {
                taken.insert(last);
            }
        }
        self.effort += 8 * u64::from(looks);
        Seen::Few(taken.into_iter().map(|vacancy| empty[vacancy as usize]).collect())
    }

    /// The neighbours that `person` would have on an empty place, with its own home empty.
    #[inline]
    pub(super) fn prospect(&self, person: Person, place: u32) -> Around {
        let around = self.counts.around(place, person.colour);
        if self.layout.are_neighbours(person.home, place) { around.without_one_alike() } else { around }
    }

    /// The prospects that `person` sees, each with its number of places.
    pub(super) fn offers(&mut self, person: Person, seen: &Seen) -> Vec<(Around, u32)> {
        match seen {
            Seen::All if self.is_index_worthwhile() => self.all_offers(person),
            _ => self.places_in(seen).iter().map(|&place| (self.prospect(person, place), 1)).collect(),
        }
    }

    fn suitable(&mut self, person: Person, seen: &Seen, suits: impl Fn(Around) -> bool) -> Vec<u32> {
        match seen {
            Seen::All if self.is_index_worthwhile() => self.all_suitable(person, suits),
            _ => {
                self.places_in(seen).iter().copied().filter(|&to| suits(self.prospect(person, to))).collect()
            }
        }
    }

    /// Each move stirs up two neighbourhoods, which may cost more than a look at every empty place.
    fn is_index_worthwhile(&mut self) -> bool {
        let empty = self.homes.empty_places().len() as u64;
        let is_worthwhile = empty > 16 * self.layout.places_around();
        self.effort += if is_worthwhile { 0 } else { 2 * empty };
        is_worthwhile
    }

    fn places_in<'a>(&'a self, seen: &'a Seen) -> &'a [u32] {
        if let Seen::Few(places) = seen { places } else { self.homes.empty_places() }
    }

    pub(super) fn draw_any(&mut self, seen: &Seen) -> Option<u32> {
        let count = self.places_in(seen).len() as u32;
        let drawn = (count > 0).then(|| self.choices.below(count))?;
        Some(self.places_in(seen)[drawn as usize])
    }

    /// One of the places seen whose prospect `suits`, each as likely.
    pub(super) fn draw_among(
        &mut self,
        person: Person,
        seen: &Seen,
        suits: impl Fn(Around) -> bool,
    ) -> Option<u32> {
        let before = self.choices.clone();
        if let Seen::All = seen {
            let probed = self.probe(person, probes(self.layout.distance), &suits);
            if probed.is_some() {
                return probed;
            } else if self.are_plentiful(person, &suits) {
                return self.probe(person, u32::MAX, &suits);
            }
        }
        let drawn = draw_in_reading_order(self.suitable(person, seen, suits), &mut self.choices);
        if drawn.is_none() {
            self.choices = before;
        }
        drawn
    }

    fn probe(&mut self, person: Person, tries: u32, suits: impl Fn(Around) -> bool) -> Option<u32> {
        for _ in 0..tries {
            let place = self.draw_any(&Seen::All)?;
            self.effort += 2;
            if suits(self.prospect(person, place)) {
                return Some(place);
            }
        }
        None
    }

    /// Whether more tries will find a suitable place sooner than all can be listed.
    fn are_plentiful(&mut self, person: Person, suits: impl Fn(Around) -> bool) -> bool {
        if self.draws_as_tuned || !self.is_index_worthwhile() {
            return false;
        }
        let offers = self.all_offers(person).into_iter();
        let suitable: u64 =
            offers.filter(|&(around, _)| suits(around)).map(|(_, places)| u64::from(places)).sum();
        suitable * suitable > self.homes.empty_places().len() as u64
    }

    /// One of the closest places seen where `person` would be happy.
    pub(super) fn draw_closest(&mut self, person: Person, seen: &Seen) -> Option<u32> {
        let nearby = if let Seen::All = seen { self.suitable_nearby(person) } else { None };
        let mut places =
            nearby.unwrap_or_else(|| self.suitable(person, seen, |around| person.is_happy(around)));
        let least = places.iter().map(|&place| self.remoteness(person, place)).min()?;
        places.retain(|&place| self.remoteness(person, place) == least);
        draw_in_reading_order(places, &mut self.choices)
    }

    fn remoteness(&self, person: Person, place: u32) -> u32 {
        self.metric.rank(self.layout.gaps(person.home, place))
    }

    /// The suitable places in a square around home, if the closest of all must be among them.
    fn suitable_nearby(&mut self, person: Person) -> Option<Vec<u32>> {
        RADII.into_iter().find_map(|radius| {
            let square = Layout { distance: radius, shape: Neighbourhood::Square, ..self.layout };
            let mut places = self.empty_places_in(&square, person.home);
            places.retain(|&place| person.is_happy(self.prospect(person, place)));
            self.effort += square.places_around();
            let least = places.iter().map(|&place| self.remoteness(person, place)).min()?;
            (self.metric.reach(least) <= radius).then_some(places)
        })
    }

    pub(super) fn empty_places_in(&self, layout: &Layout, centre: u32) -> Vec<u32> {
        let mut places = Vec::new();
        layout.for_each_run(centre, |run| {
            places.extend(
                run.filter(|&place| self.board.cells()[place] == Cell::Empty).map(|place| place as u32),
            );
        });
        places
    }

    /// Any inhabitant of another colour.
    pub(super) fn draw_partner(&mut self, person: Person) -> Option<u32> {
        let own = self.homes.of_colour(person.colour);
        let others = self.homes.inhabitants() - own.len() as u32;
        let drawn = (others > 0).then(|| self.choices.below(others))?;
        Some(if drawn < own.start { drawn } else { drawn + own.len() as u32 })
    }
}
