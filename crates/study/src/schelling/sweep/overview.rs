//! A sweep's summaries kept in memory, and laid out for curves and phase diagrams.

use serde::Serialize;
use serde_json::json;

use super::axis::Axis;
use super::points::Sweep;
use super::row::Row;
use super::summary::{PointSummary, Statistic};
use crate::VERSION;

#[derive(Clone, Debug)]
pub struct Overview {
    pub sweep: Sweep,
    /// The points begun so far, in order. It stays empty past [`Overview::MAX_POINTS`].
    pub points: Vec<PointSummary>,
    /// How many runs had each outcome.
    pub outcomes: [u64; 3],
    latest: PointSummary,
}

/// The points at which all axes but two, x and y, have one value.
pub struct Panel<'a> {
    /// Those values, such as `Move closest`.
    pub title: String,
    pub axes: [Option<&'a Axis>; 2],
    overview: &'a Overview,
    first: u64,
    strides: [u64; 2],
}

impl Overview {
    pub const MAX_POINTS: u64 = 20_000;

    pub fn new(sweep: &Sweep) -> Self {
        Self { sweep: sweep.clone(), points: Vec::new(), outcomes: [0; 3], latest: PointSummary::default() }
    }

    pub fn runs_done(&self) -> u64 {
        self.outcomes.iter().sum()
    }

    /// Takes the next row. Gives its point, with the summary, if that was the point's last.
    pub fn add(&mut self, row: &Row) -> Option<(u64, &PointSummary)> {
        let (point, replicate) = self.sweep.locate(self.runs_done());
        if replicate == 0 {
            self.latest = PointSummary::default();
        }
        self.latest.add(row);
        self.outcomes[row.outcome as usize] += 1;
        if self.sweep.points() <= Self::MAX_POINTS {
            self.points.truncate(point as usize);
            self.points.push(self.latest.clone());
        }
        (replicate + 1 == self.sweep.plan().replicates).then_some((point, &self.latest))
    }

    /// The two axes with the most values are x and y: x the longer if y has few, and otherwise the earlier.
    pub fn panels(&self) -> Vec<Panel<'_>> {
        let (sweep, axes) = (&self.sweep, &self.sweep.plan().axes);
        let mut longest: Vec<usize> = (0..axes.len()).collect();
        longest.sort_by_key(|&axis| std::cmp::Reverse(axes[axis].count()));
        longest.truncate(2);
        if longest.iter().all(|&axis| axes[axis].count() > Panel::MOST_CURVES as u64) {
            longest.sort_unstable();
        }
        let shown = [0, 1].map(|which| longest.get(which).copied());
        let is_first = |point: &u64| {
            longest.iter().all(|&axis| (point / sweep.stride(axis)).is_multiple_of(axes[axis].count()))
        };
        let panel = |first| {
            let fixed =
                sweep.labels(first).into_iter().enumerate().filter(|(axis, _)| !longest.contains(axis));
            Panel {
                title: fixed.map(|(_, label)| label).collect::<Vec<_>>().join(", "),
                axes: shown.map(|axis| axis.map(|axis| &axes[axis])),
                overview: self,
                first,
                strides: shown.map(|axis| axis.map_or(0, |axis| sweep.stride(axis))),
            }
        };
        let begun = if sweep.points() <= Self::MAX_POINTS { self.points.len().max(1) } else { 0 };
        (0..begun as u64).filter(is_first).map(panel).collect()
    }

    /// The lowest and the highest value of `statistic` so far.
    pub fn extent(&self, statistic: Statistic) -> [f64; 2] {
        let values = self.points.iter().filter_map(|point| point.estimate(statistic)).map(|mean| mean.value);
        match (statistic, values.clone().reduce(f64::min), values.reduce(f64::max)) {
            (Statistic::Mean(_), Some(low), Some(high)) => [low, high],
            _ => [0.0, 100.0],
        }
    }

    pub fn summary(&self) -> impl Serialize + use<> {
        let (sweep, [settled, stuck, limit]) = (&self.sweep, self.outcomes);
        json!({
            "version": VERSION,
            "seed": sweep.seed(),
            "points": sweep.points(),
            "runs": sweep.runs(),
            "settled": settled,
            "stuck": stuck,
            "limit": limit,
        })
    }
}

impl Panel<'_> {
    /// With more values of y than this, a phase diagram reads better than a curve for each.
    const MOST_CURVES: usize = 4;

    pub fn is_curves(&self, statistic: Statistic) -> bool {
        statistic != Statistic::CommonestOutcome
            && self.axes[1].is_none_or(|y| y.count() <= Self::MOST_CURVES as u64)
    }

    /// The point at the `x`th value of x and the `y`th of y.
    pub fn point(&self, x: usize, y: usize) -> u64 {
        self.first + x as u64 * self.strides[0] + y as u64 * self.strides[1]
    }

    pub fn summary(&self, x: usize, y: usize) -> Option<&PointSummary> {
        self.overview.points.get(self.point(x, y) as usize)
    }
}
