//! The grid of letters that a ship flies on.

use std::fmt;

use wanderlab_grid::thousands;

use crate::Error;

/// What a cell holds. The start is an open cell: see [`Map::start`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`, open space.
    Open,
    /// `X`, a wall.
    Wall,
    /// `E`, an exit.
    Exit,
    /// `A`, antimatter.
    Antimatter,
}

impl Cell {
    /// The cell's letter in a plain map.
    pub fn letter(self) -> char {
        match self {
            Self::Open => '.',
            Self::Wall => 'X',
            Self::Exit => 'E',
            Self::Antimatter => 'A',
        }
    }
}

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// Rows above this cell.
    pub row: u32,
    /// Columns left of this cell.
    pub column: u32,
}

impl Position {
    /// The position in this row and column.
    pub const fn new(row: u32, column: u32) -> Self {
        Self { row, column }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.row, self.column)
    }
}

/// A rectangle of cells with its `S` marks. It displays as plain rows.
///
/// A map may have no start, or several, until it is flown: [`Map::set_start`] mends both.
/// The default is the assignment's map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    pub(crate) columns: u32,
    /// Row after row.
    pub(crate) cells: Vec<Cell>,
    /// The open cells marked `S`, in reading order.
    pub(crate) starts: Vec<Position>,
}

impl Map {
    /// The most cells that a map may have.
    pub const MAX_CELLS: u32 = 1 << 24;

    /// A map of open cells, with no start.
    ///
    /// # Errors
    /// If it would have no cells, or more than [`Map::MAX_CELLS`].
    pub fn empty(rows: u32, columns: u32) -> Result<Self, Error> {
        let cells = u64::from(rows) * u64::from(columns);
        if cells == 0 || cells > Self::MAX_CELLS.into() {
            return Err(Error::new(format!(
                "a map of {rows} × {columns} has {} cells; from 1 to {} are allowed",
                thousands(cells),
                thousands(Self::MAX_CELLS)
            )));
        }
        Ok(Self { columns, cells: vec![Cell::Open; cells as usize], starts: Vec::new() })
    }

    /// The number of rows.
    pub fn rows(&self) -> u32 {
        self.cells.len() as u32 / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> u32 {
        self.columns
    }

    /// What is at `position`, or `None` off the map.
    pub fn get(&self, position: Position) -> Option<Cell> {
        self.index(position).ok().map(|index| self.cells[index])
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> impl Iterator<Item = (Position, Cell)> + '_ {
        self.cells.iter().zip(0..).map(|(&cell, index)| (self.position(index), cell))
    }

    /// Puts `cell` at `position`, in place of what was there, an `S` too.
    ///
    /// # Errors
    /// If `position` is off the map.
    pub fn set(&mut self, position: Position, cell: Cell) -> Result<(), Error> {
        let index = self.index(position)?;
        self.cells[index] = cell;
        self.starts.retain(|&start| start != position);
        Ok(())
    }

    /// Every cell marked `S`.
    pub fn starts(&self) -> &[Position] {
        &self.starts
    }

    /// Where ships start.
    ///
    /// # Errors
    /// If the map has no `S`, or more than one.
    pub fn start(&self) -> Result<Position, Error> {
        match self.starts[..] {
            [start] => Ok(start),
            [] => Err(Error::new("the map has no start; mark one open cell with S").about("start")),
            _ => {
                let named: Vec<_> = self.starts.iter().take(4).map(Position::to_string).collect();
                let more = if self.starts.len() > named.len() { " and more" } else { "" };
                Err(Error::new(format!(
                    "the map has {} starts, at {}{more}; keep one S",
                    thousands(self.starts.len() as u64),
                    named.join(" and at ")
                ))
                .about("start"))
            }
        }
    }

    /// Makes `position` the only start.
    ///
    /// # Errors
    /// If `position` is off the map or not an open cell.
    pub fn set_start(&mut self, position: Position) -> Result<(), Error> {
        let found = match self.cells[self.index(position)?] {
            Cell::Open => {
                self.starts = vec![position];
                return Ok(());
            }
            Cell::Wall => "a wall",
            Cell::Exit => "an exit",
            Cell::Antimatter => "antimatter",
        };
        Err(Error::new(format!("{position} is {found}; a ship must start on an open cell")))
    }

    pub(crate) fn position(&self, index: u32) -> Position {
        Position::new(index / self.columns, index % self.columns)
    }

    pub(crate) fn index(&self, position: Position) -> Result<usize, Error> {
        if position.row >= self.rows() || position.column >= self.columns {
            return Err(Error::new(format!(
                "{position} is off the map, whose rows are 0 to {} and columns 0 to {}",
                self.rows() - 1,
                self.columns - 1
            )));
        }
        Ok((position.row * self.columns + position.column) as usize)
    }
}

impl Default for Map {
    fn default() -> Self {
        use Cell::{Antimatter as A, Exit as E, Open as O, Wall as X};
        let rows = [
            [X, X, X, X, X, E, X],
            [X, O, O, O, O, O, X],
            [X, O, O, O, O, O, X],
            [X, O, O, O, O, O, A],
            [A, O, O, O, O, O, X],
            [E, O, O, O, O, O, X],
            [X, X, X, E, X, X, X],
        ];
        Self { columns: 7, cells: rows.concat(), starts: vec![Position::new(3, 2)] }
    }
}

impl fmt::Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut letters: Vec<char> = self.cells.iter().map(|cell| cell.letter()).collect();
        for start in &self.starts {
            letters[(start.row * self.columns + start.column) as usize] = 'S';
        }
        letters.chunks(self.columns as usize).try_for_each(|row| writeln!(f, "{}", String::from_iter(row)))
    }
}
