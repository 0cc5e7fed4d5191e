//! A table as a spreadsheet saves it in any locale, or as it is pasted from one.

use crate::message::quoted;
use crate::value::is_grouped;
use crate::{Error, Result, Value};

/// The heading is looked for among this many lines.
const MOST_TITLES: usize = 20;
const MOST_COLUMNS: usize = 1000;

#[derive(Debug)]
pub struct Sheet {
    /// In lower case, with `_` between words.
    pub columns: Vec<String>,
    /// Those that hold anything.
    pub rows: Vec<SheetRow>,
    separator: u8,
}

#[derive(Debug)]
pub struct SheetRow {
    pub line: u64,
    /// One for each column.
    pub cells: Vec<String>,
}

fn column_name(heading: &str) -> String {
    let heading = heading.to_lowercase().replace('%', " percent ");
    let words = heading.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("_")
}

impl Sheet {
    /// The table under the line that names the most `known` columns. `None` if no line names any.
    pub fn read(bytes: &[u8], is_known: impl Fn(&str) -> bool, most_rows: usize) -> Result<Option<Self>> {
        let text = wanderlab_grid::reader::decode(bytes)?.replace("\r\n", "\n").replace('\r', "\n");
        let records = |separator| {
            let mut reader = csv::ReaderBuilder::new();
            reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(separator);
            reader.from_reader(text.as_bytes()).into_records().flatten()
        };
        let heading = |(index, record): (usize, csv::StringRecord)| {
            let columns: Vec<String> = record.iter().take(MOST_COLUMNS).map(column_name).collect();
            (columns.iter().filter(|name| is_known(name)).count(), index, columns)
        };
        let headings = [b';', b'\t', b',', b'|'].into_iter().flat_map(|separator| {
            records(separator).take(MOST_TITLES).enumerate().map(heading).map(move |found| (found, separator))
        });
        let best = headings
            .filter(|((known, ..), _)| *known > 0)
            .min_by_key(|((known, index, _), _)| (usize::MAX - known, *index));
        let Some(((_, index, columns), separator)) = best else { return Ok(None) };
        let is_repeated = |&(at, name): &(usize, &String)| is_known(name) && columns[..at].contains(name);
        if let Some((_, name)) = columns.iter().enumerate().find(is_repeated) {
            return Err(Error::input(format!("there are two columns named {}; keep one", quoted(name))));
        }

        let mut rows = Vec::new();
        for record in
            records(separator).skip(index + 1).filter(|record| record.iter().any(|cell| !cell.is_empty()))
        {
            // A record's position is before the empty lines above it.
            let (line, byte) = record.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
            let line =
                line + text.as_bytes()[byte..].iter().take_while(|&&byte| byte == b'\n').count() as u64;
            if record.iter().skip(columns.len()).any(|cell| !cell.is_empty()) {
                return Err(Error::input(format!(
                    "line {line} has more cells than there are columns; put quotes around a number or a name with {} in it",
                    quoted(&char::from(separator).to_string())
                )));
            }
            if rows.len() == most_rows {
                let most = crate::message::thousands(most_rows as u64);
                return Err(Error::input(format!(
                    "the table has more than the {most} rows allowed; split it"
                )));
            }
            let cells = (0..columns.len()).map(|column| record.get(column).unwrap_or_default().to_owned());
            rows.push(SheetRow { line, cells: cells.collect() });
        }
        Ok(Some(Self { columns, rows, separator }))
    }

    /// Rewrites the numbers in `columns` with decimal points, if the table has decimal commas. Tells whether
    /// a point is now surely a decimal one.
    pub fn use_decimal_points(&mut self, columns: &[usize]) -> bool {
        let cells = || {
            self.rows
                .iter()
                .flat_map(|row| columns.iter().map(|&column| row.cells[column].trim_end_matches(['%', ' '])))
        };
        let surely_has = |mark, other| {
            cells().any(|cell| {
                cell.rfind(mark) > cell.rfind(other) && (cell.contains(other) || !is_grouped(cell, mark))
            })
        };
        // Spreadsheets choose semicolons where the comma is taken.
        if surely_has('.', ',')
            || !(surely_has(',', '.') || (self.separator == b';' && cells().any(|cell| cell.contains(','))))
        {
            return surely_has('.', ',');
        }
        for (row, &column) in
            (0..self.rows.len()).flat_map(|row| columns.iter().map(move |column| (row, column)))
        {
            let cell = &mut self.rows[row].cells[column];
            *cell = cell.replace('.', "").replace(',', ".");
        }
        true
    }

    /// Reads a cell that is not empty. An error names its line and its column.
    pub fn cell<T>(
        &self,
        row: &SheetRow,
        column: Option<usize>,
        read: impl FnOnce(&Value) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(column) = column.filter(|&column| !row.cells[column].is_empty()) else { return Ok(None) };
        let value = read(&row.cells[column].as_str().into());
        value
            .map(Some)
            .map_err(|error| error.within(format_args!("line {}, {}", row.line, self.columns[column])))
    }
}
