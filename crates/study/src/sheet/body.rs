//! A table's rows, and the numbers in them.

use wanderlab_grid::file::TableRow;

use super::heading::{HeadedTable, TableOrigin, column_name};
use crate::message::{quoted, thousands, visible};
use crate::typed_number::is_grouped;
use crate::{Error, Result, Value};

#[derive(Debug)]
pub struct Sheet {
    /// In lower case, with `_` between words.
    pub columns: Vec<String>,
    /// The same as they were written.
    pub headings: Vec<String>,
    /// Those that hold anything.
    pub rows: Vec<SheetRow>,
    separator: u8,
    origin: TableOrigin,
}

#[derive(Debug)]
pub struct SheetRow {
    pub line: u64,
    /// One for each column.
    pub cells: Vec<String>,
}

impl Sheet {
    /// The table under the row that names the most known columns. `None` if no row names any.
    pub fn read(bytes: &[u8], is_known: impl Fn(&str) -> bool, most_rows: usize) -> Result<Option<Self>> {
        let Some(HeadedTable { text, mut reader, heading, origin }) = HeadedTable::find(bytes, &is_known)?
        else {
            return Ok(None);
        };
        let columns: Vec<String> = heading.as_written.iter().map(|heading| column_name(heading)).collect();
        for (index, name) in columns.iter().enumerate() {
            if is_known(name) && columns[..index].contains(name) {
                return Err(Error::input(format!("there are two columns named {}; keep one", quoted(name))));
            }
        }

        let separator = reader.separator();
        let mut sheet = Self { columns, headings: heading.as_written, rows: Vec::new(), separator, origin };
        for row in reader.rows(&text).skip(heading.rows_before + 1) {
            if row.cells.iter().all(String::is_empty) {
                continue;
            }
            if sheet.rows.len() == most_rows {
                let most = thousands(most_rows as u64);
                return Err(Error::input(format!(
                    "the table has more than the {most} rows allowed; split it"
                )));
            }
            sheet.rows.push(sheet.under_headings(row)?);
        }
        Ok(Some(sheet))
    }

    fn under_headings(&self, TableRow { line, mut cells }: TableRow) -> Result<SheetRow> {
        if cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty()) {
            let separator = quoted(&char::from(self.separator).to_string());
            return Err(Error::input(format!(
                "line {line} has more cells than there are columns; put quotes around a number or a name with \
                 {separator} in it"
            )));
        }
        cells.resize(self.columns.len(), String::new());
        Ok(SheetRow { line, cells })
    }

    /// Refuses a column of percentages in which 0.451 may be what a cell holds that shows 45.1%.
    pub fn check_percentages(&self, column: usize) -> Result<()> {
        if self.origin != (TableOrigin::Workbook { may_hide_percentages: true }) {
            return Ok(());
        }
        let is_fraction =
            |cell: &&String| cell.parse().is_ok_and(|number: f64| number > 0.0 && number <= 1.0);
        match self.rows.iter().map(|row| &row.cells[column]).find(is_fraction) {
            Some(fraction) => Err(Error::input(format!(
                "cannot tell from an .xls workbook whether {fraction} under {} is shown as a percentage; save it \
                 as .xlsx or CSV",
                quoted(&self.headings[column])
            ))),
            None => Ok(()),
        }
    }

    /// Rewrites the numbers in `columns` with decimal points, if the table has decimal commas. Tells whether
    /// a point is now surely a decimal one.
    pub fn use_decimal_points(&mut self, columns: &[usize]) -> bool {
        let is_workbook = self.origin != TableOrigin::Text;
        if is_workbook || self.numbers(columns).any(|number| has_decimal_mark(number, '.', ',')) {
            return true;
        }
        let has_decimal_comma = self.numbers(columns).any(|number| has_decimal_mark(number, ',', '.'));
        // Spreadsheets choose semicolons where the comma is taken.
        let is_comma_taken =
            self.separator == b';' && self.numbers(columns).any(|number| number.contains(','));
        if !has_decimal_comma && !is_comma_taken {
            return false;
        }
        for row in &mut self.rows {
            for &column in columns {
                row.cells[column] = row.cells[column].replace('.', "").replace(',', ".");
            }
        }
        true
    }

    /// The cells of `columns`, without percent signs.
    fn numbers(&self, columns: &[usize]) -> impl Iterator<Item = &str> {
        let cells =
            self.rows.iter().flat_map(move |row| columns.iter().map(move |&column| &row.cells[column]));
        cells.map(|cell| cell.trim_end_matches(['%', ' ']))
    }

    /// `None` if there is no such column, or the cell is empty. An error names its line and its column.
    pub fn cell<T>(
        &self,
        row: &SheetRow,
        column: Option<usize>,
        read: impl FnOnce(&Value) -> Result<T>,
    ) -> Result<Option<T>> {
        let Some(column) = column else { return Ok(None) };
        let text = row.cells[column].as_str();
        if text.is_empty() {
            return Ok(None);
        }
        match read(&text.into()) {
            Ok(value) => Ok(Some(value)),
            Err(error) => {
                Err(error.within(format_args!("line {}, {}", row.line, visible(&self.headings[column]))))
            }
        }
    }
}

/// Whether `mark` surely stands before the decimals of `number`, where `other` would mark its thousands.
fn has_decimal_mark(number: &str, mark: char, other: char) -> bool {
    let comes_last = number.rfind(mark) > number.rfind(other);
    comes_last && (number.contains(other) || !is_grouped(number, mark))
}
