//! Finds the table in a file, by the row that names its columns.

use std::cmp::Reverse;

use wanderlab_grid::file::{self, MOST_COLUMNS, TableReader, Worksheet};

use crate::message::{listed, quoted};
use crate::{Error, Result};

/// Of those that serve equally well, the earliest is taken.
const SEPARATORS: &[u8] = b";\t,|";
/// The heading is looked for among this many rows.
const MOST_TITLES: usize = 20;

/// A table whose rows have not been looked at yet.
pub struct HeadedTable {
    pub text: String,
    pub(super) reader: TableReader,
    pub(super) heading: Heading,
    pub(super) origin: TableOrigin,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TableOrigin {
    Text,
    Workbook { may_hide_percentages: bool },
}

/// A row that may hold the names of the columns.
pub(super) struct Heading {
    pub rows_before: usize,
    pub as_written: Vec<String>,
    known_columns: usize,
}

/// A heading in lower case, with `_` between words.
pub fn column_name(heading: &str) -> String {
    let heading = heading.to_lowercase().replace('%', " percent ");
    let words = heading.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}

impl HeadedTable {
    /// The table under the row that names the most known columns. `None` if no row names any.
    pub fn find(bytes: &[u8], is_known: impl Fn(&str) -> bool) -> Result<Option<Self>> {
        if !file::is_workbook(bytes) {
            let text = file::decode(bytes)?.into_owned();
            return Ok(Self::in_text(text, SEPARATORS, TableOrigin::Text, &is_known));
        }
        let mut tables = Vec::new();
        for Worksheet { name, table, may_hide_percentages } in file::worksheets(bytes)? {
            let origin = TableOrigin::Workbook { may_hide_percentages };
            tables.extend(
                Self::in_text(table, &[Worksheet::SEPARATOR], origin, &is_known).map(|own| (name, own)),
            );
        }
        // One known word may be chance, where another sheet has several.
        if tables.iter().any(|(_, table)| table.known_columns() > 1) {
            tables.retain(|(_, table)| table.known_columns() > 1);
        }
        if tables.len() > 1 {
            let names: Vec<_> = tables.iter().take(MOST_TITLES).map(|(name, _)| quoted(name)).collect();
            return Err(Error::input(format!(
                "the sheets {} could each be the table; hide the others, or save that one as CSV",
                listed(&names, "and")
            )));
        }
        Ok(tables.pop().map(|(_, table)| table))
    }

    fn in_text(
        text: String,
        separators: &[u8],
        origin: TableOrigin,
        is_known: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let (mut reader, _) = TableReader::best(separators, |reader| {
            Heading::find(reader, &text, &is_known).map(|own| own.merit())
        });
        let heading = Heading::find(&mut reader, &text, &is_known)?;
        Some(Self { text, reader, heading, origin })
    }

    pub fn known_columns(&self) -> usize {
        self.heading.known_columns
    }
}

impl Heading {
    fn find(reader: &mut TableReader, text: &str, is_known: impl Fn(&str) -> bool) -> Option<Self> {
        let headings = reader.rows(text).take(MOST_TITLES).enumerate().map(|(rows_before, mut row)| {
            row.cells.truncate(MOST_COLUMNS);
            let known_columns = row.cells.iter().filter(|cell| is_known(&column_name(cell))).count();
            Self { rows_before, as_written: row.cells, known_columns }
        });
        headings.filter(|heading| heading.known_columns > 0).max_by_key(Self::merit)
    }

    /// The earliest of those that name the most known columns is the best.
    fn merit(&self) -> (usize, Reverse<usize>) {
        (self.known_columns, Reverse(self.rows_before))
    }
}
