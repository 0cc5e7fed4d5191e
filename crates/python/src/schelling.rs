//! Schellingdale's runs, whole or round by round.

use pyo3::prelude::*;
use wanderlab_present::schelling::{commands, sentences, text};
use wanderlab_schelling::{Action, Colour, Outcome, Place, Until};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::figures::{self, Readings};
use wanderlab_study::schelling::{self, Snapshot};
use wanderlab_study::{Total, Value};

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
        let run = commands::run(request, control)?;
        let parts = [("start", places(&run.start)), ("end", places(&Snapshot::of(&run.town)))].into();
        let scenario = Scenario::of_run(run.town.settings(), run.seed);
        Ok(Answer { parts, ..Answer::new(&run.summary(), text::run(&run), &scenario)? })
    })
}

#[pyfunction]
pub fn history(call: Call) -> PyResult<Vec<u8>> {
    call.watch(|request, control| {
        let (settings, seed) = schelling::request::settings(request, control)?;
        let mut csv = Vec::new();
        let keep = Box::new(|lines: &str| {
            csv.extend(lines.bytes());
            Ok(())
        });
        schelling::run_recorded(settings, seed, keep, None).finish(control)?;
        Ok(csv)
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
            let (settings, seed) = schelling::request::settings(request, control)?;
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
        let (to_row, to_column) = to.map(|to| (to.row, to.column)).unzip();
        Some((round.number, round.colour.name(), action, row, column, to_row, to_column))
    }

    /// Plays the call's `rounds` more, or to the end.
    fn advance(&mut self, call: Call) -> PyResult<()> {
        call.watch(|request, control| {
            let (more, town) = (request.value::<u64>("rounds", Value::count)?, &mut self.town);
            let left = town.settings().max_rounds().saturating_sub(town.rounds());
            control.begin("Running", "rounds", Total::AtMost(left.min(more.unwrap_or(left))));
            let until = more.map_or(Until::End, |more| Until::Round(town.rounds().saturating_add(more)));
            schelling::play(town, until).finish(control)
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
        py.detach(|| Readings::of(&self.town)).named(figures::of_a_board()).to_string()
    }

    fn scenario(&self) -> String {
        Scenario::of_run(self.town.settings(), self.seed).to_string()
    }

    fn headline(&self) -> String {
        sentences::headline(&self.town)
    }
}
