//! The report of a fleet, or of the exact answer.

use std::sync::Arc;

use wanderlab_study::wormhole::times::Times;
use wanderlab_study::wormhole::{ExactResult, Findings, FleetResult, Solution};
use wanderlab_study::{Job, Result};
use wanderlab_wormhole::{Cell, End, Field, Map, Settings, Walk};

use super::heat::{Heat, Layer};
use super::picture::as_png;
use super::{charts, rules, text};
use crate::folder::names;
use crate::report::{Illustration, Report};
use crate::svg::svg;
use crate::words::{amount, counted, row, thousands};

const HEAT_MAPS: [(Field, &str); 4] = [
    (Field::EscapeProbability, names::ESCAPE_PROBABILITY_PICTURE),
    (Field::MeanMoves, names::MEAN_TIME_PICTURE),
    (Field::MeanEscapeMoves, names::MEAN_ESCAPE_TIME_PICTURE),
    (Field::Visits, names::VISITS_PICTURE),
];

pub fn report(findings: Findings) -> Job<'static, Report> {
    let findings = Arc::new(findings);
    let map = map_picture(findings.settings.map.clone());
    let heat_maps = HEAT_MAPS.map(|(field, name)| heat_map(Arc::clone(&findings), field, name));
    let heat_maps = Job::in_turn(heat_maps.into()).map(|found| found.into_iter().flatten().collect());
    let pictures = map.then(|map, _| Ok(heat_maps.map(|heat_maps| Pictures { map, heat_maps })));
    pictures.then(move |pictures, _| compose(&findings, pictures).map(Job::ready))
}

/// They take most of a report's time, so they are made first, in steps.
struct Pictures {
    map: Illustration,
    heat_maps: Vec<Illustration>,
}

fn compose(findings: &Findings, pictures: Pictures) -> Result<Report> {
    let mut page = Report::new("The wormhole", &lead(findings));
    add_map(&mut page, &findings.settings, pictures.map);
    if let Some(fleet) = &findings.fleet {
        let exact = findings.solution.as_ref().map(|solution| solution.answer.clone());
        add_fleet(&mut page, &FleetResult { exact, ..fleet.clone() })?;
    }
    add_times(&mut page, findings)?;
    match &findings.solution {
        Some(solution) => {
            add_exact_answer(&mut page, &solution.answer);
            add_heat_maps(&mut page, pictures.heat_maps);
            add_new_exits(&mut page, solution);
        }
        None => page.paragraph("This map, or its limit on moves, is too large for the exact answer."),
    }
    Ok(page.finish(&command(findings), &findings.scenario().to_string()))
}

fn lead(findings: &Findings) -> String {
    if let Some(fleet) = &findings.fleet {
        let minutes = fleet.mean_escape_minutes().map(|mean| mean.value);
        with_mean_escape_time(text::fleet_headline(fleet), minutes)
    } else if let Some(Solution { answer, .. }) = &findings.solution {
        let chance = format!("A ship's chance of escape is {}.", text::escape_percent(answer));
        with_mean_escape_time(chance, answer.mean_escape_minutes())
    } else {
        String::new()
    }
}

fn with_mean_escape_time(opening: String, minutes: Option<f64>) -> String {
    match minutes {
        Some(minutes) => format!("{opening} The mean escape time is {} minutes.", amount(minutes)),
        None => opening,
    }
}

fn command(findings: &Findings) -> String {
    let job = if findings.fleet.is_some() { "fleet" } else { "exact" };
    let mut command = format!("wanderlab wormhole {job} --scenario scenario.toml");
    if let Some(Solution { within: Some(minutes), .. }) = &findings.solution {
        command += &format!(" --within {minutes}");
    }
    command + " --out again"
}

fn map_picture(map: Map) -> Job<'static, Illustration> {
    let caption = "Rows and columns count from 0 at the top left";
    Job::later(move |_| as_png(&map, None, None, "A wormhole"))
        .map(|file| Illustration::new(names::MAP_PICTURE, caption, file))
}

fn add_map(page: &mut Report, settings: &Settings, picture: Illustration) {
    page.heading("The map and its rules");
    let size = rules::size_of(&settings.map);
    page.paragraph(&format!("Ships start at S on a map of {size}. {}", rules::of_a_fleet(settings)));
    page.illustrations([picture]);
}

