//! The report of a sweep.

use wanderlab_schelling::Settings;

use super::chart::{Chart, Mark, svg};
use super::page::{Figure, Page};
use super::{Files, PAGE};
use crate::Error;
use crate::picture::colours;
use crate::scenario::Scenario;
use crate::schelling::labels::label;
use crate::schelling::{as_flags, sentences};
use crate::sweep::{Overview, Panel, READINGS, Reading, Sweep};
use crate::words::{counted, listed, thousands};

pub const SWEEP_FILES: [&str; 4] = ["outcomes.svg", "same-colour.svg", "moves.svg", PAGE];
const MOST_PANELS: usize = 8;
const MOST_ROWS: usize = 400;

pub fn of_sweep(overview: &Overview) -> Result<Files, Error> {
    let (sweep, panels) = (&overview.sweep, overview.panels());
    let mut page = Page::new("A sweep of Schellingdale", &overview.headline());
    page.heading("What was run");
    page.paragraph(&what_varies(sweep));
    let first = if sweep.plan().axes.is_empty() { "" } else { "At the first point, " };
    page.paragraph(&format!("{first}{}", sentences::settings(&sweep.settings(0)?).join(" ")));

    page.heading("What happened");
    page.paragraph(
        "A run is settled when everyone is happy, stuck when some are unhappy but none of them has anywhere to go, \
         and at the limit when people were still moving as the rounds ran out.",
    );
    let mut files = Files::new();
    for (name, reading) in
        SWEEP_FILES.into_iter().zip([Reading::Outcome, Reading::SAME_PERCENT, Reading::MOVES])
    {
        let Some(panel) = panels.first() else { break };
        let plot = plot_of_sweep(overview, reading)?;
        let caption = match reading {
            Reading::Outcome => {
                "The commonest outcome at each point. A tie goes to the earlier in the legend".to_owned()
            }
            _ if panel.is_curves(reading) => {
                format!("{} at the end: the mean, with its 95% interval", reading.measure().label)
            }
            _ => format!("{} at the end: the mean at each point", reading.measure().label),
        };
        page.figures(&[Figure { caption: &caption, file: &plot }]);
        files.push((name, plot));
    }
    if panels.len() > MOST_PANELS {
        page.paragraph(&format!(
            "The plots show the first {MOST_PANELS} of {} panels.",
            thousands(panels.len() as u64)
        ));
    }
    page.heading("The points");
    if sweep.points() <= MOST_ROWS as u64 {
        page.table(&overview.rows(MOST_ROWS));
    } else {
        page.paragraph(if panels.is_empty() {
            "They are too many to list or to plot."
        } else {
            "They are too many to list."
        });
    }
    page.paragraph("summary.csv has the mean and the 95% interval of each of these at each point, and runs.csv has every run:");
    page.definitions(&READINGS);
    files.push((PAGE, page.finish(&command(sweep), &Scenario::of_sweep(sweep).to_string())));
    Ok(files)
}

/// One reading of a sweep as SVG: curves or a phase diagram for each of its first panels.
pub fn plot_of_sweep(overview: &Overview, reading: Reading) -> Result<Vec<u8>, Error> {
    svg(&overview
        .panels()
        .iter()
        .take(MOST_PANELS)
        .map(|panel| chart(panel, reading, overview))
        .collect::<Vec<_>>())
}

fn what_varies(sweep: &Sweep) -> String {
    let axes = sweep.plan().axes.iter().map(|axis| {
        let values = match axis.count() {
            count @ ..=8 => listed(&(0..count).map(|index| axis.value(index)).collect::<Vec<_>>(), "or"),
            count => {
                format!("{} values from {} to {}", thousands(count), axis.value(0), axis.value(count - 1))
            }
        };
        // The tables go by the name, so it is given too.
        match (label(axis.name()).to_lowercase(), axis.name()) {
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

fn command(sweep: &Sweep) -> String {
    let flags = as_flags(sweep.base(), sweep.seed());
    let Settings { board: None, changes, .. } = sweep.base() else {
        return format!("wanderlab schelling sweep {flags} --out again");
    };
    let axes = sweep
        .plan()
        .axes
        .iter()
        .map(|axis| format!(" --vary {}={}", axis.name().replace('_', "-"), axis.values_text()));
    let plan = if changes.is_empty() {
        format!("{} --replicates {}", axes.collect::<String>(), sweep.plan().replicates)
    } else {
        String::new()
    };
    format!("wanderlab schelling sweep {flags}{plan} --out again")
}

fn chart(panel: &Panel, reading: Reading, overview: &Overview) -> Chart {
    let [(x_name, xs), (y_name, ys)] = &panel.axes;
    let [x_name, y_name] = [x_name, y_name].map(|name| label(name));
    let x_title =
        if panel.title.is_empty() { x_name.to_owned() } else { format!("{x_name}  ({})", panel.title) };
    let (mut chart, extent) = (Chart::default(), overview.extent(reading));
    if panel.is_curves(reading) {
        chart.axes = [x_title, reading.title()];
        chart.categories[0] = if panel.positions().is_some() { Vec::new() } else { xs.clone() };
        (0..ys.len()).for_each(|y| add_curve(&mut chart, panel, y, reading));
        let anywhere = panel.curve(0, reading).first().map_or(0.0, |&(_, x, _)| x);
        chart.includes = extent.map(|y| [anywhere, y]).to_vec();
        return chart;
    }
    (chart.axes, chart.categories) = ([x_title, y_name.to_owned()], [xs.clone(), ys.clone()]);
    for (x, y) in (0..xs.len()).flat_map(|x| (0..ys.len()).map(move |y| (x, y))) {
        let corners = [-0.5, 0.5].map(|half| [x as f64 + half, y as f64 + half]);
        chart.marks.extend(
            panel
                .summary(x, y)
                .and_then(|point| reading.of(point))
                .map(|mean| Mark::Box(corners, reading.colour(mean.value, extent))),
        );
    }
    chart.legend = reading.key(extent);
    chart
}

fn add_curve(chart: &mut Chart, panel: &Panel, y: usize, reading: Reading) {
    let (ink, curve) = (colours::SERIES[y], panel.curve(y, reading));
    let means: Vec<[f64; 2]> = curve.iter().map(|&(_, x, mean)| [x, mean.value]).collect();
    let ends = |end: usize| curve.iter().filter_map(move |&(_, x, mean)| Some([x, mean.interval?[end]]));
    if chart.categories[0].is_empty() && curve.len() > 1 {
        chart.marks.extend([
            Mark::Band(ends(0).chain(ends(1).rev()).collect(), ink),
            Mark::Line(means.clone(), ink),
        ]);
    } else {
        chart.marks.extend(ends(0).zip(ends(1)).map(|(low, high)| Mark::Line(vec![low, high], ink)));
    }
    chart.marks.extend((means.len() <= 60).then_some(Mark::Dots(means, ink)));
    chart.legend.extend(Some((panel.curve_name(y), ink)).filter(|(name, _)| !name.is_empty()));
}
