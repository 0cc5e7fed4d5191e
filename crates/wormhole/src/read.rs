//! Maps from the files that people bring.

use std::str::FromStr;

use wanderlab_grid::reader::{self, Subject};

use crate::{Cell, Error, Map, Position};

const _: () = assert!(reader::MAX_CELLS == Map::MAX_CELLS);

impl Map {
    /// Reads a map from a file's bytes, with notes for the user, such as a skipped title.
    ///
    /// The form is recognised from the content: plain rows, a spreadsheet's export, an array literal, or
    /// a FrozenLake or MovingAI map, in UTF-8, UTF-16 or Windows-1252. A map with no `S`, or several, is
    /// read too: [`Map::start`] reports that.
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
        let (grid, notes) =
            reader::read(bytes, Subject::Map).map_err(|error| Error::new(error.to_string()))?;
        let columns = grid.columns;
        let starts = (0..)
            .zip(&grid.letters)
            .filter(|&(_, &letter)| letter == b'S')
            .map(|(index, _)| Position::new(index / columns, index % columns))
            .collect();
        let cells = grid.letters.into_iter().map(cell).collect();
        Ok((Self { columns, cells, starts }, notes))
    }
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
