//! An experiment's results, which a task fills while the window reads them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use wanderlab_study::Job;
use wanderlab_study::schelling::sweep::{self, Collected};

/// Two are equal only if they are one, so a run that comes in makes no step to undo.
#[derive(Clone)]
pub struct SharedResults(Arc<Mutex<Collected>>);

impl PartialEq for SharedResults {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl From<Collected> for SharedResults {
    fn from(results: Collected) -> Self {
        Self(Arc::new(Mutex::new(results)))
    }
}

impl SharedResults {
    pub fn lock(&self) -> MutexGuard<'_, Collected> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Plays on until that many `runs` are done.
    pub fn play_up_to(&self, runs: u64) -> Job<'static, ()> {
        let results = self.lock();
        let sweep = results.overview.sweep.clone();
        let missing = results.overview.runs_done()..runs;
        drop(results);

        let shared = self.clone();
        let mut run_number = missing.start;
        sweep::runs(sweep, missing, move |rows| {
            let mut results = shared.lock();
            for row in rows {
                // An earlier job that was stopped may still have handed in this row.
                if run_number == results.overview.runs_done() {
                    results.add(row);
                }
                run_number += 1;
            }
            Ok(())
        })
    }
}
