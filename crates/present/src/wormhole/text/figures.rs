//! A fleet's figures as they are written, each with as many decimals as its interval needs.

use wanderlab_study::stats::Estimate;
use wanderlab_study::wormhole::{ExactResult, FleetResult};

use super::chances::explode_percent;
use crate::words::{Digits, TableRow, amount, or_none, percent};

const USUAL_PLACES: usize = 2;

/// A part that the fleet lacks is `None`.
#[derive(Default)]
pub struct WrittenFigure {
    pub value: Option<String>,
    pub interval: Option<String>,
    pub exact: Option<String>,
}

impl WrittenFigure {
    /// In minutes, without the word.
    pub fn mean_escape_time(fleet: &FleetResult) -> Self {
        let mean = fleet.mean_escape_minutes();
        let ends = mean.and_then(|mean| mean.interval.ok());
        let digits = ends.map(|ends| Digits::of_amounts(ends, USUAL_PLACES));
        let written = |minutes| beside(digits, minutes).unwrap_or_else(|| amount(minutes));
        Self {
            value: mean.map(|mean| written(mean.value)),
            interval: digits.map(Digits::interval),
            exact: fleet.exact.as_ref().map(|answer| or_none(answer.mean_escape_minutes().map(written))),
        }
    }

    pub fn exploded(fleet: &FleetResult) -> Self {
        let exact = |answer: &ExactResult| (answer.exact.explode_probability(), explode_percent(answer));
        Self::share(fleet.exploded_percent(), fleet.exact.as_ref().map(exact))
    }

    /// `None` without a limit on moves.
    pub fn timed_out(fleet: &FleetResult) -> Option<Self> {
        let chance = fleet.exact.as_ref().map(|answer| answer.exact.timeout_probability());
        Some(Self::share(fleet.timed_out_percent()?, chance.map(|chance| (chance, percent(100.0 * chance)))))
    }

    /// `exact` is the chance, and how that is written on its own.
    fn share(estimate: Estimate, exact: Option<(f64, String)>) -> Self {
        let digits = estimate.interval.ok().map(|ends| Digits::of_percentages(ends, USUAL_PLACES));
        // A float's 0 and 1 may stand for "almost", which only the chance's own words can tell.
        let written_exact = |(chance, alone): (f64, String)| match chance {
            0.0 | 1.0 => alone,
            _ => beside(digits, 100.0 * chance).unwrap_or(alone),
        };
        Self {
            value: Some(beside(digits, estimate.value).unwrap_or_else(|| percent(estimate.value))),
            interval: digits.map(Digits::interval),
            exact: exact.map(written_exact),
        }
    }

    pub(super) fn into_row(self, label: &str) -> TableRow {
        let mut cells = vec![label.to_owned(), or_none(self.value), or_none(self.interval)];
        cells.extend(self.exact);
        cells
    }
}

/// `None` if there is no interval, or its decimals are too few for `value`.
fn beside(digits: Option<Digits>, value: f64) -> Option<String> {
    digits.filter(|digits| !digits.hides(value)).map(|digits| digits.figure(value))
}
