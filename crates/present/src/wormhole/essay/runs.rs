//! Why runs differ, by how much, and whether luck explains them.

use wanderlab_study::stats::Z;
use wanderlab_study::wormhole::check::Verdict;
use wanderlab_study::wormhole::{Analysis, FleetFigures};
use wanderlab_wormhole::Exact;

use super::phrases::{block, paragraph, section};
use crate::words::{amount, listed, percent, rough, row, table, thousands};

/// Whether luck can change a run's figures.
pub fn can_vary(Analysis { exact, .. }: &Analysis) -> bool {
    exact.as_ref().is_none_or(|exact| {
        let chances = [exact.escape_probability(), exact.explode_probability(), exact.timeout_probability()];
        chances.iter().filter(|&&chance| chance > 0.0).count() > 1 || exact.sd_escape_moves() > Some(0.0)
    })
}

pub fn runs(analysis @ Analysis { settings, record, own_runs, .. }: &Analysis) -> String {
    let mut rows = vec![row(["Run", "Seed", "Escaped", "Exploded", "Mean minutes"])];
    rows[0].extend(settings.max_moves.map(|_| "Timed out".to_owned()));
    for (number, FleetFigures { seed, escaped, exploded, timed_out, mean_escape }) in
        (1u64..).zip(&record.runs)
    {
        let lost = percent(100.0 * *exploded as f64 / settings.ships as f64);
        let mean = mean_escape.map_or("none".to_owned(), |moves| amount(settings.minutes(moves)));
        let mut cells = vec![number.to_string(), seed.to_string(), thousands(*escaped), lost, mean];
        cells.extend(settings.max_moves.map(|_| thousands(*timed_out)));
        rows.push(cells);
    }
    let whose = match *own_runs {
        0 => String::new(),
        own if own == record.runs.len() => "You flew these runs yourself.".to_owned(),
        1 => "You flew run 1 yourself; the rest were added for this analysis.".to_owned(),
        own => format!("You flew runs 1 to {own} yourself; the rest were added for this analysis."),
    };
    let cause = if can_vary(analysis) {
        "Each run draws new random numbers, so its ships take other paths. Lucky and unlucky voyages mostly cancel out, but never quite."
    } else {
        ""
    };
    let spread = analysis.exact.as_ref().map_or(String::new(), |exact| spread(analysis, exact));
    let explained = Some(format!("{whose} {cause} {spread}")).filter(|text| !text.trim().is_empty());
    let body = block(&table(&rows, 0))
        + &explained.map_or(String::new(), |text| paragraph(&text))
        + &paragraph(&verdict(analysis));
    section(if can_vary(analysis) { "Why the runs differ" } else { "The runs" }, body)
}

/// The bell curve's margins, where there are enough ships for them to hold.
fn spread(Analysis { settings, .. }: &Analysis, exact: &Exact) -> String {
    let (ships, lost) = (settings.ships as f64, exact.explode_probability());
    let (escapes, sd) = (ships * exact.escape_probability(), exact.sd_escape_moves().unwrap_or(0.0));
    let two_digits = |margin: f64| format!("{margin:.1e}").parse().unwrap_or(margin);
    let mut margins = Vec::new();
    if escapes >= 30.0 && sd > 0.0 {
        let margin = rough(two_digits(settings.minutes(Z * sd / escapes.sqrt())));
        margins.push(format!("its mean time within {margin} minutes of the exact value"));
    }
    if ships * lost.min(1.0 - lost) >= 10.0 {
        let margin = rough(two_digits(100.0 * Z * (lost * (1.0 - lost) / ships).sqrt()));
        margins.push(format!("its losses within {margin} percentage points of the exact share"));
    }
    if margins.is_empty() {
        return String::new();
    }
    format!(
        "About 19 times in 20, a run of this size has {}. Four times as many ships would halve that.",
        listed(&margins, "and")
    )
}

fn verdict(analysis @ Analysis { settings, exact, .. }: &Analysis) -> String {
    let Some((exact, verdict)) = exact.as_ref().zip(analysis.verdict()) else {
        return "This map and these rules are past the limits of the exact answer, so the runs cannot be checked against it."
            .to_owned();
    };
    let time = exact
        .mean_escape_moves()
        .map(|moves| format!("the mean escape time is {} minutes", amount(settings.minutes(moves))));
    let lost = match exact.explode_probability() {
        1.0 if analysis.walk.can_escape() => Some("over 99.99%".to_owned()),
        lost => (lost > 0.0).then(|| percent(100.0 * lost)),
    };
    let figures: Vec<String> =
        time.into_iter().chain(lost.map(|lost| format!("the chance of exploding is {lost}"))).collect();
    let verdict = match verdict {
        _ if figures.is_empty() => {
            return "Worked out exactly, no ship is expected to reach an end in time.".to_owned();
        }
        Verdict::Fits if !can_vary(analysis) => "Every run gives just that.",
        Verdict::Fits => "Taken together, the runs fit that: luck explains any difference.",
        Verdict::Doubtful => {
            "Taken together, the runs are further off than luck takes them once in 50. More ships would settle it."
        }
        Verdict::Wrong => {
            "Taken together, the runs are further off than luck takes them once in 1,000. Fly them again."
        }
    };
    format!(
        "The exact values need no ships: they come from adding up the chances of every path that a ship could take. \
         In the long run, {}. {verdict}",
        listed(&figures, "and")
    )
}
