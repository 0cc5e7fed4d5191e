//! A sweep's summaries kept in memory, and laid out for curves and phase diagrams.

use wanderlab_schelling::Outcome;

use super::row::{OUTCOMES, READINGS};
use super::{PointSummary, Sweep};
use crate::measures::Measure;
use crate::picture::{Rgb, colours};
use crate::stats::Estimate;
use crate::words::{counted, decimal, listed, table};

/// What a plot of a sweep can show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    /// Which outcome was the commonest.
    Outcome,
    /// The percentage of runs that were settled (0), stuck (1) or at the limit (2).
    OutcomePercent(usize),
    /// The mean of one of [`READINGS`].
    Mean(usize),
}

impl Reading {
    pub const SAME_PERCENT: Self = Self::Mean(4);
    pub(crate) const MOVES: Self = Self::Mean(1);

    pub fn all() -> impl Iterator<Item = Self> {
        std::iter::once(Self::Outcome)
            .chain((0..3).map(Self::OutcomePercent))
            .chain((0..READINGS.len()).map(Self::Mean))
    }

    pub fn measure(self) -> Measure {
        let share = |label| Measure {
            name: "percent",
            label,
            definition: "The percentage of the runs that had this outcome.",
            places: 0,
        };
        match self {
            Self::Outcome => Measure {
                definition: "Whether most runs were settled, stuck, or still moving at the limit.",
                ..share("Commonest outcome")
            },
            Self::OutcomePercent(outcome) => {
                share(["Runs that settled", "Runs that got stuck", "Runs that reached the limit"][outcome])
            }
            Self::Mean(index) => READINGS[index],
        }
    }

    /// The label, with its unit.
    pub fn title(self) -> String {
        let measure = self.measure();
        format!(
            "{}{}",
            measure.label,
            if measure.name.contains("percent") && self != Self::Outcome { ", %" } else { "" }
        )
    }

    /// For [`Reading::Outcome`], the value is that outcome's index.
    pub fn of(self, point: &PointSummary) -> Option<Estimate> {
        match self {
            Self::Outcome => {
                let commonest = (0..3)
                    .rev()
                    .max_by_key(|&outcome| point.outcomes[outcome])
                    .filter(|_| point.runs() > 0)?;
                Some(Estimate { value: commonest as f64, interval: None })
            }
            Self::OutcomePercent(outcome) => point.outcome_percent(outcome),
            Self::Mean(index) => point.mean(index),
        }
    }

    /// The colour of a value in a phase diagram whose values span `extent`.
    pub fn colour(self, value: f64, extent: [f64; 2]) -> Rgb {
        if self == Self::Outcome { colours::OUTCOMES[value as usize] } else { colours::scale(value, extent) }
    }

    /// The legend of such a diagram.
    pub fn key(self, extent @ [low, high]: [f64; 2]) -> Vec<(String, Rgb)> {
        if self == Self::Outcome {
            return OUTCOMES.iter().map(|outcome| outcome.name().to_owned()).zip(colours::OUTCOMES).collect();
        }
        let values =
            (0..if high > low { 5 } else { 1 }).map(|step| low + (high - low) * f64::from(step) / 4.0);
        let shown = |value: f64| {
            self.measure().show(Some(if self.measure().places == 0 && high - low > 20.0 {
                value.round()
            } else {
                value
            }))
        };
        values.map(|value| (shown(value), self.colour(value, extent))).collect()
    }

    /// `61.2% (60.8% to 61.6%)`, or `7 settled and 3 stuck`.
    pub fn describe(self, point: &PointSummary) -> String {
        let (measure, estimate) = (self.measure(), self.of(point));
        if self == Self::Outcome {
            let counts = OUTCOMES.iter().zip(point.outcomes).filter(|&(_, runs)| runs > 0);
            return listed(
                &counts.map(|(outcome, runs)| format!("{runs} {}", ending(*outcome))).collect::<Vec<_>>(),
                "and",
            );
        }
        let interval = estimate
            .and_then(|estimate| estimate.interval)
            .map(|ends| ends.map(|end| measure.show(Some(end))).join(" to "));
        measure.show(estimate.map(|estimate| estimate.value))
            + &interval.map_or(String::new(), |interval| format!(" ({interval})"))
    }
}

/// An outcome after a number of runs.
fn ending(outcome: Outcome) -> &'static str {
    if outcome == Outcome::Limit { "at the limit" } else { outcome.name() }
}

#[derive(Clone, Debug)]
pub struct Overview {
    pub sweep: Sweep,
    /// The points begun so far, in order. It stays empty past [`Overview::MAX_POINTS`].
    pub points: Vec<PointSummary>,
    /// Of all the finished points, however many.
    pub outcomes: [u64; 3],
}

