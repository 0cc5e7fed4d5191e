//! The line between a long job and whoever watches it: progress one way, a stop the other.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use rayon::prelude::*;

use crate::Error;
use crate::words::{duration, thousands};

/// Its clones are the same line.
#[derive(Clone, Default)]
pub struct Control(Arc<Shared>);

type Listener = Box<dyn Fn(&str) + Send + Sync>;

#[derive(Default)]
struct Shared {
    cancelled: AtomicBool,
    done: AtomicU64,
    stage: Mutex<Stage>,
    on_note: Option<Listener>,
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

impl Stage {
    /// How much of the stage `done` units are, from 0 to nearly 1, if its total is known.
    pub fn fraction(&self, done: u64) -> Option<f64> {
        let (Total::About(total) | Total::AtMost(total)) = self.total else { return None };
        Some((done as f64 / total.max(1) as f64).min(0.99))
    }

    /// `1,000 moves, about 30 seconds left`. `speed` is in units a second.
    pub fn describe(&self, done: u64, speed: f64) -> String {
        if self.unit.is_empty() {
            return String::new();
        }
        let left = |total: u64| (speed > 0.0).then(|| duration(total.saturating_sub(done) as f64 / speed));
        let forecast = match self.total {
            Total::About(total) if done >= total => Some(", longer than expected".to_owned()),
            Total::About(total) => left(total).map(|left| format!(", about {left} left")),
            Total::AtMost(total) => left(total).map(|left| format!(", at most {left} left")),
            Total::Unknown => None,
        };
        format!("{} {}{}", thousands(done), self.unit, forecast.unwrap_or_default())
    }
}

impl Control {
    /// A line on which the job's notes for the user go to `on_note`.
    pub fn with_notes(on_note: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared { on_note: Some(Box::new(on_note)), ..Shared::default() }))
    }

    pub fn note(&self, text: &str) {
        self.0.on_note.as_ref().inspect(|on_note| on_note(text));
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Fails once the job has been cancelled.
    pub fn check(&self) -> Result<(), Error> {
        if self.0.cancelled.load(Relaxed) { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub fn begin(&self, name: &'static str, unit: &'static str, total: Total) {
        *self.0.stage.lock().unwrap_or_else(PoisonError::into_inner) = Stage { name, unit, total };
        self.0.done.store(0, Relaxed);
    }

    /// Gives the present stage a better total.
    pub(crate) fn revise(&self, total: Total) {
        self.0.stage.lock().unwrap_or_else(PoisonError::into_inner).total = total;
    }

    /// Counts `units` more as done, and fails once the job has been cancelled.
    pub fn report(&self, units: u64) -> Result<(), Error> {
        self.0.done.fetch_add(units, Relaxed);
        self.check()
    }

    /// The stage, and its units done.
    pub fn progress(&self) -> (Stage, u64) {
        (*self.0.stage.lock().unwrap_or_else(PoisonError::into_inner), self.0.done.load(Relaxed))
    }

    /// Runs a call that cannot be sliced on a thread of its own, and leaves it behind if cancelled.
    pub(crate) fn wait_for<T: Send + 'static>(
        &self,
        call: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Error> {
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
    pub(crate) const MAX_THREADS: u64 = 1024;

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_time_left_follows_from_the_speed() {
        let stage = |total| Stage { name: "Flying", unit: "moves", total };
        assert_eq!(stage(Total::About(4000)).describe(1000, 100.0), "1,000 moves, about 30 seconds left");
        assert_eq!(stage(Total::AtMost(4000)).describe(1000, 0.5), "1,000 moves, at most 2 hours left");
        assert_eq!(stage(Total::AtMost(4000)).describe(1000, 0.0), "1,000 moves");
        assert_eq!(stage(Total::About(900)).describe(1000, 100.0), "1,000 moves, longer than expected");
    }
}
