//! An error in the terms of a front end.

use wanderlab_study::grids::BLANK;
use wanderlab_study::request::Request;
use wanderlab_study::{Error, Remedy};

/// How a front end writes a setting's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Spelling {
    Flag,
    Keyword,
}

fn offer(remedy: Remedy, symbols: &[String], spelling: Spelling) -> String {
    let [force, resume, scenario, json] = match spelling {
        Spelling::Flag => ["--force", "--resume", "--scenario", ", or use --json"],
        Spelling::Keyword => ["force=True", "resume=True", "scenario=", ""],
    };
    match remedy {
        Remedy::Replace => format!(", or add {force} to replace it"),
        Remedy::Resume => format!(". The finished rows are kept; add {resume} to go on"),
        Remedy::ResumeOrReplace => format!("; add {resume} to finish it, or {force} to replace it"),
        Remedy::StartAgain => format!(" Start again with {force}, or in another folder"),
        Remedy::GiveKey => key_to_fill_in(symbols, spelling),
        Remedy::GiveAsScenario => format!("; give it as {scenario}"),
        Remedy::PrintJson => json.to_owned(),
    }
}

/// Names the flag, the keyword or the file to change.
pub fn explain(error: &Error, request: &Request, spelling: Spelling) -> String {
    let message = error.message.clone()
        + &error.remedy.map_or(String::new(), |remedy| offer(remedy, &error.symbols, spelling));
    let Some(setting) = error.setting else { return message };
    let (name, position) = match spelling {
        Spelling::Flag => (format!("--{}", setting.replace('_', "-")), " ROW,COLUMN"),
        Spelling::Keyword => (setting.to_owned(), "=(row, column)"),
    };
    let was_given = request.has(setting)
        || request.sources.contains_key(setting)
        || matches!(setting, "out" | "resume")
        || (setting == "vary" && request.vary.is_some());
    let is_on_map = matches!(setting, "start" | "exit");
    let file = request.label("map").filter(|_| is_on_map).or(request.label("scenario"));
    let in_file = file.as_ref().map_or(String::new(), |file| format!("{file}: "));
    match () {
        () if !was_given && is_on_map => format!("{in_file}{message}, or give {name}{position}"),
        () if !was_given && file.is_some() => format!("{in_file}{setting}: {message}"),
        () => format!("{name}: {message}"),
    }
}

fn key_to_fill_in(symbols: &[String], spelling: Spelling) -> String {
    let entry =
        |(symbol, number): (&String, u32)| match (spelling, if symbol == BLANK { "space" } else { symbol }) {
            // A dict keeps only one of two equal keys.
            (Spelling::Keyword, symbol) if number > 1 => format!("\"MEANING_{number}\": {symbol:?}"),
            (Spelling::Keyword, symbol) => format!("\"MEANING\": {symbol:?}"),
            (Spelling::Flag, symbol) if symbol.chars().all(char::is_alphanumeric) => {
                format!("--key MEANING={symbol}")
            }
            (Spelling::Flag, symbol) => format!("--key {:?}", format!("MEANING={symbol}")),
        };
    let entries: Vec<_> = symbols.iter().zip(1..).map(entry).collect();
    match spelling {
        Spelling::Flag => format!(". Fill them in: {}", entries.join(" ")),
        Spelling::Keyword => format!(". Fill them in: key={{{}}}", entries.join(", ")),
    }
}
