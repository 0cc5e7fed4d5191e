//! Undo and Redo on this tab, and what of that outlasts a restart.

use egui::Context;
use wanderlab_study::Result;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::SchellingTable;

use super::SchellingTab;
use super::experiment::ResultsToStore;
use super::work::{SchellingWork, Viewpoint, stored_scenario};
use crate::commands::View;
use crate::stored_work::StoredWork;
use crate::undo::UndoHistory;

impl SchellingTab {
    pub fn recalled(stored: StoredWork<SchellingTable>, view: View, sweeps_changes: bool) -> Self {
        let history = UndoHistory::from_replaced(stored.replaced.into_iter().map(SchellingWork::from));
        let mut tab = Self { history, ..Self::default() };
        tab.use_scenario(stored.current);
        let has_changes = !tab.player.settings().changes.is_empty();
        tab.experiment.set_makes_changes(sweeps_changes && has_changes);
        tab.view = view;
        tab
    }

    pub fn to_store(&self) -> StoredWork<SchellingTable> {
        StoredWork {
            current: self.last_good_scenario(),
            replaced: self.history.replaced().map(SchellingWork::scenario).collect(),
        }
    }

    /// The round of the user's own town. With the stored scenario, it is all that the run's results follow from.
    pub fn round_to_store(&self) -> u64 {
        self.opened_run.as_ref().map_or(self.player.round_to_return_to(), |opened| opened.own_round)
    }

    pub fn recall_round(&mut self, round: u64) {
        self.player.seek_after_build(round);
    }

    pub fn recall_results(&mut self, ctx: &Context, file: &[u8]) -> Result<()> {
        self.experiment.recall_results(ctx, file)
    }

    /// The experiment's.
    pub fn results_to_store(&self) -> Option<ResultsToStore> {
        self.experiment.results_to_store()
    }

    pub fn is_experiment_running(&self) -> bool {
        self.experiment.is_running()
    }

    /// Settings or a plan with a mistake could not be read back, so the last without one take their place.
    fn last_good_scenario(&self) -> Scenario<SchellingTable> {
        let own = self.own_town();
        let town = match &self.last_good_town {
            Some(last_good) if own.form.preview().validate().is_err() => last_good,
            _ => own,
        };
        let has_plan = self.view == View::Experiment || !self.experiment.is_untouched();
        let plan = if has_plan { self.experiment.last_good_plan(town.form.preview()) } else { None };
        stored_scenario(town, plan)
    }

    /// Makes a step if the work has changed.
    pub fn record_undo_step(&mut self) {
        let work = SchellingWork {
            town: self.player.setup().clone(),
            opened_run: self.opened_run.clone(),
            experiment: self.experiment.work().clone(),
        };
        let viewpoint = Viewpoint { view: self.view, round: self.player.round_to_return_to() };
        // A run of the experiment is not the user's own work.
        let is_replacement = self.player.take_was_replaced() && self.opened_run.is_none();
        self.history.observe(work, viewpoint, is_replacement);
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    pub fn undo(&mut self) {
        if let Some((work, viewpoint)) = self.history.undo() {
            self.restore(work, viewpoint);
        }
    }

    pub fn redo(&mut self) {
        if let Some((work, viewpoint)) = self.history.redo() {
            self.restore(work, viewpoint);
        }
    }

    fn restore(&mut self, work: SchellingWork, viewpoint: Viewpoint) {
        self.view = viewpoint.view;
        self.opened_run = work.opened_run;
        self.player.load(work.town, viewpoint.round);
        self.experiment.restore(work.experiment);
    }
}
