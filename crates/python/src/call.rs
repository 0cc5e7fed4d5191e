//! A call from Python: its request, and a long job that leaves the interpreter free and heeds Ctrl-C.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::{PyKeyboardInterrupt, PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use wanderlab_study::control::{Control, Total};
use wanderlab_study::request::{Request, Source, Spelling};
use wanderlab_study::sweep::Axis;
use wanderlab_study::{Error, Fault};

/// The wait between two looks at signals and progress.
const TICK: Duration = Duration::from_millis(50);

#[derive(FromPyObject)]
enum Values {
    Typed(String),
    Listed(Vec<String>),
}

/// The fields of `_call.Call`.
#[derive(FromPyObject)]
struct Arguments<'py> {
    texts: BTreeMap<String, Vec<String>>,
    switches: BTreeSet<String>,
    paths: BTreeMap<String, PathBuf>,
    contents: BTreeMap<String, Bound<'py, PyBytes>>,
    vary: Option<Vec<(String, Values)>>,
    out: Option<PathBuf>,
}

pub struct Call<'py> {
    request: Request,
    /// The `_call.Call`, which shows progress and notes.
    watcher: Bound<'py, PyAny>,
}

impl<'py> FromPyObject<'_, 'py> for Call<'py> {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        let Arguments { texts, switches, paths, contents, vary, out } = object.extract()?;
        let files = paths.into_iter().map(|(name, path)| (name, Source::File(path)));
        let given = contents.into_iter().map(|(name, bytes)| (name, Source::Given(bytes.as_bytes().into())));
        let axis = |(name, values): (String, Values)| match values {
            Values::Typed(text) => Axis::new(&name, &text),
            Values::Listed(values) => Axis::of_list(&name, values),
        };
        let vary = vary.map(|axes| axes.into_iter().map(axis).collect()).transpose().map_err(exception)?;
        let request = Request { texts, switches, sources: files.chain(given).collect(), vary, out };
        Ok(Self { request, watcher: object.to_owned() })
    }
}

impl Call<'_> {
    /// Runs `job` on a thread of its own, since only the main thread receives Python's signals.
    pub fn watch<T: Send>(
        &self,
        job: impl FnOnce(&Request, &Control) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let (py, request) = (self.watcher.py(), &self.request);
        let (send_note, notes) = mpsc::channel();
        let control = &Control::with_notes(move |note| drop(send_note.send(note.to_owned())));
        let (send_result, results) = mpsc::channel();
        let results = Mutex::new(results);
        let wait = || {
            results.lock().map_or(Err(RecvTimeoutError::Disconnected), |results| results.recv_timeout(TICK))
        };
        let follow = || loop {
            let result = py.detach(wait);
            notes.try_iter().try_for_each(|note| self.watcher.call_method1("note", (note,)).map(drop))?;
            py.check_signals()?;
            self.report(control)?;
            match result {
                Ok(result) => return Ok(result),
                Err(RecvTimeoutError::Timeout) => {}
                Err(_) => return Err(PyRuntimeError::new_err("the calculation broke off")),
            }
        };
        let result: Result<T, Error> = std::thread::scope(|scope| {
            let worker = std::thread::Builder::new()
                .spawn_scoped(scope, move || drop(send_result.send(job(request, control))))?;
            let result = follow();
            control.cancel();
            let _ = py.detach(|| worker.join());
            result
        })?;
        result.map_err(|error| raise(error.fault, request.explain(&error, Spelling::Keyword)))
    }

    fn report(&self, control: &Control) -> PyResult<()> {
        let (stage, done) = control.progress();
        let (total, is_limit) = match stage.total {
            Total::Unknown => (None, false),
            Total::About(total) => (Some(total), false),
            Total::AtMost(total) => (Some(total), true),
        };
        self.watcher.call_method1("report", (stage.name, stage.unit, done, total, is_limit)).map(drop)
    }
}

/// For an error outside any job.
pub fn exception(error: Error) -> PyErr {
    raise(error.fault, Request::default().explain(&error, Spelling::Keyword))
}

fn raise(fault: Fault, message: String) -> PyErr {
    match fault {
        Fault::Input => PyValueError::new_err(message),
        Fault::System => PyOSError::new_err(message),
        Fault::Cancelled => PyKeyboardInterrupt::new_err(message),
    }
}

/// A result as plain data, which pickles.
#[derive(IntoPyObject)]
pub struct Answer {
    pub json: String,
    pub text: String,
    pub scenario: String,
    /// Arrays, tables and plots, by name.
    pub parts: BTreeMap<&'static str, Vec<u8>>,
}
