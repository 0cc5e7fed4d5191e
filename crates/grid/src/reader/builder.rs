//! Collects cells into a grid, checking letters, widths and the limit as they come.

use std::fmt::Display;

use super::alphabet::Alphabet;
use super::error::quote_letter;
use super::text::line_number;
use super::{Grid, MAX_CELLS, ReadError};
use crate::thousands;

pub(super) struct Builder<'a> {
    pub text: &'a str,
    pub alphabet: &'static Alphabet,
    letters: Vec<u8>,
    width: Width,
    /// The cells so far in the row being read.
    row_length: usize,
    /// The offset and letter of the last cell that fitted this row, or of the first that did not.
    edge: (usize, char),
}

#[derive(Clone, Copy)]
enum Width {
    Unknown,
    OfFirstRow { columns: usize, offset: usize },
    Declared { columns: usize },
}

impl Width {
    fn columns(self) -> Option<usize> {
        match self {
            Self::Unknown => None,
            Self::OfFirstRow { columns, .. } | Self::Declared { columns } => Some(columns),
        }
    }
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, alphabet: &'static Alphabet) -> Self {
        Self { text, alphabet, letters: Vec::new(), width: Width::Unknown, row_length: 0, edge: (0, ' ') }
    }

    /// For a file whose header gives the width.
    pub(crate) fn with_width(self, columns: usize) -> Self {
        Self { width: Width::Declared { columns }, ..self }
    }

    #[inline]
    pub fn push(&mut self, offset: usize, letter: char) -> Result<(), ReadError> {
        let Some(meaning) = self.alphabet.meaning(letter) else {
            return Err(self.foreign(offset, letter));
        };
        if self.letters.len() == MAX_CELLS as usize {
            return Err(self.too_large());
        }
        if self.width.columns().is_none_or(|columns| self.row_length <= columns) {
            self.edge = (offset, letter);
        }
        self.letters.push(meaning);
        self.row_length += 1;
        Ok(())
    }

    /// Ends a row that has at least one cell.
    #[inline]
    pub fn end_row(&mut self) -> Result<(), ReadError> {
        match self.width.columns() {
            None => self.width = Width::OfFirstRow { columns: self.row_length, offset: self.edge.0 },
            Some(columns) if columns != self.row_length => return Err(self.ragged(columns)),
            Some(_) => {}
        }
        self.row_length = 0;
        Ok(())
    }

    pub fn finish(self) -> Result<Grid, ReadError> {
        let Alphabet { noun, choices, .. } = self.alphabet;
        match self.width.columns() {
            Some(columns) if !self.letters.is_empty() => {
                Ok(Grid { columns: columns as u32, letters: self.letters })
            }
            _ => Err(ReadError::new(format!("the file holds no {noun}; write rows of {choices}"))),
        }
    }

    pub fn error(&self, offset: usize, message: impl Display) -> ReadError {
        ReadError::at(self.text, offset, message)
    }

    #[cold]
    pub(crate) fn foreign(&self, offset: usize, letter: char) -> ReadError {
        let Alphabet { noun, choices, .. } = self.alphabet;
        self.error(
            offset,
            format!("found {}, which is not a {noun} letter; use {choices}", quote_letter(letter)),
        )
    }

    #[cold]
    pub(crate) fn empty_cell(&self, offset: usize) -> ReadError {
        self.error(offset, format!("found an empty cell; use {}", self.alphabet.choices))
    }

    #[cold]
    fn too_large(&self) -> ReadError {
        let (noun, limit) = (self.alphabet.noun, thousands(MAX_CELLS));
        ReadError::new(format!("the {noun} has more than {limit} cells, the most that are allowed"))
    }

    #[cold]
    fn ragged(&self, columns: usize) -> ReadError {
        let (offset, letter) = (self.edge.0, quote_letter(self.edge.1));
        let found = if self.row_length > columns {
            format!("found {letter} where the row should have ended")
        } else {
            format!("the row ends early, at {letter}")
        };
        let model = match self.width {
            Width::OfFirstRow { offset, .. } => {
                format!("the first row (line {}) has", line_number(self.text, offset))
            }
            _ => "the header's width is".to_owned(),
        };
        let cells = if self.row_length == 1 { "cell" } else { "cells" };
        let (length, columns) = (thousands(self.row_length as u64), thousands(columns as u64));
        self.error(
            offset,
            format!("{found}; it has {length} {cells} but {model} {columns}; make all rows equally wide"),
        )
    }
}
