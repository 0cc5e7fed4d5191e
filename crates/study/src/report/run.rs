//! The report of one run.

use wanderlab_schelling::{Colour, Figures};

use super::chart::{Chart, Mark, svg};
use super::page::{Figure, Page};
use super::{Files, PAGE};
use crate::Error;
use crate::measures::{FIGURES, MEASURES};
use crate::picture::board::{Palette, of_town};
use crate::picture::{View, colours};
use crate::scenario::Scenario;
use crate::schelling::history::Sample;
use crate::schelling::{RunResult, as_flags, sentences};

pub const RUN_FILES: [&str; 5] = ["start.png", "end.png", "unhappy.svg", "same-colour.svg", PAGE];

pub fn of_run(result: &RunResult, history: &[Sample]) -> Result<Files, Error> {
    let (town, settings) = (&result.town, result.town.settings());
    let (view, note) = (
        View::whole(settings.size(), settings.size(), 900),
        format!("Schellingdale with seed {}", result.seed),
    );
    let start = result.start_board.draw(&view, &Palette::LIGHT).png(&note)?;
    let end = of_town(town, &view, &Palette::LIGHT).png(&note)?;
    let share_unhappy = |figures: &Figures, colour, count: f64| {
        Some(100.0 * count / f64::from(figures.inhabitants(colour))).filter(|share| share.is_finite())
    };
    let unhappy = over_time(
        "Unhappy, %",
        result,
        history,
        |figures, colour| share_unhappy(figures, colour, figures.unhappy(colour).into()),
        Colour::BOTH
            .map(|colour| share_unhappy(&result.start, colour, result.chance.unhappy[colour as usize])),
    )?;
    let alike = over_time(
        "Same-colour neighbours, %",
        result,
        history,
        Figures::same_percent_of,
        result.chance.same_percent_of,
    )?;

    let mut page = Page::new(
        "Schellingdale",
        &format!("{} {}", sentences::headline(town), sentences::explanation(town)),
    );
    page.heading("The town and its rules");
    page.paragraph(&sentences::settings(settings).join(" "));
    page.figures(&[
        Figure { caption: "At the start", file: &start },
        Figure { caption: "At the end", file: &end },
    ]);
    page.paragraph(if view.cell >= 5.0 {
        "Reds are dark discs and greens are light squares. The unhappy are marked in the middle."
    } else {
        "Happy reds are dark red and happy greens light green. Unhappy reds are yellow, and unhappy greens dark blue."
    });
    page.heading("How it went");
    page.figures(&[
        Figure { caption: "The share of each colour that is unhappy", file: &unhappy },
        Figure { caption: "The mean share of same-colour neighbours", file: &alike },
    ]);
    page.paragraph("A dashed line is what random placement would give under the starting rules. An upright line marks a change in mid-run.");
    page.heading("The measures");
    page.table(&result.all_rows());
    page.paragraph(&format!("Blocks are squares of {0} × {0} places.", settings.block));
    page.definitions(FIGURES.iter().chain(&MEASURES));
    let command = format!("wanderlab schelling run {}", as_flags(settings, result.seed));
    let page = page.finish(&command, &Scenario::of_run(settings, result.seed).to_string());
    Ok(RUN_FILES.into_iter().zip([start, end, unhappy, alike, page]).collect())
}

fn over_time(
    title: &str,
    result: &RunResult,
    history: &[Sample],
    reading: impl Fn(&Figures, Colour) -> Option<f64>,
    by_chance: [Option<f64>; 2],
) -> Result<Vec<u8>, Error> {
    let mut chart = Chart { axes: ["Round".to_owned(), title.to_owned()], ..Chart::default() };
    let last_round = result.town.rounds();
    for colour in Colour::BOTH {
        let ink = colours::INHABITANTS[colour as usize];
        let points: Vec<_> = history
            .iter()
            .filter_map(|sample| Some([sample.round as f64, reading(&sample.figures, colour)?]))
            .collect();
        chart.marks.extend(
            by_chance[colour as usize]
                .map(|level| Mark::Dashes(vec![[0.0, level], [last_round.max(1) as f64, level]], ink)),
        );
        chart.marks.push(if points.len() > 1 { Mark::Line(points, ink) } else { Mark::Dots(points, ink) });
        chart.legend.push((format!("{}s", colour.name()), ink));
    }
    let changes = result.town.settings().changes.iter().filter(|change| change.after_round <= last_round);
    chart.marks.extend(changes.map(|change| Mark::Upright(change.after_round as f64, colours::SERIES[1])));
    svg(&[chart])
}
