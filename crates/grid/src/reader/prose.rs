//! How rows are told from words, and the notes that mention what was skipped.

use std::collections::BTreeSet;

use super::error::quote;
use super::text::{Span, bare, is_blank, letters, line_number};
use super::{Alphabet, BLANK, Key};
use crate::thousands;

/// The bytes of a line that settle what it is.
const SAMPLE: usize = 4096;

/// The characters that rows are likely to have.
#[derive(Clone)]
pub(super) struct Expected {
    pub noun: &'static str,
    pub choices: &'static str,
    ascii: u128,
    others: BTreeSet<char>,
    fillers: Vec<char>,
}

fn sample(line: &str) -> &str {
    &line[..line.floor_char_boundary(SAMPLE)]
}

impl Expected {
    pub fn new(alphabet: &'static Alphabet, key: &Key) -> Self {
        let Alphabet { noun, choices, meanings, .. } = *alphabet;
        let named = |filler: &char| key.0.iter().any(|(symbol, _)| symbol.starts_with(*filler));
        let mut fillers: Vec<char> = alphabet.fillers.chars().filter(|filler| !named(filler)).collect();
        fillers.extend(
            key.0
                .iter()
                .filter(|entry| entry.1 == meanings[0].1)
                .filter_map(|entry| entry.0.parse::<char>().ok()),
        );
        fillers.retain(|_| key.0.iter().all(|(symbol, _)| symbol != BLANK));
        let mut expected = Self { noun, choices, ascii: 0, others: BTreeSet::new(), fillers };
        let usual: String = meanings.iter().map(|&(_, letter)| char::from(letter)).collect();
        [usual.to_lowercase(), usual].iter().for_each(|letters| expected.add(letters));
        key.0
            .iter()
            .filter(|(symbol, _)| symbol.chars().count() == 1)
            .for_each(|(symbol, _)| expected.add(symbol));
        expected
    }

    /// Takes up the dialect if these rows have more of its letters than of the usual ones.
    pub fn weigh<'a>(&mut self, dialect: &str, rows: impl Iterator<Item = &'a str>) {
        let mut other = Self { ascii: 0, ..self.clone() };
        [dialect, &dialect.to_lowercase()].iter().for_each(|letters| other.add(letters));
        let votes = |expected: &Self, row| {
            if expected.is_foreign(row) { 0 } else { letters(sample(row)).count() as i64 }
        };
        if rows.take(SAMPLE).map(|row| votes(&other, row) - votes(self, row)).sum::<i64>() > 0 {
            *self = other;
        }
    }

    pub fn add(&mut self, row: &str) {
        for letter in letters(sample(row)) {
            if letter.is_ascii() { self.ascii |= 1 << letter as u32 } else { self.others.extend([letter]) }
        }
    }

    fn has(&self, letter: char) -> bool {
        if letter.is_ascii() { self.ascii >> letter as u32 & 1 == 1 } else { self.others.contains(&letter) }
    }

    pub fn has_all(&self, line: &str) -> bool {
        letters(sample(line)).all(|letter| self.has(letter))
    }

    pub fn has_filler(&self, line: &str) -> bool {
        letters(line).any(|letter| self.fillers.contains(&letter))
    }

    /// Whether at least a third of its letters are unexpected.
    pub fn is_foreign(&self, line: &str) -> bool {
        let count = |(all, foreign), letter| (all + 1, foreign + usize::from(!self.has(letter)));
        let (all, foreign) = letters(sample(line)).fold((0, 0), count);
        3 * foreign >= all
    }

    /// How many letters of an ordinary alphabet it has that are not expected.
    pub fn other_letters(&self, line: &str) -> usize {
        letters(sample(line)).filter(|&letter| letter.is_alphabetic() && !self.has(letter)).count()
    }

    /// Whether it has expected letters among marks, and nothing that a title or a legend would have.
    pub fn is_drawing(&self, line: &str) -> bool {
        let is_written =
            |letter: char| letter.is_alphanumeric() && !self.has(letter) || "=:()[]".contains(letter);
        letters(sample(line)).any(|letter| self.has(letter)) && !letters(sample(line)).any(is_written)
    }

    /// The first word: letters of three or more kinds, some in lower case, that are not all expected.
    pub fn word<'a>(&self, line: &'a str) -> Option<&'a str> {
        sample(line).split(|character: char| !character.is_alphabetic()).find(|word| {
            word.contains(char::is_lowercase)
                && !self.has_all(word)
                && word.chars().collect::<BTreeSet<_>>().len() >= 3
        })
    }

    /// Whether it reads as a sentence, a legend or a comment, and so as no row with a typo.
    pub fn is_sentence(&self, line: &str) -> bool {
        let line = bare(line);
        let is_phrase = line.contains(is_blank) || line.contains(['=', ':']);
        let has_letters = || self.other_letters(line) > usize::from(!line.contains(char::is_lowercase));
        let is_comment =
            (line.starts_with("//") || line.starts_with('#') && !line.ends_with('#')) && has_letters();
        line.starts_with("```")
            || self.is_foreign(line) && (is_comment || is_phrase && self.word(line).is_some())
    }
}

/// A note for each of the first few skipped lines, and a count of the rest.
pub(super) fn notes<'a>(text: &str, mut skipped: impl Iterator<Item = Span<'a>>, kind: &str) -> Vec<String> {
    const MOST_QUOTED: usize = 3;
    let note = |line: Span| {
        format!("skipped line {} as a {kind}: {}", line_number(text, line.offset), quote(bare(line.text)))
    };
    let mut notes: Vec<_> = skipped.by_ref().take(MOST_QUOTED).map(note).collect();
    match skipped.count() {
        0 => {}
        1 => notes.push(format!("skipped 1 more {kind} line")),
        more => notes.push(format!("skipped {} more {kind} lines", thousands(more as u64))),
    }
    notes
}
