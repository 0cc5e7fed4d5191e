//! What each statistic of a sweep is called, and its value at a point in words.

use wanderlab_schelling::Outcome;
use wanderlab_study::schelling::figures::Unit;
use wanderlab_study::schelling::sweep::{OUTCOMES, PointSummary, Statistic};
use wanderlab_study::stats::Estimate;

use super::units::{digits_in_unit, in_unit};
use crate::words::{listed, thousands};

pub fn label(statistic: Statistic) -> &'static str {
    match statistic {
        Statistic::Outcomes => "Outcomes",
        Statistic::PercentThat(Outcome::Settled) => "Runs that settled",
        Statistic::PercentThat(Outcome::Stuck) => "Runs that got stuck",
        Statistic::PercentThat(Outcome::Limit) => "Runs that reached the limit",
        Statistic::Mean(figure) | Statistic::OverTime(figure) => figure.label,
    }
}

pub fn definition(statistic: Statistic) -> &'static str {
    match statistic {
        Statistic::Outcomes => {
            "The shares of the runs that were settled, stuck, or still moving at the limit."
        }
        Statistic::PercentThat(_) => "The percentage of the runs that had this outcome.",
        Statistic::Mean(figure) | Statistic::OverTime(figure) => figure.definition,
    }
}

pub fn unit(statistic: Statistic) -> Unit {
    match statistic {
        Statistic::Outcomes => Unit::Count,
        Statistic::PercentThat(_) => Unit::Percent,
        Statistic::Mean(figure) | Statistic::OverTime(figure) => figure.unit,
    }
}

/// The label, with its unit.
pub fn title(statistic: Statistic) -> String {
    let label = label(statistic);
    if unit(statistic) == Unit::Percent { format!("{label}, %") } else { label.to_owned() }
}

/// `61.2% (60.8% to 61.6%)`, or `7 settled and 3 stuck`.
pub fn describe(statistic: Statistic, point: &PointSummary) -> String {
    if statistic == Statistic::Outcomes {
        return outcomes_that_occurred(point);
    }
    let unit = unit(statistic);
    let estimate = point.estimate(statistic);
    let Some(Estimate { value, interval: Ok(ends) }) = estimate else {
        return in_unit(estimate.map(|estimate| estimate.value), unit);
    };
    let digits = digits_in_unit(ends, unit);
    format!("{} ({})", digits.figure(value), digits.interval())
}

/// Why some of these means have no interval, unless their points will still get the runs that it takes. Or else why the
/// intervals are wider than the runs' scatter suggests.
pub fn remark_on_intervals(means: &[Estimate], replicates: u32) -> Option<String> {
    let needed = means.iter().filter_map(|mean| mean.interval.err()?.needed()).max();
    if let Some(needed) = needed.filter(|&needed| needed > replicates.into()) {
        return Some(format!(
            "A mean has no interval where its runs are too few to rule out a rare one that ends far from the \
             others. That takes about {} replicates here.",
            thousands(needed)
        ));
    }
    let has_intervals = means.iter().any(|mean| mean.interval.is_ok());
    has_intervals.then(|| "The intervals allow for a rare run that would end far from the others.".to_owned())
}

fn outcomes_that_occurred(point: &PointSummary) -> String {
    let mut counts = Vec::new();
    for (outcome, runs) in OUTCOMES.into_iter().zip(point.outcomes) {
        if runs > 0 {
            counts.push(runs_with(outcome, runs));
        }
    }
    listed(&counts, "and")
}

/// `7 settled`, `2 at the limit`.
pub(super) fn runs_with(outcome: Outcome, runs: u64) -> String {
    let ending = if outcome == Outcome::Limit { "at the limit" } else { outcome.name() };
    format!("{} {ending}", thousands(runs))
}
