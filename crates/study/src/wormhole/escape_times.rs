//! A fleet's escape times, in bars of equal width.

use wanderlab_wormhole::Histogram;

/// Bar `k` counts the ships that took from `k·width` to `(k + 1)·width − 1` moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Bars {
    pub width: u64,
    pub ships: Vec<u64>,
}

impl Bars {
    /// At most `most` bars (up to 1,024) that reach to `longest` moves. Their width is a power of two, so
    /// each bin of the histogram lies within one bar. Longer voyages are left out.
    pub fn new(histogram: &Histogram, longest: u64, most: u64) -> Self {
        let width = (longest / most + 1).next_power_of_two();
        let mut ships = vec![0; (longest / width + 1) as usize];
        for (lengths, count) in histogram.bins() {
            if let Some(bar) = ships.get_mut((lengths.start() / width) as usize) {
                *bar += count;
            }
        }
        Self { width, ships }
    }

    /// Bars for the eye: a long thin tail is cut off. `None` if no ship escaped.
    pub fn to_show(histogram: &Histogram) -> Option<Self> {
        Some(Self::new(histogram, histogram.quantile(super::times::COVERED)?, 64))
    }
}
