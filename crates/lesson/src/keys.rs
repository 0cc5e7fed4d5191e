//! The keys of one table of a lesson's file, with errors that name their line.

use wanderlab_study::entry::Entry;
use wanderlab_study::scenario::Table;
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::{Error, Result};

pub type WormholeTable = wanderlab_wormhole::Settings;

pub const LESSON_KEYS: &[&str] = &["lesson_format", "title", "about", "step"];
pub const STEP_KEYS: &[&str] =
    &["title", "text", "tools", "rules_to_try", "then", "seed", "prediction", "schelling", "wormhole"];
pub const PREDICTION_KEYS: &[&str] = &["question", "figure", "choices", "cuts"];

pub struct Keys<'a> {
    entries: Vec<Entry<'a>>,
    /// What to blame for a missing key. The top of the file has nothing.
    table: Option<Entry<'a>>,
}

impl<'a> Keys<'a> {
    /// Those at the top of the file. Any that is not `known` is an error.
    pub fn of_file(entries: Vec<Entry<'a>>, known: &[&str]) -> Result<Self> {
        if let Some(stray) = entries.iter().find(|entry| !known.contains(&entry.key)) {
            return Err(misplaced(*stray).unwrap_or_else(|| stray.unknown(known.iter().copied())));
        }
        Ok(Self { entries, table: None })
    }

    pub fn of_table(table: Entry<'a>, known: &[&str]) -> Result<Self> {
        let keys = Self::of_file(table.table()?, known)?;
        Ok(Self { table: Some(table), ..keys })
    }

    /// An error about the table as a whole.
    pub fn error(&self, message: String) -> Error {
        match self.table {
            Some(table) => table.blame(Error::input(message)),
            None => Error::input(message),
        }
    }

    pub fn optional(&self, key: &str) -> Option<Entry<'a>> {
        self.entries.iter().copied().find(|entry| entry.key == key)
    }

    pub fn required(&self, key: &str) -> Result<Entry<'a>> {
        self.optional(key).ok_or_else(|| self.error(format!("the key {key} is missing; add it")))
    }

    /// A required list, with each item as `read` gives it.
    pub fn list<T>(&self, key: &str, read: impl FnMut(Entry<'a>) -> Result<T>) -> Result<Vec<T>> {
        self.required(key)?.list()?.into_iter().map(read).collect()
    }

    /// A required text, as one line.
    pub fn line(&self, key: &str) -> Result<String> {
        line(self.required(key)?)
    }

    /// An optional text. There are no paragraphs without it.
    pub fn paragraphs(&self, key: &str) -> Result<Vec<String>> {
        match self.optional(key) {
            Some(entry) => paragraphs(entry),
            None => Ok(Vec::new()),
        }
    }
}

/// The error for a key that is unknown where it stands, if another part of a lesson knows it.
pub fn misplaced(entry: Entry) -> Option<Error> {
    let advice = match entry.key {
        "title" => "a step's title belongs right under its own line [[step]]".to_owned(),
        key @ ("prediction" | "schelling" | "wormhole") => format!("write this heading as [step.{key}]"),
        key if LESSON_KEYS.contains(&key) => "this key belongs above the first [[step]]".to_owned(),
        key if STEP_KEYS.contains(&key) => {
            "this key belongs under [[step]], above the step's other headings".to_owned()
        }
        key if PREDICTION_KEYS.contains(&key) => "this key belongs under [step.prediction]".to_owned(),
        key if SchellingTable::has_key(key) => "this key belongs under [step.schelling]".to_owned(),
        key if WormholeTable::has_key(key) => "this key belongs under [step.wormhole]".to_owned(),
        _ => return None,
    };
    Some(entry.blame(Error::input(advice)))
}

/// A text that must not be empty, as one line.
pub fn line(entry: Entry) -> Result<String> {
    let line = paragraphs(entry)?.join(" ");
    if line.is_empty() {
        return Err(entry.blame(Error::input("this is empty; give it some words")));
    }
    Ok(line)
}

/// An empty line ends a paragraph. Other line breaks are only for the file.
fn paragraphs(entry: Entry) -> Result<Vec<String>> {
    let text = entry.scalar()?.to_string();
    let lines: Vec<&str> = text.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    Ok(paragraphs.map(|lines| lines.join(" ")).collect())
}
