//! Collects cells into a rectangle of symbols, checking widths and limits as they come.

use std::ops::Range;

use super::Alphabet;
use super::error::{ReadError, Result, lines_of, quote_symbol};
use super::text::{BREAKS, around, line_number};
use crate::thousands;

/// The most cells that a grid may have.
pub const MAX_CELLS: u32 = 1 << 24;
/// The symbol of a blank, and of an empty cell.
pub const BLANK: &str = " ";

/// A character, or a number where cells are separated.
#[derive(Clone, Debug)]
pub struct Symbol {
    pub text: String,
    /// The cells that hold it.
    pub count: u32,
}

/// A rectangle of symbols, with at least one cell and at most [`MAX_CELLS`].
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub columns: u32,
    /// Indices into `symbols`, row after row.
    pub cells: Vec<u8>,
    /// In the order met.
    pub symbols: Vec<Symbol>,
    /// The liberties taken, for the user.
    pub notes: Vec<String>,
    /// Whether it was one list on one line, which gives no shape and is held as a column.
    pub is_flat: bool,
    pub is_moving_ai: bool,
}

impl Grid {
    pub fn rows(&self) -> u32 {
        self.cells.len() as u32 / self.columns.max(1)
    }
}

pub struct Builder<'a> {
    pub text: &'a str,
    pub alphabet: &'static Alphabet,
    pub grid: Grid,
    /// Where each symbol is first met.
    pub firsts: Vec<&'a str>,
    /// The first few runs of rows that empty lines set apart.
    pub parts: Vec<(Range<u32>, &'a str)>,
    /// The cells of this row so far.
    pub row_length: u32,
    /// Each ASCII character's index, once it has one.
    ascii: [Option<u8>; 128],
    /// The place and symbol of the last cell that fitted this row, or of the first that did not.
    edge: (&'a str, u8),
    /// What set the width.
    model: String,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, alphabet: &'static Alphabet) -> Self {
        let (grid, firsts, parts) = Default::default();
        let model = "the header's width is".to_owned();
        Self {
            text,
            alphabet,
            grid,
            firsts,
            parts,
            row_length: 0,
            ascii: [None; 128],
            edge: (text, 0),
            model,
        }
    }

    #[inline]
    pub fn push(&mut self, place: &'a str, symbol: &str) -> Result {
        let known = if let &[byte] = symbol.as_bytes() { self.ascii[usize::from(byte)] } else { None };
        let index = known.map_or_else(|| self.look_up(place, symbol), Ok)?;
        self.check_size(self.grid.cells.len() as u64 + 1)?;
        if self.grid.columns == 0 || self.row_length <= self.grid.columns {
            self.edge = (place, index);
        }
        self.grid.cells.push(index);
        self.grid.symbols[usize::from(index)].count += 1;
        self.row_length += 1;
        Ok(())
    }

    #[inline]
    pub fn check_size(&self, cells: u64) -> Result {
        if cells <= MAX_CELLS.into() {
            return Ok(());
        }
        let (noun, limit) = (self.alphabet.noun, thousands(MAX_CELLS));
        Err(ReadError(format!("the {noun} has more than {limit} cells, the most that are allowed")))
    }

    fn look_up(&mut self, place: &'a str, symbol: &str) -> Result<u8> {
        let (symbols, noun) = (&mut self.grid.symbols, self.alphabet.noun);
        let index = symbols.iter().position(|known| known.text == symbol).unwrap_or(symbols.len());
        if index == 32 {
            return self.fail(place, &format!("found more than 32 different symbols, so this is no {noun}"));
        } else if index == symbols.len() {
            symbols.push(Symbol { text: symbol.to_owned(), count: 0 });
            self.firsts.push(place);
        }
        if let &[byte] = symbol.as_bytes() {
            self.ascii[usize::from(byte)] = Some(index as u8);
        }
        Ok(index as u8)
    }

    /// Ends a row that has at least one cell.
    pub fn end_row(&mut self) -> Result {
        let (length, (place, symbol)) = (std::mem::take(&mut self.row_length), self.edge);
        if self.grid.columns == 0 {
            self.grid.columns = length;
            self.model = format!("the first row (line {}) has", line_number(self.text, place));
        }
        if length == self.grid.columns {
            return Ok(());
        }
        let symbol = quote_symbol(&self.grid.symbols[usize::from(symbol)].text);
        let found = match length > self.grid.columns {
            true => format!("found {symbol} where the row should have ended"),
            false => format!("the row ends early, at {symbol}"),
        };
        let has = format!("{} {}", thousands(length), if length == 1 { "cell" } else { "cells" });
        let (model, columns) = (&self.model, thousands(self.grid.columns));
        self.fail(place, &format!("{found}; it has {has} but {model} {columns}; make all rows equally wide"))
    }

    /// The message with the line and the column of `place`.
    pub fn locate(&self, place: &str, message: &str) -> String {
        let before = around(self.text, place).0.rsplit(BREAKS).next().unwrap_or_default();
        format!("line {}, column {}: {message}", line_number(self.text, place), 1 + before.chars().count())
    }

    pub fn fail<T>(&self, place: &str, message: &str) -> Result<T> {
        Err(ReadError(self.locate(place, message)))
    }

    pub fn two_grids<T>(&self, mut both: [&str; 2]) -> Result<T> {
        if both[0].as_ptr() > both[1].as_ptr() {
            both.reverse();
        }
        Err(ReadError(match both.map(|part| lines_of(self.text, part)) {
            [first, second] if first == second => format!("found two grids on {first}; keep one"),
            [first, second] => {
                format!("found two grids, on {first} and on {second}; keep one, with its rows together")
            }
        }))
    }
}
