//! The array itself: rows as strings, or as lists of quoted letters.

use super::before::LIST_FUNCTIONS;
use super::tokens::{Kind, Token, Tokens};
use crate::reader::builder::Builder;
use crate::reader::error::quote;
use crate::reader::text::{Span, first_line, is_letter};
use crate::reader::{ReadError, row};

/// Words that may dress a row, as in `new char[] {…}`, `list("…")` and `"…".toCharArray()`.
const ROW_WORDS: &[&str] =
    &["new", "char", "string", "list", "tuple", "array", "from", "vec!", "toCharArray", "ToArray"];

const MAX_DEPTH: usize = 8;

/// Reads from the array's first bracket to its last, and may leave a note.
pub(super) fn read<'a>(
    builder: &mut Builder<'a>,
    tokens: &mut Tokens<'a>,
) -> Result<Option<String>, ReadError> {
    let mut array = Array {
        builder,
        open: Vec::new(),
        awaits_element: true,
        just_opened: true,
        row: Row::Empty,
        depth_between_rows: None,
        shallowest: None,
        flat: FlatLetters::default(),
    };
    while let Some(token) = tokens.next() {
        match token.kind {
            Kind::Quoted => array.quoted(token.span)?,
            Kind::Mark(',') => array.comma(token)?,
            Kind::Open(bracket) => array.open(token, bracket)?,
            Kind::Close(bracket) => array.close(token, bracket)?,
            Kind::Word if token.is_named(ROW_WORDS) || token.is_named(LIST_FUNCTIONS) => {
                tokens.skip_type_suffixes();
                array.check_dressing(token, tokens)?;
            }
            Kind::Unclosed => {
                return Err(
                    array.error(token.span, "found a quote without its partner; close it or remove it")
                );
            }
            Kind::Word | Kind::Mark(_) => return Err(array.unquoted(token)),
        }
        if array.open.is_empty() {
            return array.flat.verdict(array.builder);
        }
    }
    let (offset, bracket) = array.open.last().copied().unwrap_or((0, '['));
    let message = format!("found '{bracket}', which is never closed; add its '{}'", closing(bracket));
    Err(array.builder.error(offset, message))
}

struct Array<'a, 'b> {
    builder: &'b mut Builder<'a>,
    /// The open brackets, with their offsets.
    open: Vec<(usize, char)>,
    /// Whether a bracket or a comma came last.
    awaits_element: bool,
    /// Whether nothing quoted has come since the last opening bracket.
    just_opened: bool,
    row: Row<'a>,
    /// The depth of the list of rows. It varies only if the array holds several grids.
    depth_between_rows: Option<usize>,
    /// The least depth since the last row, if there was one.
    shallowest: Option<usize>,
    flat: FlatLetters,
}

/// What the innermost list has held so far.
#[derive(Clone, Copy)]
enum Row<'a> {
    Empty,
    /// A whole row if nothing follows it, else the first cell.
    One(Span<'a>),
    Cells,
}

