//! The array itself: rows as strings, or as lists of quoted letters or of numbers.

use super::search::{Form, LIST_FUNCTIONS, strings};
use super::tokens::{Kind, Token, Tokens, is_named};
use crate::reader::BLANK;
use crate::reader::builder::Builder;
use crate::reader::error::{Result, UNCLOSED_QUOTE, quote};
use crate::reader::prose::Expected;
use crate::reader::rows::{self, Layout};
use crate::reader::text::{BREAKS, is_letter, number, stretch};

/// Words that may dress a row, as in `new char[] {…}`, `list("…")` and `"…".toCharArray()`.
const ROW_WORDS: &str = "new char int string list tuple array from vec! toCharArray ToArray";

pub fn read<'a>(builder: &mut Builder<'a>, code: &'a str, form: Form, expected: &Expected) -> Result {
    let rows = strings(code).filter(|row| row.len() > 1);
    // In quotes a blank at the edge is no indentation, and no editor trims it.
    let is_drawn = rows.clone().any(|row| row.trim() != row)
        || matches!(rows::layout(rows, expected), Layout::Drawn { .. });
    let layout = if is_drawn { Layout::Drawn { indent: 0, width: 0, step: 1 } } else { Layout::Spaced };
    let tokens = Tokens::new(stretch(builder.text, code, builder.text));
    let mut array = Array { builder, tokens, layout, form };
    if form == Form::Printed {
        return strings(code)
            .filter(|row| !row.is_empty())
            .try_for_each(|row| array.whole_row((Kind::Quoted, row)));
    }
    array.tokens.next();
    array.list(&code[..1], 1)?;
    let mut after =
        array.tokens.take(64).filter(|token| !matches!(token, (Kind::Close, ")") | (Kind::Mark(','), _)));
    if let Some((kind, text)) = after.next()
        && (matches!(text, ".T" | ".transpose") || kind == Kind::Quoted && !expected.is_foreign(text))
    {
        return builder.fail(text, &format!("found {} after the array's end; remove it", quote(text)));
    } else if form == Form::Flat && builder.grid.rows() == 1 {
        (builder.grid.is_flat, builder.grid.columns) = (true, 1);
    } else if form == Form::Flat {
        builder.grid.notes.push("the array is one list, so each of its lines was read as a row".to_owned());
    }
    Ok(())
}

struct Array<'a, 'b> {
    builder: &'b mut Builder<'a>,
    tokens: Tokens<'a>,
    layout: Layout,
    form: Form,
}

impl<'a> Array<'a, '_> {
    /// Reads up to the partner of the bracket `opening`.
    fn list(&mut self, opening: &'a str, depth: usize) -> Result {
        let closing = if opening == "{" {
            "}"
        } else if opening == "[" {
            "]"
        } else {
            ")"
        };
        let (first_row, mut awaits_element, mut last) = (self.builder.grid.rows(), true, None);
        let mut holds_a_grid = false;
        while let Some(token @ (kind, text)) = self.tokens.next() {
            let (is_in_row, rows) = (self.builder.row_length > 0, self.builder.grid.rows());
            let fail = |array: &Self, fault: &str| array.builder.fail(text, fault);
            match kind {
                Kind::Close if text != closing => {
                    fail(self, &format!("found '{text}' where '{closing}' is needed"))?
                }
                Kind::Close if last.is_none() => fail(self, "found an empty row; fill it or remove it")?,
                Kind::Close => return if is_in_row { self.builder.end_row() } else { Ok(()) },
                Kind::Open if is_in_row => {
                    fail(self, &format!("found '{text}' inside a row; close the row first"))?
                }
                Kind::Open if depth == 8 => {
                    fail(self, "the brackets nest too deeply; write one list of rows")?
                }
                Kind::Open => {
                    self.list(text, depth + 1)?;
                    holds_a_grid |= self.builder.grid.rows() > rows + 1;
                    if holds_a_grid && rows > first_row {
                        fail(self, "this row is nested unlike those before it; write one list of rows")?;
                    }
                }
                Kind::Mark(',') if awaits_element => {
                    fail(self, "found an empty cell; fill it or remove its comma")?
                }
                Kind::Mark(',') => awaits_element = true,
                Kind::Mark(';') if opening == "[" => {
                    fail(
                        self,
                        "this is a matrix in MATLAB, whose order cannot be known; write it out as rows",
                    )?;
                }
                Kind::Unclosed => fail(self, UNCLOSED_QUOTE)?,
                _ if kind == Kind::Quoted || number(text).is_some() || is_named(token, "None null") => {
                    self.element(token, last, depth)?;
                }
                _ if self.dresses(token, awaits_element) => continue,
                _ => fail(self, &format!("found {} outside quotes; put each letter in quotes", quote(text)))?,
            }
            if kind != Kind::Mark(',') {
                (awaits_element, last) = (false, Some(text));
            }
        }
        self.builder.fail(opening, &format!("found '{opening}', which is never closed; add its '{closing}'"))
    }

    /// A dressing word leads to a row or trails a string. Standing alone, it would hide a cell.
    fn dresses(&mut self, word: Token, awaits_element: bool) -> bool {
        self.tokens.skip_type_suffixes();
        let leads = matches!(self.tokens.clone().next(), Some((Kind::Open | Kind::Word, _)));
        (is_named(word, ROW_WORDS) || is_named(word, LIST_FUNCTIONS))
            && (leads || !awaits_element && word.1.starts_with('.'))
    }

    /// It is a whole row in the outermost list, or where its own list has no other.
    fn element(&mut self, token: Token<'a>, last: Option<&str>, depth: usize) -> Result {
        let ends = |(kind, text): Token| {
            kind == Kind::Close || kind == Kind::Word && text.len() > 1 && text.starts_with('.')
        };
        let is_alone = || self.tokens.clone().find(|next| next.0 != Kind::Mark(',')).is_some_and(ends);
        if self.form == Form::Flat {
            if last.is_some_and(|last| stretch(self.builder.text, last, token.1).contains(BREAKS)) {
                self.builder.end_row()?;
            }
        } else if depth == 1 || self.builder.row_length == 0 && is_alone() {
            return self.whole_row(token);
        }
        self.cell(token)
    }

    fn whole_row(&mut self, token @ (kind, text): Token<'a>) -> Result {
        let row = text.strip_suffix("\\n").unwrap_or(text);
        if kind == Kind::Quoted
            && (row.contains(is_letter) || !row.is_empty() && self.layout != Layout::Spaced)
        {
            return rows::push(self.builder, row, self.layout).map(drop);
        }
        self.cell(token).and_then(|()| self.builder.end_row())
    }

    fn cell(&mut self, (kind, text): Token<'a>) -> Result {
        match text.trim() {
            symbol if symbol.chars().count() == 1 => self.builder.push(text, symbol),
            _ if let Some(number) = number(text) => self.builder.push(text, &number),
            symbol if symbol.is_empty() || kind == Kind::Word => self.builder.push(text, BLANK),
            _ => self.builder.fail(text, &format!("found {} as one cell; keep one letter", quote(text))),
        }
    }
}
