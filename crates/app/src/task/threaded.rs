//! Work done on a thread of its own.

use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Duration;

use egui::Context;
use wanderlab_study::{Control, Error, Job, Result};

/// A job that takes no longer than this is done within the frame that asked for it.
const BRIEF: Duration = Duration::from_millis(8);

pub struct OnThread<T> {
    result: Receiver<Result<T>>,
    early: Option<Result<T>>,
}

impl<T: Send + 'static> OnThread<T> {
    pub fn start(ctx: &Context, mut job: Job<'static, T>, control: Control, _: bool) -> Self {
        let (ctx, (sender, result)) = (ctx.clone(), mpsc::channel());
        // If no thread starts, `poll` finds the line dead and says so.
        let _ = std::thread::Builder::new().spawn(move || {
            let _ = sender.send(loop {
                if let Some(result) = job.advance(Job::<T>::BRIEF, &control).transpose() {
                    break result;
                }
            });
            ctx.request_repaint();
        });
        Self { early: result.recv_timeout(BRIEF).ok(), result }
    }

    pub fn poll(&mut self) -> Option<Result<T>> {
        match self.early.take().map_or_else(|| self.result.try_recv(), Ok) {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Error::failure("the calculation broke off"))),
        }
    }
}
