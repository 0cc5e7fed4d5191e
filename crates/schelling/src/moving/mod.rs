//! Where an inhabitant who wants to move goes.
//!
//! The draws from the stream of destinations are part of what a seed means:
//!
//! - With nowhere to go, there are none.
//! - `anywhere` draws one of the register's empty places.
//! - `closest` draws one of the closest places, listed in reading order.
//! - `random` draws from the register's empty places until one suits. After [`probes`] failures it lists
//!   those that suit, in reading order, and draws one. Either way each is equally likely.

mod closest;
mod openings;
mod place_set;

use wanderlab_grid::random::Stream;

use self::closest::Search;
use self::openings::Openings;
use crate::census::Census;
use crate::register::Register;
use crate::{Colour, Metric, Movement};

/// A wider neighbourhood makes the list dearer, so more tries are worth their cost.
fn probes(distance: u32) -> u32 {
    8 * distance + 8
}

#[derive(Clone, Debug)]
pub(crate) struct Finder {
    movement: Movement,
    metric: Metric,
    stream: Stream,
    openings: [Openings; 2],
    /// For each colour, whether its last mover had nowhere to go. This only decides what is tried first.
    was_stuck: [bool; 2],
    ties: Vec<u32>,
}

impl Finder {
    pub fn new(movement: Movement, metric: Metric, stream: Stream, census: &Census) -> Self {
        let openings = Colour::BOTH.map(|colour| Openings::new(colour, census));
        Self { movement, metric, stream, openings, was_stuck: [false; 2], ties: Vec::new() }
    }

    /// Whether `inhabitant` has anywhere to go. This draws nothing.
    pub fn has_destination(&mut self, inhabitant: u32, register: &Register, census: &Census) -> bool {
        if self.movement == Movement::Anywhere {
            return !register.empty_places().is_empty();
        }
        self.openings[register.colour(inhabitant) as usize].any_for(register.home(inhabitant), census)
    }

    /// Draws where `inhabitant` goes, if anywhere.
    #[inline(always)]
    pub fn destination(&mut self, inhabitant: u32, register: &Register, census: &Census) -> Option<u32> {
        let (from, colour, empty) =
            (register.home(inhabitant), register.colour(inhabitant), register.empty_places());
        if self.movement == Movement::Anywhere || empty.is_empty() {
            return pick(empty, &mut self.stream);
        }
        let side = colour as usize;
        let asks_first = self.was_stuck[side] || self.openings[side].is_fresh();
        let is_hopeless = asks_first && !self.openings[side].any_for(from, census);
        let to = if is_hopeless { None } else { self.suitable_place(from, colour, empty, census) };
        self.was_stuck[side] = to.is_none();
        to
    }

    #[inline(never)]
    fn suitable_place(&mut self, from: u32, colour: Colour, empty: &[u32], census: &Census) -> Option<u32> {
        let openings = &mut self.openings[colour as usize];
        if self.movement == Movement::Closest {
            let mut search = Search::new(census.geometry, self.metric, from, &mut self.ties);
            if !search.look_next_door(from, colour, census) {
                openings.with_places_for(from, census, |places| search.look_among(places, census.distance));
            }
            return pick(&self.ties, &mut self.stream);
        }
        census.fetch_probes(empty, self.stream.clone());
        let mut stream = self.stream.clone();
        let to = (0..probes(census.distance))
            .find_map(|_| pick(empty, &mut stream).filter(|&to| census.would_be_happy(from, to, colour)))
            .or_else(|| {
                openings.with_places_for(from, census, |places| {
                    (places.len() > 0).then(|| places.nth(stream.below(places.len())))
                })
            })?;
        self.stream = stream;
        Some(to)
    }

    #[inline]
    pub fn note_move(&mut self, from: u32, to: u32) {
        if self.movement != Movement::Anywhere {
            self.openings.iter_mut().for_each(|openings| openings.note_move(from, to));
        }
    }
}

#[inline(always)]
fn pick(places: &[u32], stream: &mut Stream) -> Option<u32> {
    (!places.is_empty()).then(|| places[stream.below(places.len() as u32) as usize])
}
