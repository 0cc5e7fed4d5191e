//! Collects cells into a rectangle of symbols, checking widths and limits as they come.

use std::fmt::Display;
use std::ops::Range;

use super::error::quote_symbol;
use super::text::line_number;
use super::{MAX_CELLS, ReadError};
use crate::thousands;

/// The symbol of a blank, and of an empty cell.
pub const BLANK: &str = " ";
const MOST_SYMBOLS: usize = 32;

/// A character, or a number where cells are separated.
#[derive(Clone, Debug)]
pub struct Symbol {
    /// As the file has it.
    pub text: String,
    /// The cells that hold it.
    pub count: u32,
    pub(super) offset: usize,
}

/// A rectangle of symbols, with at least one cell and at most [`MAX_CELLS`].
#[derive(Clone, Debug, Default)]
pub struct Grid {
    /// The cells in a row.
    pub columns: u32,
    /// Indices into `symbols`, row after row.
    pub cells: Vec<u8>,
    /// In the order met.
    pub symbols: Vec<Symbol>,
    /// The liberties taken, for the user.
    pub notes: Vec<String>,
    /// Whether it was one list on one line, which gives no shape and is held as a column.
    pub is_flat: bool,
    /// Whether it had a MovingAI header.
    pub is_moving_ai: bool,
    /// The rows and the bytes of the first few runs of rows that empty lines set apart.
    pub(super) parts: Vec<(Range<u32>, Range<usize>)>,
}

impl Grid {
    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.cells.len() as u32 / self.columns.max(1)
    }
}

pub(super) struct Builder<'a> {
    pub text: &'a str,
    pub grid: Grid,
    /// Where the first row that had to be filled up ends.
    pub padded: Option<usize>,
    noun: &'a str,
    /// Each ASCII character's index, once it has one.
    ascii: [Option<u8>; 128],
    /// Where the first row ended, unless a header gave the width.
    first_row: Option<usize>,
    row_length: u32,
    /// The offset and symbol of the last cell that fitted this row, or of the first that did not.
    edge: (usize, u8),
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, noun: &'a str) -> Self {
        Self {
            text,
            noun,
            grid: Grid::default(),
            padded: None,
            ascii: [None; 128],
            first_row: None,
            row_length: 0,
            edge: (0, 0),
        }
    }

    #[inline]
    pub fn push(&mut self, offset: usize, symbol: &str) -> Result<(), ReadError> {
        let known = if let &[byte] = symbol.as_bytes() { self.ascii[usize::from(byte)] } else { None };
        let index = known.map_or_else(|| self.look_up(offset, symbol), Ok)?;
        if self.grid.cells.len() == MAX_CELLS as usize {
            return Err(ReadError::too_large(self.noun));
        }
        if self.grid.columns == 0 || self.row_length <= self.grid.columns {
            self.edge = (offset, index);
        }
        self.grid.cells.push(index);
        self.grid.symbols[usize::from(index)].count += 1;
        self.row_length += 1;
        Ok(())
    }

    fn look_up(&mut self, offset: usize, symbol: &str) -> Result<u8, ReadError> {
        let symbols = &mut self.grid.symbols;
        let index = symbols.iter().position(|known| known.text == symbol).unwrap_or(symbols.len());
        if index == MOST_SYMBOLS {
            let message =
                format!("found more than {MOST_SYMBOLS} different symbols, so this is no {}", self.noun);
            return Err(self.error(offset, message));
        } else if index == symbols.len() {
            symbols.push(Symbol { text: symbol.to_owned(), count: 0, offset });
        }
        if let &[byte] = symbol.as_bytes() {
            self.ascii[usize::from(byte)] = Some(index as u8);
        }
        Ok(index as u8)
    }

    /// Fills the row up to `width` with blanks.
    pub fn pad(&mut self, offset: usize, width: usize) -> Result<(), ReadError> {
        self.padded = self.padded.or(((self.row_length as usize) < width).then_some(offset));
        (self.row_length as usize..width).try_for_each(|_| self.push(offset, BLANK))
    }

    /// Ends a row that has at least one cell.
    #[inline]
    pub fn end_row(&mut self) -> Result<(), ReadError> {
        if self.grid.columns == 0 {
            (self.grid.columns, self.first_row) = (self.row_length, Some(self.edge.0));
        } else if self.grid.columns != self.row_length {
            return Err(self.ragged());
        }
        self.row_length = 0;
        Ok(())
    }

    pub fn error(&self, offset: usize, message: impl Display) -> ReadError {
        ReadError::at(self.text, offset, message)
    }

    #[cold]
    fn ragged(&self) -> ReadError {
        let (offset, symbol) = (self.edge.0, quote_symbol(&self.grid.symbols[usize::from(self.edge.1)].text));
        let found = if self.row_length > self.grid.columns {
            format!("found {symbol} where the row should have ended")
        } else {
            format!("the row ends early, at {symbol}")
        };
        let model = match self.first_row {
            Some(offset) => format!("the first row (line {}) has", line_number(self.text, offset)),
            None => "the header's width is".to_owned(),
        };
        let cells = if self.row_length == 1 { "cell" } else { "cells" };
        let (length, columns) = (thousands(self.row_length), thousands(self.grid.columns));
        self.error(
            offset,
            format!("{found}; it has {length} {cells} but {model} {columns}; make all rows equally wide"),
        )
    }
}
