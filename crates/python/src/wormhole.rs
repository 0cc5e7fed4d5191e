//! The wormhole's jobs.

use std::collections::BTreeMap;

use pyo3::prelude::*;
use wanderlab_study::report::plot_of_times;
use wanderlab_study::request::wormhole::Job;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::Layer;
use wanderlab_study::wormhole::files::Findings;

use crate::call::{Answer, Call};

fn answer(job: &Job, json: &serde_json::Value, text: String) -> Answer {
    let scenario = Scenario::of_wormhole(&job.settings, Some(job.seed)).to_string();
    Answer { json: json.to_string(), text, scenario, parts: BTreeMap::new() }
}

#[pyfunction]
pub fn ship(call: Call) -> PyResult<Answer> {
    call.watch(|request, control| {
        let job = Job::new(request, control)?;
        job.ship().map(|ship| answer(&job, &ship.json(), ship.text()))
    })
}

#[pyfunction]
pub fn fleet(call: Call) -> PyResult<Answer> {
    call.watch(|request, control| {
        let job = Job::new(request, control)?;
        let fleet = job.fleet()?;
        let findings = Findings::Fleet(&fleet, None);
        let parts = [
            ("histogram", findings.histogram_csv().into()),
            ("plot", plot_of_times(findings)?.unwrap_or_default()),
        ];
        Ok(Answer { parts: parts.into(), ..answer(&job, &fleet.json(), fleet.text()) })
    })
}

#[pyfunction]
pub fn exact(call: Call) -> PyResult<Answer> {
    call.watch(|request, control| {
        let job = Job::new(request, control)?;
        let survey = job.exact(true)?;
        // Each field in turn, for every cell in reading order.
        let mut values = Vec::new();
        for (fields, field) in
            survey.fields.iter().flat_map(|fields| Layer::FIELDS.map(|field| (fields, field)))
        {
            control.check()?;
            let cells = job.settings.map.cells();
            values.extend(cells.flat_map(|(at, _)| fields.get(field, at).unwrap_or(f64::NAN).to_le_bytes()));
        }
        let parts = [("fields", values), ("columns", job.settings.map.columns().to_string().into())];
        let scenario = Findings::Exact(&survey).scenario().to_string();
        Ok(Answer { json: survey.json().to_string(), text: survey.text(), scenario, parts: parts.into() })
    })
}

#[pyfunction]
pub fn analyze(call: Call) -> PyResult<Answer> {
    call.watch(|request, control| {
        let job = Job::new(request, control)?;
        let analysis = job.analyze(request.out())?;
        Ok(answer(&job, &analysis, analysis["text"].as_str().unwrap_or_default().to_owned()))
    })
}

/// The map in plain rows.
#[pyfunction]
pub fn map_of(call: Call) -> PyResult<String> {
    call.watch(|request, control| Ok(Job::new(request, control)?.settings.map.to_string()))
}
