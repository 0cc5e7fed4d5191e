//! The closest places where a mover would be happy, found in squares of growing size.

use super::place_set::PlaceSet;
use crate::census::{Census, bits};
use crate::geometry::Geometry;
use crate::{Colour, Metric, Place};

/// Up to this radius, looking at the board is cheaper than refreshing the index.
const NEXT_DOOR: u32 = 4;

pub(super) struct Search<'a> {
    geometry: Geometry,
    metric: Metric,
    from: Place,
    best: u32,
    /// The places at the least distance so far, in reading order.
    ties: &'a mut Vec<u32>,
}

impl<'a> Search<'a> {
    pub fn new(geometry: Geometry, metric: Metric, from: u32, ties: &'a mut Vec<u32>) -> Self {
        ties.clear();
        Self { geometry, metric, from: geometry.place(from), best: u32::MAX, ties }
    }

    /// Looks close by, and tells whether that settled the matter.
    pub fn look_next_door(&mut self, from: u32, colour: Colour, census: &Census) -> bool {
        let suits = |place| census.would_be_happy(from, place, colour);
        (0..=NEXT_DOOR.ilog2()).any(|power| self.look_within(1 << power, |word| census.empty[word], suits))
    }

    /// Looks further, among all the `places` where the mover would be happy.
    pub fn look_among(&mut self, places: &PlaceSet) {
        let mut radius = 2 * NEXT_DOOR;
        // With few places on a large board, it is quicker to try them all than to search squares.
        while radius < self.geometry.size && self.geometry.words_in_square(radius) < 8 * places.len() as usize
        {
            if self.look_within(radius, |word| places.word(word), |_| true) {
                return;
            }
            radius *= 2;
        }
        self.restart(u32::MAX);
        (0..places.len()).for_each(|rank| self.offer(places.nth(rank)));
    }

    /// Takes only places no further than `radius`, as a closer one might lie just outside the square.
    #[inline(always)]
    fn look_within(
        &mut self,
        radius: u32,
        candidates: impl Fn(usize) -> u64,
        suits: impl Fn(u32) -> bool,
    ) -> bool {
        self.restart(self.metric.rank([radius, 0]));
        self.geometry.for_each_word(self.from, radius, |word, mask| {
            for place in bits(candidates(word) & mask).map(|bit| 64 * word as u32 + bit) {
                if suits(place) {
                    self.offer(place);
                }
            }
        });
        !self.ties.is_empty()
    }

    fn restart(&mut self, furthest: u32) {
        self.best = furthest;
        self.ties.clear();
    }

    #[inline(always)]
    fn offer(&mut self, place: u32) {
        let distance = self.metric.rank(self.geometry.gaps(self.from, self.geometry.place(place)));
        if distance < self.best {
            self.restart(distance);
        }
        if distance == self.best {
            self.ties.push(place);
        }
    }
}
