//! The measures that the same inhabitants would give if they were scattered at random.

use super::segregation::{Measures, chance_of_unlike};
use crate::general::{Board, Colour, Settings};
use crate::placement;

/// Moran's I, the unlike pairs and Freeman's index are exact. The others are means over the boards of the
/// seeds 0, 1, 2…: as many as have two million places in all, but from 4 to 200.
pub struct RandomPlacement {
    settings: Settings,
    samples: Vec<Measures>,
}

impl RandomPlacement {
    /// For the inhabitants and the land of `board`. `settings` give the edges and the block.
    pub fn new(board: &Board, &Settings { edges, block, .. }: &Settings) -> Self {
        let (rows, columns, land) = (Some(board.rows), Some(board.columns), board.land());
        let counts = Colour::ALL.map(|colour| Some(board.count(colour)));
        Self {
            settings: Settings { rows, columns, land, counts, edges, block, ..Settings::default() },
            samples: Vec::new(),
        }
    }

    /// Measures one more board. Gives the result once there are enough.
    pub fn advance(&mut self) -> Option<Measures> {
        let (board, _) = placement::place(&self.settings, self.samples.len() as u64);
        self.samples.push(Measures::of(&board, &self.settings));
        let totals = self.settings.inhabitants();
        let everyone: u32 = totals.iter().sum();
        (self.samples.len() >= (2_000_000 / board.cells().len()).clamp(4, 200)).then(|| Measures {
            dissimilarity: self.mean(|sample| sample.dissimilarity),
            isolation: Colour::ALL.map(|colour| self.mean(|sample| sample.isolation[colour])),
            theil_h: self.mean(|sample| sample.theil_h),
            morans_i: (1..everyone).contains(&totals[0]).then(|| -1.0 / f64::from(everyone - 1)),
            unlike_percent: (everyone > 1).then(|| 100.0 * chance_of_unlike(&totals)),
            freeman_index: totals.iter().all(|&total| total < everyone).then_some(0.0),
            clusters: self.mean(|sample| sample.clusters),
            largest_cluster: self.mean(|sample| sample.largest_cluster),
            cluster_index: self.mean(|sample| sample.cluster_index),
        })
    }

    /// A running mean, whose last digits released results hold.
    fn mean(&self, measure: impl Fn(&Measures) -> Option<f64>) -> Option<f64> {
        let step =
            |(mean, count): (f64, f64), value: f64| (mean + (value - mean) / (count + 1.0), count + 1.0);
        let (mean, count) = self.samples.iter().filter_map(measure).fold((0.0, 0.0), step);
        (count > 0.0).then_some(mean)
    }
}
