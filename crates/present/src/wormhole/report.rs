//! The report of a fleet, or of the exact answer.

use wanderlab_study::wormhole::times::Times;
use wanderlab_study::wormhole::{ExactResult, FIELDS, Findings, FleetResult, Solution};
use wanderlab_study::{Control, Result};
use wanderlab_wormhole::Cell;

use super::heat::{Heat, Layer};
use super::picture::as_png;
use super::{charts, rules, text};
use crate::report::Report;
use crate::svg::svg;
use crate::words::{amount, counted, row, thousands};

/// In the order of [`FIELDS`].
const HEAT_FILES: [&str; 4] =
    ["escape-probability.png", "mean-time.png", "mean-escape-time.png", "visits.png"];

pub fn report(findings: &Findings, control: &Control) -> Result<Report> {
    let (settings, mut page) = (&findings.settings, Report::new("The wormhole", &lead(findings)));
    page.heading("The map and its rules");
    let map = &settings.map;
    let size = format!("{} and {}", counted(map.rows(), "row"), counted(map.columns(), "column"));
    page.paragraph(&format!(
        "Ships start at S on a map of {size}. {} {}",
        rules::of_moving(settings),
        rules::of_ending(settings)
    ));
    let picture = as_png(map, None, None, "A wormhole")?;
    page.pictures([("map.png", "Rows and columns count from 0 at the top left", picture)]);
    if let Some(fleet) = &findings.fleet {
        let exact = findings.solution.as_ref().map(|solution| solution.answer.clone());
        add_fleet(&mut page, &FleetResult { exact, ..fleet.clone() })?;
    }
    add_times(&mut page, findings)?;
    match &findings.solution {
        Some(solution) => add_exact(&mut page, solution, control)?,
        None => page.paragraph("This map, or its limit on moves, is too large for the exact answer."),
    }
    let job = if findings.fleet.is_some() { "fleet" } else { "exact" };
    let within = findings.solution.as_ref().and_then(|solution| solution.within);
    let within = within.map_or(String::new(), |minutes| format!(" --within {minutes}"));
    let command = format!("wanderlab wormhole {job} --scenario scenario.toml{within} --out again");
    Ok(page.finish(&command, &findings.scenario().to_string()))
}

fn lead(findings: &Findings) -> String {
    let (opening, minutes) = match (&findings.fleet, &findings.solution) {
        (Some(fleet), _) => (text::fleet_headline(fleet), fleet.mean_escape_minutes().map(|mean| mean.value)),
        (None, Some(Solution { answer, .. })) => (
            format!("A ship's chance of escape is {}.", text::exact_percent(answer, true)),
            answer.mean_escape_minutes(),
        ),
        (None, None) => Default::default(),
    };
    opening
        + &minutes
            .map_or(String::new(), |minutes| format!(" The mean escape time is {} minutes.", amount(minutes)))
}

fn add_fleet(page: &mut Report, fleet: &FleetResult) -> Result<()> {
    page.heading("The fleet");
    page.table(&text::fleet_rows(fleet));
    text::fleet_remark(fleet).inspect(|remark| page.paragraph(remark));
    let luck = ". The level line is exact, and luck keeps an estimate within the band about 19 times in 20";
    let caption =
        format!("The estimates as ships are added{}", if fleet.exact.is_some() { luck } else { "" });
    page.pictures([("convergence.svg", caption, svg(&charts::convergence(fleet))?)]);
    Ok(())
}

fn add_times(page: &mut Report, findings: &Findings) -> Result<()> {
    page.heading("How long a voyage takes");
    let caption = "The dashed line is the median, and a solid one the mean of the ships flown. Up to 0.2% of the \
                   voyages, the longest, are left out";
    match charts::times_svg(findings)? {
        Some(plot) => page.pictures([("histogram.svg", caption, plot)]),
        None if findings.times().is_none() => page.paragraph(&text::source_of(&Times::Unknown)),
        None => {}
    }
    if let Some((solution, times)) = findings.solution.as_ref().zip(findings.times()) {
        page.table(&text::time_rows(times, &findings.settings));
        let within = solution.within.and_then(|minutes| text::within(times, &findings.settings, minutes));
        within.into_iter().chain([text::source_of(times)]).for_each(|sentence| page.paragraph(&sentence));
    }
    Ok(())
}

fn reach(ExactResult { settings, walk, .. }: &ExactResult) -> String {
    let open = settings.map.cells().filter(|&(_, cell)| cell == Cell::Open).count() as u64;
    let nearest = |(is_exit, kind)| {
        let of_kind = walk.ends().iter().zip(walk.distances()).filter(|(end, _)| end.is_exit == is_exit);
        Some(format!(
            " The nearest {kind} is {} from the start.",
            counted(*of_kind.map(|(_, moves)| moves).min()?, "move")
        ))
    };
    let distances: String = [(true, "exit"), (false, "antimatter")].into_iter().filter_map(nearest).collect();
    format!(
        "Ships can reach {} of the map's {}.{distances}",
        thousands(walk.open_cells() as u64),
        counted(open, "open cell")
    )
}

fn add_exact(page: &mut Report, solution: &Solution, control: &Control) -> Result<()> {
    let answer = &solution.answer;
    page.heading("The exact answer");
    page.table(&[vec![row(["", "Exact", ""])], text::exact_rows(answer)].concat());
    text::exact_remark(answer).inspect(|remark| page.paragraph(remark));
    page.table(&text::end_rows(answer));
    page.paragraph(&reach(answer));

    let mut pictures = Vec::new();
    for (name, (_, field)) in HEAT_FILES.into_iter().zip(FIELDS) {
        let Some(heat) = Heat::of(solution, Layer::Field(field)) else { continue };
        control.check()?;
        let (title, meaning) = heat.layer.words();
        let ratios = if heat.is_by_ratios() { " The colours go by ratios." } else { "" };
        let note = if heat.legend().is_empty() { " No cell has one." } else { ratios };
        let picture = as_png(&answer.settings.map, None, Some(&heat), title)?;
        pictures.push((name, format!("{title}. {meaning}{note}"), picture));
    }
    if !pictures.is_empty() {
        page.heading("From every cell");
        page.pictures(pictures);
    }
    let tables = text::what_if_tables(solution);
    if !tables.is_empty() {
        page.heading("What if one more cell were an exit?");
        tables.iter().for_each(|rows| page.table(rows));
    }
    Ok(())
}
