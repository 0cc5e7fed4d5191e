//! The seed in the form, and which runs get it.

use wanderlab_study::scenario::{Scenario, fresh_seed};

/// A seed that the user typed or kept, or that a scenario brought.
#[derive(Clone, Copy, PartialEq)]
pub enum GivenSeed {
    Kept(u64),
    /// Later runs draw their own.
    ForFirstRuns(u64),
}

#[derive(Clone, Copy)]
pub enum RunKind {
    Ship,
    Fleet,
    Analysis,
}

/// What has been run since the seed was given.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct RunsMade {
    ship: bool,
    fleet: bool,
    analysis: bool,
}

pub struct Seed {
    pub given: Option<GivenSeed>,
    pub runs_made: RunsMade,
    /// What the field has.
    shown: u64,
    /// Whether the user has given another than the one shown, since the tab last asked.
    was_replaced: bool,
}

impl GivenSeed {
    pub fn of<T>(scenario: &Scenario<T>) -> Option<Self> {
        scenario.seed.map(if scenario.is_seed_for_first_run { Self::ForFirstRuns } else { Self::Kept })
    }

    pub fn value(self) -> u64 {
        let (Self::Kept(seed) | Self::ForFirstRuns(seed)) = self;
        seed
    }
}

impl Default for Seed {
    fn default() -> Self {
        let shown = fresh_seed().unwrap_or_default();
        Self { given: None, runs_made: RunsMade::default(), shown, was_replaced: false }
    }
}

impl Seed {
    pub fn shown(&self) -> u64 {
        self.shown
    }

    pub fn is_kept(&self) -> bool {
        matches!(self.given, Some(GivenSeed::Kept(_)))
    }

    /// The given seed, while it is kept or no run has had it.
    pub fn waiting(&self) -> Option<GivenSeed> {
        self.given.filter(|_| self.is_kept() || self.runs_made == RunsMade::default())
    }

    /// With `None`, each run draws a new one.
    pub fn give(&mut self, given: Option<GivenSeed>) {
        if let Some(new) = given
            && given != self.given
        {
            self.was_replaced |= new.value() != self.shown;
            self.shown = new.value();
        }
        self.given = given;
        self.runs_made = RunsMade::default();
    }

    /// The new seed, once, after the user has replaced the one shown.
    pub fn take_replacement(&mut self) -> Option<u64> {
        std::mem::take(&mut self.was_replaced).then_some(self.shown)
    }

    /// Lets a kept seed serve only the first runs.
    pub fn stop_keeping(&mut self) {
        self.given = self.given.map(|given| GivenSeed::ForFirstRuns(given.value()));
    }

    /// Shows `seed`, which is that of a result.
    pub fn show(&mut self, seed: u64) {
        self.shown = seed;
    }

    /// The seed for a new run.
    pub fn draw(&mut self, kind: RunKind) -> u64 {
        let is_first = self.runs_made.note(kind);
        match self.given {
            Some(GivenSeed::Kept(seed)) => seed,
            Some(GivenSeed::ForFirstRuns(seed)) if is_first => seed,
            _ => fresh_seed().unwrap_or(self.shown.wrapping_add(1)),
        }
    }
}

impl RunsMade {
    /// Returns whether it is the first of its kind. An analysis after a flight is not, or a class would share one essay.
    fn note(&mut self, kind: RunKind) -> bool {
        let has_flown = self.ship || self.fleet;
        match kind {
            RunKind::Ship => !std::mem::replace(&mut self.ship, true),
            RunKind::Fleet => !std::mem::replace(&mut self.fleet, true),
            RunKind::Analysis => !std::mem::replace(&mut self.analysis, true) && !has_flown,
        }
    }
}
