//! The means and intervals of each point, and the lines of `summary.csv`.

use super::Sweep;
use super::row::{self, OUTCOMES, Row, VALUES};
use crate::Error;
use crate::stats::{Estimate, Moments};

/// The runs of one point so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PointSummary {
    /// How many were settled, stuck and at the limit.
    pub outcomes: [u64; 3],
    values: [Moments; VALUES],
}

impl PointSummary {
    pub fn runs(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    fn add(&mut self, row: &Row) {
        self.outcomes[row.outcome as usize] += 1;
        self.values
            .iter_mut()
            .zip(row.values)
            .for_each(|(mean, value)| value.into_iter().for_each(|value| mean.add(value)));
    }

    /// The percentage of runs with one of the three outcomes.
    pub(crate) fn outcome_percent(&self, outcome: usize) -> Option<Estimate> {
        (self.runs() > 0).then(|| Estimate::of_percent(self.outcomes[outcome], self.runs()))
    }

    /// The mean of one of a row's values, over the runs that have it.
    pub fn mean(&self, value: usize) -> Option<Estimate> {
        self.values[value].estimate()
    }

    pub fn header() -> String {
        let outcomes =
            OUTCOMES.map(|outcome| format!("{0}_percent,{0}_percent_low,{0}_percent_high", outcome.name()));
        let means: Vec<String> =
            row::value_names().map(|name| format!("{name}_mean,{name}_low,{name}_high")).collect();
        format!("{},runs,{},{}\n", row::settings_header(), outcomes.join(","), means.join(","))
    }

    pub fn line(&self, sweep: &Sweep, point: u64) -> Result<String, Error> {
        let mut line = format!("{},{}", row::settings_cells(&sweep.settings(point)?), self.runs());
        for estimate in (0..3)
            .map(|outcome| self.outcome_percent(outcome))
            .chain((0..VALUES).map(|value| self.mean(value)))
        {
            let [low, high] =
                estimate.and_then(|estimate| estimate.interval).map_or([None; 2], |ends| ends.map(Some));
            [estimate.map(|estimate| estimate.value), low, high]
                .into_iter()
                .for_each(|value| crate::output::push_cell(&mut line, value));
        }
        Ok(line + "\n")
    }
}

/// Takes a sweep's rows in order, and keeps one point in memory.
#[derive(Default)]
pub struct Summariser {
    rows: u64,
    point: PointSummary,
}

impl Summariser {
    pub fn rows(&self) -> u64 {
        self.rows
    }

    /// Gives the row's point, with the summary of that point's rows so far.
    pub fn add(&mut self, sweep: &Sweep, row: &Row) -> (u64, &PointSummary) {
        let (point, replicate) = sweep.locate(self.rows);
        if replicate == 0 {
            self.point = PointSummary::default();
        }
        self.rows += 1;
        self.point.add(row);
        (point, &self.point)
    }
}
