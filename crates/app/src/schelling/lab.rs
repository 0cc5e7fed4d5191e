//! The settings, the one or two runs that follow from them, and what those runs are doing.

use std::time::Duration;

use egui::Ui;
use wanderlab_schelling::{Colour, Movement, Outcome, Place, Rule, Settings, Town};
use wanderlab_study::schelling::use_board;
use wanderlab_study::{Error, fresh_seed};
use web_time::Instant;

use super::run::Run;
use crate::task::Task;

/// How much of a frame goes to playing rounds.
const FRAME_BUDGET: Duration = Duration::from_millis(8);
/// The longest that a replay should take, in seconds.
const REPLAY: f64 = 4.0;
/// In rounds a second.
pub const SPEEDS: [f64; 13] =
    [1.0, 3.0, 10.0, 30.0, 100.0, 300.0, 1e3, 3e3, 1e4, 3e4, 1e5, 1e6, f64::INFINITY];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    Rest,
    /// With the round that the speed allows by now.
    Converge(f64),
    Round(u64),
    NextMove,
}

pub struct Lab {
    settings: Settings,
    seed: u64,
    is_comparing: bool,
    /// The first has `settings`. The second, when comparing, has the other version.
    runs: Vec<Run>,
    /// Whether `runs` are still for earlier settings, and no new ones are being built.
    is_stale: bool,
    building: Option<Task<Vec<Run>>>,
    problem: Option<Error>,
    goal: Goal,
    /// Whether the runs being built are to be played at once.
    plays_when_built: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
    /// Each rises whenever a picture of the start, or of the present, would change.
    pub revisions: [u64; 2],
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            seed: fresh_seed().unwrap_or_default(),
            is_comparing: false,
            runs: Vec::new(),
            is_stale: true,
            building: None,
            problem: None,
            goal: Goal::Rest,
            plays_when_built: false,
            speed: 8,
            revisions: [0; 2],
        }
    }
}

impl Lab {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    pub fn goal(&self) -> Goal {
        self.goal
    }

    pub fn is_comparing(&self) -> bool {
        self.is_comparing
    }

    /// Why the settings cannot be run.
    pub fn problem(&self) -> Option<&Error> {
        self.problem.as_ref()
    }

    /// Whether the runs are those of the settings.
    pub fn is_ready(&self) -> bool {
        !self.is_stale && self.building.is_none() && self.problem.is_none()
    }

    pub fn check_ready(&self) -> Result<(), Error> {
        let reason = || self.problem.clone().unwrap_or_else(|| Error::input("the board is not ready yet"));
        if self.is_ready() { Ok(()) } else { Err(reason()) }
    }

    pub fn round(&self) -> u64 {
        self.runs.iter().map(|run| run.town().rounds()).max().unwrap_or(0)
    }

    pub fn can_go_on(&self) -> bool {
        self.is_ready() && self.runs.iter().any(|run| run.town().outcome().is_none())
    }

    pub fn is_at_limit(&self) -> bool {
        self.is_ready() && self.runs.iter().any(|run| run.town().outcome() == Some(Outcome::Limit))
    }

    /// The rule in force now, which is the one that the form shows.
    pub fn rule(&self, colour: Colour) -> Rule {
        self.runs
            .first()
            .filter(|_| self.is_ready())
            .map_or(self.settings.rule(colour), |run| run.town().rule(colour))
    }

    /// Takes a scenario as it is, changes included.
    pub fn load(&mut self, settings: Settings, seed: Option<u64>) {
        (self.settings, self.seed) = (settings, seed.unwrap_or(self.seed));
        (self.is_stale, self.goal, self.plays_when_built) = (true, Goal::Rest, false);
    }

    /// Plays a run that is known to last `rounds`, at a speed that soon brings its end.
    pub fn replay(&mut self, settings: Settings, seed: u64, rounds: u64) {
        self.load(settings, Some(seed));
        self.speed = SPEEDS.partition_point(|&speed| speed * REPLAY < rounds as f64);
        (self.is_comparing, self.plays_when_built) = (false, true);
    }

    /// Starts again with the rules in force now, and with what `change` does to the settings.
    pub fn edit<R>(&mut self, change: impl FnOnce(&mut Settings) -> R) -> R {
        let mut settings = self.settings.clone();
        if !settings.changes.is_empty() {
            [settings.red_rule, settings.green_rule] = Colour::BOTH.map(|colour| Some(self.rule(colour)));
            settings.changes.clear();
        }
        let result = change(&mut settings);
        self.load(settings, None);
        result
    }

    pub fn set_seed(&mut self, seed: u64) {
        self.edit(|_| {});
        self.seed = seed;
    }

    pub fn new_board(&mut self) {
        self.edit(|settings| {
            if let Some(board) = settings.board.take() {
                [settings.reds, settings.greens] = Colour::BOTH.map(|colour| Some(board.count(colour)));
            }
        });
        self.seed = fresh_seed().unwrap_or(self.seed.wrapping_add(1));
    }

    pub fn set_comparing(&mut self, is_comparing: bool) {
        self.is_comparing = is_comparing;
        self.is_stale = true;
    }

    fn is_under_way(&self) -> bool {
        self.is_ready() && self.round() > 0
    }

    /// Before the first round this edits the settings; later it is a change in mid-run.
    pub fn set_rule(&mut self, colour: Colour, rule: Rule) -> Result<(), Error> {
        if self.is_under_way() {
            return self.change(|town| town.set_rule(colour, rule));
        }
        self.set_starting_rule(colour, rule);
        Ok(())
    }

