//! Maps from the files that people bring.

use std::ops::Range;
use std::str::FromStr;

use wanderlab_grid::reader::{self, Alphabet, BLANK, DARK, Key, LIGHT, ReadError, Reading};

use crate::{Cell, Error, Map, Position};

const _: () = assert!(reader::MAX_CELLS == Map::MAX_CELLS);

impl Map {
    /// Reads a map from a file's bytes, with notes for the user, such as a skipped title.
    ///
    /// The form is recognised from the content: plain rows, a spreadsheet's export, an array in a program, a
    /// PNG, or a FrozenLake or MovingAI map. Common other symbols, such as `#` for a wall, are read with a
    /// note. A map with no `S`, or several, is read too: [`Map::start`] reports that.
    ///
    /// # Errors
    /// If the file is not text, holds no map, or has more than [`Map::MAX_CELLS`] cells; or if a cell is
    /// mistyped or a row ragged, and then the error names the line and the column, counted from 1.
    ///
    /// # Examples
    /// ```
    /// use wanderlab_wormhole::Map;
    ///
    /// let (map, notes) = Map::read(b"My first map\ns;.;a\nx;.;e\n")?;
    /// assert_eq!(map.to_string(), "S.A\nX.E\n");
    /// assert_eq!(notes, ["skipped line 1 as a title: 'My first map'"]);
    /// # Ok::<(), wanderlab_wormhole::Error>(())
    /// ```
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>), Error> {
        let read = reader::read(bytes, Self::ALPHABET, &Key::default()).and_then(Self::from_reading);
        read.map_err(|error| Error::new(error.to_string()))
    }

    #[doc(hidden)]
    pub const ALPHABET: &'static Alphabet = &Alphabet {
        noun: "map",
        meanings: &[("open", b'.'), ("wall", b'X'), ("start", b'S'), ("exit", b'E'), ("antimatter", b'A')],
        letters: "S.XEA",
        choices: "S, ., X, E or A",
        dialect: "SFHG",
        fillers: ".Ff0",
        conventions,
        is_whole,
    };

    #[doc(hidden)]
    pub fn from_reading(reading: Reading) -> Result<(Self, Vec<String>), ReadError> {
        let columns = reading.grid.columns;
        let (letters, notes) = reading.letters()?;
        let starts = (0..)
            .zip(&letters)
            .filter(|&(_, &letter)| letter == b'S')
            .map(|(index, _)| Position::new(index / columns, index % columns))
            .collect();
        Ok((Self { columns, cells: letters.into_iter().map(cell).collect(), starts }, notes))
    }
}

fn conventions(reading: &mut Reading) -> Result<(), ReadError> {
    let count = |reading: &Reading, letters: &str| -> u32 {
        let chosen =
            reading.unknown().filter(|symbol| symbol.text.len() == 1 && letters.contains(&symbol.text));
        chosen.map(|symbol| symbol.count).sum()
    };
    // The majority decides, so that a stray F is an error in an ordinary map, and a stray X in a lake.
    let all: u32 = reading.unknown().map(|symbol| symbol.count).sum();
    let is_lake = 2 * count(reading, "FHGfhg") > all - count(reading, "Ss");
    let has_wall_letter = count(reading, "Xx") > 0;
    if reading.grid.is_moving_ai {
        reading.dialect = ("MovingAI map", "., G, S, @, O, T or W");
        reading.translate(b".GS@OTW", b"...XXXX");
        return Ok(());
    } else if is_lake {
        reading.dialect = ("FrozenLake map", "S, F, H or G");
        reading.translate(b"SFHG", b"S.AE");
    } else {
        reading.translate(b"S.XE", b"S.XE");
        let has_open = reading.has(b'.');
        reading.assume(b'.', |symbol| !has_open && [BLANK, LIGHT].contains(&symbol));
        // With no floor in sight, one of several marks may be it.
        let is_mark = |symbol: &str| ["#", "%", "█", "+", "-", "|", DARK].contains(&symbol);
        let are_walls =
            reading.has(b'.') || reading.unknown().filter(|symbol| is_mark(&symbol.text)).count() == 1;
        reading.assume(b'X', |symbol| !has_wall_letter && are_walls && is_mark(symbol));
        if reading.has(b'S') && !reading.has(b'E') && count(reading, "FGfg") == 1 {
            reading.assume(b'E', |symbol| "FGfg".contains(symbol));
        }
        // A maze from A to B has no antimatter.
        if reading.has(b'S') || count(reading, "Aa") != 1 || count(reading, "Bb") != 1 {
            reading.translate(b"A", b"A");
        }
    }
    reading.is_incomplete = !reading.has(b'S') || !reading.has(b'E');
    if reading.grid.is_flat {
        let (cells, grid) = (reading.grid.rows(), &mut reading.grid);
        grid.columns = if is_lake && cells.isqrt().pow(2) == cells { cells.isqrt() } else { 1 };
        let shape =
            if grid.columns == 1 { "each was read as a row of one cell" } else { "it was read as a square" };
        grid.notes.push(format!("the array is one list of letters, so {shape}"));
    }
    Ok(())
}

/// A map has its own start, or else its own exit. Where there is neither, two halves are taken for two maps.
fn is_whole(reading: &Reading, rows: Range<u32>) -> bool {
    let [first, end] = [rows.start, rows.end].map(|row| (row * reading.grid.columns) as usize);
    let has = |letter| {
        reading.grid.cells[first..end].iter().any(|&cell| reading.meanings[usize::from(cell)] == Some(letter))
    };
    let is_half = 2 * rows.len() == reading.grid.rows() as usize;
    has(b'S') || !reading.has(b'S') && is_half && (has(b'E') || !reading.has(b'E'))
}

fn cell(letter: u8) -> Cell {
    match letter {
        b'X' => Cell::Wall,
        b'E' => Cell::Exit,
        b'A' => Cell::Antimatter,
        _ => Cell::Open,
    }
}

impl FromStr for Map {
    type Err = Error;

    /// Reads a map as [`Map::read`] does, and drops the notes.
    ///
    /// # Errors
    /// As for [`Map::read`].
    ///
    /// # Examples
    /// ```
    /// let map: wanderlab_wormhole::Map = r#"["SFF", "FHG"]"#.parse()?;
    /// assert_eq!(map.to_string(), "S..\n.AE\n");
    /// # Ok::<(), wanderlab_wormhole::Error>(())
    /// ```
    fn from_str(text: &str) -> Result<Self, Error> {
        Self::read(text.as_bytes()).map(|(map, _)| map)
    }
}
