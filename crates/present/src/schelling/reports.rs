//! The reports of a run and of a sweep.

use wanderlab_schelling::general::Settings;
use wanderlab_study::Result;
use wanderlab_study::scenario::{self, Scenario};
use wanderlab_study::schelling::figures::{self, MOVES, SAME_PERCENT};
use wanderlab_study::schelling::sweep::{Overview, Plan, Statistic, Sweep};
use wanderlab_study::schelling::{RunResult, SETTINGS, SchellingTable, Snapshot, movement_name};

use super::charts::{self, MOST_PANELS};
use super::picture::{Palette, caption, of_snapshot};
use super::{sentences, text};
use crate::report::Report;
use crate::svg::svg;
use crate::words::{counted, listed, thousands};

const BOARD_PIXELS: u32 = 900;
const MOST_ROWS: u64 = 400;

/// Of one run, or of the two of a comparison, which share their start.
pub fn run_report(results: &[RunResult], scenario: &Scenario<SchellingTable>) -> Result<Report> {
    let (first, settings) = (&results[0], results[0].town.settings());
    let name = |result: &RunResult| sentences::version(&result.town).0;
    let named = |result: &RunResult, text: &str| {
        if results.len() > 1 { format!("{}. {text}", name(result)) } else { text.to_owned() }
    };
    let headlines: Vec<_> = results.iter().map(|result| named(result, &text::run_headline(result))).collect();
    let mut page = Report::new("Schellingdale", &headlines.join(" "));
    page.heading("The town and its rules");
    results.iter().for_each(|result| {
        page.paragraph(&named(result, &sentences::settings(result.town.settings()).join(" ")))
    });
    let note = format!("Schellingdale with seed {}", first.seed);
    let png = |board: &Snapshot| of_snapshot(board, BOARD_PIXELS, &Palette::LIGHT).png(&note);
    let mut boards = vec![("start.png", "At the start".to_owned(), png(&first.start)?)];
    for result in results {
        boards.push(("end.png", named(result, "At the end"), png(&Snapshot::of(&result.town))?));
    }
    page.pictures(boards);
    page.paragraph(&caption(&first.town, BOARD_PIXELS));

    page.heading("How it went");
    let changes = settings.changes.iter().map(|change| change.after_round);
    let changes: Vec<_> = changes.filter(|&round| round <= first.town.rounds()).collect();
    let towns: Vec<_> =
        results.iter().map(|result| (name(result), result.history.moments().to_vec())).collect();
    let [unhappy, alike] = charts::over_time(&towns, &changes);
    page.pictures([
        ("unhappy.svg", "The share of each colour that is unhappy", svg(&[unhappy])?),
        ("same-colour.svg", "The mean share of same-colour neighbours", svg(&[alike])?),
    ]);
    page.paragraph(
        "A dashed line is what random placement would give. An upright line marks a change in mid-run.",
    );
    results.get(1).inspect(|second| {
        page.paragraph(&format!("The thin lines are those of {}.", name(second).to_lowercase()))
    });
    for result in results {
        page.heading(&named(result, "The measures"));
        page.table(&text::run_rows(result));
    }
    page.paragraph(&format!("Blocks are squares of {0} × {0} places.", settings.block()));
    page.definitions(figures::of_a_board(&first.colours()).map(|figure| (figure.label, figure.definition)));
    let command = |result: &RunResult| {
        let settings = result.town.settings();
        let version = format!(" --move {}", movement_name(settings.movement));
        let flags = as_flags(settings, result.seed, "");
        format!(
            "wanderlab schelling run {flags}{}",
            if results.len() > 1 && !flags.contains("--move") { &version } else { "" }
        )
    };
    Ok(page.finish(&results.iter().map(command).collect::<Vec<_>>().join("\n"), &scenario.to_string()))
}

