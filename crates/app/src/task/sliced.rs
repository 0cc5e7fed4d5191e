//! Work done between frames, where there are no threads.

use egui::Context;
use wanderlab_study::Error;
use web_time::Instant;

use super::{BRIEF, Steps};

pub struct Worker<T> {
    ctx: Context,
    steps: Steps<T>,
}

impl<T> Worker<T> {
    pub fn start(ctx: &Context, steps: Steps<T>) -> Self {
        ctx.request_repaint();
        Self { ctx: ctx.clone(), steps }
    }

    pub fn poll(&mut self) -> Option<Result<T, Error>> {
        self.ctx.request_repaint();
        let deadline = Instant::now() + BRIEF;
        loop {
            let result = (self.steps)().transpose();
            if result.is_some() || Instant::now() >= deadline {
                return result;
            }
        }
    }
}
