//! Moves the clock: running, pausing, stepping and rewinding, a few milliseconds in each frame.

use std::ops::RangeInclusive;
use std::time::Duration;

use egui::Ui;
use wanderlab_schelling::Until;
use wanderlab_study::Result;
use wanderlab_study::schelling::Timeline;
use web_time::Instant;

use super::goal::Goal;
use super::speed::Speed;
use super::{TownPlayer, TownSetup};

/// How much of a frame goes to playing rounds.
const FRAME_BUDGET: Duration = Duration::from_millis(8);
/// The work between two looks at the time: well under a millisecond.
const SLICE: u64 = 40_000;
/// How long a frame can count as, in seconds. A run does not leap after a stall.
const FRAME_SECONDS: RangeInclusive<f32> = 0.001..=0.25;

impl TownPlayer {
    pub fn round(&self) -> u64 {
        self.timeline.as_ref().map_or(0, Timeline::round)
    }

    /// The round that it is on its way to, on the timeline that is showing.
    pub fn round_being_sought(&self) -> Option<u64> {
        match self.goal {
            Goal::Seek { round } => Some(round),
            _ => None,
        }
    }

    /// The round of the setup that it is at, or will be at once it has built and sought that.
    pub fn target_round(&self) -> u64 {
        match self.goal_after_build {
            Goal::Seek { round } => round,
            _ if !self.is_ready() => 0,
            Goal::Rest => self.round_being_sought().unwrap_or(self.round()),
            _ => self.round(),
        }
    }

    /// The round to seek, to see again what is shown now.
    pub fn round_to_return_to(&self) -> u64 {
        // A town that takes turns by a list finds that it is at rest only some rounds after its last move.
        let is_at_end = !self.is_playing() && self.ready_timeline().is_ok_and(Timeline::is_over);
        if is_at_end { self.settings().max_rounds() } else { self.target_round() }
    }

    /// Whether the clock is moving, for any reason.
    pub fn is_playing(&self) -> bool {
        self.goal != Goal::Rest
    }

    /// Whether it is playing on to the end.
    pub fn is_running(&self) -> bool {
        matches!(self.goal, Goal::Run { .. })
    }

    pub fn can_go_on(&self) -> bool {
        self.ready_timeline().is_ok_and(|timeline| !timeline.is_over())
    }

    pub fn speed(&self) -> Speed {
        match self.chosen_speed {
            Some(chosen) => chosen,
            None if self.is_motion_reduced => Speed::INSTANT,
            None => Speed::usual_for(self.settings()),
        }
    }

    pub fn run(&mut self) {
        self.goal = Goal::Run { allowed_round: self.round() as f64 + 1.0 };
    }

    /// Raises the round limit, and runs on.
    pub fn run_past_limit(&mut self) {
        if let Some(timeline) = &self.timeline {
            self.raise_limit(timeline.next_limit());
            self.run();
        }
    }

    /// Plays a run that is known to last `rounds`, at a speed that soon brings its end.
    pub fn replay(&mut self, setup: TownSetup, rounds: u64) {
        self.setup = setup;
        self.ask_for_build();
        self.chosen_speed = (!self.is_motion_reduced).then(|| Speed::for_replay_of(rounds));
        self.goal_after_build = Goal::Run { allowed_round: 1.0 };
    }

    pub fn play_to_next_move(&mut self) {
        self.goal = Goal::NextMove;
    }

    /// It comes to rest in the next frame, which also counts its figures afresh.
    pub fn pause(&mut self) {
        self.goal = Goal::Seek { round: self.round() };
    }

    /// Plays one round.
    pub fn step(&mut self) {
        self.problem = self.timeline.as_mut().and_then(|timeline| timeline.step().err());
        self.goal = Goal::Rest;
        self.observe();
    }

    pub fn seek(&mut self, round: u64) {
        self.skip_a_frame_if_large();
        self.goal = Goal::Seek { round };
    }

    /// Seeks `round` of the timeline that is being built.
    pub fn seek_after_build(&mut self, round: u64) {
        self.goal_after_build = Goal::Seek { round };
    }

    /// Lets the note about slow work be seen before that work holds up the window.
    pub(super) fn skip_a_frame_if_large(&mut self) {
        // A drag asks in every frame, and must not keep the work waiting.
        let has_asked_already = !self.pending_changes.is_empty() || self.round_being_sought().is_some();
        if self.is_large() && !has_asked_already {
            self.skips_next_frame = true;
        }
    }

    /// Does this frame's share of the way to the goal. The timeline must be ready.
    pub(super) fn play(&mut self, ui: &Ui) {
        if self.goal_after_build != Goal::Rest {
            self.goal = std::mem::replace(&mut self.goal_after_build, Goal::Rest);
        }
        if self.goal == Goal::Rest {
            return;
        }
        let round_before = self.round();
        self.allow_more_rounds(ui);
        let has_arrived = self.advance_within_budget().unwrap_or_else(|error| {
            self.problem = Some(error);
            true
        });
        // A run arrives in every frame, at the round that its speed allows.
        if !self.can_go_on() || (has_arrived && !self.is_running()) {
            self.goal = Goal::Rest;
        }
        if self.round() != round_before || !self.is_running() {
            self.observe();
        }
        ui.ctx().request_repaint();
    }

    /// Gives a run the rounds that its speed allows for the time since the last frame.
    fn allow_more_rounds(&mut self, ui: &Ui) {
        let Goal::Run { allowed_round } = self.goal else { return };
        let seconds = ui.input(|input| input.stable_dt).clamp(*FRAME_SECONDS.start(), *FRAME_SECONDS.end());
        // A run that cannot keep up does not build a debt of rounds.
        let carried_over = allowed_round.min(self.round() as f64 + 1.0);
        let earned = self.speed().rounds_per_second() * f64::from(seconds);
        self.goal = Goal::Run { allowed_round: carried_over + earned };
    }

    /// Returns whether the clock is where the goal wants it.
    fn advance_within_budget(&mut self) -> Result<bool> {
        let deadline = Instant::now() + FRAME_BUDGET;
        let speed = self.speed();
        let Some(timeline) = &mut self.timeline else { return Ok(true) };
        loop {
            let has_arrived = advance_one_slice(timeline, self.goal, speed)?;
            if has_arrived || Instant::now() >= deadline {
                return Ok(has_arrived);
            }
        }
    }
}

/// Returns whether the clock is where the goal wants it.
fn advance_one_slice(timeline: &mut Timeline, goal: Goal, speed: Speed) -> Result<bool> {
    match goal {
        Goal::Rest => Ok(true),
        Goal::NextMove => timeline.advance(Until::NextMove, SLICE),
        Goal::Run { allowed_round } => {
            let round = allowed_round as u64;
            if speed.is_readable() && round == timeline.round() + 1 {
                // Only a round that is played by itself can be told.
                timeline.step()?;
                Ok(true)
            } else {
                timeline.advance(Until::Round(round), SLICE)
            }
        }
        Goal::Seek { round } => {
            timeline.jump_towards(round);
            timeline.advance(Until::Round(round), SLICE)
        }
    }
}
