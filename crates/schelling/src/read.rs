//! Boards from the files that people bring.

use std::str::FromStr;

use wanderlab_grid::reader::{self, Alphabet, BLANK, Key, ReadError, Reading};

use crate::{Board, Colour, Error};

const _: () = assert!(reader::MAX_CELLS == Board::MAX_SIZE * Board::MAX_SIZE);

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
        let read = reader::read(bytes, Self::ALPHABET, &Key::default()).and_then(Self::from_reading);
        read.map_err(|error| Error::new(error.to_string()))
    }

    #[doc(hidden)]
    pub const ALPHABET: &'static Alphabet = &Alphabet {
        noun: "board",
        meanings: &[("empty", b'.'), ("red", b'R'), ("green", b'G')],
        choices: "R, G or .",
        dialect: "",
        fillers: ".0",
        conventions,
        is_whole: |reading, rows| rows.len() == reading.grid.columns as usize,
    };

    #[doc(hidden)]
    pub fn from_reading(reading: Reading) -> Result<(Self, Vec<String>), ReadError> {
        let size = reading.grid.columns;
        let (letters, notes) = reading.letters()?;
        Ok((Self { size, cells: letters.into_iter().map(inhabitant).collect() }, notes))
    }
}

fn conventions(reading: &mut Reading) -> Result<(), ReadError> {
    let (rows, columns) = (reading.grid.rows(), reading.grid.columns);
    let (min, max) = (Board::MIN_SIZE, Board::MAX_SIZE);
    if reading.grid.is_moving_ai {
        return Err(ReadError("this is a MovingAI map and not a board".to_owned()));
    } else if rows != columns || !(min..=max).contains(&rows) {
        return Err(ReadError(format!(
            "the board is {rows} × {columns} (rows × columns); it must be square, from {min} × {min} to {max} × {max}"
        )));
    }
    reading.translate(b"RG.", b"RG.");
    let has_empty = reading.has(b'.');
    reading.assume(b'.', |symbol| !has_empty && symbol == BLANK);
    let mut others: Vec<String> = Vec::new();
    for symbol in reading.unknown().map(|symbol| symbol.text.to_uppercase()) {
        others.extend((!others.contains(&symbol)).then_some(symbol));
    }
    let missing: Vec<u8> = b"RG".iter().copied().filter(|&colour| !reading.has(colour)).collect();
    let has = |number: &str| others.iter().any(|symbol| symbol == number);
    if missing.len() == 2
        && has("1")
        && has("2")
        && others.len() == 2 + usize::from(has("0") && !reading.has(b'.'))
    {
        for (number, letter) in [("0", b'.'), ("1", b'R'), ("2", b'G')] {
            reading.assume(letter, |symbol| symbol == number);
        }
    } else if reading.has(b'.')
        && others.len() == missing.len()
        && others.iter().all(|symbol| symbol.parse().is_ok_and(char::is_alphabetic))
    {
        for (other, colour) in others.iter().zip(missing) {
            reading.assume(colour, |symbol| symbol.to_uppercase() == *other);
        }
    }
    Ok(())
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
