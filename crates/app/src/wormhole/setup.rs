//! The map, the settings and the seed, with the exact answers that follow them.

use std::sync::Arc;

use egui::{Context, Ui};
use wanderlab_study::wormhole::{ExactResult, SETTINGS};
use wanderlab_study::{Error, fresh_seed, setting, typed};
use wanderlab_wormhole::{Exact, Settings, Walk};

use crate::task::Task;
use crate::widgets;

/// What is known of a map without flying on it.
pub struct Answers {
    /// Why a single ship cannot fly, if it cannot.
    pub ship_problem: Option<Error>,
    /// The same for a fleet.
    pub fleet_problem: Option<Error>,
    pub exact: Result<ExactResult, Error>,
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
        self.answers()?.exact.as_ref().ok()
    }

    /// Keeps the answers in step. A solve cannot be stopped, so a new one waits for the last.
    pub fn solve(&mut self, ctx: &Context) {
        self.collect_answers();
        if self.answers().is_none() && self.solving.is_none() {
            let settings = self.settings.clone();
            self.revision_being_solved = self.revision;
            self.solving = Some(Task::at_once(ctx, move || Ok(answers(&settings))));
            self.collect_answers();
        }
    }

    fn collect_answers(&mut self) {
        if let Some(result) = Task::poll(&mut self.solving) {
            let failed = |error| Answers { ship_problem: None, fleet_problem: None, exact: Err(error) };
            self.answers = Some((self.revision_being_solved, Arc::new(result.unwrap_or_else(failed))));
        }
    }

    /// A field for the setting `name`. What it refuses is shown by [`Self::show_refusal`].
    pub fn field(&mut self, ui: &mut Ui, name: &str, label: &str, value: &str, width: f32) {
        let Some((text, setting)) =
            widgets::field(ui, label, value, width).zip(setting::find(SETTINGS, name))
        else {
            return;
        };
        let mut edited = self.settings.clone();
        self.refusal = setting.set(&mut edited, &text).and_then(|()| Ok(edited.validate()?)).err();
        if self.refusal.is_none() {
            // The exact answers do not depend on how many ships fly, or how often.
            self.revision += u64::from(!matches!(name, "ships" | "runs"));
            self.settings = edited;
        }
    }

    pub fn seed_field(&mut self, ui: &mut Ui) {
        if let Some(text) = widgets::field(ui, "Wormhole seed", &self.seed.to_string(), 112.0) {
            self.refusal = typed::count(&text)
                .map(|seed| self.fix_seed(Some(seed)))
                .map_err(|error| error.about("seed"))
                .err();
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

fn answers(settings: &Settings) -> Answers {
    let walk = Walk::new(&settings.map, settings.fleet_antimatter()).map_err(Error::from);
    Answers {
        ship_problem: Walk::new(&settings.map, settings.ship_antimatter()).err().map(Error::from),
        fleet_problem: walk.as_ref().err().cloned(),
        exact: walk.and_then(|walk| Ok(ExactResult::new(settings, &walk, Exact::solve(&walk)?))),
    }
}
