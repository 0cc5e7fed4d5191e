//! An array in a program: rows as strings, or as lists of quoted letters or of numbers.

use crate::error::{Result, quote};
use crate::file::BREAKS;
use crate::reader::builder::Builder;
use crate::reader::candidate::Candidate;
use crate::reader::code::{Kind, LIST_FUNCTIONS, Literal, LiteralForm, Token, Tokens, quoted_rows};
use crate::reader::context::Context;
use crate::reader::grid::{Form, Grid};
use crate::reader::lines::Layout;
use crate::reader::symbol::{self, BLANK};
use crate::reader::text::{UNCLOSED_QUOTE, stretch};

/// Words that may dress a row, as in `new char[] {…}`, `list("…")` and `"…".toCharArray()`.
const ROW_WORDS: &[&str] =
    &["new", "char", "int", "string", "list", "tuple", "array", "from", "vec!", "toCharArray", "ToArray"];
const NOTHING: &[&str] = &["None", "null"];
const MOST_NESTED: usize = 8;
const TOKENS_SEARCHED_AFTER_THE_END: usize = 64;

pub fn find<'a>(context: Context<'a>, literal: Literal<'a>) -> Vec<Candidate> {
    let text = context.source.text;
    let layouts = Layout::of_strings(quoted_rows(literal.code).filter(|row| row.len() > 1), context.expected);
    Layout::each_reading(layouts, &context.source.lines_of(literal.code), |layout| {
        let reader = ArrayReader {
            context,
            builder: context.builder(),
            tokens: Tokens::new(stretch(text, literal.code, text)),
            layout,
            is_flat: literal.form == LiteralForm::FlatList,
        };
        reader.read(&literal.code[..1])
    })
}

struct ArrayReader<'a, 'b> {
    context: Context<'a>,
    builder: Builder<'a>,
    tokens: Tokens<'a>,
    /// That of the strings that are whole rows.
    layout: &'b mut Layout,
    is_flat: bool,
}

/// A list whose closing bracket is still to come.
struct OpenList<'a> {
    opening: &'a str,
    depth: usize,
    /// The rows of the grid before it.
    rows_before: u32,
    last_element: Option<&'a str>,
    /// Whether the last thing read was its bracket or a comma.
    awaits_element: bool,
    /// Whether one of its inner lists had several rows.
    holds_a_grid: bool,
}

impl OpenList<'_> {
    fn closing(&self) -> &'static str {
        match self.opening {
            "{" => "}",
            "[" => "]",
            _ => ")",
        }
    }
}

