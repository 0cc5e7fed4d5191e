//! A sweep's rows, whether they are played here or arrive in batches from elsewhere.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use wanderlab_present::schelling::commands;
use wanderlab_present::schelling::sweep_folder::{self as folder, Existing, SweepFolder};
use wanderlab_study::scenario::{self, Scenario};
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::schelling::sweep::{self, Row, RowReader};
use wanderlab_study::{Control, Error, Job, Remedy, Result, input};

use crate::call::{Call, exception};

#[pyclass(module = "wanderlab._engine")]
pub struct Sweep {
    sweep: sweep::Sweep,
    existing: Existing,
    /// Where the rows go while it is open. Without one, they go to `table`.
    folder: Option<SweepFolder>,
    table: String,
    reader: Option<RowReader>,
}

#[pymethods]
impl Sweep {
    #[new]
    fn new(call: Call) -> PyResult<Self> {
        let (sweep, existing) = call.watch(commands::plan_sweep)?;
        Ok(Self { table: Row::header(&sweep), sweep, existing, folder: None, reader: None })
    }

    fn seed(&self) -> u64 {
        self.sweep.seed()
    }

    fn scenario(&self) -> String {
        Scenario::of_sweep(&self.sweep).to_string()
    }

    /// Plays the whole sweep on this machine's threads.
    fn play(&mut self, call: Call) -> PyResult<()> {
        call.watch(|request, control| {
            request.limit_threads(control)?;
            if let Some(out) = request.out() {
                return folder::run(&self.sweep, out, self.existing, control).map(drop);
            }
            sweep::runs(self.sweep.clone(), 0..self.sweep.runs(), |rows| {
                self.table.extend(rows.iter().map(|row| row.line.as_str()));
                Ok(())
            })
            .finish(control)
        })
    }

    /// Gets ready for batches. Gives the first run that has no row, and the number of runs.
    fn open(&mut self, call: Call) -> PyResult<(u64, u64)> {
        self.folder = call.watch(|request, control| {
            request.out().map(|out| SweepFolder::open(&self.sweep, out, self.existing, control)).transpose()
        })?;
        let first = self.folder.as_ref().map_or(0, |folder| folder.missing().start);
        self.reader = Some(RowReader::new(&self.sweep, first));
        Ok((first, self.sweep.runs()))
    }

    /// Takes the lines that come next.
    fn add(&mut self, py: Python, lines: &str) -> PyResult<()> {
        py.detach(|| {
            let rows = lines.split_inclusive('\n').map(|line| self.reader.as_mut()?.read(line));
            let rows: Vec<Row> = rows.collect::<Option<_>>().ok_or_else(|| {
                PyRuntimeError::new_err(
                    "a worker sent rows that are not this sweep's; install the same Wanderlab on every machine",
                )
            })?;
            match &mut self.folder {
                Some(folder) => folder.append(&rows).map_err(|error| exception(error.with(Remedy::Resume)))?,
                None => self.table += lines,
            }
            Ok(())
        })
    }

    /// Once every row has been added.
    fn finish(&mut self, py: Python) -> PyResult<()> {
        let finished = py.detach(|| self.folder.take().map(SweepFolder::finish).transpose());
        finished.map(drop).map_err(|error| exception(error.with(Remedy::Resume)))
    }

    /// Unlocks the folder. A traceback would otherwise keep it locked against resuming.
    fn close(&mut self) {
        self.folder = None;
    }

    /// Gives up the rows that went to no folder, as CSV.
    fn take_table(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.table).into_bytes()
    }
}

/// The seed of the sweep in a folder, and its scenario's text as it was saved.
#[pyfunction]
pub fn stored_sweep(folder: PathBuf) -> PyResult<(Option<u64>, String)> {
    let read = || {
        let none = || Error::input(format!("{} holds no sweep; check the folder's name", folder.display()));
        let stored =
            folder::stored(&folder).map_err(|error| Error { setting: None, ..error })?.ok_or_else(none)?;
        let text = input::read_file(&folder.join(scenario::FILE_NAME))?;
        Ok((stored.seed, String::from_utf8_lossy(&text).into_owned()))
    };
    read().map_err(exception)
}

/// Plays the runs from `first` up to `end` on this thread, and gives their lines. It stops early once
/// `seconds` have passed and it has `at_least` that many.
#[pyfunction]
pub fn play_batch(
    py: Python,
    scenario: &str,
    first: u64,
    end: u64,
    seconds: f64,
    at_least: u64,
) -> PyResult<String> {
    let play = || -> Result<String> {
        let (Scenario { seed, table: SchellingTable { settings, sweep, .. }, .. }, _) =
            Scenario::read(scenario.as_bytes())?;
        let sweep =
            sweep::Sweep::checked_elsewhere(settings, sweep.unwrap_or_default(), seed.unwrap_or_default());
        let (control, deadline) = (Control::default(), Instant::now() + Duration::from_secs_f64(seconds));
        control.use_threads(1);
        let mut lines = String::new();
        let mut runs = sweep::runs(sweep, first..end, |rows| {
            lines.extend(rows.iter().map(|row| row.line.as_str()));
            Ok(())
        });
        let has_enough = || control.progress().1 >= first + at_least && Instant::now() >= deadline;
        while runs.advance(Job::<()>::BRIEF, &control)?.is_none() && !has_enough() {}
        drop(runs);
        Ok(lines)
    };
    py.detach(play).map_err(exception)
}
