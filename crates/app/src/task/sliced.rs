//! Work done between frames, where there are no threads.

use std::time::Duration;

use egui::Context;
use wanderlab_study::{Control, Job, Result};
use web_time::Instant;

/// How much of a frame a job gets.
const BRIEF: Duration = Duration::from_millis(8);

/// A note may lie in a part that this frame has drawn already, and a new window takes a frame to find its size.
const FRAMES_TO_ANNOUNCE: u64 = 3;

pub struct BetweenFrames<T> {
    ctx: Context,
    job: Job<'static, T>,
    control: Control,
    first_frame: u64,
}

impl<T: Send + 'static> BetweenFrames<T> {
    pub fn start(ctx: &Context, job: Job<'static, T>, control: Control, is_announced: bool) -> Self {
        ctx.request_repaint();
        Self {
            ctx: ctx.clone(),
            job,
            control,
            first_frame: ctx.cumulative_frame_nr() + if is_announced { FRAMES_TO_ANNOUNCE } else { 0 },
        }
    }

    pub fn poll(&mut self) -> Option<Result<T>> {
        self.ctx.request_repaint();
        if self.ctx.cumulative_frame_nr() < self.first_frame {
            return None;
        }
        let deadline = Instant::now() + BRIEF;
        loop {
            let result = self.job.advance(Job::<T>::BRIEF, &self.control).transpose();
            if result.is_some() || Instant::now() >= deadline {
                return result;
            }
        }
    }
}
