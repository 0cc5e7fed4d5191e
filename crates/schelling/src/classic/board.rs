//! The square board and who lives on it.

use std::fmt;

use crate::general::{self, Cell};
use crate::{Error, Place};

/// An inhabitant's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// `R` on a plain board.
    Red,
    /// `G` on a plain board.
    Green,
}

impl Colour {
    /// Red, then green.
    pub const BOTH: [Self; 2] = [Self::Red, Self::Green];

    /// `red` or `green`.
    pub fn name(self) -> &'static str {
        self.widened().name()
    }

    #[inline(always)]
    pub(crate) fn widened(self) -> general::Colour {
        if self == Self::Red { general::Colour::Red } else { general::Colour::Green }
    }

    /// Of red or green.
    #[inline(always)]
    pub(crate) fn narrowed(colour: general::Colour) -> Self {
        if colour == general::Colour::Red { Self::Red } else { Self::Green }
    }
}

pub(super) fn cell(inhabitant: Option<Colour>) -> Cell {
    inhabitant.map_or(Cell::Empty, |colour| Cell::Home(colour.widened()))
}

/// Who lives where. It displays as plain rows of `R`, `G` and `.`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) size: u32,
    /// Row after row.
    pub(crate) cells: Vec<Option<Colour>>,
}

impl Board {
    /// The shortest side that a board may have.
    pub const MIN_SIZE: u32 = 8;
    /// The longest side that a board may have.
    pub const MAX_SIZE: u32 = 4096;

    /// A board on which nobody lives.
    ///
    /// # Errors
    /// If `size` is not from [`Board::MIN_SIZE`] to [`Board::MAX_SIZE`].
    pub fn empty(size: u32) -> Result<Self, Error> {
        Self::check_size(size)?;
        Ok(Self { size, cells: vec![None; (size * size) as usize] })
    }

    pub(crate) fn check_size(size: u32) -> Result<(), Error> {
        if (Self::MIN_SIZE..=Self::MAX_SIZE).contains(&size) {
            return Ok(());
        }
        let (min, max) = (Self::MIN_SIZE, Self::MAX_SIZE);
        Err(Error::new(format!("a board of size {size} is not allowed; choose from {min} to {max}"))
            .about("size"))
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> u32 {
        self.size
    }

    /// Who lives on each place, row after row.
    pub fn cells(&self) -> &[Option<Colour>] {
        &self.cells
    }

    /// Who lives at `place`: `None` if it is empty or off the board.
    pub fn get(&self, place: Place) -> Option<Colour> {
        self.cells[place.index([self.size; 2]).ok()? as usize]
    }

    /// Puts an inhabitant at `place`, or empties it.
    ///
    /// # Errors
    /// If `place` is off the board.
    pub fn set(&mut self, place: Place, inhabitant: Option<Colour>) -> Result<(), Error> {
        let index = place.index([self.size; 2])?;
        self.cells[index as usize] = inhabitant;
        Ok(())
    }

    pub(super) fn widened(&self) -> general::Board {
        general::Board::of(self.size, self.cells.iter().copied().map(cell).collect())
    }

    /// Of a square of reds, greens and empty places.
    pub(super) fn narrowed(board: &general::Board) -> Self {
        Self {
            size: board.rows,
            cells: board.cells().iter().map(|cell| cell.colour().map(Colour::narrowed)).collect(),
        }
    }

    /// How many inhabitants have `colour`.
    pub fn count(&self, colour: Colour) -> u32 {
        self.cells.iter().filter(|&&cell| cell == Some(colour)).count() as u32
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.widened().fmt(f)
    }
}
