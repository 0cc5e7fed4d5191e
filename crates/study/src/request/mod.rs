//! A job as it was asked for, by flags or by keywords, and what that comes to.
//!
//! The command line and Python both fill in a [`Request`], so a name means the same in each.

pub mod schelling;
pub mod wormhole;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::control::{Control, Crew};
use crate::scenario::Scenario;
use crate::setting::Setting;
use crate::sweep::Axis;
use crate::{Error, fresh_seed, input, typed};

#[derive(Clone, Debug, Default)]
pub struct Request {
    /// By name, each as it was typed. A flag that may be repeated has several.
    pub texts: BTreeMap<String, Vec<String>>,
    pub switches: BTreeSet<String>,
    /// The `map`, the `board` and the `scenario`.
    pub sources: BTreeMap<String, Source>,
    pub vary: Option<Vec<Axis>>,
    pub out: Option<PathBuf>,
}

/// Where a file's content is.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    File(PathBuf),
    StandardInput,
    Given(Vec<u8>),
}

/// How a front end writes a setting's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Flag,
    Keyword,
}

impl Request {
    fn texts(&self, name: &str) -> impl Iterator<Item = &str> {
        self.texts.get(name).into_iter().flatten().map(String::as_str)
    }

    fn text(&self, name: &str) -> Option<&str> {
        self.texts(name).next()
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.switches.contains(name)
    }

    pub fn out(&self) -> Option<&Path> {
        self.out.as_deref()
    }

    /// A text through one of the readers in [`typed`].
    pub fn value<T>(
        &self,
        name: &'static str,
        reader: impl Fn(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.text(name).map(reader).transpose().map_err(|error| error.about(name))
    }

    /// Overrides `settings` with those that were given.
    fn apply<S>(&self, table: &[Setting<S>], settings: &mut S) -> Result<(), Error> {
        table.iter().try_for_each(|setting| {
            self.text(setting.name).map_or(Ok(()), |text| setting.set(settings, text))
        })
    }

    /// What messages call a source, if it was given.
    fn label(&self, name: &str) -> Option<String> {
        Some(match self.sources.get(name)? {
            Source::File(path) => path.display().to_string(),
            Source::StandardInput => "standard input".to_owned(),
            Source::Given(_) => name.to_owned(),
        })
    }

    /// A source through `reader`, whose notes go to the user.
    fn read<T, E: Into<Error>>(
        &self,
        name: &str,
        control: &Control,
        reader: impl FnOnce(&[u8]) -> Result<(T, Vec<String>), E>,
    ) -> Result<Option<T>, Error> {
        let Some((source, label)) = self.sources.get(name).zip(self.label(name)) else { return Ok(None) };
        if self.sources.values().filter(|&source| *source == Source::StandardInput).count() > 1 {
            return Err(Error::input("only one file can come from standard input; name the other"));
        }
        let bytes = match source.clone() {
            Source::File(path) => control.wait_for(move || input::read_file(&path))??,
            Source::StandardInput => control.wait_for(|| input::read_all(std::io::stdin()))??,
            Source::Given(bytes) => bytes,
        };
        let (value, notes) = reader(&bytes).map_err(|error| {
            let is_scenario = name != "scenario" && Scenario::read(&bytes).is_ok();
            let error = match is_scenario {
                true => Error::input(format!("this is a scenario and not a {name}; give it as --scenario")),
                false => Error { setting: None, ..error.into() },
            };
            error.within(&label)
        })?;
        notes.iter().for_each(|note| control.note(&format!("{label}: {note}")));
        Ok(Some(value))
    }

    fn scenario(&self, control: &Control) -> Result<Option<Scenario>, Error> {
        self.read("scenario", control, Scenario::read)
    }

    /// The given seed, or else the scenario's, or else a fresh one.
    fn seed(&self, scenario: &Scenario) -> Result<u64, Error> {
        self.value("seed", typed::count)?.or(scenario.seed).map_or_else(fresh_seed, Ok)
    }

    pub fn crew(&self) -> Result<Crew, Error> {
        let threads = self.value("threads", |text| typed::count_within(text, 1, Crew::MAX_THREADS))?;
        Crew::new(threads.map(|threads| threads as usize))
    }

    /// An error in words that name the flag, the keyword or the file to change.
    pub fn explain(&self, error: &Error, spelling: Spelling) -> String {
        let message = match spelling {
            Spelling::Flag => error.message.clone(),
            Spelling::Keyword => KEYWORDS
                .iter()
                .fold(error.message.clone(), |message, (flag, keyword)| message.replace(flag, keyword)),
        };
        let Some(setting) = error.setting else { return message };
        let (name, position) = match spelling {
            Spelling::Flag => (format!("--{}", setting.replace('_', "-")), " ROW,COLUMN"),
            Spelling::Keyword => (setting.to_owned(), "=(row, column)"),
        };
        let was_given = self.texts.contains_key(setting)
            || matches!(setting, "out" | "resume" | "what_if")
            || (setting == "vary" && self.vary.is_some());
        let is_on_map = matches!(setting, "start" | "exit");
        let file = self.label("map").filter(|_| is_on_map).or(self.label("scenario"));
        let in_file = file.as_ref().map_or(String::new(), |file| format!("{file}: "));
        match () {
            () if !was_given && is_on_map => format!("{in_file}{message}, or give {name}{position}"),
            () if !was_given && file.is_some() => format!("{in_file}{setting}: {message}"),
            () => format!("{name}: {message}"),
        }
    }
}

/// The remedies that messages name, as flags and as keywords.
const KEYWORDS: [(&str, &str); 4] = [
    (" --force", " force=True"),
    (" --resume", " resume=True"),
    (" --scenario", " scenario="),
    (", or use --json", ""),
];
