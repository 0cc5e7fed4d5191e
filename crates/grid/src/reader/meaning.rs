//! The second step: what each symbol means. One without a meaning is a typo or a question, and never a guess.

use super::builder::Builder;
use super::error::{ReadError, Result, quote_symbol};
use super::{Alphabet, BLANK, Grid, Key, Symbol};
use crate::thousands;

/// A grid on its way to being understood.
#[derive(Clone)]
pub struct Reading {
    pub grid: Grid,
    pub alphabet: &'static Alphabet,
    /// For each symbol, the usual letter of its meaning.
    pub meanings: Vec<Option<u8>>,
    /// The name and the letters of the grid's dialect, for messages.
    pub dialect: (&'static str, &'static str),
    /// A note for each convention that was followed.
    pub conventions: Vec<String>,
    /// Whether something is missing that an unknown symbol might stand for.
    pub is_incomplete: bool,
    /// The first symbol without a meaning, with its place.
    doubt: String,
}

impl Reading {
    pub(super) fn new(mut builder: Builder, key: &Key) -> Result<Self> {
        let (grid, alphabet) = (std::mem::take(&mut builder.grid), builder.alphabet);
        let (meanings, dialect) = (vec![None; grid.symbols.len()], (alphabet.noun, alphabet.choices));
        let (conventions, is_incomplete, doubt) = Default::default();
        let mut reading = Self { grid, alphabet, meanings, dialect, conventions, is_incomplete, doubt };
        for (named, letter) in &key.0 {
            reading.give(*letter, |own| own == named);
        }
        for (named, letter) in &key.0 {
            reading.give(*letter, |own| own.eq_ignore_ascii_case(named));
            let Grid { symbols, notes, .. } = &mut reading.grid;
            if !symbols.iter().any(|own| own.text.eq_ignore_ascii_case(named)) {
                notes.push(format!("the key names {}, which is not in the grid", quote_symbol(named)));
            }
        }
        let verdict = (alphabet.conventions)(&mut reading);
        let mut wholes = builder.parts.iter().filter(|(rows, _)| (alphabet.is_whole)(&reading, rows.clone()));
        if let (Some((_, first)), Some((_, second))) = (wholes.next(), wholes.next()) {
            return builder.two_grids([first, second]);
        }
        verdict?;
        let unknown = (0..reading.meanings.len()).filter(|&index| reading.meanings[index].is_none());
        if let Some(index) = unknown.min_by_key(|&index| reading.grid.symbols[index].count) {
            let ((noun, choices), found) = (reading.dialect, quote_symbol(&reading.grid.symbols[index].text));
            let symbol = reading.grid.symbols[index].text.as_bytes();
            let doubt = match alphabet
                .meanings
                .iter()
                .find(|(_, letter)| symbol.eq_ignore_ascii_case(&[*letter]))
            {
                Some((name, _)) if noun == alphabet.noun => {
                    format!(
                        "found {found}, which beside these other symbols need not mean {name}; give it a key"
                    )
                }
                _ => format!("found {found}, which is not a {noun} letter; use {choices}"),
            };
            reading.doubt =
                if builder.text.is_empty() { doubt } else { builder.locate(builder.firsts[index], &doubt) };
        }
        Ok(reading)
    }

    /// The symbols that have no meaning yet.
    pub fn unknown(&self) -> impl Iterator<Item = &Symbol> {
        let pairs = self.grid.symbols.iter().zip(&self.meanings);
        pairs.filter(|(_, meaning)| meaning.is_none()).map(|(symbol, _)| symbol)
    }

    /// Whether any symbol means this.
    pub fn has(&self, letter: u8) -> bool {
        self.meanings.contains(&Some(letter))
    }

    /// Gives a meaning to the chosen symbols that have none, and returns their names.
    fn give(&mut self, letter: u8, is_chosen: impl Fn(&str) -> bool) -> Vec<String> {
        let mut names = Vec::new();
        for (symbol, meaning) in self.grid.symbols.iter().zip(&mut self.meanings) {
            if meaning.is_none() && is_chosen(&symbol.text) {
                *meaning = Some(letter);
                names.push(quote_symbol(&symbol.text));
            }
        }
        names
    }

    /// Reads each of the letters `written`, in either case, as its partner in `meant`.
    pub fn translate(&mut self, written: &[u8], meant: &[u8]) {
        for (&written, &meant) in written.iter().zip(meant) {
            self.give(meant, |symbol| symbol.as_bytes().eq_ignore_ascii_case(&[written]));
        }
    }

    /// Follows a convention, and says so in a note.
    pub fn assume(&mut self, letter: u8, is_chosen: impl Fn(&str) -> bool) {
        let names = self.give(letter, is_chosen);
        if !names.is_empty() {
            self.conventions.push(format!("read {} as {}", names.join(" and "), self.alphabet.name(letter)));
        }
    }

    /// Whether the user should be asked for a key. One stray symbol among the usual letters is rather a typo.
    pub fn is_question(&self) -> bool {
        let unknown: Vec<_> = self.unknown().collect();
        let is_rare = |symbol: &Symbol| symbol.count <= 2 && symbol.text != BLANK;
        !(unknown.is_empty() || unknown.len() == 1 && is_rare(unknown[0]) && !self.is_incomplete)
    }

    /// The usual letters, row after row, and the notes for the user.
    ///
    /// # Errors
    /// If a symbol has no meaning. A question lists every symbol with its count.
    pub fn letters(mut self) -> Result<(Vec<u8>, Vec<String>)> {
        if self.is_question() {
            let tell = |(symbol, meaning): (&Symbol, &Option<u8>)| {
                let meaning = meaning.map_or("unknown", |letter| self.alphabet.name(letter));
                format!("{} × {} ({meaning})", thousands(symbol.count), quote_symbol(&symbol.text))
            };
            let all: Vec<_> = self.grid.symbols.iter().zip(&self.meanings).map(tell).collect();
            let (doubt, all, names) = (&self.doubt, all.join(", "), self.alphabet.names());
            return Err(ReadError(format!("{doubt}. The grid has {all}. The meanings are {names}")));
        }
        let letters: Option<Vec<u8>> = self.meanings.into_iter().collect();
        let letters = letters.ok_or(ReadError(self.doubt))?;
        self.grid.cells.iter_mut().for_each(|cell| *cell = letters[usize::from(*cell)]);
        Ok((self.grid.cells, [self.grid.notes, self.conventions].concat()))
    }
}
