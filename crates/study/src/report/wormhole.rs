//! The report of a fleet, or of the exact answer.

use wanderlab_wormhole::Field;

use super::chart::{Chart, Mark, svg};
use super::page::{Figure, Page};
use super::{Files, PAGE};
use crate::Error;
use crate::control::Control;
use crate::picture::colours::SERIES;
use crate::picture::map::as_png;
use crate::words::{amount, counted, thousands};
use crate::wormhole::files::Findings;
use crate::wormhole::times::{Fate, Times};
use crate::wormhole::{FleetResult, Layer, Survey};

const HEAT_FILES: [&str; 4] =
    ["escape-probability.png", "mean-time.png", "mean-escape-time.png", "visits.png"];
pub const WORMHOLE_FILES: [&str; 8] = [
    "map.png",
    HEAT_FILES[0],
    HEAT_FILES[1],
    HEAT_FILES[2],
    HEAT_FILES[3],
    "histogram.svg",
    "convergence.svg",
    PAGE,
];

pub fn of_wormhole(findings: Findings, control: &Control) -> Result<Files, Error> {
    let (settings, mut files) = (findings.settings(), Files::new());
    let mut page = Page::new("The wormhole", &lead(findings));
    page.heading("The map and its rules");
    let (map, antimatter) =
        (&settings.map, settings.fleet_antimatter() == wanderlab_wormhole::OnAntimatter::Explode);
    page.paragraph(&format!(
        "A ship starts at S on a map of {} and {}. Every {} seconds it moves up, down, left or right at random; a move \
         into a wall (X) or off the map is wasted. An exit (E) ends its voyage, and antimatter (A) {}.",
        counted(map.rows(), "row"),
        counted(map.columns(), "column"),
        settings.seconds_per_move,
        if antimatter { "destroys it" } else { "acts as a wall" }
    ));
    files.push(("map.png", as_png(map, None, None, "A wormhole")?));
    page.figures(&[Figure { caption: "Rows and columns count from 0 at the top left", file: &files[0].1 }]);
    if let Some(fleet) = findings.fleet() {
        add_fleet(&mut page, &mut files, fleet, findings.survey())?;
    }
    add_times(&mut page, &mut files, findings)?;
    match findings.survey() {
        Some(survey) => add_exact(&mut page, &mut files, survey, control)?,
        None => page.paragraph("This map is too large for the exact answer."),
    }
    let command = match findings {
        Findings::Fleet(..) => "wanderlab wormhole fleet --scenario scenario.toml --out again",
        Findings::Exact(_) => "wanderlab wormhole exact --scenario scenario.toml --out again",
    };
    files.push((PAGE, page.finish(command, &findings.scenario().to_string())));
    Ok(files)
}

fn lead(findings: Findings) -> String {
    let (opening, minutes) = match findings {
        Findings::Fleet(fleet, _) => (fleet.headline(), fleet.mean_escape_minutes().map(|mean| mean.value)),
        Findings::Exact(Survey { answer, .. }) => (
            format!("A ship's chance of escape is {}.", answer.percent_text(true)),
            answer.mean_escape_minutes(),
        ),
    };
    opening
        + &minutes
            .map_or(String::new(), |minutes| format!(" The mean escape time is {} minutes.", amount(minutes)))
}

fn add_fleet(
    page: &mut Page,
    files: &mut Files,
    fleet: &FleetResult,
    survey: Option<&Survey>,
) -> Result<(), Error> {
    let fleet = FleetResult { exact: survey.map(|survey| survey.answer.clone()), ..fleet.clone() };
    page.heading("The fleet");
    page.table(&fleet.rows());
    fleet.remark().iter().for_each(|remark| page.paragraph(remark));
    let charts =
        fleet.convergence().into_iter().filter(|course| !course.estimates.is_empty()).map(|course| {
            let reach = [0.0, fleet.tally.ships() as f64];
            let mut marks = vec![if course.estimates.len() > 1 {
                Mark::Line(course.estimates, SERIES[0])
            } else {
                Mark::Dots(course.estimates, SERIES[0])
            }];
            marks.insert(
                0,
                Mark::Band(
                    course
                        .band
                        .iter()
                        .map(|&(x, [low, _])| [x, low])
                        .chain(course.band.iter().rev().map(|&(x, [_, high])| [x, high]))
                        .collect(),
                    SERIES[1],
                ),
            );
            marks.extend(course.exact.map(|exact| Mark::Dashes(reach.map(|x| [x, exact]).to_vec(), [0; 3])));
            Chart { axes: ["Ships".to_owned(), course.title.to_owned()], marks, ..Chart::default() }
        });
    let plot = svg(&charts.collect::<Vec<_>>())?;
    let caption = "The estimates as ships are added. The dashed line is exact, and luck keeps an estimate within the band about 19 times in 20";
    page.figures(&[Figure {
        caption: if survey.is_some() { caption } else { "The estimates as ships are added" },
        file: &plot,
    }]);
    files.push(("convergence.svg", plot));
    Ok(())
}

