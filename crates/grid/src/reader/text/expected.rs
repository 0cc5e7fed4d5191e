//! How rows are told from words.

use std::collections::BTreeSet;

use super::slices::{bare, letters};
use crate::reader::alphabet::Alphabet;
use crate::reader::key::Key;
use crate::reader::symbol::BLANK;

/// The start of a line settles what it is, and the start of a text which letters it uses.
const LETTERS_SAMPLED: usize = 256;
const BYTES_SEARCHED_FOR_A_WORD: usize = 4096;
const ROWS_SAMPLED: usize = 512;

/// The characters that rows are likely to have.
#[derive(Clone)]
pub struct Expected {
    letters: BTreeSet<char>,
    /// Those that may stand for a cell with nothing in it.
    fillers: Vec<char>,
}

impl Expected {
    /// The usual letters and the key's, or the dialect's if the text has more of those.
    pub fn new(alphabet: &Alphabet, key: &Key, text: &str) -> Self {
        let fillers = fillers(alphabet, key);
        let dialect = Self { letters: both_cases(alphabet.dialect), fillers: fillers.clone() };
        let mut usual = Self { letters: both_cases(alphabet.letters), fillers };
        usual.letters.extend(named_characters(key).map(|(character, _)| character));

        // A dialect may have enough letters to spell a title.
        let has_both_cases =
            |row: &str| sample(row).any(char::is_lowercase) && sample(row).any(char::is_uppercase);
        let rows = text.split(['\n', '\r', '"', '\'']).take(ROWS_SAMPLED);
        let rows: Vec<&str> = rows.filter(|row| !usual.is_sentence(row) && !has_both_cases(row)).collect();
        if dialect.cells_among(&rows) > usual.cells_among(&rows) { dialect } else { usual }
    }

    fn cells_among(&self, rows: &[&str]) -> usize {
        rows.iter().filter(|row| !self.is_foreign(row)).map(|row| sample(row).count()).sum()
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

    /// Whether at least a third of its letters are unexpected, or it is a phrase such as `See a test`.
    pub fn is_foreign(&self, line: &str) -> bool {
        let strangers = self.strangers(line).count();
        let is_phrase = || line.split_whitespace().nth(2).is_some() && self.has_word(line);
        3 * strangers >= sample(line).count() || (strangers > 0 && is_phrase())
    }

    /// How many letters of an ordinary alphabet it has that are not expected.
    pub fn other_letters(&self, line: &str) -> usize {
        self.strangers(line).filter(|letter| letter.is_alphabetic()).count()
    }

    /// Whether it has expected letters among marks, and nothing that a title or a legend would have.
    pub fn is_drawing(&self, line: &str) -> bool {
        let has_expected = self.strangers(line).count() < sample(line).count();
        let is_prose = |letter: char| letter.is_alphanumeric() || "=:()[]".contains(letter);
        has_expected && !self.strangers(line).any(is_prose)
    }

    /// The first word: letters of three or more kinds, some in lower case, that are not all expected.
    pub fn word<'a>(&self, line: &'a str) -> Option<&'a str> {
        let is_varied = |word: &str| word.chars().collect::<BTreeSet<_>>().len() >= 3;
        let start = &line[..line.floor_char_boundary(BYTES_SEARCHED_FOR_A_WORD)];
        let mut words = start.split(|letter: char| !letter.is_alphabetic());
        words.find(|word| word.contains(char::is_lowercase) && !self.has_all(word) && is_varied(word))
    }

    pub fn has_word(&self, line: &str) -> bool {
        self.word(line).is_some()
    }

    /// Whether it reads as a sentence, a legend or a comment, and so as no row with a typo.
    pub fn is_sentence(&self, line: &str) -> bool {
        let line = bare(line);
        if line.starts_with("```") {
            return true;
        }
        let is_phrase = line.contains(char::is_whitespace) || line.contains(['=', ':']);
        self.is_foreign(line) && (self.is_comment(line) || (is_phrase && self.has_word(line)))
    }

    fn is_comment(&self, line: &str) -> bool {
        let has_mark = line.starts_with("//") || (line.starts_with('#') && !line.ends_with('#'));
        // One capital among walls may be a start or an exit.
        let least_letters = if line.contains(char::is_lowercase) { 1 } else { 2 };
        has_mark && self.other_letters(line) >= least_letters
    }
}

fn sample(line: &str) -> impl Iterator<Item = char> {
    letters(line).take(LETTERS_SAMPLED)
}

fn both_cases(letters: &str) -> BTreeSet<char> {
    letters.chars().flat_map(|letter| [letter, letter.to_ascii_lowercase()]).collect()
}

fn named_characters(key: &Key) -> impl Iterator<Item = (char, u8)> {
    key.entries().filter_map(|(symbol, letter)| Some((symbol.parse().ok()?, letter)))
}

/// There are none if the key gives blanks a meaning.
fn fillers(alphabet: &Alphabet, key: &Key) -> Vec<char> {
    if key.entries().any(|(symbol, _)| symbol == BLANK) {
        return Vec::new();
    }
    let nothing = alphabet.meanings[0].letter;
    let usual = alphabet.fillers.chars().filter(|&own| named_characters(key).all(|(named, _)| named != own));
    let named = named_characters(key).filter(|&(_, letter)| letter == nothing).map(|(named, _)| named);
    usual.chain(named).collect()
}
