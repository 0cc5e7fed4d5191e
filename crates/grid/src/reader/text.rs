//! Lines, and the kinds of character that stand between cells.

/// What a word processor makes of three dots.
pub(super) const ELLIPSIS: char = '…';

/// A piece of the file, and the byte at which it starts.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl<'a> Span<'a> {
    pub fn end(self) -> usize {
        self.offset + self.text.len()
    }

    /// The part of it that `part` is a slice of.
    pub fn narrowed(self, part: &'a str) -> Self {
        Self { offset: self.offset + (part.as_ptr().addr() - self.text.as_ptr().addr()), text: part }
    }
}

/// The lines from `offset` on, whichever way they end.
pub(super) fn all_lines(text: &str, mut offset: usize) -> impl Iterator<Item = Span<'_>> + Clone {
    std::iter::from_fn(move || {
        let line = Span { offset, text: first_line(text.get(offset..).filter(|rest| !rest.is_empty())?) };
        offset = line.end() + 1 + usize::from(text[line.end()..].starts_with("\r\n"));
        Some(line)
    })
}

/// Those that hold more than blanks, separators and quotes.
pub(super) fn filled_lines(text: &str, offset: usize) -> impl Iterator<Item = Span<'_>> + Clone {
    all_lines(text, offset).filter(|line| line.text.contains(is_letter))
}

/// A number in its shortest form, so that `1`, `1.` and `1.0e+00` are one symbol. `011` is three symbols.
pub(super) fn number(text: &str) -> Option<String> {
    let is_number = match text.strip_prefix('-').unwrap_or(text).as_bytes() {
        [b'0', b'0'..=b'9', ..] => false,
        digits => (1..32).contains(&digits.len()) && digits[0].is_ascii_digit(),
    };
    let value = is_number.then(|| text.parse::<f64>().ok())??;
    (value.abs() < 1e5 && (value * 1e3).fract() == 0.0).then(|| (value + 0.0).to_string())
}

pub(super) fn first_line(text: &str) -> &str {
    &text[..text.bytes().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(text.len())]
}

/// The place of a byte as an editor shows it, counted from 1.
pub(super) fn line_and_column(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..offset];
    let breaks = before.bytes().filter(|byte| matches!(byte, b'\n' | b'\r')).count();
    let line_start = before.rfind(['\n', '\r']).map_or(0, |index| index + 1);
    (1 + breaks - before.matches("\r\n").count(), 1 + before[line_start..].chars().count())
}

pub(super) fn line_number(text: &str, offset: usize) -> usize {
    line_and_column(text, offset).0
}

/// Whether a character would have to be a cell. As in the table of map letters, a dot is a letter.
#[inline]
pub(super) fn is_letter(character: char) -> bool {
    if character.is_ascii() {
        return !matches!(character, ' ' | '\t' | '\u{1A}' | '"' | '\'' | ',' | ';');
    }
    !(is_blank(character) || is_invisible(character) || is_quote(character))
}

/// The would-be cells of a line.
pub(super) fn letters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&character| is_letter(character)).flat_map(|letter| match letter {
        ELLIPSIS => std::iter::repeat_n('.', 3),
        _ => std::iter::repeat_n(letter, 1),
    })
}

pub(super) fn is_blank(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | '\u{A0}' | '\u{2000}'..='\u{200A}' | '\u{202F}' | '\u{205F}' | '\u{3000}'
    )
}

/// Marks of no width, which come along with text from web pages, and the one that ends a DOS file.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' | '\u{1A}')
}

pub(super) fn is_double_quote(character: char) -> bool {
    matches!(character, '"' | '“' | '”' | '„' | '«' | '»')
}

pub(super) fn is_single_quote(character: char) -> bool {
    matches!(character, '\'' | '‘' | '’' | '‚')
}

pub(super) fn is_quote(character: char) -> bool {
    is_double_quote(character) || is_single_quote(character)
}

/// Without the blanks at both ends.
pub(super) fn trim(text: &str) -> &str {
    text.trim_matches(|character| is_blank(character) || is_invisible(character))
}

/// Without the blanks, quotes and empty cells that a spreadsheet puts around a line.
pub(super) fn bare(line: &str) -> &str {
    line.trim_matches(|character| !is_letter(character))
}
