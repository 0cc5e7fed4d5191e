//! The means and intervals of each point by round, and the lines of `history-summary.csv`.

use super::points::Sweep;
use super::row::Row;
use super::summary::{cells_of, columns_of};
use crate::Result;
use crate::schelling::figures::Figure;
use crate::stats::{Estimate, Moments};

/// The histories of one point's runs so far. A run that has ended stays in them with its last values.
#[derive(Clone, Debug, Default)]
pub struct Course {
    /// Each sample's number, and the moments of each figure then.
    samples: Vec<(u64, Vec<Moments>)>,
    /// Those of the last values.
    ended: Vec<Moments>,
    /// The round limit, which the last sample does not pass.
    limit: u64,
}

impl Course {
    pub(super) fn new(sweep: &Sweep, point: u64) -> Self {
        let limit = sweep.settings(point).map_or(u64::MAX, |settings| settings.max_rounds());
        Self { samples: Vec::new(), ended: vec![Moments::default(); sweep.sampled().count()], limit }
    }

    pub(super) fn add(&mut self, row: &Row) {
        let add = |moments: &mut [Moments], line: &str| {
            let values = moments.iter_mut().zip(line.split(',').skip(2));
            values
                .for_each(|(moments, value)| value.parse().into_iter().for_each(|value| moments.add(value)));
        };
        let Some(last) = row.history.lines().next_back() else { return };
        for number in self.samples.len()..row.history.lines().count() {
            self.samples.push((number as u64, self.ended.clone()));
        }
        let lines = row.history.lines().chain(std::iter::repeat(last));
        self.samples.iter_mut().zip(lines).for_each(|((_, moments), line)| add(moments, line));
        add(&mut self.ended, last);
    }

    /// The same with enough samples for a plot, which are further apart as they go on.
    pub(super) fn thinned(&self) -> Self {
        let (last, mut next) = (self.samples.len().saturating_sub(1) as u64, 0);
        let is_kept = |&&(number, _): &&(u64, _)| {
            let is_due = number >= next || number == last;
            next = if is_due { number + 1 + number / 24 } else { next };
            is_due
        };
        Self {
            samples: self.samples.iter().filter(is_kept).cloned().collect(),
            ended: Vec::new(),
            limit: self.limit,
        }
    }

    fn rounds(&self, sweep: &Sweep) -> impl Iterator<Item = (u64, &[Moments])> {
        let every = sweep.plan().every.unwrap_or(0);
        self.samples.iter().map(move |(number, moments)| ((number * every).min(self.limit), &moments[..]))
    }

    /// By round.
    pub fn estimates(&self, sweep: &Sweep, figure: &Figure) -> Vec<(u64, Estimate)> {
        let Some(column) = sweep.sampled().position(|other| other == figure) else { return Vec::new() };
        self.rounds(sweep).filter_map(|(round, moments)| Some((round, moments[column].estimate()?))).collect()
    }

    pub fn header(sweep: &Sweep) -> String {
        let means = sweep.sampled().flat_map(|figure| columns_of(figure.name));
        sweep.header_around(["round", "runs"].map(String::from).into_iter().chain(means))
    }

    pub fn lines(&self, sweep: &Sweep, point: u64) -> Result<impl Iterator<Item = String>> {
        let (point, runs) = (sweep.point(point)?, sweep.plan().replicates);
        Ok(self.rounds(sweep).map(move |(round, moments)| {
            point.line_around((
                round,
                runs,
                Vec::from_iter(moments.iter().map(|moments| cells_of(moments.estimate()))),
            ))
        }))
    }
}
