//! A call from Python: its request, and a long job that leaves the interpreter free and heeds Ctrl-C.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use pyo3::exceptions::{PyKeyboardInterrupt, PyOSError, PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyRange};
use wanderlab_present::{Spelling, explain};
use wanderlab_study::request::{Request, Source, Varied};
use wanderlab_study::{Control, Error, Fault, Result, Total, Value};

/// The wait between two looks at signals and progress.
const TICK: Duration = Duration::from_millis(50);

/// A `_values.Value`.
#[derive(FromPyObject)]
enum Given {
    Text(String),
    Whole(i128),
    Number(f64),
    List(Vec<Given>),
}

fn values_of(given: Vec<Given>) -> Vec<Value> {
    let value = |given| match given {
        Given::Text(text) => Value::Text(text),
        Given::Whole(number) => Value::Whole(number),
        Given::Number(number) => Value::Number(number),
        Given::List(items) => Value::List(values_of(items)),
    };
    given.into_iter().map(value).collect()
}

/// From text, a range that is not empty, or a list.
fn varied(values: &Bound<PyAny>) -> PyResult<Varied> {
    if values.is_instance_of::<PyRange>() {
        let [first, last, step]: [i128; 3] = [
            values.get_item(0)?.extract()?,
            values.get_item(-1)?.extract()?,
            values.getattr("step")?.extract()?,
        ];
        return Ok(Varied::Range([first, last, step.abs()].map(Value::Whole)));
    }
    values.extract().map(Varied::Typed).or_else(|_| Ok(Varied::Listed(values_of(values.extract()?))))
}

/// The fields of `_call.Call`.
#[derive(FromPyObject)]
struct Arguments<'py> {
    values: BTreeMap<String, Vec<Given>>,
    switches: BTreeSet<String>,
    paths: BTreeMap<String, PathBuf>,
    contents: BTreeMap<String, Bound<'py, PyBytes>>,
    vary: Option<Vec<(String, Bound<'py, PyAny>)>>,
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
        let Arguments { values, switches, paths, contents, vary, out } = object.extract()?;
        let files = paths.into_iter().map(|(name, path)| (name, Source::File(path)));
        let given = contents.into_iter().map(|(name, bytes)| (name, Source::Given(bytes.as_bytes().into())));
        let axis = |(name, values): (String, Bound<PyAny>)| PyResult::Ok((name, varied(&values)?));
        let vary = vary.map(|axes| axes.into_iter().map(axis).collect()).transpose()?;
        let values = values.into_iter().map(|(name, given)| (name, values_of(given))).collect();
        let request = Request { values, switches, sources: files.chain(given).collect(), vary, out };
        Ok(Self { request, watcher: object.to_owned() })
    }
}

impl Call<'_> {
    /// Runs `job` on a thread of its own, since only the main thread receives Python's signals.
    pub fn watch<T: Send>(&self, job: impl FnOnce(&Request, &Control) -> Result<T> + Send) -> PyResult<T> {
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
        let result: Result<T> = std::thread::scope(|scope| {
            let worker = std::thread::Builder::new()
                .spawn_scoped(scope, move || drop(send_result.send(job(request, control))))?;
            let result = follow();
            control.cancel();
            let _ = py.detach(|| worker.join());
            result
        })?;
        result.map_err(|error| raise(error.fault, explain(&error, request, Spelling::Keyword)))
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
    raise(error.fault, explain(&error, &Request::default(), Spelling::Keyword))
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

impl Answer {
    pub fn new(summary: &impl serde::Serialize, text: String, scenario: &impl ToString) -> Result<Self> {
        let json = serde_json::to_string(summary).map_err(|cause| Error::failure(cause.to_string()))?;
        Ok(Self { json, text, scenario: scenario.to_string(), parts: BTreeMap::new() })
    }
}
