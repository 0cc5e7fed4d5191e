//! The basic figures of a town.

use super::Colour;

/// How many are unhappy, and how alike their neighbours are, at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figures {
    pub(crate) inhabitants: [u32; 8],
    pub(crate) unhappy: [u32; 8],
    pub(crate) with_neighbours: [u32; 8],
    pub(crate) enclosed: u32,
    /// That of the unhappy. The others have 1 each.
    pub(crate) utility_on_slopes: f64,
    total_share: [f64; 8],
}

impl Figures {
    /// `alike_by_all[n]` is the sum of the alike neighbours of all of `colour` who have n neighbours. Whole-number
    /// sums leave one division for each n, and no drift.
    pub(crate) fn add_shares(&mut self, colour: Colour, alike_by_all: &[u64]) {
        for (all, &alike) in alike_by_all.iter().enumerate().skip(1) {
            self.total_share[colour] += alike as f64 / all as f64;
        }
    }

    /// How many have `colour`.
    pub fn inhabitants(&self, colour: Colour) -> u32 {
        self.inhabitants[colour]
    }

    /// How many of them are unhappy.
    pub fn unhappy(&self, colour: Colour) -> u32 {
        self.unhappy[colour]
    }

    /// The mean percentage of same-colour neighbours, over those of `colour` who have neighbours.
    /// `None` if none has.
    pub fn same_percent_of(&self, colour: Colour) -> Option<f64> {
        mean(100.0 * self.total_share[colour], self.with_neighbours[colour])
    }

    /// The same over all colours.
    pub fn same_percent(&self) -> Option<f64> {
        mean(100.0 * self.total_share.iter().sum::<f64>(), self.with_neighbours.iter().sum())
    }

    /// The mean utility, or `None` if nobody lives here.
    pub fn mean_utility(&self) -> Option<f64> {
        let everyone: u32 = self.inhabitants.iter().sum();
        let happy = everyone - self.unhappy.iter().sum::<u32>();
        mean(f64::from(happy) + self.utility_on_slopes, everyone)
    }

    /// The percentage who have neighbours, all of them alike, or `None` if nobody lives here.
    pub fn enclosed_percent(&self) -> Option<f64> {
        mean(100.0 * f64::from(self.enclosed), self.inhabitants.iter().sum())
    }
}

fn mean(total: f64, count: u32) -> Option<f64> {
    (count > 0).then(|| total / f64::from(count))
}
