//! The exact distribution of the times, worked out in the background.

use egui::Context;
use wanderlab_study::wormhole::times::ExactTimes;

use super::setup::Setup;
use crate::task::Task;

#[derive(Default)]
pub enum ExactCurve {
    #[default]
    NotBegun,
    Following(Option<Task<Option<ExactTimes>>>),
    Known(ExactTimes),
    /// The voyages are too long to follow.
    TooSlow,
    /// The map has no exact answer to start from.
    Unsolved,
}

impl ExactCurve {
    /// Begins once the exact answer is there, and takes the result when it comes.
    pub fn follow(&mut self, ctx: &Context, setup: &Setup) {
        if matches!(self, Self::NotBegun) && setup.answers().is_some() {
            let follow = |answer| Self::Following(Some(Task::start(ctx, ExactTimes::follow(answer, None))));
            *self = setup.exact().map_or(Self::Unsolved, follow);
        }
        if let Self::Following(task) = self
            && let Some(result) = Task::poll(task)
        {
            *self = result.map_or(Self::Unsolved, |times| times.map_or(Self::TooSlow, Self::Known));
        }
    }

    pub fn times(&self) -> Option<&ExactTimes> {
        if let Self::Known(times) = self { Some(times) } else { None }
    }
}
