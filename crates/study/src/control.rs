//! What a long job shares with whoever watches it: its progress and notes, a stop, and its threads.

use std::num::NonZero;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError, Weak};
use std::time::Duration;

use rayon::prelude::*;

use crate::message::visible;
use crate::{Error, Result};

/// The wait between two looks at a thread that cannot be stopped.
const TICK: Duration = Duration::from_millis(20);

/// Its clones share one state.
#[derive(Clone, Default)]
pub struct Control(Arc<Shared>);

type Listener = Box<dyn Fn(&str) + Send + Sync>;

#[derive(Default)]
struct Shared {
    cancelled: Arc<AtomicBool>,
    done: AtomicU64,
    stage: Mutex<Stage>,
    on_note: Option<Listener>,
    threads: OnceLock<usize>,
    pool: OnceLock<Result<rayon::ThreadPool>>,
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
}

impl Control {
    /// The job's notes for the user go to `on_note`.
    pub fn with_notes(on_note: impl Fn(&str) + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared { on_note: Some(Box::new(on_note)), ..Shared::default() }))
    }

    pub fn note(&self, text: &str) {
        if let Some(on_note) = &self.0.on_note {
            on_note(&visible(text));
        }
    }

    pub fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    /// Setting it cancels the job. It is for a signal handler, which may do little else.
    pub fn cancel_flag(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.0.cancelled)
    }

    /// Fails once the job has been cancelled.
    pub fn check(&self) -> Result<()> {
        if self.0.cancelled.load(Relaxed) { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub fn begin(&self, name: &'static str, unit: &'static str, total: Total) {
        *lock(&self.0.stage) = Stage { name, unit, total };
        self.0.done.store(0, Relaxed);
    }

    /// Gives the present stage a better total.
    pub(crate) fn revise(&self, total: Total) {
        lock(&self.0.stage).total = total;
    }

    /// Counts `units` more as done, and fails once the job has been cancelled.
    pub fn report(&self, units: u64) -> Result<()> {
        self.0.done.fetch_add(units, Relaxed);
        self.check()
    }

    /// The stage, and its units done.
    pub fn progress(&self) -> (Stage, u64) {
        (*lock(&self.0.stage), self.0.done.load(Relaxed))
    }

    /// Unless this is called before the work, there is a thread for each core.
    pub fn use_threads(&self, threads: usize) {
        self.0.threads.get_or_init(|| threads);
    }

    pub(crate) fn threads(&self) -> usize {
        *self.0.threads.get_or_init(|| std::thread::available_parallelism().map_or(1, NonZero::get))
    }

    /// Does `work` on every item, on the job's threads, until one fails.
    pub(crate) fn in_parallel<T: Send>(
        &self,
        items: &mut [T],
        work: impl Fn(&mut T) -> Result<()> + Send + Sync,
    ) -> Result<()> {
        if self.threads() == 1 {
            return items.iter_mut().try_for_each(work);
        }
        let build_pool = || {
            let builder = rayon::ThreadPoolBuilder::new().num_threads(self.threads());
            builder.build().map_err(cannot_start_thread)
        };
        let pool = self.0.pool.get_or_init(build_pool).as_ref().map_err(Error::clone)?;
        pool.install(|| items.par_iter_mut().with_max_len(1).try_for_each(work))
    }

    /// Like [`Self::wait_for`], but first waits for any solve that was left behind, so that they never pile up.
    pub(crate) fn wait_for_solver<T: Send + 'static>(
        &self,
        solve: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        /// Each is alive for as long as its solve runs.
        static LEFT_BEHIND: Mutex<Vec<Weak<()>>> = Mutex::new(Vec::new());
        let is_any_running = || {
            let mut solves = lock(&LEFT_BEHIND);
            solves.retain(|solve| solve.strong_count() > 0);
            !solves.is_empty()
        };
        while is_any_running() {
            self.check()?;
            std::thread::sleep(TICK);
        }

        let running = Arc::new(());
        let this_solve = Arc::downgrade(&running);
        let result = self.wait_for(move || {
            let solution = solve();
            drop(running);
            solution
        });
        if result.is_err() {
            lock(&LEFT_BEHIND).push(this_solve);
        }
        result
    }

    /// Runs a call that cannot be sliced on a thread of its own, and leaves it behind if cancelled.
    pub fn wait_for<T: Send + 'static>(&self, call: impl FnOnce() -> T + Send + 'static) -> Result<T> {
        self.wait_for_while(call, || Ok(()))
    }

    /// The same, but this thread has some work to do `meanwhile`.
    pub(crate) fn wait_for_while<T: Send + 'static>(
        &self,
        call: impl FnOnce() -> T + Send + 'static,
        meanwhile: impl FnOnce() -> Result<()>,
    ) -> Result<T> {
        if cfg!(target_family = "wasm") {
            meanwhile()?;
            return Ok(call());
        }
        let (sender, receiver) = mpsc::channel();
        let work = move || {
            // After a stop, nobody waits for the result.
            let _ = sender.send(call());
        };
        std::thread::Builder::new().spawn(work).map_err(cannot_start_thread)?;
        meanwhile()?;
        loop {
            match receiver.recv_timeout(TICK) {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => self.check()?,
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(Error::failure("the calculation broke off"));
                }
            }
        }
    }
}

/// A panic elsewhere cannot leave these values half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn cannot_start_thread(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot start a thread: {cause}"))
}