fn add_fleet(page: &mut Report, fleet: &FleetResult) -> Result<()> {
    page.heading("The fleet");
    page.table(&text::fleet_rows(fleet));
    if let Some(remark) = text::fleet_remark(fleet) {
        page.paragraph(&remark);
    }
    let mut caption = "The estimates as ships are added".to_owned();
    if fleet.exact.is_some() {
        caption += ". The level line is exact, and luck keeps an estimate within the band about 19 times in 20 or more";
    }
    let plot = svg(&charts::convergence(fleet))?;
    page.illustrations([Illustration::new(names::CONVERGENCE_PLOT, &caption, plot)]);
    Ok(())
}

fn add_times(page: &mut Report, findings: &Findings) -> Result<()> {
    page.heading("How long a voyage takes");
    if let Some(plot) = charts::times_svg(findings)? {
        let caption = "The dashed line is the median, and a solid one the mean of the ships flown. Up to 0.2% of \
                       the voyages, the longest, are left out";
        page.illustrations([Illustration::new(names::HISTOGRAM_PLOT, caption, plot)]);
    } else if findings.times().is_none() {
        page.paragraph(&text::source_of(&Times::Unknown));
    }
    if let Some(solution) = &findings.solution
        && let Some(times) = findings.times()
    {
        page.table(&text::time_rows(times, &findings.settings));
        if let Some(chances) = text::chances_within(solution, times) {
            page.paragraph(&chances);
        }
        page.paragraph(&text::source_of(times));
    }
    Ok(())
}

fn add_exact_answer(page: &mut Report, answer: &ExactResult) {
    page.heading("The exact answer");
    let mut rows = vec![row(["", "Exact", ""])];
    rows.extend(text::exact_rows(answer));
    page.table(&rows);
    if let Some(remark) = text::exact_remark(answer) {
        page.paragraph(&remark);
    }
    page.table(&text::end_rows_with_times(answer));
    page.paragraph(&what_ships_can_reach(answer));
}

fn what_ships_can_reach(answer: &ExactResult) -> String {
    let walk = &answer.walk;
    let reachable = thousands(walk.open_cells() as u64);
    let open = answer.settings.map.cells().filter(|&(_, cell)| cell == Cell::Open).count();
    let mut text = format!("Ships can reach {reachable} of the map's {}.", counted(open as u64, "open cell"));
    if let Some(moves) = fewest_moves(walk, |end| end.is_exit) {
        text += &format!(" The nearest exit is {} from the start.", counted(moves, "move"));
    }
    if let Some(moves) = fewest_moves(walk, |end| !end.is_exit) {
        text += &format!(" The nearest antimatter is {} from the start.", counted(moves, "move"));
    }
    text
}

/// From the start to any end of a kind.
fn fewest_moves(walk: &Walk, is_of_kind: fn(&End) -> bool) -> Option<u32> {
    let ends = walk.ends().iter().zip(walk.distances());
    ends.filter(|(end, _)| is_of_kind(end)).map(|(_, &moves)| moves).min()
}

/// `None` if the findings lack that field.
fn heat_map(findings: Arc<Findings>, field: Field, name: &'static str) -> Job<'static, Option<Illustration>> {
    Job::later(move |_| {
        let heat = findings.solution.as_ref().and_then(|solution| Heat::of(solution, Layer::Field(field)));
        let Some(heat) = heat else { return Ok(Job::ready(None)) };
        let title = heat.layer.title();
        let mut caption = format!("{title}. {}", heat.layer.meaning());
        if heat.legend().is_empty() {
            caption += " No cell has one.";
        } else if heat.is_by_ratios() {
            caption += " The colours go by ratios.";
        }
        let file = as_png(&findings.settings.map, None, Some(&heat), title)?;
        Ok(file.map(move |file| Some(Illustration::new(name, &caption, file))))
    })
}

fn add_heat_maps(page: &mut Report, pictures: Vec<Illustration>) {
    if !pictures.is_empty() {
        page.heading("From every cell");
        page.illustrations(pictures);
    }
}

fn add_new_exits(page: &mut Report, solution: &Solution) {
    let tables = text::what_if_tables(solution);
    if !tables.is_empty() {
        page.heading(text::WHAT_IF_HEADING);
    }
    for rows in &tables {
        page.table(rows);
    }
}
