//! What each symbol of a grid means. One without a meaning is a typo or a question, and never a guess.

use super::alphabet::Alphabet;
use super::grid::{Grid, Symbol};
use super::key::Key;
use super::legend::Legend;
use super::symbol::{self, BLANK, quote_symbol};
use crate::error::{ReadError, Result};
use crate::thousands;

/// A lone unknown letter in so few cells is taken for a typo.
const MOST_TYPOS: u32 = 2;

/// A grid on its way to being understood.
#[derive(Clone)]
pub struct Reading {
    pub grid: Grid,
    pub alphabet: &'static Alphabet,
    /// For each symbol, the usual letter of its meaning.
    pub meanings: Vec<Option<u8>>,
    /// The same as the file's own legend has it.
    pub proposals: Vec<Option<u8>>,
    /// Where that legend goes against our letters or conventions.
    pub dispute: Option<String>,
    /// The name and the letters of the grid's dialect, for messages.
    pub dialect: (&'static str, &'static str),
    /// A note for each convention that was followed.
    pub conventions: Vec<String>,
    /// Whether something is missing that an unknown symbol might stand for.
    pub is_incomplete: bool,
}

impl Reading {
    pub(super) fn under_key(grid: Grid, alphabet: &'static Alphabet, key: &Key) -> Self {
        let mut reading = Self {
            meanings: vec![None; grid.symbols.len()],
            proposals: vec![None; grid.symbols.len()],
            grid,
            alphabet,
            dispute: None,
            dialect: (alphabet.noun, alphabet.choices),
            conventions: Vec::new(),
            is_incomplete: false,
        };
        for (named, letter) in key.entries() {
            reading.give(letter, |symbol| symbol == named);
        }
        for (named, letter) in key.entries() {
            // Beside an `a` that the key names, `A` keeps its usual meaning.
            let is_told_apart = reading.grid.has(named) && alphabet.usual_meaning(named).is_some();
            if !is_told_apart {
                reading.give(letter, |symbol| symbol.eq_ignore_ascii_case(named));
            }
            if !reading.grid.symbols.iter().any(|symbol| symbol.text.eq_ignore_ascii_case(named)) {
                let note = format!("the key names {}, which is not in the grid", quote_symbol(named));
                reading.grid.notes.push(note);
            }
        }
        reading
    }

    /// The symbols that have no meaning yet.
    pub fn unknown(&self) -> impl Iterator<Item = &Symbol> {
        self.unknown_with_proposals().map(|(symbol, _)| symbol)
    }

    /// The same, each with the name of the meaning that the file's legend gives it.
    pub fn unknown_with_proposals(&self) -> impl Iterator<Item = (&Symbol, Option<&'static str>)> {
        let unknown = (0..self.meanings.len()).filter(|&index| self.meanings[index].is_none());
        unknown.map(|index| {
            (&self.grid.symbols[index], self.proposals[index].map(|own| self.alphabet.name(own)))
        })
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

    /// Takes back each meaning that the legend disputes, but for those that were given `by_key`.
    pub(super) fn compare_with(&mut self, legend: &Legend, by_key: &[Option<u8>]) {
        for (index, symbol) in self.grid.symbols.iter().enumerate() {
            let Some(entry) = legend.entry_for(&symbol.text).filter(|_| by_key[index].is_none()) else {
                continue;
            };
            self.proposals[index] = Some(entry.letter);
            let Some(ours) = self.meanings[index].filter(|&ours| ours != entry.letter) else { continue };
            // Two groups that a legend calls blue and orange may as well be red and green.
            let is_our_letter = symbol.text.as_bytes().eq_ignore_ascii_case(&[ours]);
            if is_our_letter || self.alphabet.letters.contains(char::from(entry.letter)) {
                self.meanings[index] = None;
                let ours =
                    format!("{} would be read as {}", quote_symbol(&symbol.text), self.alphabet.name(ours));
                self.dispute
                    .get_or_insert(format!("{}: the legend says {}, but {ours}", entry.place, entry.words));
            }
        }
    }

    /// Whether the user should be asked for a key. One stray letter among the usual ones is rather a typo.
    pub fn is_question(&self) -> bool {
        match self.unknown().collect::<Vec<_>>()[..] {
            [] => false,
            [only] => self.is_incomplete || self.dispute.is_some() || !self.may_be_typo(only),
            _ => true,
        }
    }

    fn may_be_typo(&self, symbol: &Symbol) -> bool {
        let is_letter = symbol::is_one_character(&symbol.text) && symbol.text != BLANK;
        let is_among_numbers = self.grid.symbols.iter().all(|own| symbol::value(&own.text).is_some());
        is_letter && symbol.count <= MOST_TYPOS && !is_among_numbers
    }

    /// The usual letters, row after row, and the notes for the user.
    ///
    /// # Errors
    /// If a symbol has no meaning. A question lists every symbol with its count.
    pub fn letters(mut self) -> Result<(Vec<u8>, Vec<String>)> {
        if let Some(rarest) = self.unknown().min_by_key(|symbol| symbol.count) {
            let complaint = self.dispute.clone().unwrap_or_else(|| self.complaint_about(rarest));
            return Err(ReadError(if self.is_question() { self.question(&complaint) } else { complaint }));
        }
        let letters: Vec<u8> = self.meanings.into_iter().flatten().collect();
        for cell in &mut self.grid.cells {
            *cell = letters[usize::from(*cell)];
        }
        Ok((self.grid.cells, [self.grid.notes, self.conventions].concat()))
    }

    fn complaint_about(&self, symbol: &Symbol) -> String {
        let (noun, choices) = self.dialect;
        let fault = match self.alphabet.usual_meaning(&symbol.text) {
            Some(usual) if noun == self.alphabet.noun => {
                format!("beside these other symbols need not mean {}; give it a key", usual.name)
            }
            _ if symbol::colour_of(&symbol.text).is_some() => "is a colour with no meaning yet".to_owned(),
            _ => format!("is not a {noun} letter; use {choices}"),
        };
        format!("{}: found {}, which {fault}", symbol.first_place, quote_symbol(&symbol.text))
    }

    fn question(&self, complaint: &str) -> String {
        let mut all = Vec::new();
        for (symbol, meaning) in self.grid.symbols.iter().zip(&self.meanings) {
            let meaning = meaning.map_or("unknown", |letter| self.alphabet.name(letter));
            all.push(format!("{} × {} ({meaning})", thousands(symbol.count), quote_symbol(&symbol.text)));
        }
        format!("{complaint}. The grid has {}. The meanings are {}", all.join(", "), self.alphabet.names())
    }
}
