//! Work that goes on while the window stays alive.

#[cfg(target_family = "wasm")]
mod sliced;
#[cfg(not(target_family = "wasm"))]
mod threaded;

use std::time::Duration;

use egui::{Context, ProgressBar, Ui};
use wanderlab_present::words::progress;
use wanderlab_study::{Control, Job, Result};
use web_time::Instant;

#[cfg(target_family = "wasm")]
use self::sliced::BetweenFrames as Worker;
#[cfg(not(target_family = "wasm"))]
use self::threaded::OnThread as Worker;
use crate::theme::colours;
use crate::widgets;

/// So many take a page long enough to notice.
pub const MANY_CELLS: u64 = 100_000;

/// Dropping a task stops it at the end of its step.
pub struct Task<T> {
    control: Control,
    worker: Worker<T>,
    started: Instant,
    /// A result that nobody has asked for yet.
    result: Option<Result<T>>,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(ctx: &Context, job: Job<'static, T>) -> Self {
        Self::new(ctx, job, false)
    }

    /// For work that may hold up a page, which has no threads. It waits for a frame that shows it has begun.
    pub fn announced(ctx: &Context, job: Job<'static, T>) -> Self {
        Self::new(ctx, job, true)
    }

    /// The same if it goes through many `cells`, or bytes, in one step.
    pub fn over(ctx: &Context, cells: u64, job: Job<'static, T>) -> Self {
        Self::new(ctx, job, cells >= MANY_CELLS)
    }

    fn new(ctx: &Context, job: Job<'static, T>, is_announced: bool) -> Self {
        let control = Control::default();
        Self {
            worker: Worker::start(ctx, job, control.clone(), is_announced),
            control,
            started: Instant::now(),
            result: None,
        }
    }

    /// Gives the task in `slot` its share of this frame, and keeps its result for [`Task::poll`].
    pub fn keep_going(slot: &mut Option<Self>) {
        if let Some(task) = slot.as_mut().filter(|task| task.result.is_none()) {
            task.result = task.worker.poll();
        }
    }

    pub fn at_once(ctx: &Context, work: impl FnOnce() -> Result<T> + Send + 'static) -> Self {
        Self::start(ctx, Job::once(|_| work()))
    }

    /// What it is doing, once it has said.
    pub fn stage(&self) -> Option<&'static str> {
        Some(self.control.progress().0.name).filter(|name| !name.is_empty())
    }

    /// The result of the task in `slot`, which is emptied, once it is ready.
    pub fn poll(slot: &mut Option<Self>) -> Option<Result<T>> {
        Self::keep_going(slot);
        let result = slot.as_mut()?.result.take()?;
        *slot = None;
        Some(result)
    }

    /// Shows how far the task in `slot` has come, with a button that stops it.
    pub fn show_progress(slot: &mut Option<Self>, ui: &mut Ui) {
        let Some(task) = slot else { return };
        let (stage, done) = task.control.progress();
        let name = task.stage().unwrap_or("Working");
        let status = progress(stage, done, done as f64 / task.started.elapsed().as_secs_f64());
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        ui.horizontal(|ui| {
            if ui.button("Stop").clicked() {
                *slot = None;
            }
            match stage.fraction(done) {
                Some(fraction) => {
                    let bar = ProgressBar::new(fraction as f32).fill(colours(ui).accent);
                    ui.add(bar.desired_width(110.0).desired_height(8.0))
                }
                None => ui.spinner(),
            };
            widgets::small(ui, format!("{name}… {status}"));
        });
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
