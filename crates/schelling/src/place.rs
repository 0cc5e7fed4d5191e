//! A place on a board.

use std::fmt;

use crate::Error;

/// A place on the board, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// Rows above this place.
    pub row: u32,
    /// Columns left of this place.
    pub column: u32,
}

impl Place {
    /// The place in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }

    /// Its number in reading order, on a board of so many rows and columns.
    pub(crate) fn index(self, [rows, columns]: [u32; 2]) -> Result<u32, Error> {
        if self.row < rows && self.column < columns {
            return Ok(self.row * columns + self.column);
        }
        let extent = match [rows - 1, columns - 1] {
            [row, column] if row == column => format!("rows and columns are 0 to {row}"),
            [row, column] => format!("rows are 0 to {row} and columns 0 to {column}"),
        };
        Err(Error::new(format!("{self} is off the board, whose {extent}")))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}
