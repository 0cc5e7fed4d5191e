//! What the symbols of a model's grids can mean.

pub struct Alphabet {
    /// What messages call the grid.
    pub noun: &'static str,
    /// The first is that of a cell with nothing in it.
    pub meanings: &'static [Meaning],
    /// The letters of most grids, by which rows are told from titles.
    pub letters: &'static str,
    /// The usual letters, as messages list them.
    pub choices: &'static str,
    /// The letters of another way to write such grids.
    pub dialect: &'static str,
    /// Symbols that may stand for nothing. In a grid that has one, blanks are taken to be spacing.
    pub fillers: &'static str,
    /// Where a result's folder has the grid, for someone who gives its picture.
    pub saved_in: &'static str,
}

pub struct Meaning {
    pub name: &'static str,
    /// What Wanderlab writes for it.
    pub letter: u8,
    /// What else a legend may call it.
    pub synonyms: &'static [&'static str],
}

impl Meaning {
    pub const fn new(name: &'static str, letter: u8, synonyms: &'static [&'static str]) -> Self {
        Self { name, letter, synonyms }
    }
}

impl Alphabet {
    /// The name of the meaning that has this letter.
    pub fn name(&self, letter: u8) -> &'static str {
        self.meanings.iter().find(|meaning| meaning.letter == letter).map_or("", |meaning| meaning.name)
    }

    pub(super) fn names(&self) -> String {
        self.meanings.iter().map(|meaning| meaning.name).collect::<Vec<_>>().join(", ")
    }

    /// The meaning whose letter this symbol is, in either case.
    pub(super) fn usual_meaning(&self, symbol: &str) -> Option<&'static Meaning> {
        self.meanings.iter().find(|meaning| symbol.as_bytes().eq_ignore_ascii_case(&[meaning.letter]))
    }
}
