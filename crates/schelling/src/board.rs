//! The square board and who lives on it.

use std::fmt;

use crate::Error;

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
        match self {
            Self::Red => "red",
            Self::Green => "green",
        }
    }
}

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

    /// Its number in reading order, on a board of `size`.
    pub(crate) fn index(self, size: u32) -> Result<u32, Error> {
        if self.row >= size || self.column >= size {
            let last = size - 1;
            return Err(Error::new(format!(
                "{self} is off the board, whose rows and columns are 0 to {last}"
            )));
        }
        Ok(self.row * size + self.column)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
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
        self.cells[place.index(self.size).ok()? as usize]
    }

    /// Puts an inhabitant at `place`, or empties it.
    ///
    /// # Errors
    /// If `place` is off the board.
    pub fn set(&mut self, place: Place, inhabitant: Option<Colour>) -> Result<(), Error> {
        let index = place.index(self.size)?;
        self.cells[index as usize] = inhabitant;
        Ok(())
    }

    /// How many inhabitants have `colour`.
    pub fn count(&self, colour: Colour) -> u32 {
        self.cells.iter().filter(|&&cell| cell == Some(colour)).count() as u32
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |cell: &Option<Colour>| match cell {
            Some(Colour::Red) => 'R',
            Some(Colour::Green) => 'G',
            None => '.',
        };
        self.cells
            .chunks(self.size as usize)
            .try_for_each(|row| writeln!(f, "{}", row.iter().map(letter).collect::<String>()))
    }
}
