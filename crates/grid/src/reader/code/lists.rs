//! What a list in a program holds, seen before it is read as a grid.

use super::rank::Rank;
use super::tokens::{Kind, Token, Tokens};
use crate::file::BREAKS;
use crate::reader::candidate::MOST_CANDIDATES;
use crate::reader::symbol::is_one_cell;
use crate::reader::text::{Expected, around, length, stretch};

#[derive(Default)]
pub struct ListSurvey<'a> {
    /// From its bracket to that one's partner, or to the end of its statement.
    pub code: &'a str,
    /// With itself.
    lists: usize,
    strings: usize,
    numbers: usize,
    /// The strings that have a word, and those that are in the expected letters.
    worded_strings: usize,
    usual_strings: usize,
    /// The numbers, and the characters of the strings.
    cells: usize,
    /// How often the next element is on another line, before any inner list.
    line_breaks: usize,
}

impl<'a> ListSurvey<'a> {
    /// `text` begins with the list's bracket.
    pub fn of(text: &'a str, expected: &Expected) -> Self {
        let mut survey = Self::default();
        let mut tokens = Tokens::new(text);
        let mut depth = 0;
        let mut last_element = None;
        for token in tokens.by_ref() {
            match token.kind {
                Kind::Open => {
                    depth += 1;
                    survey.lists += 1;
                }
                Kind::Close if depth > 1 => depth -= 1,
                Kind::Close | Kind::Mark('=') => break,
                // In square brackets it parts MATLAB's rows.
                Kind::Mark(';') if !text.starts_with('[') => break,
                _ if token.is_string() || token.is_value() => {
                    survey.add(token, expected);
                    let last = last_element.replace(token.text).filter(|_| survey.lists == 1);
                    let is_on_new_line =
                        last.is_some_and(|last| stretch(text, last, token.text).contains(BREAKS));
                    survey.line_breaks += usize::from(is_on_new_line);
                }
                _ => {}
            }
        }
        survey.code = around(text, tokens.rest).0;
        survey
    }

    fn add(&mut self, element: Token, expected: &Expected) {
        if !element.is_string() {
            self.numbers += 1;
            self.cells += 1;
            return;
        }
        self.strings += 1;
        self.cells += length(element.text).max(1);
        self.worded_strings += usize::from(element.text.len() > 2 && expected.has_word(element.text));
        self.usual_strings += usize::from(!expected.is_foreign(element.text));
    }

    /// Whether it is one list of single cells, some of which share a line.
    pub fn is_flat(&self) -> bool {
        self.lists == 1 && self.cells == self.strings + self.numbers && self.line_breaks + 1 < self.cells
    }

    /// `None` for a short list of numbers.
    pub fn rank(&self) -> Option<Rank> {
        let rank = Rank {
            is_wordless: 2 * self.worded_strings < self.strings + self.numbers,
            is_sizeable: self.is_sizeable(),
            has_usual_letters: 2 * self.usual_strings >= self.strings.max(1),
        };
        (rank.is_sizeable || self.strings > 0).then_some(rank)
    }

    fn is_sizeable(&self) -> bool {
        let inner_lists = self.lists.saturating_sub(1);
        match (self.is_flat(), self.strings) {
            (true, 0) => self.cells >= 6 && (self.line_breaks > 0 || self.code.contains(';')),
            (true, _) => self.cells >= 9,
            // Pairs are directions or positions.
            (false, 0) => inner_lists > 1 && self.numbers >= 3 * inner_lists,
            (false, _) => self.strings > 1 && self.cells >= 4,
        }
    }
}

/// The inner lists, if each holds the rows of a grid, as in a list of levels.
pub fn levels_in(list: &str) -> Option<Vec<&str>> {
    let mut levels = Vec::new();
    let mut depth = 0usize;
    let mut opening = list;
    let mut rows = 0;
    let mut tokens = Tokens::new(list);
    while let Some(token) = tokens.next().filter(|_| levels.len() < MOST_CANDIDATES) {
        match (token.kind, depth) {
            // The brackets of a type, as in `new char[] {`.
            (Kind::Open, _) if tokens.peek().is_some_and(|next| next.kind == Kind::Close) => {
                _ = tokens.next()
            }
            (Kind::Open, _) => {
                match depth {
                    1 => (opening, rows) = (token.text, 0),
                    2 => rows += 1,
                    _ => {}
                }
                depth += 1;
            }
            (Kind::Close, 2) if rows < 2 && (levels.is_empty() || rows == 0) => return None,
            (Kind::Close, _) => {
                if depth == 2 {
                    levels.push(stretch(list, opening, token.text));
                }
                depth = depth.saturating_sub(1);
            }
            (Kind::Quoted, 2) if is_row(token.text) => rows += 1,
            (_, 1 | 2) if token.is_string() || token.is_value() => return None,
            _ => {}
        }
    }
    let is_whole = depth == 0 || levels.len() == MOST_CANDIDATES;
    (is_whole && !levels.is_empty()).then_some(levels)
}

/// `"111"` is rather a row than a number.
fn is_row(string: &str) -> bool {
    let is_digits = string.len() > 2 && string.bytes().all(|byte| byte.is_ascii_digit());
    is_digits || !(string.is_empty() || is_one_cell(string))
}
