//! Boards from the files that people bring.

use std::str::FromStr;

use crate::{Board, Error, general};

impl Board {
    /// Reads a board of `R`, `G` and `.` from a file's bytes, with notes for the user, such as a skipped title.
    ///
    /// The form is recognised from the content: plain rows, a spreadsheet's export or an array in a program.
    /// The numbers 0, 1 and 2, or two other letters beside blanks or dots, are read with a note.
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
        let (board, notes) = general::Board::read(bytes)?;
        let (rows, columns, min, max) = (board.rows, board.columns, Self::MIN_SIZE, Self::MAX_SIZE);
        if rows != columns || rows < min {
            return Err(Error::new(format!(
                "the board is {rows} × {columns} (rows × columns); it must be square, from {min} × {min} to {max} × {max}"
            )));
        } else if !board.is_classic() {
            return Err(Error::new("the board has land or more colours; read it as a general::Board"));
        }
        Ok((Self::narrowed(&board), notes))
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
