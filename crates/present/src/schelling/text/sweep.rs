//! The figures of a sweep, in words and tables.

use wanderlab_study::schelling::figures::{DISSIMILARITY, Figure, MOVES, SAME_PERCENT};
use wanderlab_study::schelling::sweep::{OUTCOMES, Overview, Statistic};

use super::city::observed_in_brief;
use super::differences::{about_differences, difference_tables};
use super::same_rules::same_rules;
use super::statistics::{describe, remark_on_intervals, runs_with};
use super::sweep_rules::sweep_rules;
use crate::words::{TableRow, counted, decimal, listed, row, table, thousands, wrapped};

const MOST_POINTS_PRINTED: u64 = 40;

/// What the command line prints. `measure` is the figure that was asked for.
pub fn sweep(overview: &Overview, measure: Option<&'static Figure>) -> String {
    let points = if overview.sweep.points() <= MOST_POINTS_PRINTED {
        table(&sweep_rows(overview, measure), 0) + &remarks(overview, measure) + &differences(overview)
    } else {
        "summary.csv has each point.\n".to_owned()
    };
    let mut rules = sweep_rules(&overview.sweep);
    if let Some(observed) = overview.observed.as_ref().and_then(observed_in_brief) {
        rules += &format!("\n{observed}");
    }
    format!("{}\n{rules}\n\n{points}\nSeed {}.\n", sweep_headline(overview), overview.sweep.seed())
}

/// The paragraphs under the table of the points.
fn remarks(overview: &Overview, measure: Option<&'static Figure>) -> String {
    // Every point of a sweep has been checked.
    let same = overview.sweep.same_rules().unwrap_or_default();
    let remarks = sweep_remark(overview, measure).into_iter().chain(same.iter().map(same_rules));
    remarks.map(|remark| format!("\n{}\n", wrapped(&remark))).collect()
}

/// Empty unless a setting has two values.
fn differences(overview: &Overview) -> String {
    let mut text = String::new();
    for differences in difference_tables(overview, &SAME_PERCENT) {
        text +=
            &format!("\n{}\n{}", wrapped(&format!("{}:", differences.title)), table(&differences.rows, 0));
    }
    if !text.is_empty() {
        text += &format!("\n{}\n", wrapped(&about_differences(overview.sweep.plan().seeds)));
    }
    text
}

/// `70 runs at 7 points: 52 settled, 18 stuck and 0 at the limit.`
pub fn sweep_headline(overview: &Overview) -> String {
    let runs = counted(overview.sweep.runs(), "run");
    let points = counted(overview.sweep.points(), "point");
    let counts = OUTCOMES.into_iter().zip(overview.outcomes);
    let outcomes: Vec<_> = counts.map(|(outcome, runs)| runs_with(outcome, runs)).collect();
    format!("{runs} at {points}: {}.", listed(&outcomes, "and"))
}

/// On the intervals in the table of the points.
pub fn sweep_remark(overview: &Overview, measure: Option<&'static Figure>) -> Option<String> {
    let means = figures_with_intervals(overview, measure).into_iter().flat_map(|figure| {
        overview.points.iter().filter_map(move |point| point.estimate(Statistic::Mean(figure)))
    });
    remark_on_intervals(&Vec::from_iter(means), overview.sweep.plan().replicates)
}

/// The usual one, dissimilarity where there is an observed one to compare it with, and the `measure` that was asked for.
fn figures_with_intervals(overview: &Overview, measure: Option<&'static Figure>) -> Vec<&'static Figure> {
    let mut figures = vec![&SAME_PERCENT];
    if overview.observed.as_ref().is_some_and(|observed| observed.value(&DISSIMILARITY).is_some()) {
        figures.push(&DISSIMILARITY);
    }
    let further = measure.filter(|figure| **figure != MOVES && !figures.contains(figure));
    figures.extend(further);
    figures
}

/// The points, under a heading row.
pub fn sweep_rows(overview: &Overview, measure: Option<&'static Figure>) -> Vec<TableRow> {
    let sweep = &overview.sweep;
    let figures = figures_with_intervals(overview, measure);
    let mut heading: TableRow = sweep.plan().varied().map(|axis| axis.name().to_owned()).collect();
    heading.extend(row(["Settled", "Stuck", "Limit", "Moves"]));
    heading.extend(figures.iter().map(|figure| format!("{} (95% interval)", figure.label)));

    let mut rows = vec![heading];
    for (point, summary) in (0..).zip(&overview.points) {
        let mut cells: TableRow = sweep.values(point).map(|(_, value)| value.to_string()).collect();
        cells.extend(summary.outcomes.map(thousands));
        let moves = summary.value(Statistic::Mean(&MOVES));
        cells.push(moves.map_or(String::new(), |moves| decimal(moves, 1)));
        cells.extend(figures.iter().map(|&figure| describe(Statistic::Mean(figure), summary)));
        rows.push(cells);
    }
    rows
}
