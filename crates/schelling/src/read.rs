//! Boards from the files that people bring.

use std::str::FromStr;

use wanderlab_grid::reader::{self, Subject};

use crate::{Board, Colour, Error};

const _: () = assert!(reader::MAX_CELLS == Board::MAX_SIZE * Board::MAX_SIZE);

impl Board {
    /// Reads a board of `R`, `G` and `.` from a file's bytes, with notes for the user, such as a skipped title.
    ///
    /// The form is recognised from the content: plain rows, a spreadsheet's export or an array literal,
    /// in UTF-8, UTF-16 or Windows-1252.
    ///
    /// # Errors
    /// If the file is not text or holds no square of [`Board::MIN_SIZE`] to [`Board::MAX_SIZE`] rows; or if
    /// a cell is mistyped or a row ragged, and then the error names the line and the column, counted from 1.
    ///
    /// # Examples
    /// ```
    /// use wanderlab_schelling::{Board, Colour};
    ///
    /// let file = format!("Stripes\n{}", "r,r,.,g,g,g,.,.\n".repeat(8));
    /// let (board, notes) = Board::read(file.as_bytes())?;
    /// assert_eq!((board.size(), board.count(Colour::Green)), (8, 24));
    /// assert_eq!(notes, ["skipped line 1 as a title: 'Stripes'"]);
    /// # Ok::<(), wanderlab_schelling::Error>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>), Error> {
        let (grid, notes) =
            reader::read(bytes, Subject::Board).map_err(|error| Error::new(error.to_string()))?;
        let (rows, columns) = (grid.rows(), grid.columns);
        let (min, max) = (Self::MIN_SIZE, Self::MAX_SIZE);
        if rows != columns || !(min..=max).contains(&rows) {
            return Err(Error::new(format!(
                "the board is {rows} × {columns} (rows × columns); it must be square, from {min} × {min} to {max} × {max}"
            )));
        }
        Ok((Self { size: rows, cells: grid.letters.into_iter().map(inhabitant).collect() }, notes))
    }
}

fn inhabitant(letter: u8) -> Option<Colour> {
    match letter {
        b'R' => Some(Colour::Red),
        b'G' => Some(Colour::Green),
        _ => None,
    }
}

impl FromStr for Board {
    type Err = Error;

    /// Reads a board as [`Board::read`] does, and drops the notes.
    ///
    /// # Errors
    /// As for [`Board::read`].
    ///
    /// # Examples
    /// ```
    /// let rows = "RR..GG..\n".repeat(8);
    /// let board: wanderlab_schelling::Board = rows.parse()?;
    /// assert_eq!(board.to_string(), rows);
    /// # Ok::<(), wanderlab_schelling::Error>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text.as_bytes()).map(|(board, _)| board)
    }
}
