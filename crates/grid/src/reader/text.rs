//! Lines, and the kinds of character that stand between cells.

use std::borrow::Cow;

pub const BREAKS: [char; 2] = ['\n', '\r'];
pub const QUOTES: [char; 2] = ['"', '\''];

/// Undoes what word processors, web pages and DOS do to text.
pub fn plain(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains('\u{1A}') {
        return text;
    }
    let plain = text.matches(|_| true).map(|own| match own {
        "…" => "...",
        "“" | "”" | "„" | "«" | "»" => "\"",
        "‘" | "’" | "‚" => "'",
        _ if own.starts_with(|mark| {
            matches!(mark, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}')
        }) =>
        {
            ""
        }
        _ if !own.is_ascii() && own.trim().is_empty() => " ",
        _ => own,
    });
    plain.collect()
}

/// What comes before and after `part`, which is a slice of `text`.
pub fn around<'a>(text: &'a str, part: &str) -> (&'a str, &'a str) {
    let start = part.as_ptr().addr() - text.as_ptr().addr();
    (&text[..start], &text[start + part.len()..])
}

/// From the start of one slice of `text` to the end of another.
pub fn stretch<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    &text[around(text, first).0.len()..text.len() - around(text, last).1.len()]
}

/// The lines, whichever way they end.
pub fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().flat_map(|line| line.strip_suffix('\r').unwrap_or(line).split('\r'))
}

/// Those that hold more than blanks, separators and quotes.
pub fn filled_lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    lines(text).filter(|line| line.contains(is_letter))
}

/// The line on which `part` begins, as an editor counts.
pub fn line_number(text: &str, part: &str) -> usize {
    let before = around(text, part).0;
    1 + before.matches(BREAKS).count() - before.matches("\r\n").count()
}

/// A number in its shortest form, so that `1`, `1.` and `1.0e+00` are one symbol. `011` is three symbols.
pub fn number(text: &str) -> Option<String> {
    let is_number = match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'0', b'0'..=b'9', ..] => false,
        digits => (1..32).contains(&digits.len()) && digits[0].is_ascii_digit(),
    };
    let value = is_number.then(|| text.parse::<f64>().ok())??;
    (value.abs() < 1e5 && (value * 1e3).fract() == 0.0).then(|| (value + 0.0).to_string())
}

/// Whether a character would have to be a cell. A dot is a letter.
#[inline]
pub fn is_letter(character: char) -> bool {
    !matches!(character, ' ' | '\t' | '"' | '\'' | ',' | ';')
}

pub fn letters(line: &str) -> impl Iterator<Item = char> {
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
