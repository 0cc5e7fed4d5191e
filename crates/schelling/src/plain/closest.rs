//! The search for the closest suitable place.

use super::Plain;
use super::looking::draw_in_reading_order;
use super::neighbourhood::Layout;
use super::tastes::Resident;
use crate::general::Neighbourhood;

impl Plain {
    /// One of the closest places seen where `who` would be happy. With nowhere to go, it makes no draw among them.
    #[inline(never)]
    pub(super) fn draw_closest(&mut self, who: Resident) -> Option<u32> {
        let mut places = self.suitable_nearby(who).unwrap_or_else(|| self.all_suitable(who));
        let least = places.iter().map(|&place| self.remoteness(who, place)).min()?;
        places.retain(|&place| self.remoteness(who, place) == least);
        draw_in_reading_order(&mut places, &mut self.choices)
    }

    #[inline(always)]
    fn remoteness(&self, who: Resident, place: u32) -> u32 {
        self.metric.rank(self.layout.gaps(who.home, place))
    }

    /// The suitable places in a square around home, if the closest of all must be among them.
    fn suitable_nearby(&mut self, who: Resident) -> Option<Vec<u32>> {
        if self.looks.is_some() {
            return None;
        }
        let (person, mut places) = (self.wishes.person(who.home, who.colour), Vec::new());
        for radius in [1, 3, 6, 10, 16] {
            let square = Layout { distance: radius, shape: Neighbourhood::Square, ..self.layout };
            // The index is quicker than a wide search for places that are not there.
            if radius > 3 && self.is_index_worthwhile() && self.tries_to_save_the_index(who.colour) == 0 {
                self.gather_offers(who, 1.0);
                if self.best_offer() < 1.0 {
                    return Some(Vec::new());
                }
            }
            let empty = self.nearby.find(who.home, &square, &self.board).iter();
            places.clear();
            places.extend(empty.filter(|&&place| person.is_happy(self.counts.around(place, who.colour))));
            self.effort += square.places_around();
            if places.iter().any(|&place| self.metric.reach(self.remoteness(who, place)) <= radius) {
                return Some(places);
            }
        }
        None
    }
}
