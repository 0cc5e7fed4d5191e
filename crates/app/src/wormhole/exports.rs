//! The files that hold the exact picture, and the fleet's times beside it.

use wanderlab_present::report::PAGE;
use wanderlab_study::wormhole::times::ExactTimes;
use wanderlab_study::wormhole::{self, Findings, FleetResult, Solution, Wanted};
use wanderlab_study::{Error, Job, Result};

use super::setup::Setup;
use crate::platform::Export;

const NEEDS_A_FLEET: &str = "ships wander too long on this map for the exact times; fly a fleet first";

pub fn fields(setup: &Setup) -> Result<Export> {
    let csv = |Solution { answer, fields, .. }| -> String {
        fields.iter().flat_map(|fields| wormhole::fields_csv(&answer.settings.map, fields)).collect()
    };
    Ok(Export::of("fields.csv", solution(setup, Wanted { fields: true, ..Wanted::default() })?.map(csv)))
}

pub fn histogram(setup: &Setup, fleet: Option<&FleetResult>) -> Result<Export> {
    if fleet.is_none() && setup.exact().is_some_and(ExactTimes::are_out_of_reach) {
        return Err(Error::input(NEEDS_A_FLEET));
    }
    let csv = findings(setup, fleet, Wanted::default())?.then(|findings, _| {
        match findings.fleet.is_some() || findings.times().is_some() {
            true => Ok(Job::ready(findings.histogram_csv())),
            false => Err(Error::input(NEEDS_A_FLEET)),
        }
    });
    Ok(Export::of("histogram.csv", csv))
}

pub fn report(setup: &Setup, fleet: Option<&FleetResult>) -> Result<Export> {
    let html = findings(setup, fleet, Wanted::ALL)?.then(|findings, control| {
        Ok(Job::ready(wanderlab_present::wormhole::report(&findings, control)?.html))
    });
    Ok(Export::of(PAGE, html))
}

/// A fleet has findings even on a map that cannot be solved.
fn findings(setup: &Setup, fleet: Option<&FleetResult>, wanted: Wanted) -> Result<Job<'static, Findings>> {
    let (settings, fleet) = (fleet.map_or(setup.settings(), |fleet| &fleet.settings).clone(), fleet.cloned());
    let solving = match solution(setup, wanted) {
        Err(_) if fleet.is_some() => Job::ready(None),
        solving => solving?.map(Some),
    };
    Ok(solving.then(|solution, _| Ok(Findings { settings, fleet, solution }.with_times())))
}

/// Refuses at once a map that is known to have none.
fn solution(setup: &Setup, wanted: Wanted) -> Result<Job<'static, Solution>> {
    match setup.answers().filter(|answers| answers.cover(wanted)) {
        Some(answers) => answers.solution.clone().map(Job::ready),
        None => Ok(wormhole::solve(setup.settings().clone(), wanted)),
    }
}