impl<'a> ArrayReader<'a, '_> {
    fn read(mut self, opening: &'a str) -> Result<Grid> {
        self.tokens.next();
        self.read_list(opening, 1)?;
        self.check_what_follows()?;
        let mut grid = self.builder.finish()?;
        if self.is_flat && grid.rows() == 1 {
            grid.form = Form::FlatList;
            grid.columns = 1;
        } else if self.is_flat {
            grid.notes.push("the array is one list, so each of its lines was read as a row".to_owned());
        }
        Ok(grid)
    }

    /// A transposition would change the grid, and a further row shows that a bracket is misplaced.
    fn check_what_follows(&self) -> Result {
        let mut after = self.tokens.clone().take(TOKENS_SEARCHED_AFTER_THE_END);
        let Some(next) = after.find(|token| token.text != ")" && token.kind != Kind::Mark(',')) else {
            return Ok(());
        };
        let is_row = next.kind == Kind::Quoted && !self.context.expected.is_foreign(next.text);
        if is_row || matches!(next.text, ".T" | ".transpose") {
            return self
                .refuse(next, &format!("found {} after the array's end; remove it", quote(next.text)));
        }
        Ok(())
    }

    /// Reads up to the partner of the bracket `opening`.
    fn read_list(&mut self, opening: &'a str, depth: usize) -> Result {
        let mut list = OpenList {
            opening,
            depth,
            rows_before: self.builder.rows(),
            last_element: None,
            awaits_element: true,
            holds_a_grid: false,
        };
        while let Some(token) = self.tokens.next() {
            match token.kind {
                Kind::Close => return self.close(&list, token),
                Kind::Mark(',') if list.awaits_element => {
                    return self.refuse(token, "found an empty cell; fill it or remove its comma");
                }
                Kind::Mark(',') => {
                    list.awaits_element = true;
                    continue;
                }
                Kind::Open => self.read_inner_list(&mut list, token)?,
                _ if token.kind == Kind::Quoted || token.is_value() || token.is_named(NOTHING) => {
                    self.read_element(&list, token)?;
                }
                _ if self.skips_dressing(token, &list) => continue,
                _ => return self.refuse(token, &complaint_about(token, &list)),
            }
            list.awaits_element = false;
            list.last_element = Some(token.text);
        }
        let fault = format!("found '{opening}', which is never closed; add its '{}'", list.closing());
        self.builder.fail(opening, &fault)
    }

    fn close(&mut self, list: &OpenList, bracket: Token) -> Result {
        if bracket.text != list.closing() {
            return self
                .refuse(bracket, &format!("found '{}' where '{}' is needed", bracket.text, list.closing()));
        }
        if list.last_element.is_none() {
            return self.refuse(bracket, "found an empty row; fill it or remove it");
        }
        if self.builder.row_length() > 0 { self.builder.end_row() } else { Ok(()) }
    }

    fn read_inner_list(&mut self, list: &mut OpenList, bracket: Token<'a>) -> Result {
        if self.builder.row_length() > 0 {
            return self
                .refuse(bracket, &format!("found '{}' inside a row; close the row first", bracket.text));
        }
        if list.depth == MOST_NESTED {
            return self.refuse(bracket, "the brackets nest too deeply; write one list of rows");
        }
        let rows_before = self.builder.rows();
        self.read_list(bracket.text, list.depth + 1)?;
        list.holds_a_grid |= self.builder.rows() > rows_before + 1;
        if list.holds_a_grid && rows_before > list.rows_before {
            return self.refuse(bracket, "this row is nested unlike those before it; write one list of rows");
        }
        Ok(())
    }

    /// A dressing word leads to a row or trails a string. Standing alone, it would hide a cell.
    fn skips_dressing(&mut self, word: Token, list: &OpenList) -> bool {
        if !word.is_named(ROW_WORDS) && !word.is_named(LIST_FUNCTIONS) {
            return false;
        }
        self.tokens.skip_type_suffixes();
        let leads = self.tokens.peek().is_some_and(|next| matches!(next.kind, Kind::Open | Kind::Word));
        let trails = !list.awaits_element && word.text.starts_with('.');
        leads || trails
    }

    /// It is a whole row in the outermost list, or where its own list has no other.
    fn read_element(&mut self, list: &OpenList, element: Token<'a>) -> Result {
        if self.is_flat {
            let text = self.context.source.text;
            if list.last_element.is_some_and(|last| stretch(text, last, element.text).contains(BREAKS)) {
                self.builder.end_row()?;
            }
            return self.push_cell(element);
        }
        let is_whole_row = list.depth == 1 || (self.builder.row_length() == 0 && self.is_list_ending());
        if !is_whole_row {
            self.push_cell(element)
        } else if element.kind == Kind::Quoted {
            let row = element.text.strip_suffix("\\n").unwrap_or(element.text);
            self.layout.push_string(&mut self.builder, row)
        } else {
            self.push_cell(element)?;
            self.builder.end_row()
        }
    }

    fn is_list_ending(&self) -> bool {
        let Some(next) = self.tokens.clone().find(|next| next.kind != Kind::Mark(',')) else { return false };
        let is_method = next.kind == Kind::Word && next.text.len() > 1 && next.text.starts_with('.');
        next.kind == Kind::Close || is_method
    }

    fn push_cell(&mut self, cell: Token<'a>) -> Result {
        match cell.text.trim() {
            character if symbol::is_one_character(character) => self.builder.push(cell.text, character),
            text if let Some(value) = cell.value().or_else(|| symbol::value(text)) => {
                self.builder.push(cell.text, &value)
            }
            text if text.is_empty() || cell.kind == Kind::Word => self.builder.push(cell.text, BLANK),
            text => self.refuse(cell, &format!("found {} as one cell; keep one letter", quote(text))),
        }
    }

    fn refuse(&self, token: Token, fault: &str) -> Result {
        self.builder.fail(token.text, fault)
    }
}

fn complaint_about(token: Token, list: &OpenList) -> String {
    match token.kind {
        Kind::Unclosed => UNCLOSED_QUOTE.to_owned(),
        Kind::Mark(';') if list.opening == "[" => {
            "this is a matrix in MATLAB, whose order cannot be known; write it out as rows".to_owned()
        }
        _ => format!("found {} outside quotes; put each letter in quotes", quote(token.text)),
    }
}
