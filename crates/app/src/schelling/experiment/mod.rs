//! The Experiment view: a sweep of the form's settings, drawn as it runs.
//!
//! [`Experiment`]'s other methods are in `controls`, `exports` and `stored`.

mod controls;
mod differences;
mod exports;
mod panels;
mod plan;
mod plan_editor;
mod results;
mod stored;
mod work;

use egui::Context;
use wanderlab_present::schelling::text;
use wanderlab_schelling::Settings;
use wanderlab_study::schelling::Given;
use wanderlab_study::schelling::sweep::{Collected, Plan, Sweep, Variable};
use wanderlab_study::{Error, Result};

pub use self::panels::ClickedRun;
use self::panels::Panels;
use self::plan::PlanForm;
use self::results::SharedResults;
pub use self::stored::ResultsToStore;
pub use self::work::ExperimentWork;
use super::player::{TownForm, TownSetup};
use crate::task::Task;

#[derive(Default)]
pub struct Experiment {
    work: ExperimentWork,
    panels: Panels,
    /// The old results stay until a new plan has passed this.
    validating: Option<Task<Sweep>>,
    running: Option<Task<()>>,
    /// How many runs were finished before a restart, while `running` plays some of those again.
    runs_to_regain: u64,
    /// The click is answered a frame later, when every field has handed over what was typed in it.
    was_run_clicked: bool,
    last_attempt: Option<Attempt>,
    /// Why the last attempt failed, if it did.
    failure: Option<Error>,
    /// The form as it last made sense.
    last_good_form: PlanForm,
}

/// All that decides an experiment.
#[derive(Clone)]
struct Attempt {
    base: TownForm,
    plan: Plan,
    seed: u64,
}

impl Experiment {
    pub fn work(&self) -> &ExperimentWork {
        &self.work
    }

    pub fn restore(&mut self, work: ExperimentWork) {
        if work.results != self.work.results {
            self.running = None;
        }
        self.validating = None;
        self.work = work;
    }

    /// Takes up a scenario's `plan` for its `town`. Results stay if they are of just those.
    pub fn open(&mut self, plan: &Plan, town: &TownSetup) {
        let mut work = ExperimentWork::of(plan, town.form.preview());
        let given = under(plan, &town.form);
        let are_of_these =
            |results: &SharedResults| results.lock().overview.sweep.is_of(&given, plan, town.seed);
        work.results = self.work.results.clone().filter(are_of_these);
        self.restore(work);
    }

    /// Whether each run makes the town's changes in mid-run.
    pub fn makes_changes(&self) -> bool {
        self.work.makes_changes
    }

    pub fn set_makes_changes(&mut self, makes_changes: bool) {
        self.work.makes_changes = makes_changes;
    }

    fn plan(&self, base: &Settings) -> Result<Plan> {
        self.work.form.plan(base)
    }

    pub fn last_good_plan(&self, base: &Settings) -> Option<Plan> {
        self.plan(base).or_else(|_| self.last_good_form.plan(base)).ok()
    }

    /// Stops varying what contradicts the setting `name`, which the user has just put into `given`.
    pub fn make_way_for(&mut self, name: &str, given: &Given) {
        // A rule on the form gives a varied bound its other end.
        let may_stay = |variable: Variable| variable.is_bound() || !variable.gives_way_to(name, given);
        self.work.form.axes.retain(|axis| may_stay(axis.variable));
    }

    pub fn is_untouched(&self) -> bool {
        self.work.form.is_untouched()
    }

    /// For a screen reader. It does not change until every run has finished.
    pub fn spoken(&self) -> String {
        match self.work.results.as_ref().map(SharedResults::lock) {
            Some(results) if results.is_complete() => text::sweep_headline(&results.overview),
            _ => "An experiment, with no results yet.".to_owned(),
        }
    }

    fn start(&mut self, ctx: &Context, attempt: Attempt) {
        self.last_attempt = Some(attempt.clone());
        self.failure = None;
        let Attempt { base, plan, seed } = attempt;
        let checking = Sweep::checking(under(&plan, &base), plan, seed);
        self.validating = Some(Task::start(ctx, checking));
        self.update(ctx);
    }

    fn clear_results(&mut self) {
        self.restore(ExperimentWork { results: None, ..self.work.clone() });
    }

    /// Plays the runs that the results still lack.
    fn go_on(&mut self, ctx: &Context) {
        if let Some(results) = &self.work.results {
            let runs = results.lock().overview.sweep.runs();
            self.runs_to_regain = 0;
            self.running = Some(Task::start(ctx, results.play_up_to(runs)));
        }
    }

    /// Keeps the sweep going, in either view.
    pub fn update(&mut self, ctx: &Context) {
        match Task::poll(&mut self.validating) {
            Some(Ok(sweep)) => {
                self.work.results = Some(Collected::new(&sweep).into());
                self.go_on(ctx);
            }
            Some(Err(error)) => self.failure = Some(error),
            None => {}
        }
        if let Some(ended) = Task::poll(&mut self.running) {
            self.failure = ended.err();
        }
    }

    /// Why these very settings, plan and seed could not be run, if they have been tried.
    fn failure_of(&self, base: &TownForm, plan: &Plan, seed: u64) -> Option<&Error> {
        let attempt = self.last_attempt.as_ref()?;
        let is_same = attempt.base == *base && attempt.plan == *plan && attempt.seed == seed;
        self.failure.as_ref().filter(|_| is_same)
    }
}

/// What a form gives an experiment: all that does not contradict its `plan`. The form itself keeps the rest.
fn under(plan: &Plan, form: &TownForm) -> Given {
    let mut given = form.given().clone();
    plan.clear_its_way(&mut given);
    given
}
