//! What a file's own words say that its symbols mean: `A = exit`, or `EXIT = 'A'`.

use super::alphabet::Alphabet;
use super::symbol::{is_one_character, number};
use super::text::{QUOTES, Source, around, lines, stretch};
use crate::error::quote;

/// A legend is looked for in so much of each end of a text, on lines that are no longer than this.
const SEARCHED_BYTES: usize = 1 << 16;
const LONGEST_LINE: usize = 400;
const MOST_ENTRIES: usize = 64;
const ARTICLES: [&str; 3] = [" the", " an", " a"];
const LINKS: [&str; 13] =
    ["=>", "->", "=", ":", "→", "–", "—", " -", " (", " is", " means", " marks", " stands for"];

#[derive(Default)]
pub struct Legend(Vec<LegendEntry>);

pub struct LegendEntry {
    symbol: String,
    /// The usual letter of the meaning that it is given.
    pub letter: u8,
    /// Such as `line 9`.
    pub place: String,
    /// In quotes.
    pub words: String,
}

impl Legend {
    pub fn add_from(&mut self, source: Source, alphabet: &Alphabet) {
        let text = source.text;
        let (head, rest) = text.split_at(text.floor_char_boundary(SEARCHED_BYTES));
        let tail = &rest[rest.floor_char_boundary(rest.len().saturating_sub(SEARCHED_BYTES))..];
        for line in lines(head).chain(lines(tail)).filter(|line| line.len() <= LONGEST_LINE) {
            for word in line.split(|character: char| !character.is_alphabetic()) {
                let Some(letter) = meaning_of(word, alphabet) else { continue };
                let Some((symbol, words)) = symbol_called(word, line) else { continue };
                if self.entry_for(symbol).is_none() && self.0.len() < MOST_ENTRIES {
                    let place = source.line_of(line);
                    self.0.push(LegendEntry {
                        symbol: symbol.to_owned(),
                        letter,
                        place,
                        words: quote(words),
                    });
                }
            }
        }
    }

    pub fn entry_for(&self, symbol: &str) -> Option<&LegendEntry> {
        self.0.iter().find(|entry| entry.symbol == symbol)
    }
}

fn meaning_of(word: &str, alphabet: &Alphabet) -> Option<u8> {
    let singular = word.strip_suffix(['s', 'S']).unwrap_or(word);
    let is_word = |name: &str| name.eq_ignore_ascii_case(word) || name.eq_ignore_ascii_case(singular);
    let mut meanings = alphabet.meanings.iter();
    Some(meanings.find(|own| is_word(own.name) || own.synonyms.iter().copied().any(is_word))?.letter)
}

/// The symbol that `word` explains, and the part of the line that says so.
fn symbol_called<'a>(word: &'a str, line: &'a str) -> Option<(&'a str, &'a str)> {
    let (before, after) = around(line, word);
    if let Some(value) = after.trim_start_matches(QUOTES).trim_start().strip_prefix(['=', ':']) {
        let symbol = first_symbol(value)?;
        return Some((symbol, stretch(line, word, symbol)));
    }
    // These make it a name in a program, as in `case 'A': exit(1)`.
    if after.starts_with(['(', '[', '_']) {
        return None;
    }
    let symbol = linked_symbol(before).or_else(|| only_symbol(before, after))?;
    Some((symbol, stretch(line, symbol, word)))
}

/// The `A` that ` 'A', …` begins with.
fn first_symbol(text: &str) -> Option<&str> {
    let first = text.split([' ', '\t', ',', ';', ')', '}']).find(|word| !word.is_empty())?;
    as_symbol(first).filter(|&symbol| symbol != "=")
}

/// The `A` of `… A = the `.
fn linked_symbol(before: &str) -> Option<&str> {
    let before = before.trim_end_matches(QUOTES).trim_end();
    let before = ARTICLES.iter().find_map(|article| before.strip_suffix(article)).unwrap_or(before);
    let before = LINKS.iter().find_map(|link| before.strip_suffix(link))?;
    as_symbol(before.trim_end().rsplit([' ', '\t', ',', ';', '(', '{']).next()?)
}

/// The `A` of a line or a sheet's row that has only that and the word.
fn only_symbol<'a>(before: &'a str, after: &str) -> Option<&'a str> {
    let is_spacing = |character: char| character.is_whitespace() || ",;".contains(character);
    let is_alone =
        !after.contains(char::is_alphanumeric) && before.trim_end_matches(QUOTES).ends_with(is_spacing);
    let symbol = as_symbol(before.trim_end_matches(QUOTES).trim_matches(is_spacing))?;
    // `# walls` is a comment.
    (is_alone && symbol != "#").then_some(symbol)
}

fn as_symbol(written: &str) -> Option<&str> {
    let symbol = written.trim_matches(QUOTES);
    (is_one_character(symbol) || number(symbol).is_some()).then_some(symbol)
}
