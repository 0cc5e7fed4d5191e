//! Lines, words, and the kinds of character that stand between cells.

use std::borrow::Cow;

pub const SEPARATORS: [char; 3] = [',', ';', '\t'];
pub const QUOTES: [char; 2] = ['"', '\''];
pub const UNCLOSED_QUOTE: &str = "found a quote without its partner; close it or remove it";

/// Undoes what word processors, web pages and DOS do to text.
pub fn plain(text: Cow<'_, str>) -> Cow<'_, str> {
    const END_OF_FILE: char = '\u{1A}';
    if text.is_ascii() && !text.contains(END_OF_FILE) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '…' => plain.push_str("..."),
            '“' | '”' | '„' | '«' | '»' => plain.push('"'),
            '‘' | '’' | '‚' => plain.push('\''),
            '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | END_OF_FILE => {}
            _ if !character.is_ascii() && character.is_whitespace() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}

/// What comes before and after `part`, which is a slice of `text`.
pub fn around<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    (&text[..start], &text[start + part.len()..])
}

/// From the start of one slice of `text` to the end of another.
pub fn stretch<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    let (before, _) = around(text, first);
    let (_, after) = around(text, last);
    &text[before.len()..text.len() - after.len()]
}

/// The lines, whichever way they end.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// Those that hold more than blanks, separators and quotes.
pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    lines(text).filter(|line| line.contains(is_letter))
}

/// Whether a character would have to be a cell. A dot is a letter.
#[inline]
pub fn is_letter(character: char) -> bool {
    !matches!(character, ' ' | '\t' | '"' | '\'' | ',' | ';')
}

pub fn letters(line: &str) -> impl Iterator<Item = char> + Clone {
    line.chars().filter(|&character| is_letter(character))
}

/// The runs of letters.
pub fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|character| !is_letter(character)).filter(|run| !run.is_empty())
}

pub fn length(line: &str) -> usize {
    line.chars().count()
}

/// Without the blanks, quotes and empty cells that a spreadsheet puts around a line.
pub fn bare(line: &str) -> &str {
    line.trim_matches(|character| !is_letter(character))
}
