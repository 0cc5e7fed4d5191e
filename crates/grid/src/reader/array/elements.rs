//! The array itself: rows as strings, or as lists of quoted letters or of numbers.

use super::search::{Candidate, Form, LIST_FUNCTIONS, strings};
use super::tokens::{Kind, Token, Tokens};
use crate::reader::builder::Builder;
use crate::reader::error::quote;
use crate::reader::prose::Expected;
use crate::reader::rows::{Cutter, Layout};
use crate::reader::text::{Span, first_line, is_blank, is_letter, number, trim};
use crate::reader::{BLANK, Grid, ReadError};

/// Words that may dress a row, as in `new char[] {…}`, `list("…")` and `"…".toCharArray()`.
const ROW_WORDS: &[&str] =
    &["new", "char", "int", "string", "list", "tuple", "array", "from", "vec!", "toCharArray", "ToArray"];
const MAX_DEPTH: usize = 8;
const CUTTER: Cutter = Cutter { bars: false };

pub(super) fn read(text: &str, list: &Candidate, expected: &Expected) -> Result<Grid, ReadError> {
    let mut tokens = Tokens::new(text, list.bytes.start);
    let rows = strings(text, &list.bytes, list.form).filter(|row| row.text.len() > 1);
    // In quotes a blank at the edge is no indentation, and no editor trims it.
    let is_drawn = rows.clone().any(|row| trim(row.text) != row.text)
        || matches!(CUTTER.layout(rows, expected), Layout::Drawn { .. });
    let is_flat = list.form == Form::Flat;
    let is_one_line = first_line(&text[list.bytes.start..]).len() >= list.bytes.len();
    let mut array = Array {
        builder: Builder::new(text, expected.noun),
        layout: if is_drawn { Layout::Drawn { indent: 0, width: 0 } } else { Layout::Spaced },
        open: Vec::new(),
        awaits_element: true,
        just_opened: true,
        row: Row::Empty,
        depth_between_rows: None,
        shallowest: None,
        flat_end: is_flat.then_some(0),
    };
    if list.form == Form::Printed {
        let mut rows = strings(text, &list.bytes, list.form).filter(|row| !row.text.is_empty());
        rows.try_for_each(|span| array.whole_row(Token { kind: Kind::Quoted, span }))?;
        return Ok(array.builder.grid);
    }
    while let Some(token) = tokens.next() {
        match token.kind {
            Kind::Quoted => array.element(token)?,
            Kind::Word if number(token.span.text).is_some() || token.is_word(&["None", "null"]) => {
                array.element(token)?
            }
            Kind::Mark(',') if std::mem::replace(&mut array.awaits_element, true) => {
                return Err(array.error(token, "found an empty cell; fill it or remove its comma"));
            }
            Kind::Mark(',') => {}
            Kind::Mark(';') if text[list.bytes.start..].starts_with('[') => {
                return Err(array.error(
                    token,
                    "this is a matrix in MATLAB, whose order cannot be known; write it out as rows",
                ));
            }
            Kind::Open(bracket) => array.open(token, bracket)?,
            Kind::Close(bracket) => array.close(token, bracket)?,
            Kind::Word if token.is_named(ROW_WORDS) || token.is_named(LIST_FUNCTIONS) => {
                tokens.skip_type_suffixes();
                // A dressing word leads to a row or trails a string. Standing alone, it would hide a cell.
                let leads =
                    matches!(tokens.clone().next(), Some(Token { kind: Kind::Open(_) | Kind::Word, .. }));
                if !leads && (array.awaits_element || !token.span.text.starts_with('.')) {
                    return Err(array.unquoted(token));
                }
            }
            Kind::Unclosed => {
                return Err(array.error(token, "found a quote without its partner; close it or remove it"));
            }
            _ => return Err(array.unquoted(token)),
        }
        if array.open.is_empty() {
            let mut after =
                tokens.take(64).filter(|token| !matches!(token.kind, Kind::Close(')') | Kind::Mark(',')));
            if let Some(token) = after.next().filter(|token| {
                token.is_word(&[".T", ".transpose"])
                    || token.kind == Kind::Quoted && !expected.is_foreign(token.span.text)
            }) {
                return Err(array.error(
                    token,
                    &format!("found {} after the array's end; remove it", quote(token.span.text)),
                ));
            }
            let mut grid = array.builder.grid;
            if is_flat && (is_one_line || grid.rows() == 1) {
                (grid.is_flat, grid.columns) = (true, 1);
            } else if is_flat {
                grid.notes.push("the array is one list, so each of its lines was read as a row".to_owned());
            }
            return Ok(grid);
        }
    }
    let (offset, bracket) = array.open.last().copied().unwrap_or((0, '['));
    Err(array
        .builder
        .error(offset, format!("found '{bracket}', which is never closed; add its '{}'", closing(bracket))))
}

