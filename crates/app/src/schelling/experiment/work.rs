//! An experiment's plan and its results, as undoing keeps them.

use wanderlab_schelling::Settings;
use wanderlab_study::schelling::sweep::Plan;

use super::plan::PlanForm;
use super::results::SharedResults;
use crate::schelling::player::TownForm;

#[derive(Clone, Default, PartialEq)]
pub struct ExperimentWork {
    pub(super) form: PlanForm,
    /// Whether each run makes the town's changes in mid-run.
    pub(super) makes_changes: bool,
    pub(super) results: Option<SharedResults>,
}

impl ExperimentWork {
    pub fn of(plan: &Plan, base: &Settings) -> Self {
        Self { form: PlanForm::of(plan, base), makes_changes: !base.changes.is_empty(), results: None }
    }

    /// The settings that its runs start from. They do not depend on how far the town has been played.
    pub(super) fn base(&self, town: &TownForm) -> TownForm {
        if self.makes_changes || town.given().changes.is_empty() {
            return town.clone();
        }
        let mut given = town.given().clone();
        given.changes.clear();
        given.into()
    }

    /// `None` if the user has left the plan alone, or it has a mistake.
    pub fn typed_plan(&self, base: &Settings) -> Option<Plan> {
        if self.form.is_untouched() { None } else { self.form.plan(base).ok() }
    }

    pub fn bytes_not_shared_with(&self, next: &Self) -> usize {
        match &self.results {
            Some(results) if self.results != next.results => results.lock().bytes(),
            _ => 0,
        }
    }
}
