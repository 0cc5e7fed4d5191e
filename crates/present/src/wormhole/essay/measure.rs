//! The two figures that a run measures, each beside what chance predicts for it.

use super::evidence::Evidence;
use super::layout::Fates;
use super::phrases::figure;
use crate::words::percent;
use wanderlab_study::stats::{Moments, Z};

/// A figure that rests on this many ships is taken to follow the bell curve.
const ENOUGH_SHIPS: f64 = 30.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    PercentExploded,
    MeanEscapeMinutes,
}

impl Quantity {
    pub fn name(self) -> &'static str {
        match self {
            Self::PercentExploded => "percentage that exploded",
            Self::MeanEscapeMinutes => "mean escape time",
        }
    }

    pub fn value(self, value: f64) -> String {
        match self {
            Self::PercentExploded => percent(value),
            Self::MeanEscapeMinutes => self.difference(value),
        }
    }

    pub fn difference(self, value: f64) -> String {
        match self {
            Self::PercentExploded => format!("{} percentage points", figure(value)),
            Self::MeanEscapeMinutes => format!("{} minutes", figure(value)),
        }
    }
}

/// How far luck moves a figure.
#[derive(Clone, Copy)]
pub struct Luck {
    pub sd: f64,
    /// Whether the figure rests on enough ships for rules of the form "19 times in 20".
    pub is_bell_shaped: bool,
}

pub struct Comparison {
    pub quantity: Quantity,
    /// The figure of each run that has one.
    pub by_run: Vec<f64>,
    /// The figure of all the runs together.
    pub pooled: f64,
    pub exact: Option<f64>,
    /// From the exact answer if there is one, or else from the ships. `None` if neither shows any variety.
    pub luck_of_run: Option<Luck>,
    pub luck_of_pooled: Option<Luck>,
}

impl Comparison {
    /// The figures that luck can move on this map, and for which the runs gave a value.
    pub fn all(evidence: &Evidence) -> Vec<Self> {
        [Self::explosions(evidence), Self::escape_time(evidence)].into_iter().flatten().collect()
    }

    fn explosions(&Evidence { settings, layout, record, exact, .. }: &Evidence) -> Option<Self> {
        let (each, all) = (settings.ships as f64, record.ships() as f64);
        let variance = exact.map_or(record.exploded as f64 / all * (record.escaped as f64 / all), |exact| {
            exact.explode_probability() * exact.escape_probability()
        });
        let luck = |ships: f64| {
            let is_bell_shaped = variance * ships >= ENOUGH_SHIPS;
            (variance > 0.0).then(|| Luck { sd: 100.0 * variance.sqrt() / ships.sqrt(), is_bell_shaped })
        };
        (layout.fates == Fates::Both).then(|| Self {
            quantity: Quantity::PercentExploded,
            by_run: record.runs.iter().map(|run| 100.0 * run.exploded as f64 / each).collect(),
            pooled: 100.0 * record.exploded as f64 / all,
            exact: exact.map(|exact| 100.0 * exact.explode_probability()),
            luck_of_run: luck(each),
            luck_of_pooled: luck(all),
        })
    }

    fn escape_time(&Evidence { settings, layout, record, exact, .. }: &Evidence) -> Option<Self> {
        let pooled = record.mean_escape().filter(|_| !layout.ends_at_once())?;
        let exact_mean = exact.and_then(|exact| exact.mean_escape_moves());
        let sd = exact.map_or(record.sd_escape(), |exact| exact.sd_escape_moves()).filter(|&sd| sd > 0.0);
        let luck = |ships: f64| {
            // Where a few very long voyages carry the mean, it needs more ships to settle into a bell.
            let variety = sd? / exact_mean.unwrap_or(pooled);
            let is_bell_shaped = ships >= ENOUGH_SHIPS * (variety * variety).max(1.0);
            Some(Luck { sd: settings.minutes(sd?) / ships.sqrt(), is_bell_shaped })
        };
        // A mean's variance goes as 1/escapes, so unequal runs act like runs of their harmonic mean.
        let counted = record.runs.iter().filter(|run| run.escaped > 0);
        let reciprocal = Moments::from_iter(counted.map(|run| 1.0 / run.escaped as f64)).mean()?;
        Some(Self {
            quantity: Quantity::MeanEscapeMinutes,
            by_run: record.runs.iter().filter_map(|run| Some(settings.minutes(run.mean_escape?))).collect(),
            pooled: settings.minutes(pooled),
            exact: exact_mean.map(|mean| settings.minutes(mean)),
            luck_of_run: luck(1.0 / reciprocal),
            luck_of_pooled: luck(record.escaped as f64),
        })
    }

    /// How far luck may take the pooled figure, 19 times in 20. `None` if it rests on too few ships to say.
    pub fn margin(&self) -> Option<f64> {
        self.luck_of_pooled.filter(|luck| luck.is_bell_shaped).map(|luck| Z * luck.sd)
    }

    /// Whether the pooled figure is within that margin of the exact one.
    pub fn agrees(&self) -> Option<bool> {
        Some((self.pooled - self.exact?).abs() <= self.margin()?)
    }
}

/// The range that holds the standard deviation of two or more bell-curve values 19 times in 20, as
/// multiples of the true one.
pub fn usual_spread(values: usize) -> [f64; 2] {
    // The 2.5th and 97.5th percentiles of chi-squared.
    const SMALL: [[f64; 2]; 9] = [
        [0.000_982, 5.0239],
        [0.0506, 7.3778],
        [0.2158, 9.3484],
        [0.4844, 11.1433],
        [0.8312, 12.8325],
        [1.2373, 14.4494],
        [1.6899, 16.0128],
        [2.1797, 17.5345],
        [2.7004, 19.0228],
    ];
    let freedom = (values - 1) as f64;
    let wilson_hilferty = |z: f64| {
        let variance = 2.0 / (9.0 * freedom);
        let root = 1.0 - variance + z * variance.sqrt();
        freedom * root * root * root
    };
    let percentiles = SMALL.get(values - 2).copied().unwrap_or_else(|| [-Z, Z].map(wilson_hilferty));
    percentiles.map(|chi_squared| (chi_squared / freedom).sqrt())
}

#[cfg(test)]
mod tests {
    use super::*;
    use wanderlab_grid::random::{Purpose, Stream};

    #[test]
    fn the_usual_spread_leaves_one_sample_in_forty_on_each_side() {
        let mut stream = Stream::new(1, Purpose::Replicates, 0);
        // Twelve uniform numbers add up to very nearly a bell curve with a standard deviation of 1.
        let mut bell = || (0..12).map(|_| stream.bits() as f64 / u64::MAX as f64).sum::<f64>();
        for values in (2..=12).chain([40]) {
            let [low, high] = usual_spread(values);
            let spreads: Vec<f64> =
                (0..10_000).filter_map(|_| Moments::from_iter((0..values).map(|_| bell())).sd()).collect();
            let below = spreads.iter().filter(|&&spread| spread < low).count();
            let above = spreads.iter().filter(|&&spread| spread > high).count();
            // Tolerance: 5 standard errors.
            assert!(below.abs_diff(250) < 78 && above.abs_diff(250) < 78, "{values}: {below}, {above}");
        }
    }
}