struct Array<'a> {
    builder: Builder<'a>,
    layout: Layout,
    /// The open brackets, with their offsets.
    open: Vec<(usize, char)>,
    /// Whether a bracket or a comma came last.
    awaits_element: bool,
    /// Whether no element has come since the last opening bracket.
    just_opened: bool,
    row: Row<'a>,
    /// The depth of the list of rows. It varies only if the array holds several grids.
    depth_between_rows: Option<usize>,
    /// The least depth since the last row, if there was one.
    shallowest: Option<usize>,
    /// In a flat list, where the last cell ended.
    flat_end: Option<usize>,
}

/// What the innermost list has held so far.
#[derive(Clone, Copy)]
enum Row<'a> {
    Empty,
    /// A whole row if nothing follows it, else the first cell.
    One(Token<'a>),
    Cells,
}

/// Without the `\n` that ends a row which is meant for printing.
fn row_of(string: Span) -> Span {
    string.narrowed(string.text.strip_suffix("\\n").unwrap_or(string.text))
}

impl<'a> Array<'a> {
    fn element(&mut self, token: Token<'a>) -> Result<(), ReadError> {
        self.awaits_element = false;
        if let Some(end) = &mut self.flat_end {
            let between = &self.builder.text[std::mem::replace(end, token.span.end())..token.span.offset];
            if matches!(std::mem::replace(&mut self.row, Row::Cells), Row::Cells)
                && between.contains(['\n', '\r'])
            {
                self.builder.end_row()?;
            }
            return self.cell(token);
        }
        if self.open.len() == 1 {
            self.begin_row(token)?;
            self.shallowest = Some(1);
            return self.whole_row(token);
        }
        match std::mem::replace(&mut self.row, Row::Cells) {
            Row::Empty => {
                self.row = Row::One(token);
                self.begin_row(token)
            }
            Row::One(first) => self.cell(first).and_then(|()| self.cell(token)),
            Row::Cells => self.cell(token),
        }
    }

    fn open(&mut self, token: Token, bracket: char) -> Result<(), ReadError> {
        if !matches!(self.row, Row::Empty) {
            return Err(self.error(token, &format!("found '{bracket}' inside a row; close the row first")));
        }
        if self.open.len() == MAX_DEPTH {
            return Err(self.error(token, "the brackets nest too deeply; write one list of rows"));
        }
        self.open.push((token.span.offset, bracket));
        (self.awaits_element, self.just_opened) = (true, true);
        Ok(())
    }

    fn close(&mut self, token: Token, bracket: char) -> Result<(), ReadError> {
        let expected = self.open.pop().map_or(bracket, |(_, opening)| closing(opening));
        if bracket != expected {
            return Err(self.error(token, &format!("found '{bracket}' where '{expected}' is needed")));
        }
        let depth = self.open.len();
        match std::mem::replace(&mut self.row, Row::Empty) {
            Row::Empty if self.just_opened => {
                return Err(self.error(token, "found an empty row; fill it or remove it"));
            }
            Row::Empty => {}
            Row::One(token) => self.whole_row(token)?,
            Row::Cells => self.builder.end_row()?,
        }
        self.shallowest = Some(self.shallowest.map_or(depth, |shallowest| shallowest.min(depth)));
        self.awaits_element = false;
        Ok(())
    }

    fn begin_row(&mut self, first: Token) -> Result<(), ReadError> {
        self.just_opened = false;
        match self.shallowest.take() {
            Some(depth) if *self.depth_between_rows.get_or_insert(depth) != depth => {
                Err(self.error(first, "this row is nested unlike those before it; write one list of rows"))
            }
            _ => Ok(()),
        }
    }

    fn whole_row(&mut self, token: Token) -> Result<(), ReadError> {
        let row = row_of(token.span);
        if token.kind == Kind::Quoted
            && (row.text.contains(is_letter) || row.text.contains(is_blank) && self.layout != Layout::Spaced)
        {
            return CUTTER.push(&mut self.builder, row, self.layout).map(drop);
        }
        self.cell(token).and_then(|()| self.builder.end_row())
    }

    fn cell(&mut self, token: Token) -> Result<(), ReadError> {
        let Span { offset, text } = token.span;
        match trim(text) {
            "" => self.builder.push(offset, BLANK),
            symbol if symbol.chars().nth(1).is_none() => self.builder.push(offset, symbol),
            _ if let Some(number) = number(text) => self.builder.push(offset, &number),
            _ if token.kind == Kind::Word => self.builder.push(offset, BLANK),
            _ => Err(self.error(token, &format!("found {} as one cell; keep one letter", quote(text)))),
        }
    }

    fn unquoted(&self, token: Token) -> ReadError {
        self.error(
            token,
            &format!("found {} outside quotes; put each letter in quotes", quote(token.span.text)),
        )
    }

    fn error(&self, token: Token, message: &str) -> ReadError {
        self.builder.error(token.span.offset, message)
    }
}

fn closing(bracket: char) -> char {
    match bracket {
        '{' => '}',
        '[' => ']',
        _ => ')',
    }
}
