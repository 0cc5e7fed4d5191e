//! Work that goes on while the window stays alive.

#[cfg_attr(target_family = "wasm", path = "sliced.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "threaded.rs")]
mod worker;

use std::time::Duration;

use egui::{Context, ProgressBar, Ui};
use wanderlab_study::Error;
use wanderlab_study::control::Control;
use web_time::Instant;

use self::worker::Worker;
use crate::widgets;

/// A job that takes no longer than this is done within the frame that asked for it.
const BRIEF: Duration = Duration::from_millis(8);

/// Called again and again, until it gives a result.
type Steps<T> = Box<dyn FnMut() -> Result<Option<T>, Error> + Send>;

/// Dropping a task stops it at the end of its step.
pub struct Task<T> {
    control: Control,
    worker: Worker<T>,
    started: Instant,
}

impl<T: Send + 'static> Task<T> {
    /// Runs `begin`, and then `step` on what it made until that gives a result. Steps should be short.
    pub fn in_steps<S: Send + 'static>(
        ctx: &Context,
        begin: impl FnOnce(&Control) -> Result<S, Error> + Send + 'static,
        mut step: impl FnMut(&mut S) -> Result<Option<T>, Error> + Send + 'static,
    ) -> Self {
        let control = Control::default();
        let (line, mut begin, mut state) = (control.clone(), Some(begin), None);
        let steps = move || {
            line.check()?;
            if let Some(begin) = begin.take() {
                state = Some(begin(&line)?);
            }
            state.as_mut().map_or(Ok(None), &mut step)
        };
        Self { worker: Worker::start(ctx, Box::new(steps)), control, started: Instant::now() }
    }

    pub fn at_once(ctx: &Context, work: impl FnOnce() -> Result<T, Error> + Send + 'static) -> Self {
        Self::in_steps(ctx, |_| work().map(Some), |result| Ok(result.take()))
    }

    /// The result of the task in `slot`, which is emptied, once it is ready.
    pub fn poll(slot: &mut Option<Self>) -> Option<Result<T, Error>> {
        let result = slot.as_mut()?.worker.poll()?;
        *slot = None;
        Some(result)
    }

    /// Shows how far the task in `slot` has come, with a button that stops it.
    pub fn show_progress(slot: &mut Option<Self>, ui: &mut Ui) {
        let Some(task) = slot else { return };
        let (stage, done) = task.control.progress();
        let status = stage.describe(done, done as f64 / task.started.elapsed().as_secs_f64());
        ui.ctx().request_repaint_after(Duration::from_millis(100));
        ui.horizontal(|ui| {
            if ui.button("Stop").clicked() {
                *slot = None;
            }
            match stage.fraction(done) {
                Some(fraction) => {
                    ui.add(ProgressBar::new(fraction as f32).desired_width(110.0).desired_height(8.0))
                }
                None => ui.spinner(),
            };
            widgets::small(
                ui,
                format!("{}… {status}", if stage.name.is_empty() { "Working" } else { stage.name }),
            );
        });
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.control.cancel();
    }
}
