//! The map, the settings and the seed, and the ways to change them.

mod answers;
mod fields;
mod replacing;
mod seed;
mod solver;

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::Context;
use wanderlab_present::wormhole::examples::Example;
use wanderlab_study::Error;
use wanderlab_study::wormhole::{Course, ExactResult, Wanted, same_course};
use wanderlab_wormhole::{Cell, Map, Position, Settings};

pub use self::answers::Answers;
use self::seed::Seed;
pub use self::seed::{GivenSeed, RunKind, RunsMade};
pub use self::solver::Solved;
use self::solver::Solver;
use crate::shared::Shared;

#[derive(Default)]
pub struct Setup {
    settings: Shared<Settings>,
    course: Course,
    revision: u64,
    pub map_past: MapPast,
    /// Whether work of the user's own has been replaced whole since Undo last asked.
    was_replaced: bool,
    pub seed: Seed,
    solver: Solver,
    /// Why a field did not take the last thing typed.
    refusal: Option<Error>,
}

/// What the map itself does not say about how it came to be.
#[derive(Clone, Default)]
pub struct MapPast {
    /// The example that it began as.
    example: Option<&'static Example>,
    pub covered: Covered,
}

/// The wall or the space under each S, E and A that the user has put down.
pub type Covered = BTreeMap<Position, Cell>;

/// All that a result comes from.
#[derive(Clone)]
pub struct Inputs {
    pub settings: Shared<Settings>,
    pub course: Course,
    pub seed: u64,
}

impl Setup {
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn shared_settings(&self) -> &Shared<Settings> {
        &self.settings
    }

    pub fn course(&self) -> &Course {
        &self.course
    }

    pub fn cells(&self) -> u64 {
        solver::cell_count(&self.settings.map)
    }

    /// It changes with the course, and tells what is worked out from that to do so again. No result goes by it.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn edit(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut edited = self.settings().clone();
        change(&mut edited);
        self.set(edited);
    }

    pub fn edit_map(&mut self, change: impl FnOnce(&mut Map, &mut Covered)) {
        let mut edited = self.settings().clone();
        change(&mut edited.map, &mut self.map_past.covered);
        self.set(edited);
    }

    fn set(&mut self, settings: impl Into<Shared<Settings>>) {
        self.settings = settings.into();
        if !same_course(&self.settings, self.course.settings()) {
            self.course = Course::of(self.settings.to_arc());
            self.revision += 1;
        }
    }

    /// Goes back to earlier settings.
    pub fn restore(&mut self, settings: Shared<Settings>, map_past: MapPast) {
        self.set(settings);
        self.map_past = map_past;
        self.refusal = None;
    }

    /// As the form shows them.
    pub fn inputs(&self) -> Inputs {
        Inputs { settings: self.settings.clone(), course: self.course.clone(), seed: self.seed.shown() }
    }

    /// Those of a run that begins now.
    pub fn next_inputs(&mut self, kind: RunKind) -> Inputs {
        self.refusal = None;
        let seed = self.seed.draw(kind);
        Inputs { seed, ..self.inputs() }
    }

    /// Keeps the answers in step with the settings.
    pub fn solve(&mut self, ctx: &Context, wanted: Wanted) {
        self.solver.update(ctx, &self.settings, self.revision, wanted);
    }

    pub fn solver(&self) -> &Solver {
        &self.solver
    }

    /// `None` while they are being worked out.
    pub fn answers(&self) -> Option<&Arc<Answers>> {
        self.solver.answers_for(self.revision)
    }

    pub fn exact(&self) -> Option<&ExactResult> {
        self.answers()?.exact()
    }

    /// Why a fleet cannot fly, once that is known.
    pub fn fleet_problem(&self) -> Option<&Error> {
        self.answers()?.fleet_problem.as_ref()
    }
}
