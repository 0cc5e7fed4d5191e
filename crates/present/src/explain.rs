//! An error in the terms of a front end.

use wanderlab_study::grids::{ANY_MEANING, BLANK};
use wanderlab_study::message::visible;
use wanderlab_study::request::Request;
use wanderlab_study::{Error, Remedy};

/// How a front end writes a setting's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Flag,
    Keyword,
}

impl Spelling {
    /// `--max-moves`, or `max_moves`.
    fn name(self, setting: &str) -> String {
        match self {
            Self::Flag => format!("--{}", setting.replace('_', "-")),
            Self::Keyword => setting.to_owned(),
        }
    }

    /// `--force`, or `force=True`.
    fn switch(self, setting: &str) -> String {
        match self {
            Self::Flag => self.name(setting),
            Self::Keyword => format!("{setting}=True"),
        }
    }

    /// `--grid 1`, or `grid=1`.
    fn with_value(self, setting: &str, value: &str) -> String {
        match self {
            Self::Flag => format!("{} {value}", self.name(setting)),
            Self::Keyword => format!("{setting}={value}"),
        }
    }

    /// `--start ROW,COLUMN`, or `start=(row, column)`.
    fn position(self, setting: &str) -> String {
        match self {
            Self::Flag => format!("{} ROW,COLUMN", self.name(setting)),
            Self::Keyword => format!("{setting}=(row, column)"),
        }
    }
}

/// Names the flag, the keyword or the file to change.
pub fn explain(error: &Error, request: &Request, spelling: Spelling) -> String {
    // A file's name may have control characters.
    visible(&explanation(error, request, spelling))
}

fn explanation(error: &Error, request: &Request, spelling: Spelling) -> String {
    let mut message = error.message.clone();
    if let Some(remedy) = error.remedy {
        message += &advice(remedy, &error.answers, request, spelling);
    }
    let Some(setting) = error.setting else { return message };

    if !was_given(setting, request) {
        let scenario = request.label("scenario");
        if matches!(setting, "start" | "exit") {
            let message = format!("{message}, or give {}", spelling.position(setting));
            return match request.label("map").or(scenario) {
                Some(file) => format!("{file}: {message}"),
                None => message,
            };
        }
        if let Some(file) = scenario {
            return format!("{file}: {setting}: {message}");
        }
    }
    format!("{}: {message}", spelling.name(setting))
}

/// Whether the user gave the setting as a flag or a keyword, rather than in a file.
fn was_given(setting: &str, request: &Request) -> bool {
    match setting {
        "out" | "resume" => true,
        "vary" if request.vary.is_some() => true,
        _ => request.has(setting) || request.sources.contains_key(setting),
    }
}

/// The words that follow an error's message, with the punctuation that joins them to it.
fn advice(remedy: Remedy, answers: &[String], request: &Request, spelling: Spelling) -> String {
    let force = spelling.switch("force");
    let resume = spelling.switch("resume");
    match (remedy, spelling) {
        (Remedy::Replace, _) => format!(", or add {force} to replace it"),
        (Remedy::Resume, _) if request.has("force") => {
            format!(". The finished rows are kept; to go on, give {resume} in place of {force}")
        }
        (Remedy::Resume, _) => format!(". The finished rows are kept; add {resume} to go on"),
        (Remedy::ResumeOrReplace, _) => format!("; add {resume} to finish it, or {force} to replace it"),
        (Remedy::StartAgain, _) => format!(" Start again with {force}, or in another folder"),
        (Remedy::GiveKey, Spelling::Flag) => format!(". {}: {}", key_request(answers), key_as_flags(answers)),
        (Remedy::GiveKey, Spelling::Keyword) => {
            format!(". {}: {}", key_request(answers), key_as_keyword(answers))
        }
        (Remedy::ChooseGrid, _) => grid_request(answers, spelling),
        (Remedy::GiveColumns, Spelling::Flag) => format!(". For example: {}", columns_as_flags(answers)),
        (Remedy::GiveColumns, Spelling::Keyword) => format!(". For example: {}", columns_as_keyword(answers)),
        (Remedy::GiveAsScenario, Spelling::Flag) => "; give it as --scenario".to_owned(),
        (Remedy::GiveAsScenario, Spelling::Keyword) => "; give it as scenario=".to_owned(),
        (Remedy::PrintJson, Spelling::Flag) => ", or use --json".to_owned(),
        (Remedy::PrintJson, Spelling::Keyword) => String::new(),
    }
}

fn grid_request(numbers: &[String], spelling: Spelling) -> String {
    let given = |number: &String| spelling.with_value("grid", number);
    match numbers {
        [only] => format!(". To take it all the same, give {}", given(only)),
        [first, second] => format!(". Choose one: {} or {}", given(first), given(second)),
        [first, .., last] => format!(". Choose one: {} to {}", given(first), given(last)),
        [] => String::new(),
    }
}

fn key_request(pairs: &[String]) -> &'static str {
    let has_gaps = key_entries(pairs).any(|(meaning, _)| meaning == ANY_MEANING);
    if has_gaps { "Fill them in" } else { "To go by the file's legend, give" }
}

/// Each meaning with its symbol, as one types that.
fn key_entries(pairs: &[String]) -> impl Iterator<Item = (&str, &str)> {
    let entries = pairs.iter().filter_map(|pair| pair.split_once('='));
    entries.map(|(meaning, symbol)| (meaning, if symbol == BLANK { "space" } else { symbol }))
}

/// `--key MEANING=q --key "MEANING=%"`
fn key_as_flags(pairs: &[String]) -> String {
    let mut flags = Vec::new();
    for (meaning, symbol) in key_entries(pairs) {
        let pair = format!("{meaning}={symbol}");
        let needs_quotes = !symbol.trim_start_matches('-').chars().all(char::is_alphanumeric);
        flags.push(if needs_quotes { format!("--key {pair:?}") } else { format!("--key {pair}") });
    }
    flags.join(" ")
}

/// `key={"MEANING": "q", "MEANING_2": "%"}`
fn key_as_keyword(pairs: &[String]) -> String {
    // A dict keeps only one of two equal keys.
    let mut entries: Vec<(String, Vec<&str>)> = Vec::new();
    for (number, (meaning, symbol)) in (1..).zip(key_entries(pairs)) {
        match entries.iter_mut().find(|(earlier, _)| earlier == meaning) {
            Some(_) if meaning == ANY_MEANING => entries.push((format!("{meaning}_{number}"), vec![symbol])),
            Some((_, symbols)) => symbols.push(symbol),
            None => entries.push((meaning.to_owned(), vec![symbol])),
        }
    }
    let entry = |(meaning, symbols): &(String, Vec<&str>)| format!("{meaning:?}: {:?}", symbols.join(","));
    format!("key={{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
}

/// `--column "name=Your team"`
fn columns_as_flags(pairs: &[String]) -> String {
    pairs.iter().map(|pair| format!("--column {pair:?}")).collect::<Vec<_>>().join(" ")
}

/// `columns={"name": "Your team"}`
fn columns_as_keyword(pairs: &[String]) -> String {
    let entry = |(role, heading)| format!("{role:?}: {heading:?}");
    let entries: Vec<_> = pairs.iter().filter_map(|pair| pair.split_once('=')).map(entry).collect();
    format!("columns={{{}}}", entries.join(", "))
}
