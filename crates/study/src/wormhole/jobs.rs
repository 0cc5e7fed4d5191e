//! The wormhole's jobs run to their end, for the front ends that may block.

use wanderlab_wormhole::{Exact, OnAntimatter, Settings, Ship, Walk};

use super::analysis::Analysis;
use super::flight::{Flight, Forecast, SLICE};
use super::times::{self, ExactTimes, Times};
use super::{ExactResult, FleetResult, ShipResult, Survey, Wanted};
use crate::Error;
use crate::control::{Control, Crew, Total};

/// The name that the written analysis gets unless the user gives one.
pub const ANALYSIS_FILE: &str = "wormhole-analysis.txt";
/// Up to this many reachable open cells, the exact answer comes too soon to keep a fleet waiting.
pub(crate) const QUICK_EXACT_CELLS: usize = 100_000;

/// Checks the settings and their map.
pub fn walk(settings: &Settings, on_antimatter: OnAntimatter) -> Result<Walk, Error> {
    settings.validate()?;
    Ok(Walk::new(&settings.map, on_antimatter)?)
}

fn solve(settings: &Settings, walk: &Walk, wanted: Wanted, control: &Control) -> Result<Survey, Error> {
    let (settings, walk, line) = (settings.clone(), walk.clone(), control.clone());
    control.wait_for(move || Survey::solve(&settings, &walk, wanted, &line))?
}

/// `None` past `cells` open cells.
fn solve_up_to(
    cells: usize,
    settings: &Settings,
    walk: &Walk,
    wanted: Wanted,
    control: &Control,
) -> Result<Option<Survey>, Error> {
    (walk.open_cells() <= cells).then(|| solve(settings, walk, wanted, control)).transpose()
}

/// `None` if that would take too long.
fn exact_times(survey: &Survey, control: &Control) -> Result<Option<Times>, Error> {
    let within = survey.within.map(|minutes| times::moves_within(&survey.answer.settings, minutes));
    let Some(mut times) = ExactTimes::begin(&survey.answer, within) else { return Ok(None) };
    control.begin("Following the voyages", "moves", Total::Unknown);
    loop {
        let before = times.moves();
        if let Some(has_arrived) = times.advance() {
            return Ok(has_arrived.then_some(Times::Exact(times)));
        }
        control.report(times.moves() - before)?;
    }
}

/// The times of as large a fleet as can be flown in a few seconds.
fn estimated_times(answer: &ExactResult, seed: u64, crew: &Crew, control: &Control) -> Result<Times, Error> {
    const MOST_MOVES: f64 = 5e9;
    let affordable = MOST_MOVES / answer.exact.mean_moves();
    let Some(ships) =
        [100_000, 20_000, 5000, 1000, 300, 100, 30].into_iter().find(|&ships| ships as f64 <= affordable)
    else {
        return Ok(Times::Unknown);
    };
    let mut forecast = Forecast::begin(&answer.walk, ships, Some(&answer.exact), control);
    Ok(Times::Estimated(Flight::new(&answer.walk, ships, seed, crew)?.finish(crew, &mut forecast)?, seed))
}

pub fn ship(settings: &Settings, seed: u64, control: &Control) -> Result<ShipResult, Error> {
    let walk = walk(settings, settings.ship_antimatter())?;
    let mut forecast = Forecast::begin(&walk, 1, None, control);
    let mut ship = Ship::new(&walk, seed);
    while !ship.advance(SLICE) {
        forecast.report(SLICE)?;
    }
    Ok(ShipResult::new(settings, seed, &ship))
}

pub fn fleet(settings: &Settings, seed: u64, crew: &Crew, control: &Control) -> Result<FleetResult, Error> {
    let walk = walk(settings, settings.fleet_antimatter())?;
    let survey = solve_up_to(QUICK_EXACT_CELLS, settings, &walk, Wanted::default(), control)?;
    fly(settings, walk, survey.as_ref(), seed, crew, control)
}

/// The same fleet, with the whole exact picture unless the map is past the solver's limit.
pub fn fleet_and_survey(
    settings: &Settings,
    seed: u64,
    crew: &Crew,
    control: &Control,
) -> Result<(FleetResult, Option<Survey>), Error> {
    let walk = walk(settings, settings.fleet_antimatter())?;
    let mut survey = solve_up_to(Exact::MAX_CELLS, settings, &walk, Wanted::ALL, control)?;
    let fleet = fly(settings, walk, survey.as_ref(), seed, crew, control)?;
    if let Some(survey) = &mut survey {
        survey.times =
            exact_times(survey, control)?.or_else(|| Some(Times::Estimated(fleet.tally.clone(), seed)));
    }
    Ok((fleet, survey))
}

fn fly(
    settings: &Settings,
    walk: Walk,
    survey: Option<&Survey>,
    seed: u64,
    crew: &Crew,
    control: &Control,
) -> Result<FleetResult, Error> {
    let exact = survey.map(|survey| survey.answer.clone());
    let mut forecast =
        Forecast::begin(&walk, settings.ships, exact.as_ref().map(|answer| &answer.exact), control);
    let tally = Flight::new(&walk, settings.ships, seed, crew)?.finish(crew, &mut forecast)?;
    Ok(FleetResult { settings: settings.clone(), walk, seed, tally, exact })
}

/// `seed` serves only if the times have to be estimated.
pub fn exact(
    settings: &Settings,
    wanted: Wanted,
    seed: u64,
    crew: &Crew,
    control: &Control,
) -> Result<Survey, Error> {
    let mut survey = solve(settings, &walk(settings, settings.fleet_antimatter())?, wanted, control)?;
    if wanted.times || wanted.within.is_some() {
        let times = exact_times(&survey, control)?;
        survey.times = Some(times.map_or_else(|| estimated_times(&survey.answer, seed, crew, control), Ok)?);
    }
    Ok(survey)
}

/// The written analysis.
pub fn analyze(settings: &Settings, seed: u64, crew: &Crew, control: &Control) -> Result<String, Error> {
    let walk = walk(settings, settings.fleet_antimatter())?;
    let exact = solve_up_to(Exact::MAX_CELLS, settings, &walk, Wanted::default(), control)?
        .map(|survey| survey.answer.exact);
    let ships = settings.ships * u64::from(settings.runs);
    let mut forecast = Forecast::begin(&walk, ships, exact.as_ref(), control);
    let mut analysis = Analysis::new(settings, &walk, seed);
    while let Some(seed) = analysis.next_seed() {
        analysis.add(&Flight::new(&walk, settings.ships, seed, crew)?.finish(crew, &mut forecast)?);
    }
    Ok(analysis.text(exact.as_ref()))
}
