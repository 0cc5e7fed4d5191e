//! A rectangle of symbols that have no meaning yet.

use super::symbol::BLANK;

/// The most cells that a grid may have.
pub const MAX_CELLS: u32 = 1 << 24;

#[derive(Clone, Debug)]
pub struct Symbol {
    pub text: String,
    /// The cells that hold it.
    pub count: u32,
    /// Where it is first met, as messages say it.
    pub(super) first_place: String,
}

/// It has at least one cell, and at most [`MAX_CELLS`].
#[derive(Clone, Debug, Default)]
pub struct Grid {
    pub columns: u32,
    /// Indices into `symbols`, row after row.
    pub cells: Vec<u8>,
    /// In the order met.
    pub symbols: Vec<Symbol>,
    /// How it was read, for the user.
    pub notes: Vec<String>,
    pub form: Form,
}

/// What a file's form says about its grid.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Form {
    #[default]
    Plain,
    /// One list on one line, which gives no shape and is held as a column.
    FlatList,
    MovingAi,
    Raster {
        no_data: String,
    },
}

impl Grid {
    pub fn rows(&self) -> u32 {
        self.cells.len() as u32 / self.columns.max(1)
    }

    pub fn has(&self, symbol: &str) -> bool {
        self.symbols.iter().any(|own| own.text == symbol)
    }

    /// `None` if neither side has a column of only blanks.
    pub(super) fn without_blank_sides(&self) -> Option<Self> {
        let blank = self.symbols.iter().position(|symbol| symbol.text == BLANK)?;
        let width = self.columns as usize;
        let is_filled =
            |&column: &usize| self.cells.chunks(width).any(|row| usize::from(row[column]) != blank);
        let kept = (0..width).find(is_filled)?..(0..width).rfind(is_filled)? + 1;
        if kept.len() == width {
            return None;
        }
        let mut trimmed = Self {
            columns: kept.len() as u32,
            cells: self.cells.chunks(width).flat_map(|row| &row[kept.clone()]).copied().collect(),
            symbols: self.symbols.clone(),
            ..Self::default()
        };
        trimmed.symbols[blank].count -= (self.cells.len() - trimmed.cells.len()) as u32;
        if trimmed.symbols[blank].count == 0 {
            trimmed.symbols.remove(blank);
            for cell in trimmed.cells.iter_mut().filter(|cell| usize::from(**cell) > blank) {
                *cell -= 1;
            }
        }
        Some(trimmed)
    }

    /// The symbol of a raster's cells that have no data.
    pub fn no_data(&self) -> Option<String> {
        match &self.form {
            Form::Raster { no_data } => Some(no_data.clone()),
            _ => None,
        }
    }
}
