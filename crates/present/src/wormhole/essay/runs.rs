//! Why runs differ, by how much, and whether luck explains them.

use std::collections::BTreeMap;

use wanderlab_study::stats::NoInterval;
use wanderlab_study::wormhole::check::Verdict;
use wanderlab_study::wormhole::{Analysis, usual_run};
use wanderlab_wormhole::Exact;

use super::phrases::{block, paragraph, section};
use crate::words::{
    ALMOST_ALL, Digits, TableRow, amount, counted, listed, or_none, percent, row, table, thousands,
};

/// Whether luck can change a run's figures.
pub fn can_vary(analysis: &Analysis) -> bool {
    let Some(exact) = &analysis.exact else { return true };
    let chances = [exact.escape_probability(), exact.explode_probability(), exact.timeout_probability()];
    let possible_fates = chances.iter().filter(|&&chance| chance > 0.0).count();
    let times_vary = exact.sd_escape_moves().is_some_and(|sd| sd > 0.0);
    possible_fates > 1 || times_vary
}

pub fn why_the_runs_differ(analysis: &Analysis) -> String {
    let mut heading = "The runs";
    let mut cause = "";
    if can_vary(analysis) {
        heading = "Why the runs differ";
        cause = "Each run draws new random numbers, so its ships take other paths. Lucky and unlucky voyages \
                 mostly cancel out, but never quite.";
    }
    let mut body = block(&table(&rows(analysis), 0));
    body += &paragraph(&format!("{} {cause} {}", who_flew_them(analysis), ranges_of_luck(analysis)));
    if !analysis.other_sizes.is_empty() {
        body += &paragraph(&fleets_left_out(analysis));
    }
    body += &paragraph(&against_exact_values(analysis));
    section(heading, &body)
}

/// A row for each run, under a heading row.
fn rows(analysis: &Analysis) -> Vec<TableRow> {
    let settings = &analysis.settings;
    let has_limit = settings.max_moves.is_some();
    let mut heading = row(["Run", "Seed", "Escaped", "Exploded", "Mean minutes"]);
    if has_limit {
        heading.push("Timed out".to_owned());
    }
    let mut rows = vec![heading];
    for (number, run) in (1u64..).zip(&analysis.record.runs) {
        let mut cells = vec![
            number.to_string(),
            run.seed.to_string(),
            thousands(run.escaped),
            percent(100.0 * run.exploded as f64 / settings.ships as f64),
            or_none(run.mean_escape.map(|moves| amount(settings.minutes(moves)))),
        ];
        if has_limit {
            cells.push(thousands(run.timed_out));
        }
        rows.push(cells);
    }
    rows
}

/// Empty if the user flew none.
fn who_flew_them(analysis: &Analysis) -> String {
    match analysis.own_runs {
        0 => String::new(),
        own if own == analysis.record.runs.len() => "You flew these runs yourself.".to_owned(),
        1 => "You flew run 1 yourself; the rest were added for this analysis.".to_owned(),
        own => format!("You flew runs 1 to {own} yourself; the rest were added for this analysis."),
    }
}

fn fleets_left_out(analysis: &Analysis) -> String {
    let mut fleets_by_size = BTreeMap::<u64, u64>::new();
    for &ships in &analysis.other_sizes {
        *fleets_by_size.entry(ships).or_default() += 1;
    }
    let named = |(ships, fleets)| format!("{} of {}", counted(fleets, "fleet"), counted(ships, "ship"));
    let left_out: Vec<_> = fleets_by_size.into_iter().map(named).collect();
    format!(
        "Each run here has {}, so this leaves out your {}.",
        counted(analysis.settings.ships, "ship"),
        listed(&left_out, "and")
    )
}

/// Empty without the exact answer, and where luck has no say.
fn ranges_of_luck(analysis: &Analysis) -> String {
    let Some(exact) = &analysis.exact else { return String::new() };
    let usual = usual_run(&analysis.settings, &analysis.walk, exact);
    let mut ranges = Vec::new();
    if let Some(Ok(minutes)) = usual.mean_minutes {
        ranges.push(format!("a mean time of {} minutes", Digits::of_amounts(minutes, 1).interval()));
    }
    if let Some(losses) = usual.exploded_percent {
        ranges.push(format!("losses of {}", Digits::of_percentages(losses, 1).interval()));
    }

    let mut text = match &ranges[..] {
        [] => String::new(),
        [range] => format!("About 19 times in 20 or more, a run of this size has {range}."),
        [time, losses, ..] => {
            format!("About 19 times in 20 or more, a run of this size has {time}. As often, it has {losses}.")
        }
    };
    match usual.mean_minutes {
        Some(Ok(_)) => text += " In large runs, four times as many ships halve such a range.",
        Some(Err(reason)) => text += &why_no_range(reason),
        None => {}
    }
    text
}

fn why_no_range(reason: NoInterval) -> String {
    let cause = " Too few ships escape to say where a run's mean time will fall";
    match reason.needed() {
        Some(ships) => format!("{cause}: that takes runs of about {} ships.", thousands(ships)),
        None => format!("{cause}."),
    }
}

fn against_exact_values(analysis: &Analysis) -> String {
    let Some((exact, verdict)) = analysis.exact.as_ref().zip(analysis.verdict()) else {
        return "This map and these rules are past the limits of the exact answer, so the runs cannot be checked \
                against it."
            .to_owned();
    };
    let values = exact_values(analysis, exact);
    if values.is_empty() {
        return "Worked out exactly, no ship is expected to reach an end in time.".to_owned();
    }
    let verdict = match verdict {
        Verdict::Fits if !can_vary(analysis) => "Every run gives just that.",
        Verdict::Fits => "Taken together, the runs fit that: luck explains any difference.",
        Verdict::Doubtful => {
            "Taken together, the runs are further off than luck takes them once in 50. More ships would settle \
             it."
        }
        Verdict::Wrong => {
            "Taken together, the runs are further off than luck takes them once in 1,000. Fly them again."
        }
    };
    format!(
        "The exact values need no ships: they come from adding up the chances of every path that a ship could \
         take. In the long run, {}. {verdict}",
        listed(&values, "and")
    )
}

/// A clause for the mean escape time and one for the losses, as far as there are any.
fn exact_values(analysis: &Analysis, exact: &Exact) -> Vec<String> {
    let mut clauses = Vec::new();
    if let Some(moves) = exact.mean_escape_moves() {
        clauses.push(format!("the mean escape time is {} minutes", amount(analysis.settings.minutes(moves))));
    }
    let lost = exact.explode_probability();
    if lost > 0.0 {
        let is_rounded_up = lost == 1.0 && analysis.walk.can_escape();
        let chance = if is_rounded_up { ALMOST_ALL.to_owned() } else { percent(100.0 * lost) };
        clauses.push(format!("the chance of exploding is {chance}"));
    }
    clauses
}
