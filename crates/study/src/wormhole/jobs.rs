//! The wormhole's jobs run to their end, for the front ends that may block.

use wanderlab_wormhole::{Exact, OnAntimatter, Settings, Ship, Walk};

use super::analysis::Analysis;
use super::flight::{Flight, Forecast, SLICE};
use super::{ExactResult, FleetResult, ShipResult};
use crate::Error;
use crate::control::{Control, Crew, Total};

/// The name that the written analysis gets unless the user gives one.
pub const ANALYSIS_FILE: &str = "wormhole-analysis.txt";
/// Up to this many reachable open cells, the exact answer comes too soon to keep a fleet waiting.
pub const QUICK_EXACT_CELLS: usize = 100_000;

/// Checks the settings and their map.
pub fn walk(settings: &Settings, on_antimatter: OnAntimatter) -> Result<Walk, Error> {
    settings.validate()?;
    Ok(Walk::new(&settings.map, on_antimatter)?)
}

fn solve(walk: &Walk, control: &Control) -> Result<Exact, Error> {
    control.begin("Solving", "", Total::Unknown);
    let walk = walk.clone();
    Ok(control.wait_for(move || Exact::solve(&walk))??)
}

fn solve_up_to(cells: usize, walk: &Walk, control: &Control) -> Result<Option<Exact>, Error> {
    (walk.open_cells() <= cells).then(|| solve(walk, control)).transpose()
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
    let exact = solve_up_to(QUICK_EXACT_CELLS, &walk, control)?;
    let mut forecast = Forecast::begin(&walk, settings.ships, exact.as_ref(), control);
    let tally = Flight::new(&walk, settings.ships, seed, crew)?.finish(crew, &mut forecast)?;
    let exact = exact.map(|exact| ExactResult::new(settings, &walk, exact));
    Ok(FleetResult { settings: settings.clone(), walk, seed, tally, exact })
}

pub fn exact(settings: &Settings, control: &Control) -> Result<ExactResult, Error> {
    let walk = walk(settings, settings.fleet_antimatter())?;
    Ok(ExactResult::new(settings, &walk, solve(&walk, control)?))
}

/// The written analysis.
pub fn analyze(settings: &Settings, seed: u64, crew: &Crew, control: &Control) -> Result<String, Error> {
    let walk = walk(settings, settings.fleet_antimatter())?;
    let exact = solve_up_to(Exact::MAX_CELLS, &walk, control)?;
    let ships = settings.ships * u64::from(settings.runs);
    let mut forecast = Forecast::begin(&walk, ships, exact.as_ref(), control);
    let mut analysis = Analysis::new(settings, &walk, seed);
    while let Some(seed) = analysis.next_seed() {
        analysis.add(&Flight::new(&walk, settings.ships, seed, crew)?.finish(crew, &mut forecast)?);
    }
    Ok(analysis.text(exact.as_ref()))
}
