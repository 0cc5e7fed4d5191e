//! The map, the settings and the seed, with the exact answers that follow them.

use std::sync::Arc;

use egui::{Context, Ui};
use wanderlab_present::wormhole::examples::EXAMPLES;
use wanderlab_present::wormhole::text::is_shielded;
use wanderlab_study::scenario::fresh_seed;
use wanderlab_study::wormhole::{self, ExactResult, QUICK_EXACT_CELLS, SETTINGS, Solution, Wanted, as_fleet};
use wanderlab_study::{Control, Error, Job, Result, setting};
use wanderlab_wormhole::{Map, Position, Settings};

use crate::task::Task;
use crate::undo::Shared;
use crate::widgets;

/// What is known of a map without flying on it.
#[derive(Clone)]
pub struct Answers {
    settings: Shared<Settings>,
    /// Why a single ship cannot fly, if it cannot.
    pub ship_problem: Option<Error>,
    /// The same for a fleet.
    pub fleet_problem: Option<Error>,
    pub solution: Result<Solution>,
    /// The single ship's mean moves, if they came quickly.
    pub ship_moves: Option<f64>,
    /// Whether the map has antimatter that is a wall to it.
    pub is_shielded: bool,
    wanted: Wanted,
    /// Each end with the chance of ending there, in reading order.
    shares: Vec<(Position, f64)>,
}

/// Whether they have the same map, and the same rules of moving.
pub fn have_one_course(a: &Settings, b: &Settings) -> bool {
    (a.directions, a.on_wall, a.max_moves) == (b.directions, b.on_wall, b.max_moves) && a.map == b.map
}

/// Whether one factorisation serves both.
fn have_one_walk(a: &Settings, b: &Settings) -> bool {
    a.on_antimatter == b.on_antimatter && have_one_course(a, b)
}

impl Answers {
    /// The same answers under settings that have the same walk.
    fn under(&self, settings: &Shared<Settings>) -> Self {
        let mut answers = Self { settings: settings.clone(), ..self.clone() };
        answers.solution.iter_mut().for_each(|solution| solution.answer.settings = Settings::clone(settings));
        answers
    }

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
    settings: Shared<Settings>,
    revision: u64,
    /// Undoing brings back an old revision, so a new one is counted on from the highest.
    highest_revision: u64,
    /// Whether a map of the user's own has been replaced whole since this was last cleared.
    pub was_replaced: bool,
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
            settings: Shared::default(),
            revision: 0,
            highest_revision: 0,
            was_replaced: false,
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

    pub fn cells(&self) -> u64 {
        u64::from(self.settings.map.rows()) * u64::from(self.settings.map.columns())
    }

