//! How rows are told from words, and the notes that mention what was skipped.

use std::collections::BTreeSet;

use super::builder::Builder;
use super::error::quote;
use super::text::{bare, filled_lines, letters, line_number};
use super::{Alphabet, BLANK, Key};
use crate::thousands;

/// The characters that rows are likely to have.
#[derive(Clone, Default)]
pub struct Expected {
    letters: BTreeSet<char>,
    fillers: Vec<char>,
}

/// The start of a line settles what it is.
fn sample(line: &str) -> impl Iterator<Item = char> {
    letters(line).take(256)
}

impl Expected {
    /// The usual letters and the key's, or the dialect's if the text has more of those.
    pub fn new(alphabet: &Alphabet, key: &Key, text: &str) -> Self {
        let named =
            || key.0.iter().filter_map(|(symbol, letter)| Some((symbol.parse::<char>().ok()?, *letter)));
        let mut usual = Self::default();
        if key.0.iter().all(|(symbol, _)| symbol != BLANK) {
            usual
                .fillers
                .extend(alphabet.fillers.chars().filter(|&own| named().all(|(symbol, _)| symbol != own)));
            usual
                .fillers
                .extend(named().filter(|entry| entry.1 == alphabet.meanings[0].1).map(|entry| entry.0));
        }
        let both_cases = |letter: u8| [letter, letter.to_ascii_lowercase()].map(char::from);
        let dialect =
            Self { letters: alphabet.dialect.bytes().flat_map(both_cases).collect(), ..usual.clone() };
        usual.letters.extend(alphabet.letters.bytes().flat_map(both_cases));
        usual.letters.extend(named().map(|(symbol, _)| symbol));
        // A dialect may have enough letters to spell one.
        let is_title = |row: &str| {
            usual.is_sentence(row)
                || sample(row).any(char::is_lowercase) && sample(row).any(char::is_uppercase)
        };
        let votes = |side: &Self| -> usize {
            let rows = text.split(['\n', '\r', '"', '\'']).take(512).filter(|row| !is_title(row));
            rows.filter(|row| !side.is_foreign(row)).map(|row| sample(row).count()).sum()
        };
        if votes(&dialect) > votes(&usual) { dialect } else { usual }
    }

    pub fn add(&mut self, row: &str) {
        self.letters.extend(sample(row));
    }

    fn strangers(&self, line: &str) -> impl Iterator<Item = char> {
        sample(line).filter(|letter| !self.letters.contains(letter))
    }

    pub fn has_all(&self, line: &str) -> bool {
        self.strangers(line).next().is_none()
    }

    pub fn has_filler(&self, line: &str) -> bool {
        letters(line).any(|letter| self.fillers.contains(&letter))
    }

    /// Whether at least a third of its letters are unexpected.
    pub fn is_foreign(&self, line: &str) -> bool {
        3 * self.strangers(line).count() >= sample(line).count()
    }

    /// How many letters of an ordinary alphabet it has that are not expected.
    pub fn other_letters(&self, line: &str) -> usize {
        self.strangers(line).filter(|letter| letter.is_alphabetic()).count()
    }

    /// Whether it has expected letters among marks, and nothing that a title or a legend would have.
    pub fn is_drawing(&self, line: &str) -> bool {
        self.strangers(line).count() < sample(line).count()
            && !self.strangers(line).any(|letter| letter.is_alphanumeric() || "=:()[]".contains(letter))
    }

    /// The first word: letters of three or more kinds, some in lower case, that are not all expected.
    pub fn word<'a>(&self, line: &'a str) -> Option<&'a str> {
        let is_varied = |word: &str| word.chars().collect::<BTreeSet<_>>().len() >= 3;
        let mut words = line[..line.floor_char_boundary(4096)].split(|letter: char| !letter.is_alphabetic());
        words.find(|word| word.contains(char::is_lowercase) && !self.has_all(word) && is_varied(word))
    }

    /// Whether it reads as a sentence, a legend or a comment, and so as no row with a typo.
    pub fn is_sentence(&self, line: &str) -> bool {
        let line = bare(line);
        let is_phrase = line.contains(char::is_whitespace) || line.contains(['=', ':']);
        let is_comment = (line.starts_with("//") || line.starts_with('#') && !line.ends_with('#'))
            && self.other_letters(line) > usize::from(!line.contains(char::is_lowercase));
        line.starts_with("```")
            || self.is_foreign(line) && (is_comment || is_phrase && self.word(line).is_some())
    }
}

/// A note for each of the first few lines of `part`, and a count of the rest.
pub fn note_skipped(builder: &mut Builder, part: &str, kind: &str) {
    let (mut lines, notes) = (filled_lines(part), &mut builder.grid.notes);
    for line in lines.by_ref().take(3) {
        notes.push(format!(
            "skipped line {} as a {kind}: {}",
            line_number(builder.text, line),
            quote(bare(line))
        ));
    }
    match lines.count() {
        0 => {}
        1 => notes.push(format!("skipped 1 more {kind} line")),
        more => notes.push(format!("skipped {} more {kind} lines", thousands(more as u64))),
    }
}
