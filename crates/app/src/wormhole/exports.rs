//! The files that hold the exact picture, and the fleet's times beside it.

use wanderlab_study::control::Control;
use wanderlab_study::wormhole::files::{self, Findings};
use wanderlab_study::wormhole::times::{ExactTimes, Times};
use wanderlab_study::wormhole::{ExactResult, FleetResult, Survey, Wanted, jobs};
use wanderlab_study::{Error, report};

use super::setup::Setup;
use crate::desk::Export;

const NEEDS_A_FLEET: &str = "ships wander too long on this map for the exact times; fly a fleet first";

pub fn fields(setup: &Setup) -> Result<Export, Error> {
    let survey = survey_later(setup, Wanted { fields: true, ..Wanted::default() }, false)?;
    let write = move || {
        let Survey { answer, fields, .. } = survey()?;
        let fields = fields.ok_or_else(|| Error::failure("the fields were not worked out"))?;
        files::fields_csv(&answer.settings.map, &fields)
    };
    Ok(Export { name: "fields.csv".to_owned(), content: Box::new(write) })
}

pub fn histogram(setup: &Setup, fleet: Option<&FleetResult>) -> Result<Export, Error> {
    if fleet.is_none() && setup.exact().is_some_and(|answer| ExactTimes::begin(answer, None).is_none()) {
        return Err(Error::input(NEEDS_A_FLEET));
    }
    of_findings("histogram.csv", setup, fleet, Wanted::default(), |findings| {
        if findings.flown().is_none() && findings.exact_times().is_none() {
            return Err(Error::input(NEEDS_A_FLEET));
        }
        Ok(findings.histogram_csv().into_bytes())
    })
}

pub fn report(setup: &Setup, fleet: Option<&FleetResult>) -> Result<Export, Error> {
    of_findings(report::PAGE, setup, fleet, Wanted::ALL, |findings| {
        report::of_wormhole(findings, &Control::default()).map(report::page_of)
    })
}

fn of_findings(
    name: &str,
    setup: &Setup,
    fleet: Option<&FleetResult>,
    wanted: Wanted,
    write: fn(Findings) -> Result<Vec<u8>, Error>,
) -> Result<Export, Error> {
    let (survey, fleet) = (survey_later(setup, wanted, fleet.is_some())?, fleet.cloned());
    let content = move || {
        let survey = survey().map(|survey| {
            let estimated = || fleet.as_ref().map(|fleet| Times::Estimated(fleet.tally.clone(), fleet.seed));
            Survey { times: exact_times(&survey.answer).or_else(estimated), ..survey }
        });
        match &fleet {
            Some(fleet) => write(Findings::Fleet(fleet, survey.as_ref().ok())),
            None => write(Findings::Exact(&survey?)),
        }
    };
    Ok(Export { name: name.to_owned(), content: Box::new(content) })
}

/// Puts off solving until the user has chosen a place, but refuses at once a map that is known to have no
/// survey, unless it `is_optional`.
fn survey_later(
    setup: &Setup,
    wanted: Wanted,
    is_optional: bool,
) -> Result<impl FnOnce() -> Result<Survey, Error> + Send + use<>, Error> {
    let known = setup.answers().filter(|answers| answers.cover(wanted)).map(|answers| answers.survey.clone());
    if let Some(Err(error)) = known.as_ref().filter(|_| !is_optional) {
        return Err(error.clone());
    }
    let settings = setup.settings().clone();
    Ok(move || {
        let mut survey = known.unwrap_or_else(|| {
            let walk = jobs::walk(&settings, settings.fleet_antimatter())?;
            Survey::solve(&settings, &walk, wanted, &Control::default())
        })?;
        // The number of ships may have changed since the map was solved.
        survey.answer.settings = settings;
        Ok(survey)
    })
}

fn exact_times(answer: &ExactResult) -> Option<Times> {
    let mut times = ExactTimes::begin(answer, None)?;
    let has_arrived = std::iter::repeat_with(|| times.advance()).flatten().next()?;
    has_arrived.then_some(Times::Exact(times))
}