    pub fn set_starting_rule(&mut self, colour: Colour, rule: Rule) {
        self.edit(|settings| {
            *[&mut settings.red_rule, &mut settings.green_rule][colour as usize] = Some(rule)
        });
    }

    /// Before the first round this draws the starting board; later it is a change in mid-run.
    pub fn paint(&mut self, painted: &[(Place, Option<Colour>)]) -> Result<(), Error> {
        if self.is_under_way() {
            return self.change(|town| town.paint(painted));
        }
        let shown = self.runs.first().filter(|_| self.is_ready()).map(|run| run.town().board());
        let Some(mut board) = shown.or(self.settings.board.as_ref()).cloned() else { return Ok(()) };
        painted.iter().try_for_each(|&(place, inhabitant)| board.set(place, inhabitant))?;
        self.edit(|settings| use_board(settings, board));
        Ok(())
    }

    fn change(
        &mut self,
        alter: impl Fn(&mut Town) -> Result<(), wanderlab_schelling::Error>,
    ) -> Result<(), Error> {
        self.runs.iter_mut().try_for_each(|run| run.change(&alter))?;
        self.settings.changes = self.runs[0].town().settings().changes.clone();
        self.refresh();
        Ok(())
    }

    /// Doubles the round limit, or raises it to the usual one, and runs on.
    pub fn go_on(&mut self) {
        self.settings.max_rounds = None;
        let limit = (2 * self.round()).max(self.settings.max_rounds()).min(Settings::MAX_ROUNDS);
        self.runs.iter_mut().for_each(|run| run.set_max_rounds(limit));
        self.settings.max_rounds = Some(limit);
        self.converge();
    }

    pub fn converge(&mut self) {
        self.goal = Goal::Converge(self.round() as f64 + 1.0);
    }

    pub fn next_move(&mut self) {
        self.goal = Goal::NextMove;
    }

    /// A run that lags behind the other catches up.
    pub fn pause(&mut self) {
        self.goal = Goal::Round(self.round());
    }

    pub fn step(&mut self) {
        self.runs.iter_mut().for_each(Run::step);
        self.goal = Goal::Rest;
        self.refresh();
    }

    pub fn seek(&mut self, round: u64) {
        self.problem = self.runs.iter_mut().try_for_each(|run| run.jump_towards(round)).err();
        self.goal = Goal::Round(round);
    }

    fn refresh(&mut self) {
        self.runs.iter_mut().for_each(|run| run.refresh(self.goal != Goal::Rest));
        self.revisions[1] += 1;
    }

    /// Does this frame's share of whatever is under way.
    pub fn work(&mut self, ui: &Ui) {
        self.build(ui);
        if self.is_ready() && std::mem::take(&mut self.plays_when_built) {
            self.converge();
        }
        if !self.is_ready() || self.goal == Goal::Rest {
            return;
        }
        let (deadline, round) = (Instant::now() + FRAME_BUDGET, self.round());
        if let Goal::Converge(allowed) = &mut self.goal {
            // A run that cannot keep up does not build a debt of rounds.
            let elapsed = f64::from(ui.input(|input| input.stable_dt).clamp(1e-3, 0.25));
            *allowed = allowed.min(round as f64 + 1.0) + SPEEDS[self.speed] * elapsed;
        }
        let arrived = loop {
            let arrived = self.advance();
            if arrived || Instant::now() >= deadline {
                break arrived;
            }
        };
        let is_over = !self.can_go_on();
        self.goal = match self.goal {
            Goal::NextMove if arrived => Goal::Round(self.round()),
            Goal::Round(_) if arrived => Goal::Rest,
            _ if is_over => Goal::Rest,
            goal => goal,
        };
        if self.round() != round || !matches!(self.goal, Goal::Converge(_)) {
            self.refresh();
        }
        ui.ctx().request_repaint();
    }

    /// Plays a slice of each run. Returns true once they are where the goal wants them.
    fn advance(&mut self) -> bool {
        let round = match self.goal {
            Goal::Rest => return true,
            Goal::NextMove => {
                return self
                    .runs
                    .iter_mut()
                    .find(|run| run.town().outcome().is_none())
                    .is_none_or(Run::advance_to_move);
            }
            Goal::Converge(allowed) => allowed as u64,
            Goal::Round(round) => round,
        };
        // At a watchable speed, each round is told.
        if matches!(self.goal, Goal::Converge(_)) && SPEEDS[self.speed] <= 3.0 {
            self.runs.iter_mut().filter(|run| run.town().rounds() + 1 == round).for_each(Run::step);
        }
        self.runs.iter_mut().map(|run| run.advance_to(round)).filter(|arrived| !arrived).count() == 0
    }

    /// Builds the runs of new settings. A build cannot be stopped, so a new one waits for the last.
    fn build(&mut self, ui: &Ui) {
        if self.is_stale && self.building.is_none() {
            (self.is_stale, self.goal) = (false, Goal::Rest);
            let (mut settings, seed) = (self.settings.clone(), self.seed);
            let other =
                if settings.movement == Movement::Closest { Movement::Random } else { Movement::Closest };
            let movements: Vec<_> =
                std::iter::once(settings.movement).chain(self.is_comparing.then_some(other)).collect();
            let run = move |movement| {
                settings.movement = movement;
                Run::new(&settings, seed)
            };
            self.building = Some(Task::at_once(ui.ctx(), move || movements.into_iter().map(run).collect()));
        }
        if let Some(built) = Task::poll(&mut self.building) {
            self.problem = built.map(|runs| self.runs = runs).err();
            self.revisions = self.revisions.map(|revision| revision + 1);
            ui.ctx().request_repaint();
        }
    }
}
