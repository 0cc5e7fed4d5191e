//! One command being carried out: its flags, its inputs, its notes and Ctrl-C.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use serde_json::Value;
use wanderlab_study::control::{Control, Crew};
use wanderlab_study::output::json_text;
use wanderlab_study::scenario::Scenario;
use wanderlab_study::setting::Setting;
use wanderlab_study::{Error, Fault, fresh_seed, input, typed};

use crate::progress;

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A note from a job, which takes the place of its progress bar's line.
fn note(text: &str) {
    let terminal = console::Term::stderr();
    let _ = terminal.is_term().then(|| terminal.clear_line());
    say(&format!("note: {text}"));
}

pub struct Session<'a> {
    flags: &'a ArgMatches,
    control: Control,
}

impl<'a> Session<'a> {
    pub fn new(flags: &'a ArgMatches) -> Self {
        let control = Control::with_notes(note);
        let interrupted = control.clone();
        // Without a handler Ctrl-C still stops the program, only less tidily.
        let _ = ctrlc::set_handler(move || {
            if interrupted.check().is_err() {
                std::process::exit(130);
            }
            interrupted.cancel();
        });
        Self { flags, control }
    }

    /// The text of a flag, if this command has it and it was given.
    pub fn text(&self, name: &str) -> Option<&'a str> {
        self.texts(name).next()
    }

    pub fn texts(&self, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        self.flags.try_get_many::<String>(name).ok().flatten().into_iter().flatten().map(String::as_str)
    }

    pub fn path(&self, name: &str) -> Option<&'a Path> {
        self.flags.try_get_one::<PathBuf>(name).ok().flatten().map(PathBuf::as_path)
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.flags.try_get_one::<bool>(name), Ok(Some(true)))
    }

    /// A flag's text through one of the readers in [`typed`].
    pub fn value<T>(
        &self,
        name: &'static str,
        reader: impl Fn(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.text(name).map(reader).transpose().map_err(|error| error.about(name))
    }

    /// Overrides `settings` with the flags that were given.
    pub fn apply<S>(&self, table: &[Setting<S>], settings: &mut S) -> Result<(), Error> {
        table.iter().try_for_each(|setting| {
            self.text(setting.name).map_or(Ok(()), |text| setting.set(settings, text))
        })
    }

    /// The file of the flag `name`, through `reader`, whose notes go to the user.
    pub fn read<T, E: Into<Error>>(
        &self,
        name: &str,
        reader: impl FnOnce(&[u8]) -> Result<(T, Vec<String>), E>,
    ) -> Result<Option<T>, Error> {
        let Some(path) = self.path(name) else { return Ok(None) };
        let is_piped = |path: &Path| path == Path::new("-");
        if is_piped(path) && name != "scenario" && self.path("scenario").is_some_and(is_piped) {
            return Err(Error::input("only one file can come from standard input; name the other"));
        }
        let owned = path.to_owned();
        let bytes = self.control.wait_for(move || match is_piped(&owned) {
            true => input::read_all(io::stdin()),
            false => input::read_file(&owned),
        })??;
        let shown = if is_piped(path) { "standard input".to_owned() } else { path.display().to_string() };
        let (value, notes) =
            reader(&bytes).map_err(|error| Error { setting: None, ..error.into() }.within(&shown))?;
        notes.iter().for_each(|note| say(&format!("note: {shown}: {note}")));
        Ok(Some(value))
    }

    pub fn scenario(&self) -> Result<Scenario, Error> {
        Ok(self.read("scenario", Scenario::read)?.unwrap_or_default())
    }

    /// The flag's seed, or else the scenario's, or else a fresh one.
    pub fn seed(&self, scenario: &Scenario) -> Result<u64, Error> {
        self.value("seed", typed::count)?.or(scenario.seed).map_or_else(fresh_seed, Ok)
    }

    pub fn crew(&self) -> Result<Crew, Error> {
        let threads = self.value("threads", |text| typed::count_within(text, 1, Crew::MAX_THREADS))?;
        Crew::new(threads.map(|threads| threads as usize))
    }

    /// Runs a long job, under a progress bar if there is a terminal.
    pub fn watch<T>(&self, job: impl FnOnce(&Control) -> Result<T, Error>) -> Result<T, Error> {
        progress::show_during(&self.control, || job(&self.control))
    }

    /// The result in the form that the flags ask for.
    pub fn present(&self, json: impl FnOnce() -> Value, text: impl FnOnce() -> String) -> String {
        if self.is_set("json") { json_text(&json()) } else { text() }
    }

    /// The error's line, which names the flag to change.
    pub fn describe(&self, error: &Error) -> String {
        let Some(setting) = error.setting else {
            return format!(
                "{}: {error}",
                if error.fault == Fault::Cancelled { "wanderlab" } else { "error" }
            );
        };
        let flag = format!("--{}", setting.replace('_', "-"));
        let was_given = self.text(setting).is_some() || matches!(setting, "out" | "resume" | "what_if");
        let source =
            self.path("map").filter(|_| matches!(setting, "start" | "exit")).or(self.path("scenario"));
        let in_file = source.map_or(String::new(), |path| format!("{}: ", path.display()));
        match setting {
            "start" | "exit" if !was_given => format!("error: {in_file}{error}, or give {flag} ROW,COLUMN"),
            _ if !was_given && source.is_some() => format!("error: {in_file}{setting}: {error}"),
            _ => format!("error: {flag}: {error}"),
        }
    }
}
