//! An experiment's results across a restart.
//!
//! The file has their own scenario, and as many of their rows as there is room for. Its seed gives the rest again.

use egui::Context;
use serde::{Deserialize, Serialize};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::schelling::sweep::{Collected, Sweep};
use wanderlab_study::{Control, Error, Result};

use super::Experiment;
use super::results::SharedResults;
use crate::task::Task;

/// The results as they stand. It is cheap to compare, and differs whenever their file would.
#[derive(Clone, PartialEq)]
pub struct ResultsToStore {
    results: SharedResults,
    runs_done: u64,
    /// More than that while runs that were finished before a restart are played again.
    runs_to_keep: u64,
}

/// The fields' names are the keys of the stored file.
#[derive(Serialize, Deserialize)]
struct StoredResults {
    /// How many were finished.
    runs: u64,
    scenario: String,
    rows: String,
}

impl ResultsToStore {
    /// With at most that many bytes of rows.
    pub fn file(&self, most_bytes: usize) -> String {
        let results = self.results.lock();
        let file = StoredResults {
            runs: self.runs_to_keep,
            scenario: Scenario::of_sweep(&results.overview.sweep).to_string(),
            rows: results.packed_rows(most_bytes).to_owned(),
        };
        toml::to_string(&file).unwrap_or_default()
    }
}

impl Experiment {
    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn results_to_store(&self) -> Option<ResultsToStore> {
        let results = self.work.results.clone()?;
        let runs_done = results.lock().overview.runs_done();
        let runs_to_regain = if self.is_running() { self.runs_to_regain } else { 0 };
        Some(ResultsToStore { results, runs_done, runs_to_keep: runs_done.max(runs_to_regain) })
    }

    /// Takes up what [`ResultsToStore::file`] gave.
    pub fn recall_results(&mut self, ctx: &Context, file: &[u8]) -> Result<()> {
        let file: StoredResults = toml::from_slice(file).map_err(|_| damaged())?;
        let sweep = sweep_of(&file.scenario)?;
        let results = SharedResults::from(Collected::unpacked(&sweep, &file.rows));
        self.runs_to_regain = file.runs.min(sweep.runs());
        if results.lock().overview.runs_done() < self.runs_to_regain {
            self.running = Some(Task::start(ctx, results.play_up_to(self.runs_to_regain)));
        }
        self.work.results = Some(results);
        Ok(())
    }
}

fn sweep_of(scenario: &str) -> Result<Sweep> {
    let (scenario, _notes) = Scenario::<SchellingTable>::read(scenario.as_bytes())?;
    let plan = scenario.table.sweep.ok_or_else(damaged)?;
    let seed = scenario.seed.ok_or_else(damaged)?;
    Collected::runs_that_fit(&plan)?;
    Sweep::new(scenario.table.given, plan, seed, &Control::default())
}

fn damaged() -> Error {
    Error::input("their file is damaged")
}
