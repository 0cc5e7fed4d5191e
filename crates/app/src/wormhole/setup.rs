//! The map, the settings and the seed, with the exact answers that follow them.

use std::sync::Arc;

use egui::{Context, Ui};
use wanderlab_study::scenario::fresh_seed;
use wanderlab_study::wormhole::{self, ExactResult, SETTINGS, Solution, Wanted};
use wanderlab_study::{Control, Error, Job, Result, setting};
use wanderlab_wormhole::{Position, Settings, Walk};

use crate::task::Task;
use crate::widgets;

/// What is known of a map without flying on it.
pub struct Answers {
    /// Why a single ship cannot fly, if it cannot.
    pub ship_problem: Option<Error>,
    /// The same for a fleet.
    pub fleet_problem: Option<Error>,
    pub solution: Result<Solution>,
    wanted: Wanted,
    /// Each end with the chance of ending there, in reading order.
    shares: Vec<(Position, f64)>,
}

impl Answers {
    /// Whether solving again for `wanted` would add nothing.
    pub fn cover(&self, wanted: Wanted) -> bool {
        self.solution.is_err()
            || ((self.wanted.fields || !wanted.fields) && (self.wanted.what_if || !wanted.what_if))
    }

    pub fn exact(&self) -> Option<&ExactResult> {
        self.solution.as_ref().ok().map(|solution| &solution.answer)
    }

    /// The chance that a voyage ends at `at`, if that is an end.
    pub fn share(&self, at: Position) -> Option<f64> {
        self.shares.binary_search_by_key(&at, |&(end, _)| end).ok().map(|index| self.shares[index].1)
    }
}

pub struct Setup {
    settings: Settings,
    revision: u64,
    pub seed: u64,
    pub is_seed_fixed: bool,
    /// Each with the revision that it is for.
    answers: Option<(u64, Arc<Answers>)>,
    solving: Option<Task<Answers>>,
    revision_being_solved: u64,
    /// The last text that a field refused, and which field.
    refusal: Option<Error>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            revision: 0,
            seed: fresh_seed().unwrap_or_default(),
            is_seed_fixed: false,
            answers: None,
            solving: None,
            revision_being_solved: 0,
            refusal: None,
        }
    }
}

impl Setup {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// It rises with every edit that changes the answers.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Settings) -> R) -> R {
        self.revision += 1;
        change(&mut self.settings)
    }

    pub fn fix_seed(&mut self, seed: Option<u64>) {
        (self.seed, self.is_seed_fixed) = (seed.unwrap_or(self.seed), seed.is_some());
    }

    /// The seed for a new run.
    pub fn next_seed(&mut self) -> u64 {
        if !self.is_seed_fixed {
            self.seed = fresh_seed().unwrap_or(self.seed.wrapping_add(1));
        }
        self.seed
    }

    /// `None` while they are being worked out.
    pub fn answers(&self) -> Option<&Arc<Answers>> {
        self.answers.as_ref().filter(|(revision, _)| *revision == self.revision).map(|(_, answers)| answers)
    }

    pub fn exact(&self) -> Option<&ExactResult> {
        self.answers()?.exact()
    }

    /// The last to be worked out, with the revision that they are for.
    pub fn newest_answers(&self) -> Option<(u64, &Arc<Answers>)> {
        self.answers.as_ref().map(|(revision, answers)| (*revision, answers))
    }

    /// What the solver is doing, if it is at work.
    pub fn stage(&self) -> Option<&'static str> {
        Some(self.solving.as_ref()?.stage().unwrap_or("Reading the map"))
    }

    /// Keeps the answers in step. A solve cannot be stopped, so a new one waits for the last.
    pub fn solve(&mut self, ctx: &Context, wanted: Wanted) {
        self.collect_answers();
        if self.answers().is_none_or(|answers| !answers.cover(wanted)) && self.solving.is_none() {
            let settings = self.settings.clone();
            self.revision_being_solved = self.revision;
            self.solving =
                Some(Task::start(ctx, Job::once(move |control| Ok(answers(&settings, wanted, control)))));
            self.collect_answers();
        }
    }

    fn collect_answers(&mut self) {
        if let Some(result) = Task::poll(&mut self.solving) {
            let failed = |error| Answers {
                ship_problem: None,
                fleet_problem: None,
                solution: Err(error),
                wanted: Wanted::default(),
                shares: Vec::new(),
            };
            self.answers = Some((self.revision_being_solved, Arc::new(result.unwrap_or_else(failed))));
        }
    }

    /// A field for the setting `name`. What it refuses is shown by [`Self::show_refusal`].
    pub fn field(&mut self, ui: &mut Ui, name: &str, width: f32) {
        let Some(setting) = setting::find(SETTINGS, name) else { return };
        let Some(text) = widgets::setting_field(ui, setting, &self.settings, width) else { return };
        let mut edited = self.settings.clone();
        self.refusal = setting.enter(&mut edited, &text).and_then(|()| Ok(edited.validate()?)).err();
        if self.refusal.is_none() {
            // The exact answers do not depend on how many ships fly, or how often.
            self.revision += u64::from(!matches!(name, "ships" | "runs"));
            self.settings = edited;
        }
    }

    pub fn seed_field(&mut self, ui: &mut Ui) {
        if let Some(seed) = widgets::seed_field(ui, "Wormhole seed", self.seed, 112.0) {
            self.refusal = seed.map(|seed| self.fix_seed(Some(seed))).err();
        }
    }

    pub fn show_refusal(&self, ui: &mut Ui, names: &[&str]) {
        if let Some(error) =
            self.refusal.as_ref().filter(|error| error.setting.is_some_and(|name| names.contains(&name)))
        {
            widgets::problem(ui, error);
        }
    }
}

fn answers(settings: &Settings, wanted: Wanted, control: &Control) -> Answers {
    let ship_problem = Walk::new(&settings.map, settings.ship_antimatter()).err().map(Error::from);
    let fleet_problem = Walk::new(&settings.map, settings.fleet_antimatter()).err().map(Error::from);
    let solution = wormhole::solve(settings.clone(), wanted).finish(control);
    let ends = solution.iter().flat_map(|solution| solution.answer.ends());
    let shares = ends.map(|end| (end.position(), end.probability)).collect();
    Answers { ship_problem, fleet_problem, solution, wanted, shares }
}
