//! The words under a sweep's plot.

use wanderlab_study::schelling::sweep::{Form, Overview, Panel, Statistic};

use super::value_axis::ValueAxis;
use crate::chart::Scale;
use crate::schelling::text;

/// It serves for every panel of the plot.
pub fn of(panel: &Panel, values: &ValueAxis) -> String {
    let mut caption = what_the_marks_show(panel, values);
    if let Some(remark) = &values.remark_on_intervals {
        caption += &format!(" {remark}");
    }
    if values.observed.is_some() {
        let observed = text::in_unit(values.observed, text::unit(values.statistic));
        caption += &format!(" Observed on the drawn board: {observed}.");
    }
    if values.scale == Scale::Logarithmic {
        caption += " The scale is logarithmic.";
    }
    if panel.form == Form::Diagram && panel.overview.sweep.left_out().is_some() {
        caption += " A blank has its lower bound above its upper.";
    }
    caption
}

fn what_the_marks_show(panel: &Panel, values: &ValueAxis) -> String {
    let statistic = values.statistic;
    let mean = if values.has_intervals { "the mean, with its 95% interval" } else { "the mean" };
    let label = text::label(statistic);
    let shows_runs = panel.overview.sweep.points() <= Overview::MAX_DETAILED;
    match (statistic, panel.form) {
        (Statistic::Outcomes, _) => "The share of each point's runs that had each outcome.".to_owned(),
        (_, Form::OverTime) => {
            format!("{label} by round: {mean}. A run that has ended keeps its last value.")
        }
        (Statistic::Mean(_), Form::Curves) if shows_runs => format!(
            "{label} at the end: {mean}. Beside it are up to {} single runs, as \
             crosses if they did not settle.",
            Overview::MAX_DRAWN
        ),
        (Statistic::Mean(_), Form::Curves) => format!("{label} at the end: {mean}."),
        (Statistic::Mean(_), _) => format!("{label} at the end: the mean at each point."),
        (_, Form::Curves) => format!("{label}, with the 95% interval."),
        _ => format!("{label}, at each point."),
    }
}
