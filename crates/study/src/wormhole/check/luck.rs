//! How often luck alone takes figures this far from a signature.

use std::f64::consts::{PI, SQRT_2};

use super::claims::{Claim, Printed};
use super::signature::{Average, Signature};

const DOUBTFUL: f64 = 1.0 / 50.0;
pub(super) const WRONG: f64 = 1.0 / 1000.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Fits,
    Doubtful,
    Wrong,
}

impl Verdict {
    pub(super) fn at(chance: f64) -> Self {
        match chance {
            DOUBTFUL.. => Self::Fits,
            WRONG.. => Self::Doubtful,
            _ => Self::Wrong,
        }
    }

    pub fn name(self) -> &'static str {
        ["fits", "doubtful", "wrong"][self as usize]
    }
}

#[derive(Clone, Copy)]
pub(super) struct Fit {
    pub chance: f64,
    /// The sum of the figures' squared distances, in standard errors and with no allowance for rounding.
    pub misfit: f64,
    /// The greater distance, with that allowance.
    worst: f64,
}

impl Fit {
    pub const NONE: Self = Self { chance: 0.0, misfit: f64::INFINITY, worst: f64::INFINITY };

    pub fn of(runs: &[Claim], signature: &Signature) -> Self {
        let distances = |allowance| {
            [losses(runs, signature, allowance), time(runs, signature, allowance)].into_iter().flatten()
        };
        let worst = distances(1.0).fold(0.0, f64::max);
        // Šidák's bound holds however the two figures are correlated.
        let single = libm::erfc(worst / SQRT_2);
        let chance = if distances(1.0).count() > 1 { single * (2.0 - single) } else { single };
        Self { chance, misfit: distances(0.0).map(|distance| distance.min(1e9).powi(2)).sum(), worst }
    }

    /// A round number of ships that would show a real gap of this size to be wrong, nine times in ten.
    pub fn ships_to_settle(&self, ships: u64) -> u64 {
        let needed = ships as f64 * ((3.48 + 1.28) / self.worst).powi(2);
        let step = 10u64.pow((needed as u64).max(1).ilog10());
        (needed / step as f64).ceil() as u64 * step
    }
}

/// The explosions' distance, by the binomial deviance with a correction for continuity.
fn losses(runs: &[Claim], signature: &Signature, allowance: f64) -> Option<f64> {
    let (mut ships, mut lost, mut rounding) = (0.0, 0.0, 0.0);
    for (run, percent) in runs.iter().filter_map(|run| Some((run.ships as f64, run.exploded_percent?))) {
        (ships, lost) = (ships + run, lost + run * percent.value / 100.0);
        rounding += run * percent.rounding / 100.0;
    }
    let expected = ships * signature.explode;
    let slack = allowance * rounding.max(0.5);
    let nearest = expected.clamp(lost - slack, lost + slack);
    let term = |seen: f64, expected: f64| if seen > 0.0 { seen * libm::log(seen / expected) } else { 0.0 };
    let deviance = 2.0 * (term(nearest, expected) + term(ships - nearest, ships - expected));
    (ships > 0.0).then(|| deviance.max(0.0).sqrt())
}

/// The standard error of a run's time, given its signature's. `None` if it had no ship to average.
fn error_of_time(run: &Claim, signature: &Signature, sd: f64) -> Option<f64> {
    let ships = run.ships as f64;
    let survivors = run
        .exploded_percent
        .map(|percent| ships * (1.0 - (percent.value - percent.rounding).max(0.0) / 100.0));
    let counted = match (signature.counted, run.escaped, survivors) {
        (Average::AllVoyages, ..) => ships,
        (_, Some(escaped), _) => escaped as f64,
        (_, _, Some(survivors)) if survivors < 0.5 => 0.0,
        (_, _, Some(survivors)) => survivors.min(ships * signature.escape).max(1.0),
        _ => (ships * signature.escape).max(1.0),
    };
    (counted > 0.0).then(|| sd / counted.sqrt())
}

/// The times' distance. A mean of few ships is lopsided, which Wilson and Hilferty's cube root allows for.
fn time(runs: &[Claim], signature: &Signature, allowance: f64) -> Option<f64> {
    let (mean, sd) = signature.time.unwrap_or((0.0, 0.0));
    let (mut ships, mut sum, mut rounding, mut variance) = (0.0, 0.0, 0.0, 0.0);
    for (run, minutes) in runs.iter().filter_map(|run| Some((run, run.minutes?))) {
        let error = match error_of_time(run, signature, sd) {
            Some(error) => error,
            None if minutes.value == 0.0 => continue,
            None => return Some(f64::INFINITY),
        };
        let weight = run.ships as f64;
        (ships, sum) = (ships + weight, sum + weight * minutes.value);
        (rounding, variance) = (rounding + weight * minutes.rounding, variance + (weight * error).powi(2));
    }
    let (expected, slack) = (ships * mean, allowance * rounding + 1e-9 * sum);
    let nearest = expected.clamp(sum - slack, sum + slack);
    let spread = variance.sqrt() / (3.0 * expected);
    let distance = match () {
        () if nearest == expected => 0.0,
        () if variance == 0.0 => f64::INFINITY,
        () => (libm::cbrt(nearest / expected) - 1.0 + spread * spread).abs() / spread,
    };
    (ships > 0.0).then_some(distance)
}

/// About the chance that independent runs print the same figures, or 1 unless they all do.
pub(super) fn chance_of_repeats(runs: &[Claim], signature: &Signature) -> f64 {
    let Some((run, others)) =
        runs.split_first().filter(|(run, others)| others.iter().all(|other| other == *run))
    else {
        return 1.0;
    };
    let tie = |figure: Option<Printed>, least_step: f64, error: Option<f64>| {
        let step = |figure: Printed| (2.0 * figure.rounding).max(least_step);
        figure.zip(error).map_or(1.0, |(figure, error)| (step(figure) / (error * (2.0 * PI).sqrt())).min(1.0))
    };
    let (ships, lost) = (run.ships as f64, signature.explode);
    let losses = tie(run.exploded_percent, 100.0 / ships, Some(100.0 * (lost * (1.0 - lost) / ships).sqrt()));
    // The time's own spread, since the run may be in other units.
    let error = signature
        .time
        .zip(run.minutes)
        .and_then(|((mean, sd), own)| error_of_time(run, signature, sd * own.value / mean));
    libm::pow(losses * tie(run.minutes, 0.0, error), others.len() as f64)
}
