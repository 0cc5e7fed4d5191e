//! The ways in which a line is cut into cells.

use super::spacing::{Drawing, Spacing, push_spaced};
use super::table::Table;
use crate::error::Result;
use crate::reader::builder::Builder;
use crate::reader::candidate::Candidate;
use crate::reader::grid::Grid;
use crate::reader::symbol::BLANK;
use crate::reader::text::{Expected, QUOTES, UNCLOSED_QUOTE, is_letter};

pub enum Layout {
    /// Letters side by side, or cells with blanks between them.
    Spaced,
    /// Blanks are cells.
    Drawn(Drawing),
    Table(Box<Table>),
}

impl Layout {
    /// The one that suits these rows, or two if both do. The rows include the empty lines between them.
    pub fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone, expected: &Expected) -> Vec<Self> {
        if rows.clone().all(|row| row.chars().all(is_letter)) {
            return vec![Self::Spaced];
        }
        if let Some(table) = Table::of(rows.clone(), expected) {
            return vec![Self::Table(Box::new(table))];
        }
        let spacing = Spacing::of(rows, expected);
        if spacing.blanks_are_cells() {
            vec![Self::Drawn(spacing.drawing())]
        } else if spacing.blanks_may_be_cells() {
            vec![Self::Spaced, Self::Drawn(spacing.drawing())]
        } else {
            vec![Self::Spaced]
        }
    }

    /// The same for the rows of a program's strings.
    pub fn of_strings<'a>(rows: impl Iterator<Item = &'a str> + Clone, expected: &Expected) -> Vec<Self> {
        if rows.clone().any(|row| row.trim() != row) {
            return vec![Self::Drawn(Drawing::IN_QUOTES)];
        }
        let in_quotes =
            |layout| if let Self::Drawn(_) = layout { Self::Drawn(Drawing::IN_QUOTES) } else { layout };
        Self::of(rows, expected).into_iter().map(in_quotes).collect()
    }

    /// A candidate for each of the `layouts`.
    pub fn each_reading(
        layouts: Vec<Self>,
        place: &str,
        read: impl Fn(&mut Self) -> Result<Grid>,
    ) -> Vec<Candidate> {
        let are_several = layouts.len() > 1;
        let candidate = |mut layout: Self| Candidate {
            manner: are_several.then(|| layout.manner().to_owned()),
            ..Candidate::new(place.to_owned(), read(&mut layout))
        };
        layouts.into_iter().map(candidate).collect()
    }

    /// How a question tells it from the other.
    pub fn manner(&self) -> &'static str {
        if self.counts_blanks() { "with blanks as cells" } else { "with blanks as spacing" }
    }

    pub fn counts_blanks(&self) -> bool {
        match self {
            Self::Spaced => false,
            Self::Drawn(_) => true,
            Self::Table(table) => table.counts_empty_cells(),
        }
    }

    pub fn is_row(&self, line: &str) -> bool {
        line.contains(is_letter)
            || match self {
                Self::Spaced => false,
                Self::Drawn(drawing) => !line.is_empty() && !drawing.is_short(line),
                Self::Table(table) => table.is_empty_row(line),
            }
    }

    /// Adds a string as a row. One with nothing in it is a blank.
    pub fn push_string<'a>(&mut self, builder: &mut Builder<'a>, string: &'a str) -> Result {
        if self.is_row(string) {
            return self.push(builder, string);
        }
        builder.push(string, if string.trim().is_empty() { BLANK } else { string })?;
        builder.end_row()
    }

    pub fn push<'a>(&mut self, builder: &mut Builder<'a>, line: &'a str) -> Result {
        match self {
            Self::Drawn(drawing) => drawing.push(builder, line),
            _ if let Some(quote) = unclosed_quote(line) => builder.fail(quote, UNCLOSED_QUOTE),
            Self::Spaced => push_spaced(builder, line),
            Self::Table(table) => table.push(builder, line),
        }
    }
}

fn unclosed_quote(line: &str) -> Option<&str> {
    let quotes = line.bytes().filter(|&byte| QUOTES.contains(&char::from(byte))).count();
    if quotes % 2 == 1 { line.rmatches(QUOTES).next() } else { None }
}
