//! What the user says that symbols mean.

use super::alphabet::Alphabet;
use super::symbol::{self, BLANK};
use crate::error::{ReadError, Result, quote};

/// Symbols, each with the usual letter of its meaning.
#[derive(Clone, Debug, Default)]
pub struct Key(Vec<(String, u8)>);

impl Key {
    /// Adds `MEANING=SYMBOLS`, where commas may part the symbols.
    ///
    /// # Errors
    /// If the meaning is unknown, or a symbol already has another.
    pub fn add(&mut self, entry: &str, alphabet: &Alphabet) -> Result {
        let (name, list) = entry.split_once('=').unwrap_or_default();
        let meaning = alphabet.meanings.iter().find(|meaning| meaning.name.eq_ignore_ascii_case(name.trim()));
        let Some(meaning) = meaning.filter(|_| !list.is_empty()) else {
            let names = alphabet.names();
            return Err(ReadError(format!(
                "{} is not MEANING=SYMBOLS; the meanings are {names}",
                quote(entry)
            )));
        };
        for symbol in list.split(',').map(str::trim).flat_map(symbols_in) {
            if self.entries().any(|(earlier, letter)| earlier == symbol && letter != meaning.letter) {
                return Err(ReadError(format!("{symbol:?} has two meanings; keep one")));
            }
            self.0.push((symbol, meaning.letter));
        }
        Ok(())
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, u8)> + Clone {
        self.0.iter().map(|(symbol, letter)| (symbol.as_str(), *letter))
    }
}

fn symbols_in(item: &str) -> Vec<String> {
    if ["", "space"].contains(&item) {
        return vec![BLANK.to_owned()];
    }
    match symbol::colour_of(item).map(symbol::of_colour).or_else(|| symbol::value(item)) {
        Some(symbol) => vec![symbol],
        None => item.chars().map(String::from).collect(),
    }
}
