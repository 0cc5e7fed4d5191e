//! What a caller's symbols can mean, and what the user says that they do.

use std::ops::Range;

use super::error::{ReadError, Result, quote};
use super::{BLANK, DARK, LIGHT, Reading, text};

/// A model's side of reading.
pub struct Alphabet {
    /// What messages call the grid.
    pub noun: &'static str,
    /// Each meaning's name and its usual letter. The first is that of a cell with nothing in it.
    pub meanings: &'static [(&'static str, u8)],
    /// The letters of most grids, by which rows are told from titles.
    pub letters: &'static str,
    /// The usual letters, as messages list them.
    pub choices: &'static str,
    /// The letters of another way to write such grids.
    pub dialect: &'static str,
    /// Symbols that may stand for nothing. In a grid that has one, blanks are taken to be spacing.
    pub fillers: &'static str,
    /// Gives a meaning to whatever the key has left and a convention settles.
    pub conventions: fn(&mut Reading) -> Result,
    /// Whether these rows, which stand apart, are a grid by themselves.
    pub is_whole: fn(&Reading, Range<u32>) -> bool,
}

/// Symbols, each with the usual letter of its meaning.
#[derive(Clone, Debug, Default)]
pub struct Key(pub(super) Vec<(String, u8)>);

impl Key {
    /// Adds `MEANING=SYMBOLS`, where commas may part the symbols.
    ///
    /// # Errors
    /// If the meaning is unknown, or a symbol already has another.
    pub fn add(&mut self, entry: &str, alphabet: &Alphabet) -> Result {
        let (name, list) = entry.split_once('=').unwrap_or_default();
        let meaning = alphabet.meanings.iter().find(|(own, _)| own.eq_ignore_ascii_case(name.trim()));
        let Some(&(_, letter)) = meaning.filter(|_| !list.is_empty()) else {
            let (entry, names) = (quote(entry), alphabet.names());
            return Err(ReadError(format!("{entry} is not MEANING=SYMBOLS; the meanings are {names}")));
        };
        for item in list.split(',').map(str::trim) {
            let symbols = match (item, text::number(item)) {
                ("" | "space", _) => vec![BLANK.to_owned()],
                (DARK | LIGHT, _) => vec![item.to_owned()],
                (_, Some(number)) => vec![number],
                _ => item.chars().map(String::from).collect(),
            };
            for symbol in symbols {
                if self.0.iter().any(|(own, earlier)| *own == symbol && *earlier != letter) {
                    return Err(ReadError(format!("{symbol:?} has two meanings; keep one")));
                }
                self.0.push((symbol, letter));
            }
        }
        Ok(())
    }
}

impl Alphabet {
    pub(super) fn names(&self) -> String {
        self.meanings.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn name(&self, letter: u8) -> &'static str {
        self.meanings.iter().find(|&&(_, own)| own == letter).map_or("", |&(name, _)| name)
    }
}
