//! The basic figures, from the counts.

use super::Plain;
use super::happiness::Around;
use crate::general::{Cell, Colour, Figures};

impl Plain {
    pub fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        let mut alike_by_all = Colour::ALL.map(|colour| {
            let is_present = !self.homes.of_colour(colour).is_empty();
            vec![0; usize::from(is_present) * (self.layout.places_around() as usize + 1)]
        });
        self.for_each_crowd(|colour, around, utility, people| {
            figures.inhabitants[colour] += people;
            figures.with_neighbours[colour] += people * u32::from(around.all > 0);
            figures.enclosed += people * u32::from(around.all > 0 && around.alike == around.all);
            alike_by_all[colour][usize::from(around.all)] += u64::from(people) * u64::from(around.alike);
            if utility < 1.0 {
                figures.unhappy[colour] += people;
                figures.utility_on_slopes += f64::from(people) * utility;
            }
        });
        Colour::ALL.into_iter().for_each(|colour| figures.add_shares(colour, &alike_by_all[colour]));
        figures
    }

    /// Visits so many who share a colour, a kind of neighbours and a utility. The order depends only on the board.
    #[inline(always)]
    fn for_each_crowd(&self, mut visit: impl FnMut(Colour, Around, f64, u32)) {
        let utilities = self.tastes.utilities();
        if utilities.is_empty() {
            for (home, &cell) in (0..).zip(self.board.cells()) {
                let Cell::Home(colour) = cell else { continue };
                let around = self.counts.around(home, colour);
                visit(colour, around, self.wishes.person(home, colour).utility(around), 1);
            }
            return;
        }
        let (mut crowds, outlooks) = (vec![0; utilities.len()], self.counts.narrow_outlooks());
        self.spots.iter().for_each(|&spot| crowds[usize::from(outlooks[spot as usize])] += 1);
        for ((outlook, people), &utility) in
            (0..).zip(crowds).zip(utilities).filter(|((_, people), _)| *people > 0)
        {
            visit(self.counts.colour_of(outlook), self.counts.unpack(outlook), utility, people);
        }
    }
}
