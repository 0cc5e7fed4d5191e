//! Collects cells into a rectangle of symbols, checking widths and limits as they come.

use super::grid::{Grid, MAX_CELLS, Symbol};
use super::symbol::{self, quote_symbol};
use super::text::Source;
use crate::error::{ReadError, Result, quote};
use crate::thousands;

pub const MOST_SYMBOLS: usize = 32;

/// Each `place` that it is given is a slice of the source's text.
pub struct Builder<'a> {
    source: Source<'a>,
    noun: &'static str,
    grid: Grid,
    /// Where each symbol is first met.
    first_places: Vec<&'a str>,
    /// Each ASCII character's index, once it has one.
    ascii: [Option<u8>; 128],
    /// The cells of this row so far.
    row_length: u32,
    /// The place and symbol of the last cell that fitted this row, or of the first that did not.
    edge: (&'a str, u8),
    /// The row that set the width, unless a header did.
    first_row: Option<&'a str>,
}

impl<'a> Builder<'a> {
    pub fn new(source: Source<'a>, noun: &'static str) -> Self {
        Self {
            source,
            noun,
            grid: Grid::default(),
            first_places: Vec::new(),
            ascii: [None; 128],
            row_length: 0,
            edge: (source.text, 0),
            first_row: None,
        }
    }

    /// Holds the rows to the width that a header gives.
    pub fn expect(&mut self, rows: u64, columns: u64) -> Result {
        check_size(rows.saturating_mul(columns), self.noun)?;
        self.grid.columns = columns as u32;
        Ok(())
    }

    pub fn rows(&self) -> u32 {
        (self.grid.cells.len() as u32 - self.row_length) / self.grid.columns.max(1)
    }

    pub fn row_length(&self) -> usize {
        self.row_length as usize
    }

    #[inline]
    pub fn push(&mut self, place: &'a str, symbol: &str) -> Result {
        let known = if let &[byte] = symbol.as_bytes() { self.ascii[usize::from(byte)] } else { None };
        let index = match known {
            Some(index) => index,
            None => self.look_up(place, symbol)?,
        };
        check_size(self.grid.cells.len() as u64 + 1, self.noun)?;
        if self.grid.columns == 0 || self.row_length <= self.grid.columns {
            self.edge = (place, index);
        }
        self.grid.cells.push(index);
        self.grid.symbols[usize::from(index)].count += 1;
        self.row_length += 1;
        Ok(())
    }

    /// Adds each character as a cell.
    pub fn push_characters(&mut self, text: &'a str) -> Result {
        text.matches(|_| true).try_for_each(|character| self.push(character, character))
    }

    /// Adds a word that stands apart from others, and so is one cell.
    #[inline]
    pub fn push_word(&mut self, word: &'a str) -> Result {
        if symbol::is_one_character(word) {
            return self.push(word, word);
        }
        if let Some(value) = symbol::value(word) {
            return self.push(word, &value);
        }
        let mut characters = word.matches(|_| true);
        if let (Some(second), None) = (characters.nth(1), characters.next()) {
            let found = quote_symbol(second);
            return self.fail(second, &format!("found {found} as a second letter in one cell; keep one"));
        }
        let advice = "write rows of single letters or numbers, or one array that holds them all";
        self.fail(word, &format!("found {} as one cell; {advice}", quote(word)))
    }

    fn look_up(&mut self, place: &'a str, symbol: &str) -> Result<u8> {
        let symbols = &mut self.grid.symbols;
        let index = symbols.iter().position(|known| known.text == symbol).unwrap_or(symbols.len());
        if index == MOST_SYMBOLS {
            let fault =
                format!("found more than {MOST_SYMBOLS} different symbols, so this is no {}", self.noun);
            return self.fail(place, &fault);
        }
        if index == symbols.len() {
            symbols.push(Symbol { text: symbol.to_owned(), count: 0, first_place: String::new() });
            self.first_places.push(place);
        }
        if let &[byte] = symbol.as_bytes() {
            self.ascii[usize::from(byte)] = Some(index as u8);
        }
        Ok(index as u8)
    }

    /// Ends a row that has at least one cell.
    pub fn end_row(&mut self) -> Result {
        let length = std::mem::take(&mut self.row_length);
        if self.grid.columns == 0 {
            self.grid.columns = length;
            self.first_row = Some(self.edge.0);
        }
        if length == self.grid.columns { Ok(()) } else { self.refuse_row(length) }
    }

    fn refuse_row(&self, length: u32) -> Result {
        let (place, index) = self.edge;
        let symbol = quote_symbol(&self.grid.symbols[usize::from(index)].text);
        let found = if length > self.grid.columns {
            format!("found {symbol} where the row should have ended")
        } else {
            format!("the row ends early, at {symbol}")
        };
        let cells = format!("{} {}", thousands(length), if length == 1 { "cell" } else { "cells" });
        let model = match self.first_row {
            Some(row) => format!("the first row ({}) has", self.source.line_of(row)),
            None => "the header's width is".to_owned(),
        };
        let width = thousands(self.grid.columns);
        self.fail(place, &format!("{found}; it has {cells} but {model} {width}; make all rows equally wide"))
    }

    pub fn fail<T>(&self, place: &str, message: &str) -> Result<T> {
        Err(self.source.error(place, message))
    }

    pub fn finish(mut self) -> Result<Grid> {
        if self.grid.cells.is_empty() {
            return Err(ReadError(format!("the {} has no cells", self.noun)));
        }
        for (symbol, place) in self.grid.symbols.iter_mut().zip(self.source.places_of(&self.first_places)) {
            symbol.first_place = place;
        }
        Ok(self.grid)
    }
}

#[inline]
pub fn check_size(cells: u64, noun: &str) -> Result {
    if cells <= MAX_CELLS.into() {
        return Ok(());
    }
    Err(ReadError(format!(
        "the {noun} has more than {} cells, the most that are allowed",
        thousands(MAX_CELLS)
    )))
}
