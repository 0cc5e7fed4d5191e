//! Tables as CSV. A row is a `Serialize` struct, or a list of named cells.

use std::io::Cursor;

use serde::Serialize;

use crate::message::visible;
use crate::{Error, Job, Value};

const WORK_A_ROW: u64 = 5000;

pub type NamedCells = Vec<(&'static str, Option<Value>)>;

fn write(rows: impl IntoIterator<Item: Serialize>, has_header: bool) -> String {
    let mut table =
        csv::WriterBuilder::new().has_headers(has_header).buffer_capacity(1024).from_writer(Vec::new());
    for row in rows {
        table.serialize(row).expect("rows are flat, and equally long");
    }
    let bytes = table.into_inner().expect("memory takes any write");
    String::from_utf8(bytes).expect("cells are text")
}

/// Users' text for a cell: it has no control characters, and no spreadsheet will take it for a formula.
pub fn inert(text: &str) -> String {
    let text = visible(text);
    if text.starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

/// One row, with its line break. Lists and tuples within it are spread over its cells.
pub(crate) fn line(row: impl Serialize) -> String {
    lines([row])
}

/// The rows, without a header.
pub fn lines(rows: impl IntoIterator<Item: Serialize>) -> String {
    write(rows, false)
}

/// The line that names the fields of `R`.
pub fn header<R: Serialize + Default>() -> String {
    write([R::default()], true).split_inclusive('\n').take(1).collect()
}

pub fn with_header<R: Serialize + Default>(rows: impl IntoIterator<Item = R>) -> String {
    header::<R>() + &lines(rows)
}

/// The rows, under the names that the first one has.
pub fn named_with_header(rows: &[NamedCells]) -> String {
    let Some(first) = rows.first() else { return String::new() };
    let names: Vec<&str> = first.iter().map(|&(name, _)| name).collect();
    line(names) + &named_lines(rows)
}

/// The rows, without their names.
pub(crate) fn named_lines(rows: &[NamedCells]) -> String {
    lines(rows.iter().map(|row| row.iter().map(|(_, cell)| cell).collect::<Vec<_>>()))
}

/// The same table for a spreadsheet whose decimal mark is a comma, and which therefore expects semicolons.
pub fn with_decimal_commas(table: Vec<u8>) -> Job<'static, Vec<u8>> {
    let rows = csv::ReaderBuilder::new().has_headers(false).from_reader(Cursor::new(table)).into_records();
    let converted = csv::WriterBuilder::new().delimiter(b';').from_writer(Vec::new());
    let converting = Job::through(converted, rows, WORK_A_ROW, |converted, row, _| {
        let row = row.map_err(cannot_convert)?;
        converted.write_record(row.iter().map(with_decimal_comma)).map_err(cannot_convert)
    });
    converting.then(|converted, _| converted.into_inner().map(Job::ready).map_err(cannot_convert))
}

fn with_decimal_comma(cell: &str) -> String {
    if cell.parse::<f64>().is_ok() { cell.replace('.', ",") } else { cell.to_owned() }
}

fn cannot_convert(cause: impl std::fmt::Display) -> Error {
    Error::failure(format!("cannot convert the table: {cause}"))
}
