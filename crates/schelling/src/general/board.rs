//! A rectangle of places, and what is on each.

use std::fmt;

use super::Colour;
use crate::{Error, Place};

/// What is on a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// An inhabitant of this colour.
    Home(Colour),
    /// Nobody, for now.
    Empty,
    /// A river or a park: nobody lives there, and it is nobody's neighbour.
    Blocked,
}

impl Cell {
    /// The colour of its inhabitant, if it has one.
    #[inline]
    pub fn colour(self) -> Option<Colour> {
        if let Self::Home(colour) = self { Some(colour) } else { None }
    }

    /// A colour's initial, `.` for an empty place or `#` for a blocked one.
    pub const fn letter(self) -> char {
        match self {
            Self::Home(colour) => b"RGBYPOTM"[colour as usize] as char,
            Self::Empty => '.',
            Self::Blocked => '#',
        }
    }

    /// A colour's name, `empty` or `blocked`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Home(colour) => colour.name(),
            Self::Empty => "empty",
            Self::Blocked => "blocked",
        }
    }

    /// Its position in [`Cell::all`].
    #[doc(hidden)]
    #[inline]
    pub fn code(self) -> u8 {
        match self {
            Self::Empty => 0,
            Self::Home(colour) => 1 + colour as u8,
            Self::Blocked => 9,
        }
    }

    /// Whether it is empty, red or green.
    #[doc(hidden)]
    pub fn is_classic(self) -> bool {
        self.code() < 3
    }

    /// Empty, the colours, and blocked.
    #[doc(hidden)]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Empty].into_iter().chain(Colour::ALL.map(Self::Home)).chain([Self::Blocked])
    }
}

/// Who lives where. It displays as plain rows of [`Cell::letter`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) rows: u32,
    pub(crate) columns: u32,
    /// Row after row.
    cells: Vec<Cell>,
    /// How many places hold each of [`Cell::all`].
    tally: [u32; 10],
}

impl Board {
    /// The shortest side that a board may have.
    pub const MIN_SIDE: u32 = 3;
    /// The longest side that a board may have.
    pub const MAX_SIDE: u32 = 4096;

    /// A board on which nobody lives.
    ///
    /// # Errors
    /// If a side is not from [`Board::MIN_SIDE`] to [`Board::MAX_SIDE`].
    pub fn empty(rows: u32, columns: u32) -> Result<Self, Error> {
        Self::check_side(rows, "rows")?;
        Self::check_side(columns, "columns")?;
        Ok(Self::of(columns, vec![Cell::Empty; (rows * columns) as usize]))
    }

    pub(crate) fn of(columns: u32, cells: Vec<Cell>) -> Self {
        let (mut tally, mut counted) = ([0; 10], 0);
        for kind in Cell::all() {
            if counted < cells.len() as u32 {
                tally[kind.code() as usize] = cells.iter().map(|&cell| u32::from(cell == kind)).sum();
                counted += tally[kind.code() as usize];
            }
        }
        Self { rows: cells.len() as u32 / columns, columns, cells, tally }
    }

    pub(crate) fn check_side(side: u32, setting: &'static str) -> Result<(), Error> {
        let (min, max) = (Self::MIN_SIDE, Self::MAX_SIDE);
        if (min..=max).contains(&side) {
            return Ok(());
        }
        let shape = if setting == "size" { format!("size {side}") } else { format!("{side} {setting}") };
        Err(Error::new(format!("a board of {shape} is not allowed; choose from {min} to {max}"))
            .about(setting))
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// What is on each place, row after row.
    #[inline]
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Every place, in the order of [`Board::cells`].
    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| Place::new(row, column)))
    }

    /// What is on `place`, or `None` off the board.
    #[inline]
    pub fn get(&self, place: Place) -> Option<Cell> {
        self.index(place).map(|index| self.cells[index as usize])
    }

    /// Puts `cell` on `place`.
    ///
    /// # Errors
    /// If `place` is off the board.
    pub fn set(&mut self, place: Place, cell: Cell) -> Result<(), Error> {
        place.index([self.rows, self.columns]).map(|index| self.put(index, cell))
    }

    #[inline]
    pub(crate) fn put(&mut self, index: u32, cell: Cell) {
        let old = std::mem::replace(&mut self.cells[index as usize], cell);
        self.tally[old.code() as usize] -= 1;
        self.tally[cell.code() as usize] += 1;
    }

    #[inline(always)]
    pub(crate) fn swap(&mut self, one: u32, other: u32) {
        self.cells.swap(one as usize, other as usize);
    }

    /// How many inhabitants have `colour`.
    pub fn count(&self, colour: Colour) -> u32 {
        self.holding(Cell::Home(colour))
    }

    /// The same board with nobody on it, or `None` if no place is blocked.
    pub fn land(&self) -> Option<Self> {
        let bare = |&cell: &Cell| if cell == Cell::Blocked { cell } else { Cell::Empty };
        (self.holding(Cell::Blocked) > 0)
            .then(|| Self::of(self.columns, self.cells.iter().map(bare).collect()))
    }

    /// How many places hold `cell`.
    #[doc(hidden)]
    pub fn holding(&self, cell: Cell) -> u32 {
        self.tally[cell.code() as usize]
    }

    /// How many inhabitants it has.
    pub fn inhabitants(&self) -> u32 {
        self.tally[1..9].iter().sum()
    }

    /// Whether it has only reds, greens and empty places.
    #[doc(hidden)]
    pub fn is_classic(&self) -> bool {
        self.tally[3..] == [0; 7]
    }

    #[inline]
    pub(crate) fn index(&self, Place { row, column }: Place) -> Option<u32> {
        (row < self.rows && column < self.columns).then(|| row * self.columns + column)
    }

    #[inline]
    pub(crate) fn place(&self, index: u32) -> Place {
        Place::new(index / self.columns, index % self.columns)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |row: &[Cell]| row.iter().map(|cell| cell.letter()).collect::<String>();
        self.cells.chunks(self.columns as usize).try_for_each(|row| writeln!(f, "{}", line(row)))
    }
}
