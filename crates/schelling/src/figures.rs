//! The basic figures of a board.

use wanderlab_grid::pack;

use crate::Colour;
use crate::neighbours::{NeighbourCounts, bits, split};

/// How many are unhappy, and how alike their neighbours are, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    inhabitants: [u32; 2],
    unhappy: [u32; 2],
    with_neighbours: [u32; 2],
    total_share: [f64; 2],
}

impl Figures {
    pub(crate) fn of(neighbours: &NeighbourCounts) -> Self {
        let mut figures = Self::default();
        // By the number of neighbours: whole-number sums leave one division for each, and no drift.
        let mut same_by_all = vec![[0u64; 2]; (2 * neighbours.distance as usize + 1).pow(2)];
        for colour in Colour::BOTH {
            let (side, test) = (colour as usize, neighbours.home_tests[colour as usize]);
            let (mut inhabitants, mut unhappy, mut with_neighbours) = (0, 0, 0);
            for (cells, counts) in
                neighbours.board.cells.chunks(64).zip(neighbours.counts.as_chunks::<64>().0)
            {
                for count in
                    bits(pack(cells, |&cell| cell == Some(colour))).map(|bit| counts[bit as usize % 64])
                {
                    let (same_and_self, other) = split(count, colour);
                    inhabitants += 1;
                    unhappy += u32::from(!test.is_happy(count));
                    with_neighbours += u32::from(same_and_self + other > 1);
                    same_by_all[(same_and_self + other - 1) as usize][side] += same_and_self as u64 - 1;
                }
            }
            (figures.inhabitants[side], figures.unhappy[side], figures.with_neighbours[side]) =
                (inhabitants, unhappy, with_neighbours);
        }
        for (all, same) in same_by_all.iter().enumerate().skip(1) {
            for (total, &same) in figures.total_share.iter_mut().zip(same) {
                *total += same as f64 / all as f64;
            }
        }
        figures
    }

    /// How many have `colour`.
    pub fn inhabitants(&self, colour: Colour) -> u32 {
        self.inhabitants[colour as usize]
    }

    /// How many of them are unhappy.
    pub fn unhappy(&self, colour: Colour) -> u32 {
        self.unhappy[colour as usize]
    }

    /// The mean percentage of same-colour neighbours, over those of `colour` who have neighbours.
    /// `None` if none has.
    pub fn same_percent_of(&self, colour: Colour) -> Option<f64> {
        mean_percent(self.total_share[colour as usize], self.with_neighbours[colour as usize])
    }

    /// The same over both colours.
    pub fn same_percent(&self) -> Option<f64> {
        mean_percent(self.total_share.iter().sum(), self.with_neighbours.iter().sum())
    }
}

fn mean_percent(total_share: f64, count: u32) -> Option<f64> {
    (count > 0).then(|| 100.0 * total_share / f64::from(count))
}