    /// It changes with every edit that changes the answers.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn shared_settings(&self) -> &Shared<Settings> {
        &self.settings
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut edited = self.settings().clone();
        change(&mut edited);
        // Results do not depend on how many ships will fly next, or how often.
        if !have_one_walk(&edited, &self.settings)
            || edited.seconds_per_move != self.settings.seconds_per_move
        {
            self.highest_revision += 1;
            self.revision = self.highest_revision;
        }
        self.settings = edited.into();
    }

    pub fn replace_map(&mut self, map: Map) {
        let old = &self.settings.map;
        let is_built_in = *old == Map::default()
            || EXAMPLES.iter().any(|example| example.settings().is_ok_and(|own| own.map == *old));
        self.was_replaced |= !is_built_in && *old != map;
        self.edit(|settings| settings.map = map);
    }

    /// Takes the map and the rules of moving from `other`.
    pub fn replace_course(&mut self, other: Settings) {
        let is_built_in = |own: &Settings| have_one_course(own, &self.settings);
        let examples = EXAMPLES.iter().filter_map(|example| example.settings().ok());
        self.was_replaced |=
            !examples.chain([Settings::default(), other.clone()]).any(|own| is_built_in(&own));
        self.replace_map(other.map);
        self.edit(|own| {
            (own.directions, own.on_wall, own.max_moves) = (other.directions, other.on_wall, other.max_moves)
        });
    }

    /// Goes back to settings that had `revision`, or else gives them one.
    pub fn restore(&mut self, settings: Shared<Settings>, revision: Option<u64>) {
        self.highest_revision += 1;
        (self.settings, self.revision, self.refusal) =
            (settings, revision.unwrap_or(self.highest_revision), None);
    }

    pub fn fix_seed(&mut self, seed: Option<u64>) {
        (self.seed, self.is_seed_fixed) = (seed.unwrap_or(self.seed), seed.is_some());
    }

    /// The seed for a new run.
    pub fn next_seed(&mut self) -> u64 {
        self.refusal = None;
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
        if let Some((revision, answers)) = &mut self.answers
            && *revision != self.revision
            && have_one_walk(&answers.settings, &self.settings)
        {
            (*revision, *answers) = (self.revision, Arc::new(answers.under(&self.settings)));
        }
        if self.answers().is_none_or(|answers| !answers.cover(wanted)) && self.solving.is_none() {
            let settings = self.settings.clone();
            // A small map is solved within the frame, so that its figures do not flicker under the brush.
            let is_small = self.cells() <= 400 && settings.max_moves < Some(10_000);
            let start = if is_small { Task::start } else { Task::announced };
            self.revision_being_solved = self.revision;
            self.solving =
                Some(start(ctx, Job::once(move |control| Ok(answers(&settings, wanted, control)))));
            self.collect_answers();
        }
    }

    fn collect_answers(&mut self) {
        if let Some(result) = Task::poll(&mut self.solving) {
            let failed = |error| Answers {
                settings: self.settings.clone(),
                ship_problem: None,
                fleet_problem: None,
                solution: Err(error),
                ship_moves: None,
                is_shielded: false,
                wanted: Wanted::default(),
                shares: Vec::new(),
            };
            self.answers = Some((self.revision_being_solved, Arc::new(result.unwrap_or_else(failed))));
        }
    }

    /// A field for the setting `name`. What it refuses is shown by [`Self::show_refusal`].
    pub fn field(&mut self, ui: &mut Ui, name: &str, width: f32) {
        let Some(setting) = setting::find(SETTINGS, name) else { return };
        let typed = widgets::setting_field(ui, setting, self.settings(), width);
        widgets::drop_if_retyped(ui, &mut self.refusal);
        let Some(text) = typed else { return };
        self.enter(ui, |settings| setting.enter(settings, &text));
    }

    /// Makes a change that may be refused.
    pub fn enter(&mut self, ui: &Ui, change: impl FnOnce(&mut Settings) -> Result<()>) {
        let mut edited = self.settings().clone();
        self.refusal = change(&mut edited).and_then(|()| Ok(edited.validate()?)).err();
        match self.refusal {
            Some(_) => widgets::hold_this_press(ui),
            None => self.edit(|settings| *settings = edited),
        }
    }

    pub fn seed_field(&mut self, ui: &mut Ui) {
        if let Some(seed) = widgets::seed_field(ui, "Wormhole seed", self.seed, 112.0) {
            self.refusal = seed.map(|seed| self.fix_seed(Some(seed))).err();
            self.refusal.iter().for_each(|_| widgets::hold_this_press(ui));
        }
    }

    /// Tells whether there is one.
    pub fn show_refusal(&self, ui: &mut Ui, names: &[&str]) -> bool {
        let refusal =
            self.refusal.as_ref().filter(|error| error.setting.is_some_and(|name| names.contains(&name)));
        refusal.inspect(|error| widgets::problem(ui, error)).is_some()
    }
}

fn answers(settings: &Shared<Settings>, wanted: Wanted, control: &Control) -> Answers {
    let ship_problem = settings.walk(settings.ship_antimatter()).err().map(Error::from);
    let fleet_problem = settings.walk(settings.fleet_antimatter()).err().map(Error::from);
    let solution = wormhole::solve(Settings::clone(settings), wanted).finish(control);
    let ends = solution.iter().flat_map(|solution| solution.answer.ends());
    let shares = ends.map(|end| (end.position(), end.probability)).collect();
    let is_shielded = is_shielded(settings);
    let mean = |solution: &Solution| solution.answer.exact.mean_moves();
    let ship_moves = solution.as_ref().ok().and_then(|solution| match is_shielded {
        true if solution.answer.walk.open_cells() > QUICK_EXACT_CELLS => None,
        true => {
            wormhole::solve(as_fleet(settings), Wanted::default()).finish(control).ok().as_ref().map(mean)
        }
        false => Some(mean(solution)),
    });
    Answers {
        settings: settings.clone(),
        ship_problem,
        fleet_problem,
        solution,
        ship_moves,
        is_shielded,
        wanted,
        shares,
    }
}
