//! The measures that the same inhabitants would give if they were scattered at random.

use wanderlab_grid::random::{Purpose, Stream};

use super::segregation::{Measures, chance_of_unlike};
use crate::homes::Homes;
use crate::{Board, Colour, Settings};

/// Moran's I, the unlike pairs and Freeman's index are exact. The others are means over the boards of the
/// seeds 0, 1, 2…: as many as have two million places in all, but from 4 to 200.
pub struct RandomPlacement {
    settings: Settings,
    population: [u32; 2],
    samples: Vec<Measures>,
}

impl RandomPlacement {
    /// For the inhabitants of `board`. `settings` give the edges and the block.
    pub fn new(board: &Board, &Settings { edges, block, .. }: &Settings) -> Self {
        let settings = Settings { size: board.size(), edges, block, ..Settings::default() };
        Self { settings, population: Colour::BOTH.map(|colour| board.count(colour)), samples: Vec::new() }
    }

    /// Measures one more board. Gives the result once there are enough.
    pub fn advance(&mut self) -> Option<Measures> {
        let mut stream = Stream::new(self.samples.len() as u64, Purpose::Placement, 0);
        let (_, board) = Homes::scatter(self.settings.size, self.population, &mut stream);
        self.samples.push(Measures::of(&board, &self.settings));
        let [reds, greens] = self.population.map(f64::from);
        let has_both = reds > 0.0 && greens > 0.0;
        (self.samples.len() >= (2_000_000 / board.cells().len()).clamp(4, 200)).then(|| Measures {
            dissimilarity: self.mean(|sample| sample.dissimilarity),
            isolation_reds: self.mean(|sample| sample.isolation_reds),
            isolation_greens: self.mean(|sample| sample.isolation_greens),
            theil_h: self.mean(|sample| sample.theil_h),
            morans_i: has_both.then(|| -1.0 / (reds + greens - 1.0)),
            unlike_percent: (reds + greens > 1.0).then(|| 100.0 * chance_of_unlike(reds, greens)),
            freeman_index: has_both.then_some(0.0),
            clusters: self.mean(|sample| sample.clusters),
            largest_cluster: self.mean(|sample| sample.largest_cluster),
        })
    }

    /// A running mean, whose last digits released results hold.
    fn mean(&self, measure: fn(&Measures) -> Option<f64>) -> Option<f64> {
        let step =
            |(mean, count): (f64, f64), value: f64| (mean + (value - mean) / (count + 1.0), count + 1.0);
        let (mean, count) = self.samples.iter().filter_map(measure).fold((0.0, 0.0), step);
        (count > 0.0).then_some(mean)
    }
}
