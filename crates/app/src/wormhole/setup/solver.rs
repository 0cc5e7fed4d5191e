//! Works out the exact answers in the background, as the settings change.

use std::sync::Arc;

use egui::Context;
use wanderlab_study::Job;
use wanderlab_study::wormhole::{Wanted, same_walk};
use wanderlab_wormhole::{Map, Settings};

use super::answers::Answers;
use crate::shared::Shared;
use crate::task::Task;

/// A map within these is solved in the same frame, so that its figures do not flicker under the brush.
const MOST_CELLS_IN_A_FRAME: u64 = 400;
const HIGHEST_MOVE_LIMIT_IN_A_FRAME: u64 = 9_999;

#[derive(Default)]
pub struct Solver {
    newest: Option<Solved>,
    solving: Option<Task<Answers>>,
    revision_being_solved: u64,
}

#[derive(Clone)]
pub struct Solved {
    /// That of the setup which the answers are for.
    pub revision: u64,
    pub answers: Arc<Answers>,
}

impl Solver {
    /// The last answers to be worked out, which may be for earlier settings.
    pub fn newest(&self) -> Option<&Solved> {
        self.newest.as_ref()
    }

    pub fn answers_for(&self, revision: u64) -> Option<&Arc<Answers>> {
        let solved = self.newest()?;
        (solved.revision == revision).then_some(&solved.answers)
    }

    /// What it is doing, if it is at work.
    pub fn stage(&self) -> Option<&'static str> {
        let task = self.solving.as_ref()?;
        Some(task.stage().unwrap_or("Reading the map"))
    }

    /// A solve cannot be stopped, so a new one waits for the last.
    pub fn update(&mut self, ctx: &Context, settings: &Shared<Settings>, revision: u64, wanted: Wanted) {
        self.collect(settings);
        self.reuse_if_same_walk(settings, revision);
        let is_up_to_date = self.answers_for(revision).is_some_and(|answers| answers.include(wanted));
        if !is_up_to_date && self.solving.is_none() {
            self.solving = Some(start_solving(ctx, settings.clone(), wanted));
            self.revision_being_solved = revision;
            self.collect(settings);
        }
    }

    fn collect(&mut self, settings: &Shared<Settings>) {
        let Some(result) = Task::poll(&mut self.solving) else { return };
        let answers = result.unwrap_or_else(|error| Answers::failed(settings.clone(), error));
        self.newest = Some(Solved { revision: self.revision_being_solved, answers: Arc::new(answers) });
    }

    fn reuse_if_same_walk(&mut self, settings: &Shared<Settings>, revision: u64) {
        if let Some(solved) = &mut self.newest
            && solved.revision != revision
            && same_walk(&solved.answers.settings, settings)
        {
            *solved = Solved { revision, answers: Arc::new(solved.answers.under(settings)) };
        }
    }
}

fn start_solving(ctx: &Context, settings: Shared<Settings>, wanted: Wanted) -> Task<Answers> {
    let is_quick = cell_count(&settings.map) <= MOST_CELLS_IN_A_FRAME
        && settings.max_moves.is_none_or(|limit| limit <= HIGHEST_MOVE_LIMIT_IN_A_FRAME);
    let job = Answers::work_out(settings, wanted);
    if is_quick {
        Task::start(ctx, Job::once(|control| job.finish(control)))
    } else {
        Task::start_slow(ctx, job)
    }
}

pub fn cell_count(map: &Map) -> u64 {
    u64::from(map.rows()) * u64::from(map.columns())
}
