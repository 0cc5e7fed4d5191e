//! The wormhole's jobs run to their end, for the front ends that may block.

use wanderlab_wormhole::{Exact, Fleet, OnAntimatter, Settings, Ship, Tally, Walk};

use super::analysis::Analysis;
use super::{ExactResult, FleetResult, ShipResult};
use crate::Error;
use crate::control::{Control, Crew, Total};

/// Up to this many reachable open cells, the exact answer comes too soon to keep a fleet waiting.
pub const QUICK_EXACT_CELLS: usize = 100_000;
/// The moves between two looks at the control: some hundredths of a second.
const SLICE: u64 = 1 << 22;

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

/// Begins the stage in which `ships` fly. Moves measure it best, where their number can be foreseen.
fn begin_flying(ships: u64, exact: Option<&Exact>, control: &Control) {
    match exact {
        Some(exact) => {
            control.begin("Flying", "moves", Total::About((exact.mean_moves() * ships as f64) as u64))
        }
        None => control.begin("Flying", "ships", Total::About(ships)),
    }
}

pub fn ship(settings: &Settings, seed: u64, control: &Control) -> Result<ShipResult, Error> {
    let walk = walk(settings, settings.ship_antimatter())?;
    let mut ship = Ship::new(&walk, seed);
    // Only a long voyage is worth a forecast.
    if !ship.advance(8 * SLICE) {
        let mean = solve_up_to(QUICK_EXACT_CELLS, &walk, control)?.map(|exact| exact.mean_moves() as u64);
        control.begin("Flying", "moves", mean.map_or(Total::Unknown, Total::About));
        control.report(ship.moves())?;
        while !ship.advance(SLICE) {
            control.report(SLICE)?;
        }
    }
    Ok(ShipResult::new(settings, seed, &ship))
}

fn fly(mut fleet: Fleet, crew: &Crew, control: &Control) -> Result<Tally, Error> {
    let counts_ships = control.progress().0.unit == "ships";
    let done = |share: &Fleet| if counts_ships { share.tally().ships() } else { share.work_done() };
    let mut shares: Vec<Fleet> = (0..crew.threads()).map(|_| fleet.share()).collect();
    crew.for_each(&mut shares, |share| {
        loop {
            let before = done(share);
            let finished = share.advance(SLICE);
            control.report(done(share) - before)?;
            if finished {
                return Ok(());
            }
        }
    })?;
    shares.into_iter().try_for_each(|share| fleet.merge(share))?;
    Ok(fleet.tally().clone())
}

pub fn fleet(settings: &Settings, seed: u64, crew: &Crew, control: &Control) -> Result<FleetResult, Error> {
    let walk = walk(settings, settings.fleet_antimatter())?;
    let exact = solve_up_to(QUICK_EXACT_CELLS, &walk, control)?;
    begin_flying(settings.ships, exact.as_ref(), control);
    let tally = fly(Fleet::new(&walk, settings.ships, seed)?, crew, control)?;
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
    begin_flying(settings.ships * u64::from(settings.runs), exact.as_ref(), control);
    let mut analysis = Analysis::new(settings, &walk, seed);
    while let Some(seed) = analysis.next_seed() {
        analysis.add(&fly(Fleet::new(&walk, settings.ships, seed)?, crew, control)?);
    }
    Ok(analysis.text(exact.as_ref()))
}