/// The flags that repeat a run, with `more`. A drawn board, land and changes in mid-run take the scenario file.
fn as_flags(settings: &Settings, seed: u64, more: &str) -> String {
    if settings.board.is_some() || settings.land.is_some() || !settings.changes.is_empty() {
        return format!("--scenario {}", scenario::FILE_NAME);
    }
    // A rule is a default only under some bases, so it is always given.
    let needed = SETTINGS.iter().filter(|setting| setting.is_rule() || !setting.is_default(settings));
    let flags = needed.filter_map(|setting| Some(format!("{} {} ", setting.flag(), setting.get(settings)?)));
    format!("{}--seed {seed}{more}", flags.collect::<String>())
}

pub fn sweep_report(overview: &Overview) -> Result<Report> {
    let (sweep, panels) = (&overview.sweep, overview.panels());
    let mut page = Report::new("A sweep of Schellingdale", &text::sweep_headline(overview));
    page.heading("What was run");
    page.paragraph(&what_varies(sweep));
    let first = if sweep.plan().axes.is_empty() { "" } else { "At the first point, " };
    page.paragraph(&format!("{first}{}", sentences::settings(&sweep.settings(0)?).join(" ")));

    page.heading("What happened");
    page.paragraph(
        "A run is settled when everyone is happy, stuck when some are unhappy but none of them has anywhere to go, \
         and at the limit when people were still moving as the rounds ran out.",
    );
    let plotted = [Statistic::CommonestOutcome, Statistic::Mean(&SAME_PERCENT), Statistic::Mean(&MOVES)];
    for (name, statistic) in ["outcomes.svg", "same-colour.svg", "moves.svg"].into_iter().zip(plotted) {
        let (Some(panel), (label, ..)) = (panels.first(), text::about(statistic)) else { break };
        let caption = match statistic {
            Statistic::CommonestOutcome => {
                "The commonest outcome at each point. A tie goes to the earlier in the legend".to_owned()
            }
            _ if panel.is_curves(statistic) => format!("{label} at the end: the mean, with its 95% interval"),
            _ => format!("{label} at the end: the mean at each point"),
        };
        page.pictures([(name, caption, charts::sweep_svg(overview, statistic)?)]);
    }
    if panels.len() > MOST_PANELS {
        page.paragraph(&format!(
            "The plots show the first {MOST_PANELS} of {} panels.",
            thousands(panels.len() as u64)
        ));
    }
    page.heading("The points");
    match sweep.points() {
        ..=MOST_ROWS => page.table(&text::sweep_rows(overview)),
        _ if panels.is_empty() => page.paragraph("They are too many to list or to plot."),
        _ => page.paragraph("They are too many to list."),
    }
    page.paragraph("summary.csv has the mean and the 95% interval of each of these at each point, and runs.csv has every run:");
    page.definitions(figures::of_a_run(sweep.colours()).map(|figure| (figure.label, figure.definition)));
    let Plan { axes, replicates } = sweep.plan();
    let axes = axes.iter().map(|axis| format!(" --vary {}={}", axis.name().replace('_', "-"), axis.text()));
    let plan = format!("{} --replicates {replicates}", axes.collect::<String>());
    let command =
        format!("wanderlab schelling sweep {} --out again", as_flags(sweep.base(), sweep.seed(), &plan));
    Ok(page.finish(&command, &Scenario::of_sweep(sweep).to_string()))
}

fn what_varies(sweep: &Sweep) -> String {
    let axes = sweep.plan().axes.iter().map(|axis| {
        let values = match axis.count() {
            ..=8 => listed(&axis.values().map(|value| value.to_string()).collect::<Vec<_>>(), "or"),
            count => {
                format!("{} values from {} to {}", thousands(count), axis.value(0), axis.value(count - 1))
            }
        };
        // The tables go by the name, so it is given too.
        match (axis.variable.label.to_lowercase(), axis.name()) {
            (label, name) if label == name => format!("the {label} ({values})"),
            (label, name) => format!("the {label} ({name}: {values})"),
        }
    });
    let (axes, runs) = (listed(&axes.collect::<Vec<_>>(), "and"), counted(sweep.plan().replicates, "run"));
    if axes.is_empty() {
        return format!("One set of settings was given {runs}, each with its own seed.");
    }
    format!(
        "The sweep varies {axes}. Each combination is a point, and has {runs}. Every point uses the same seeds, so points of one size and population start from the same boards."
    )
}
