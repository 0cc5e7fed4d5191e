//! The line between a long job and whoever watches it: progress one way, a stop the other.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use rayon::prelude::*;

use crate::Error;

/// Shared between threads by reference or in an `Arc`.
#[derive(Debug, Default)]
pub struct Control {
    cancelled: AtomicBool,
    done: AtomicU64,
    stage: Mutex<Stage>,
}

/// What a job is doing now.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stage {
    pub name: &'static str,
    /// What is being counted, in the plural.
    pub unit: &'static str,
    pub total: Total,
}

/// How many units a stage takes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Total {
    #[default]
    Unknown,
    About(u64),
    AtMost(u64),
}

impl Control {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// Fails once the job has been cancelled.
    pub fn check(&self) -> Result<(), Error> {
        if self.cancelled.load(Relaxed) { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub fn begin(&self, name: &'static str, unit: &'static str, total: Total) {
        *self.stage.lock().unwrap_or_else(PoisonError::into_inner) = Stage { name, unit, total };
        self.done.store(0, Relaxed);
    }

    /// Counts `units` more as done, and fails once the job has been cancelled.
    pub fn report(&self, units: u64) -> Result<(), Error> {
        self.done.fetch_add(units, Relaxed);
        self.check()
    }

    /// The stage, and its units done.
    pub fn progress(&self) -> (Stage, u64) {
        (*self.stage.lock().unwrap_or_else(PoisonError::into_inner), self.done.load(Relaxed))
    }

    /// Runs a call that cannot be sliced on a thread of its own, and leaves it behind if cancelled.
    pub fn wait_for<T: Send + 'static>(&self, call: impl FnOnce() -> T + Send + 'static) -> Result<T, Error> {
        let (sender, receiver) = mpsc::channel();
        std::thread::Builder::new().spawn(move || drop(sender.send(call()))).map_err(no_threads)?;
        loop {
            match receiver.recv_timeout(Duration::from_millis(20)) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => self.check()?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Error::failure("the calculation broke off"));
                }
            }
        }
    }
}

fn no_threads(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot start a thread: {cause}"))
}

/// The threads that share a job.
pub struct Crew(Option<rayon::ThreadPool>);

impl Crew {
    pub const MAX_THREADS: u64 = 1024;

    /// `None` is one thread for each core.
    pub fn new(threads: Option<usize>) -> Result<Self, Error> {
        match threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, NonZero::get)) {
            0 | 1 => Ok(Self(None)),
            threads => Ok(Self(Some(
                rayon::ThreadPoolBuilder::new().num_threads(threads).build().map_err(no_threads)?,
            ))),
        }
    }

    pub fn threads(&self) -> usize {
        self.0.as_ref().map_or(1, rayon::ThreadPool::current_num_threads)
    }

    /// Does `work` on every item, until one fails.
    pub fn for_each<T: Send>(
        &self,
        items: &mut [T],
        work: impl Fn(&mut T) -> Result<(), Error> + Send + Sync,
    ) -> Result<(), Error> {
        match &self.0 {
            None => items.iter_mut().try_for_each(work),
            Some(pool) => pool.install(|| items.par_iter_mut().with_max_len(1).try_for_each(work)),
        }
    }
}