impl<'a> Array<'a, '_> {
    fn quoted(&mut self, string: Span<'a>) -> Result<(), ReadError> {
        self.awaits_element = false;
        if self.open.len() == 1 {
            self.begin_row(string)?;
            self.flat.add(self.builder.text, string);
            self.shallowest = Some(1);
            return self.whole_row(string);
        }
        match std::mem::replace(&mut self.row, Row::Cells) {
            Row::Empty => {
                self.row = Row::One(string);
                self.begin_row(string)
            }
            Row::One(first) => self.cell(first).and_then(|()| self.cell(string)),
            Row::Cells => self.cell(string),
        }
    }

    fn comma(&mut self, token: Token) -> Result<(), ReadError> {
        if std::mem::replace(&mut self.awaits_element, true) {
            return Err(self.builder.empty_cell(token.span.offset));
        }
        Ok(())
    }

    fn open(&mut self, token: Token, bracket: char) -> Result<(), ReadError> {
        if !matches!(self.row, Row::Empty) {
            return Err(
                self.error(token.span, &format!("found '{bracket}' inside a row; close the row first"))
            );
        }
        if self.open.len() == MAX_DEPTH {
            return Err(self.error(token.span, "the brackets nest too deeply; write one list of rows"));
        }
        self.open.push((token.span.offset, bracket));
        self.awaits_element = true;
        self.just_opened = true;
        Ok(())
    }

    fn close(&mut self, token: Token, bracket: char) -> Result<(), ReadError> {
        let expected = self.open.pop().map_or(bracket, |(_, opening)| closing(opening));
        if bracket != expected {
            return Err(self.error(token.span, &format!("found '{bracket}' where '{expected}' is needed")));
        }
        let depth = self.open.len();
        match std::mem::replace(&mut self.row, Row::Empty) {
            Row::Empty if self.just_opened => {
                return Err(self.error(token.span, "found an empty row; fill it or remove it"));
            }
            Row::Empty => {}
            Row::One(string) => self.whole_row(string)?,
            Row::Cells => self.builder.end_row()?,
        }
        self.shallowest = Some(self.shallowest.map_or(depth, |shallowest| shallowest.min(depth)));
        self.awaits_element = false;
        Ok(())
    }

    fn begin_row(&mut self, first: Span) -> Result<(), ReadError> {
        self.just_opened = false;
        match self.shallowest.take() {
            Some(depth) if *self.depth_between_rows.get_or_insert(depth) != depth => {
                Err(self.error(first, "this row is nested unlike those before it; write one list of rows"))
            }
            _ => Ok(()),
        }
    }

    fn whole_row(&mut self, string: Span) -> Result<(), ReadError> {
        if !string.text.chars().any(is_letter) {
            return self.cell(string);
        }
        // In quotes a blank at the edge is no indentation: it stands where a cell should.
        let edges = [string.characters().next(), string.last_character()];
        if let Some((offset, edge)) = edges.into_iter().flatten().find(|&(_, edge)| !is_letter(edge)) {
            return Err(self.builder.foreign(offset, edge));
        }
        row::push(self.builder, string).map(drop)
    }

    fn cell(&mut self, string: Span) -> Result<(), ReadError> {
        let mut characters = string.characters();
        let Some((offset, letter)) = characters.next() else {
            return Err(self.builder.empty_cell(string.offset));
        };
        self.builder.push(offset, letter)?;
        if characters.next().is_some() {
            return Err(
                self.error(string, &format!("found {} as one cell; keep one letter", quote(string.text)))
            );
        }
        Ok(())
    }

    /// A dressing word leads to a row or trails a string. Standing alone, it would hide a cell.
    fn check_dressing(&self, word: Token, tokens: &Tokens) -> Result<(), ReadError> {
        let leads = matches!(tokens.clone().next(), Some(Token { kind: Kind::Open(_) | Kind::Word, .. }));
        let trails = !self.awaits_element && word.span.text.starts_with('.');
        if leads || trails { Ok(()) } else { Err(self.unquoted(word)) }
    }

    fn unquoted(&self, token: Token) -> ReadError {
        let choices = self.builder.alphabet.choices;
        self.error(
            token.span,
            &format!("found {} outside quotes; put each of {choices} in quotes", quote(token.span.text)),
        )
    }

    fn error(&self, span: Span, message: &str) -> ReadError {
        self.builder.error(span.offset, message)
    }
}

/// Watches for one flat list of single letters, whose shape the brackets do not tell.
#[derive(Default)]
struct FlatLetters {
    count: usize,
    last_end: usize,
    has_longer_strings: bool,
    shares_a_line: bool,
    /// The first letter on a later line than the one before it.
    on_a_new_line: Option<usize>,
}

impl FlatLetters {
    fn add(&mut self, text: &str, string: Span) {
        self.has_longer_strings |= string.text.len() > 1;
        if self.count > 0 {
            let between = &text[self.last_end..string.offset];
            if first_line(between).len() == between.len() {
                self.shares_a_line = true;
            } else {
                self.on_a_new_line.get_or_insert(string.offset);
            }
        }
        self.count += 1;
        self.last_end = string.end();
    }

    fn verdict(&self, builder: &Builder) -> Result<Option<String>, ReadError> {
        if self.has_longer_strings || !self.shares_a_line {
            return Ok(None);
        }
        match self.on_a_new_line {
            Some(offset) => {
                Err(builder.error(offset, "the array is one list of letters; put brackets around each row"))
            }
            None => {
                Ok(Some("the array is one list of letters, so each was read as a row of one cell".to_owned()))
            }
        }
    }
}

fn closing(bracket: char) -> char {
    match bracket {
        '{' => '}',
        '[' => ']',
        _ => ')',
    }
}
