//! Maps from the files that people bring.

use std::ops::Range;
use std::str::FromStr;

use wanderlab_grid::ReadError;
use wanderlab_grid::reader::{
    self, Alphabet, BLANK, DARK, Decision, Form, GridKind, Key, LIGHT, Meaning, Reading,
};

use crate::error::Error;
use crate::map::Map;

/// What people draw walls with, other than `X`.
const WALL_MARKS: [&str; 7] = ["#", "%", "█", "+", "-", "|", DARK];

const ALPHABET: Alphabet = Alphabet {
    noun: "map",
    meanings: &[
        Meaning::new("open", b'.', &["floor", "empty", "free", "path"]),
        Meaning::new("wall", b'X', &["obstacle", "blocked", "barrier"]),
        Meaning::new("start", b'S', &["entrance", "entry", "player"]),
        Meaning::new("exit", b'E', &["goal", "finish", "end", "target"]),
        Meaning::new(
            "antimatter",
            b'A',
            &["enemy", "trap", "hole", "hazard", "danger", "mine", "lava", "pit"],
        ),
    ],
    letters: "S.XEA",
    choices: "S, ., X, E or A",
    dialect: "SFHG",
    fillers: ".Ff0",
    saved_in: "a result's scenario.toml has its map",
};

const _: () = assert!(reader::MAX_CELLS == Map::MAX_CELLS);

impl Map {
    /// Reads a map from a file's bytes, with notes for the user, such as a skipped title.
    ///
    /// The form is recognised from the content: plain rows, a table or a workbook, an array in a program, markup,
    /// a PNG, a raster, or a FrozenLake or MovingAI map. Common other symbols, such as `#` for a wall, are read with a
    /// note. A map with no `S`, or several, is read too: [`Map::start`] reports that.
    ///
    /// # Errors
    /// If the file holds no map, can be read in several ways, or has more than [`Map::MAX_CELLS`] cells; or if a
    /// cell is mistyped or a row ragged, and then the error names the line and the column, counted from 1.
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
        reader::decide(bytes, Self::KIND, &Key::default())
            .and_then(Decision::without_asking)
            .and_then(Self::from_reading)
            .map_err(|error| Error::new(error.to_string()))
    }

    /// What the reader of grids needs to know about maps.
    #[doc(hidden)]
    pub const KIND: &'static GridKind =
        &GridKind { alphabet: &ALPHABET, conventions: apply_conventions, is_whole: is_whole_map };

    /// The map that the reader found, with its notes.
    #[doc(hidden)]
    pub fn from_reading(reading: Reading) -> Result<(Self, Vec<String>), ReadError> {
        let columns = reading.grid.columns;
        let (letters, notes) = reading.letters()?;
        Ok((Self::from_letters(letters, columns), notes))
    }
}

/// Gives a meaning to the symbols that the user's key has left without one.
fn apply_conventions(reading: &mut Reading) -> Result<(), ReadError> {
    if reading.grid.form == Form::MovingAi {
        reading.dialect = ("MovingAI map", "., G, S, @, O, T or W");
        reading.translate(b".GS@OTW", b"...XXXX");
        return Ok(());
    }
    if let Some(no_data) = reading.grid.no_data() {
        reading.assume(b'X', |symbol| symbol == no_data);
    }
    let is_lake = is_frozen_lake(reading);
    if is_lake {
        reading.dialect = ("FrozenLake map", "S, F, H or G");
        reading.translate(b"SFHG", b"S.AE");
    } else {
        read_ordinary_symbols(reading);
    }
    reading.is_incomplete = !reading.has(b'S') || !reading.has(b'E');

    if reading.grid.form == Form::FlatList {
        let cells = reading.grid.rows();
        let side = cells.isqrt();
        let is_square_lake = is_lake && side * side == cells;
        shape_flat_list(reading, if is_square_lake { side } else { 1 });
    }
    Ok(())
}

/// The majority decides, so that a stray F is an error in an ordinary map, and a stray X in a lake.
fn is_frozen_lake(reading: &Reading) -> bool {
    let unknown: u32 = reading.unknown().map(|symbol| symbol.count).sum();
    let other_than_starts = unknown - count_unknown(reading, "Ss");
    2 * count_unknown(reading, "FHGfhg") > other_than_starts
}

/// Reads our own letters, and the symbols that commonly stand in for those that are missing.
fn read_ordinary_symbols(reading: &mut Reading) {
    let has_wall_letter = count_unknown(reading, "Xx") > 0;
    reading.translate(b"S.XE", b"S.XE");

    if !reading.has(b'.') {
        reading.assume(b'.', |symbol| [BLANK, LIGHT].contains(&symbol));
    }

    // With no open cell in sight, one of several marks may stand for it.
    let kinds_of_mark = reading.unknown().filter(|symbol| is_wall_mark(&symbol.text)).count();
    let marks_are_walls = reading.has(b'.') || kinds_of_mark == 1;
    if marks_are_walls && !has_wall_letter {
        reading.assume(b'X', is_wall_mark);
    }

    // F is for finish, and G for goal.
    let lacks_exit = reading.has(b'S') && !reading.has(b'E');
    if lacks_exit && count_unknown(reading, "FGfg") == 1 {
        reading.assume(b'E', |symbol| "FGfg".contains(symbol));
    }

    let is_maze_from_a_to_b =
        !reading.has(b'S') && count_unknown(reading, "Aa") == 1 && count_unknown(reading, "Bb") == 1;
    if !is_maze_from_a_to_b {
        reading.translate(b"A", b"A");
    }
}

fn is_wall_mark(symbol: &str) -> bool {
    WALL_MARKS.contains(&symbol)
}

/// How many cells hold one of these letters, and have no meaning yet.
fn count_unknown(reading: &Reading, letters: &str) -> u32 {
    reading
        .unknown()
        .filter(|symbol| symbol.text.len() == 1 && letters.contains(&symbol.text))
        .map(|symbol| symbol.count)
        .sum()
}

/// Cuts an array that is one list of letters into rows, and says so.
fn shape_flat_list(reading: &mut Reading, columns: u32) {
    reading.grid.columns = columns;
    let shape = if columns == 1 { "each was read as a row of one cell" } else { "it was read as a square" };
    reading.grid.notes.push(format!("the array is one list of letters, so {shape}"));
}

/// Whether these rows, which stand apart from the others, are a map by themselves.
///
/// They are if they have a start. In a file with no start they must be half of it, and have an exit if it has one.
fn is_whole_map(reading: &Reading, rows: Range<u32>) -> bool {
    let columns = reading.grid.columns as usize;
    let cells = &reading.grid.cells[rows.start as usize * columns..rows.end as usize * columns];
    let rows_have = |letter| cells.iter().any(|&cell| reading.meanings[usize::from(cell)] == Some(letter));
    if reading.has(b'S') {
        return rows_have(b'S');
    }
    let is_half = 2 * rows.len() == reading.grid.rows() as usize;
    is_half && (rows_have(b'E') || !reading.has(b'E'))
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
