//! Work done on a thread of its own.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::Context;
use wanderlab_study::Error;

use super::{BRIEF, Steps};

pub struct Worker<T> {
    result: Receiver<Result<T, Error>>,
    early: Option<Result<T, Error>>,
}

impl<T: Send + 'static> Worker<T> {
    pub fn start(ctx: &Context, mut steps: Steps<T>) -> Self {
        let (ctx, (sender, result)) = (ctx.clone(), mpsc::channel());
        // If no thread starts, `poll` finds the line dead and says so.
        let _ = std::thread::Builder::new().spawn(move || {
            let _ = sender.send(loop {
                if let Some(result) = steps().transpose() {
                    break result;
                }
            });
            ctx.request_repaint();
        });
        Self { early: result.recv_timeout(BRIEF).ok(), result }
    }

    pub fn poll(&mut self) -> Option<Result<T, Error>> {
        match self.early.take().map_or_else(|| self.result.try_recv(), Ok) {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(Error::failure("the calculation broke off"))),
        }
    }
}
