//! Users' files, read within the size limit, and told apart from Wanderlab's own.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::path::Path;

use toml::de::DeTable;
pub use wanderlab_grid::reader::MAX_BYTES;

use crate::{Error, Remedy, Result};

/// The whole of a map, board or scenario file.
pub fn read_file(path: &Path) -> Result<Vec<u8>> {
    let open = || {
        if path.is_dir() {
            return Err(Error::input("this is a folder; name a file in it"));
        }
        let file = File::open(path).map_err(unreadable)?;
        if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_BYTES) {
            return Err(too_large());
        }
        read_all(file)
    };
    open().map_err(|error| error.within(path.display()))
}

/// Everything from `source`, which may be endless.
pub(crate) fn read_all(source: impl Read) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > MAX_BYTES { Err(too_large()) } else { Ok(bytes) }
}

fn too_large() -> Error {
    Error::input(format!(
        "the file is larger than the {} MiB allowed; check that it is the right one",
        MAX_BYTES >> 20
    ))
}

fn unreadable(cause: io::Error) -> Error {
    match cause.kind() {
        ErrorKind::NotFound => Error::input("there is no such file; check its name and folder"),
        _ => Error::input(format!("cannot be read: {cause}")),
    }
}

/// One of Wanderlab's own files that is no map and no board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OwnFile {
    Scenario,
    Lesson,
    Link,
    Report,
    Results,
}

/// A longer text is not parsed just to see whether it is a scenario.
const MOST_TOML_BYTES: usize = 1 << 25;

impl OwnFile {
    /// This goes by single lines, so that a huge map costs no parser's memory.
    pub fn recognise(bytes: &[u8]) -> Option<Self> {
        let text = wanderlab_grid::reader::decode(bytes).ok()?;
        let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let first = lines.clone().next()?;
        let has_column = |name| first.split([',', ';']).take(100).any(|cell| cell == name);
        let is_heading = |line: &str| {
            let table = line.strip_prefix('[').map(|rest| rest.trim_start_matches(['[', ' ']));
            table
                .and_then(|rest| rest.split([']', '.', ' ']).next())
                .is_some_and(|name| ["wormhole", "schelling"].contains(&name))
        };
        // TOML can also spell a table inline or with dotted keys. A program's array may begin alike.
        let has_table = |name: &str| {
            let is_table = |file: &DeTable| file.get(name).is_some_and(|value| value.get_ref().is_table());
            text.len() <= MOST_TOML_BYTES
                && text
                    .lines()
                    .any(|line| line.trim_start_matches([' ', '\t', '[', '"', '\'']).starts_with(name))
                && DeTable::parse(&text).is_ok_and(|file| is_table(file.get_ref()))
        };
        let states_format = first
            .split_once('=')
            .is_some_and(|(key, number)| key.trim() == "format" && number.trim().parse::<u64>().is_ok());
        match () {
            () if first.starts_with("<!doctype html>") => Some(Self::Report),
            () if first.starts_with("lesson_format")
                || lines.clone().take(1000).any(|line| line == "[[step]]") =>
            {
                Some(Self::Lesson)
            }
            () if first.rsplit('#').next().is_some_and(|link| link.starts_with("1.eN")) => Some(Self::Link),
            () if ["seed", "moves", "from_row", "visits", "from_moves", "settled_percent"]
                .into_iter()
                .any(has_column) =>
            {
                Some(Self::Results)
            }
            () if first == "{"
                && lines.clone().nth(1).is_some_and(|line| line.starts_with("\"version\"")) =>
            {
                Some(Self::Results)
            }
            () if states_format || lines.any(is_heading) => Some(Self::Scenario),
            () if has_table("wormhole") || has_table("schelling") => Some(Self::Scenario),
            () => None,
        }
    }

    /// Whether it can serve as the source of this name. Users' tables may share columns with ours.
    pub fn may_be(self, source: &str) -> bool {
        matches!((self, source), (Self::Scenario, "scenario") | (Self::Results, "results" | "points"))
    }

    /// The error for giving it as a `wanted` thing.
    pub fn is_not(self, wanted: &str) -> Error {
        let (kind, remedy) = match self {
            Self::Scenario => {
                return Error::input(format!("this is a scenario and not a {wanted}"))
                    .with(Remedy::GiveAsScenario);
            }
            Self::Lesson => ("a lesson", "open it in the app"),
            Self::Link => ("a link", "open it in a browser, or paste it into the app"),
            Self::Report => ("a report", "read it in a browser, or use the scenario.toml of its folder"),
            Self::Results => {
                ("a table of results", "to run them again, use the scenario.toml of their folder")
            }
        };
        Error::input(format!("this is {kind} and not a {wanted}; {remedy}"))
    }
}

#[cfg(test)]
mod tests {
    use super::OwnFile;

    #[test]
    fn a_scenario_is_recognised_however_toml_spells_its_table() {
        let is_scenario = |text: &str| matches!(OwnFile::recognise(text.as_bytes()), Some(OwnFile::Scenario));
        for text in ["wormhole = { ships = 9 }", "seed = 1\nschelling.size = 9", "['wormhole']\nships = 9"] {
            assert!(is_scenario(text), "{text}");
        }
        for text in ["wormhole = ['S.E', '..A']", "wormhole = {{'S', 'E'}, {'.', 'A'}};"] {
            assert!(!is_scenario(text), "{text}");
        }
    }
}