fn add_times(page: &mut Page, files: &mut Files, findings: Findings) -> Result<(), Error> {
    page.heading("How long a voyage takes");
    let plot = plot_of_times(findings)?;
    let has_plot = plot.is_some();
    if let Some(plot) = plot {
        page.figures(&[Figure {
            caption: "Up to 0.2% of the voyages, the longest, are left out",
            file: &plot,
        }]);
        files.push(("histogram.svg", plot));
    }
    if let Some((survey, times)) = findings.survey().and_then(|survey| Some((survey, survey.times.as_ref()?)))
    {
        page.table(&times.rows(findings.settings()));
        survey
            .within
            .and_then(|minutes| times.sentence(findings.settings(), minutes))
            .iter()
            .for_each(|sentence| page.paragraph(sentence));
        page.paragraph(&times.source());
    } else if !has_plot {
        page.paragraph(&Times::Unknown.source());
    }
    Ok(())
}

/// The times to escape and to explode as SVG, if any are known.
pub fn plot_of_times(findings: Findings) -> Result<Option<Vec<u8>>, Error> {
    let charts: Vec<Chart> = Fate::BOTH.into_iter().filter_map(|fate| histogram(findings, fate)).collect();
    (!charts.is_empty()).then(|| svg(&charts)).transpose()
}

fn histogram(findings: Findings, fate: Fate) -> Option<Chart> {
    let bars = findings.bars(&[fate], 48, false)?.pop()?;
    let minutes = |bar: usize, along: f64| {
        findings.settings().minutes(((bar as f64 + along) * bars.width as f64 - 0.5).max(0.0))
    };
    let mut chart = Chart {
        axes: [format!("Minutes to {}", fate.name()), "Percentage of all ships".to_owned()],
        includes: vec![[0.0; 2]],
        ..Chart::default()
    };
    if let Some((tally, _)) = findings.flown() {
        let bar = |(bar, &ships): (usize, &u64)| {
            Mark::Box(
                [
                    [minutes(bar, 0.08), 0.0],
                    [minutes(bar, 0.92), 100.0 * ships as f64 / tally.ships() as f64],
                ],
                SERIES[0],
            )
        };
        chart.marks.extend(bars.ships.iter().enumerate().filter(|&(_, &ships)| ships > 0).map(bar));
        chart.legend.push((format!("{} ships flown", thousands(tally.ships())), SERIES[0]));
    }
    if let Some(times) = findings.exact_times() {
        let curve = times
            .chances_of(fate, &bars)
            .into_iter()
            .enumerate()
            .map(|(bar, chance)| [minutes(bar, 0.5), 100.0 * chance]);
        chart.marks.push(Mark::Line(curve.collect(), SERIES[1]));
        chart.legend.push(("exact".to_owned(), SERIES[1]));
    }
    Some(chart)
}

fn add_exact(page: &mut Page, files: &mut Files, survey: &Survey, control: &Control) -> Result<(), Error> {
    page.heading("The exact answer");
    page.table(&[vec![["", "Exact", ""].map(String::from).to_vec()], survey.answer.figure_rows()].concat());
    survey.answer.remark().iter().for_each(|remark| page.paragraph(remark));
    page.table(&survey.answer.end_rows());

    let (first, mut captions) = (files.len(), Vec::new());
    for (name, heat) in HEAT_FILES
        .into_iter()
        .zip(Layer::FIELDS)
        .filter_map(|(name, field): (_, Field)| Some((name, survey.heat(Layer::Field(field))?)))
    {
        control.check()?;
        let (title, meaning) = heat.layer.words();
        let note = if heat.legend().is_empty() {
            " No cell has one."
        } else if heat.is_by_ratios() {
            " The colours go by ratios."
        } else {
            ""
        };
        captions.push(format!("{title}. {meaning}{note}"));
        files.push((name, as_png(&survey.answer.settings.map, None, Some(&heat), title)?));
    }
    if !captions.is_empty() {
        page.heading("From every cell");
        page.figures(
            &captions
                .iter()
                .zip(&files[first..])
                .map(|(caption, (_, file))| Figure { caption, file })
                .collect::<Vec<_>>(),
        );
    }
    let tables = survey.what_if_tables();
    if !tables.is_empty() {
        page.heading("What if one more cell were an exit?");
        tables.iter().for_each(|rows| page.table(rows));
    }
    Ok(())
}