/// The points at which all axes but two, x and y, have one value.
pub struct Panel<'a> {
    /// Those values, such as `move=closest`.
    pub title: String,
    /// The name and the values of x and of y. A missing axis has no name, and one empty value.
    pub axes: [(&'static str, Vec<String>); 2],
    overview: &'a Overview,
    first: u64,
    strides: [u64; 2],
}

impl Overview {
    pub const MAX_POINTS: u64 = 20_000;

    pub fn new(sweep: &Sweep) -> Self {
        Self { sweep: sweep.clone(), points: Vec::new(), outcomes: [0; 3] }
    }

    /// Takes a point's latest summary. Points come in order.
    pub fn note(&mut self, point: u64, summary: &PointSummary) {
        if summary.runs() == u64::from(self.sweep.plan().replicates) {
            self.outcomes = std::array::from_fn(|outcome| self.outcomes[outcome] + summary.outcomes[outcome]);
        }
        if self.sweep.points() <= Self::MAX_POINTS {
            self.points.truncate(point as usize);
            self.points.push(summary.clone());
        }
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
        let describe = |axis: usize| {
            (axes[axis].name(), (0..axes[axis].count()).map(|index| axes[axis].value(index)).collect())
        };
        let is_first = |point: &u64| {
            longest.iter().all(|&axis| (point / sweep.stride(axis)).is_multiple_of(axes[axis].count()))
        };
        let panel = |first| {
            let fixed = sweep.values(first).enumerate().filter(|(axis, _)| !longest.contains(axis));
            Panel {
                title: fixed
                    .map(|(_, (axis, value))| format!("{}={value}", axis.name()))
                    .collect::<Vec<_>>()
                    .join(", "),
                axes: shown.map(|axis| axis.map_or(("", vec![String::new()]), describe)),
                overview: self,
                first,
                strides: shown.map(|axis| axis.map_or(0, |axis| sweep.stride(axis))),
            }
        };
        (0..self.points.len().max(1) as u64)
            .filter(is_first)
            .filter(|_| sweep.points() <= Self::MAX_POINTS)
            .map(panel)
            .collect()
    }

    /// The lowest and the highest value of `reading` so far.
    pub fn extent(&self, reading: Reading) -> [f64; 2] {
        let values = self.points.iter().filter_map(|point| reading.of(point)).map(|estimate| estimate.value);
        match (reading, values.clone().reduce(f64::min), values.reduce(f64::max)) {
            (Reading::Mean(_), Some(low), Some(high)) => [low, high],
            _ => [0.0, 100.0],
        }
    }

    /// `70 runs at 7 points: 52 settled and 18 stuck.`
    pub fn headline(&self) -> String {
        let counts = OUTCOMES
            .iter()
            .zip(self.outcomes)
            .map(|(outcome, runs)| format!("{} {}", crate::words::thousands(runs), ending(*outcome)));
        let (runs, points) = (counted(self.sweep.runs(), "run"), counted(self.sweep.points(), "point"));
        format!("{runs} at {points}: {}.", listed(&counts.collect::<Vec<_>>(), "and"))
    }

    /// The first `most` points, under a heading row.
    pub fn rows(&self, most: usize) -> Vec<Vec<String>> {
        let names = self.sweep.plan().axes.iter().map(|axis| axis.name());
        let mut rows = vec![
            names
                .chain(["Settled", "Stuck", "Limit", "Moves", "Same-colour neighbours (95% interval)"])
                .map(String::from)
                .collect(),
        ];
        for (point, summary) in (0..).zip(self.points.iter().take(most)) {
            let moves = Reading::MOVES.of(summary).map_or(String::new(), |moves| decimal(moves.value, 1));
            let figures = summary
                .outcomes
                .map(crate::words::thousands)
                .into_iter()
                .chain([moves, Reading::SAME_PERCENT.describe(summary)]);
            rows.push(self.sweep.values(point).map(|(_, value)| value).chain(figures).collect());
        }
        rows
    }

    pub fn text(&self) -> String {
        const MOST_SHOWN: usize = 40;
        let points = if self.sweep.points() <= MOST_SHOWN as u64 {
            table(&self.rows(MOST_SHOWN), 0)
        } else {
            "summary.csv has each point.\n".to_owned()
        };
        format!("{}\n\n{points}\nSeed {}.\n", self.headline(), self.sweep.seed())
    }
}

impl Panel<'_> {
    /// With more values of y than this, a phase diagram reads better than a curve for each.
    pub(crate) const MOST_CURVES: usize = 4;

    pub fn is_curves(&self, reading: Reading) -> bool {
        reading != Reading::Outcome && self.axes[1].1.len() <= Self::MOST_CURVES
    }

    /// The point at the `x`th value of x and the `y`th of y.
    pub fn point(&self, x: usize, y: usize) -> u64 {
        self.first + x as u64 * self.strides[0] + y as u64 * self.strides[1]
    }

    pub fn summary(&self, x: usize, y: usize) -> Option<&PointSummary> {
        self.overview.points.get(self.point(x, y) as usize)
    }

    /// Where the values of x lie along a curve's axis, if they are all numbers.
    pub fn positions(&self) -> Option<Vec<f64>> {
        self.axes[0].1.iter().map(|value| value.parse().ok()).collect()
    }

    /// The curve of the `y`th value of y, from left to right: each value's index, position and estimate.
    pub fn curve(&self, y: usize, reading: Reading) -> Vec<(usize, f64, Estimate)> {
        let positions = self.positions();
        let point = |x: usize| {
            Some((
                x,
                positions.as_ref().map_or(x as f64, |positions| positions[x]),
                reading.of(self.summary(x, y)?)?,
            ))
        };
        let mut curve: Vec<_> = (0..self.axes[0].1.len()).filter_map(point).collect();
        curve.sort_by(|a, b| a.1.total_cmp(&b.1));
        curve
    }

    /// `move=closest`, for the `y`th curve.
    pub(crate) fn curve_name(&self, y: usize) -> String {
        if self.axes[1].0.is_empty() {
            String::new()
        } else {
            format!("{}={}", self.axes[1].0, self.axes[1].1[y])
        }
    }
}
