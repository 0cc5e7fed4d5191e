//! Schellingdale's runs, whole or round by round.

use pyo3::prelude::*;
use serde_json::Value;
use wanderlab_schelling::{Action, Colour, Outcome, Place, Until};
use wanderlab_study::control::Total;
use wanderlab_study::measures::{FIGURES, MEASURES};
use wanderlab_study::picture::board::Snapshot;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::{jobs, sentences};
use wanderlab_study::setting::number;
use wanderlab_study::{request, sweep, typed};

use crate::call::{Answer, Call};

/// Added to a place's code if its inhabitant is unhappy.
pub const UNHAPPY: u8 = 4;

/// A code for each place in reading order: 0 if it is empty, 1 for a red and 2 for a green.
pub fn places(snapshot: &Snapshot) -> Vec<u8> {
    let code = |(inhabitant, is_unhappy): (Option<Colour>, bool)| {
        inhabitant.map_or(0, |colour| colour as u8 + 1 + UNHAPPY * u8::from(is_unhappy))
    };
    snapshot.places().map(code).collect()
}

#[pyfunction]
pub fn run(call: Call) -> PyResult<Answer> {
    call.watch(|request, control| {
        let run = request::schelling::run(request, control)?;
        let parts = [("start", places(&run.start_board)), ("end", places(&Snapshot::of(&run.town)))].into();
        Ok(Answer {
            json: run.json().to_string(),
            text: run.text(),
            scenario: Scenario::of_run(run.town.settings(), run.seed).to_string(),
            parts,
        })
    })
}

#[pyfunction]
pub fn history(call: Call) -> PyResult<Vec<u8>> {
    call.watch(|request, control| {
        let (settings, seed) = request::schelling::settings(request, control)?;
        jobs::history(&settings, seed, control)
    })
}

/// The fields of `schelling.Round`.
type Round = (u64, &'static str, &'static str, u32, u32, Option<u32>, Option<u32>);

#[pyclass(module = "wanderlab._engine")]
pub struct Town {
    town: wanderlab_schelling::Town,
    #[pyo3(get)]
    seed: u64,
}

#[pymethods]
impl Town {
    #[new]
    fn new(call: Call) -> PyResult<Self> {
        call.watch(|request, control| {
            let (settings, seed) = request::schelling::settings(request, control)?;
            Ok(Self { town: wanderlab_schelling::Town::new(&settings, seed)?, seed })
        })
    }

    fn step(&mut self) -> Option<Round> {
        let round = self.town.step()?;
        let (action, to) = match round.action {
            Action::Happy => ("happy", None),
            Action::Moved(to) => ("moved", Some(to)),
            Action::NowhereToGo => ("nowhere_to_go", None),
        };
        let Place { row, column } = round.place;
        Some((
            round.number,
            round.colour.name(),
            action,
            row,
            column,
            to.map(|to| to.row),
            to.map(|to| to.column),
        ))
    }

    /// Plays the call's `rounds` more, or to the end.
    fn advance(&mut self, call: Call) -> PyResult<()> {
        call.watch(|request, control| {
            let (more, town) = (request.value::<u64>("rounds", typed::count)?, &mut self.town);
            let left = town.settings().max_rounds().saturating_sub(town.rounds());
            control.begin("Running", "rounds", Total::AtMost(left.min(more.unwrap_or(left))));
            let until = more.map_or(Until::End, |more| Until::Round(town.rounds().saturating_add(more)));
            jobs::play(town, until, control, None)
        })
    }

    /// The rounds, the moves and the outcome.
    fn standing(&self) -> (u64, u64, Option<&'static str>) {
        (self.town.rounds(), self.town.moves(), self.town.outcome().map(Outcome::name))
    }

    fn places(&self, py: Python) -> Vec<u8> {
        py.detach(|| places(&Snapshot::of(&self.town)))
    }

    /// The figures and the measures, as JSON.
    fn figures(&self, py: Python) -> String {
        let names = FIGURES.iter().chain(&MEASURES).map(|measure| measure.name);
        let values = py.detach(|| sweep::readings(&self.town)).map(|value| value.map(number));
        names.zip(values).collect::<Value>().to_string()
    }

    fn scenario(&self) -> String {
        Scenario::of_run(self.town.settings(), self.seed).to_string()
    }

    fn headline(&self) -> String {
        sentences::headline(&self.town)
    }
}
