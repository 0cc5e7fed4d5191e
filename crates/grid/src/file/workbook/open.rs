//! Opens each kind of workbook, within the limits.

use std::collections::BTreeSet;
use std::io::{BufReader, Cursor};

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xls, Xlsx};
use zip::ZipArchive;

use super::cell::{as_text, shows_percentage};
use super::ods::{self, Span};
use super::sheet::{Allowance, FilledCells, Worksheet};
use crate::error::{ReadError, Result};
use crate::file::text::check_length;

const ZIP: &[u8] = b"PK\x03\x04";
/// How `.xls` and `.doc` files begin, and any that Office has locked with a password.
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

type File<'a> = Cursor<&'a [u8]>;

/// Whether the file begins as a workbook does. So does a word processor's document.
pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

/// The sheets of an `.xlsx`, `.xls` or `.ods` file that are neither hidden nor empty.
///
/// # Errors
/// If it is none of these, is damaged, or is too large when unpacked.
pub fn worksheets(bytes: &[u8]) -> Result<Vec<Worksheet>> {
    check_length(bytes)?;
    let file = Cursor::new(bytes);
    if bytes.starts_with(COMPOUND_FILE) {
        return read_xls(file);
    }
    let mut archive = ZipArchive::new(file.clone()).map_err(unreadable)?;
    // The zip reader holds each part to the size that it declares.
    let mut allowance = Allowance::default();
    for index in 0..archive.len() {
        allowance.take_bytes(archive.by_index_raw(index).map_err(unreadable)?.size())?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => read_ods(file, &ods::survey(BufReader::new(content))?),
        Err(_) => read_xlsx(file),
    }
}

fn unreadable<E>(_: E) -> ReadError {
    ReadError(
        "the file is no workbook that can be read, but perhaps a document, or damaged, or locked with a password; \
         save it as .xlsx or CSV"
            .to_owned(),
    )
}

fn read_xlsx(file: File) -> Result<Vec<Worksheet>> {
    let mut workbook = Xlsx::new(file).map_err(unreadable)?;
    each_sheet(&mut workbook, |workbook, _, name, allowance| {
        // Cell by cell, since two cells far apart would make a huge range.
        let mut reader = workbook.worksheet_cells_reader(name).map_err(unreadable)?;
        let formats = reader.styles().iter().map(|style| style.number_format.as_ref());
        let is_percentage: Vec<bool> = formats
            .map(|format| format.is_some_and(|format| shows_percentage(&format.format_code)))
            .collect();
        let mut cells = FilledCells::default();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(unreadable)? {
            let text = as_text(&cell.get_value().clone().into(), is_percentage.get(style) == Some(&true));
            cells.add(cell.get_position(), text, allowance)?;
        }
        Ok(cells)
    })
}

fn read_ods(file: File, percentages: &[Vec<Span>]) -> Result<Vec<Worksheet>> {
    let mut workbook = Ods::new(file).map_err(unreadable)?;
    each_sheet(&mut workbook, |workbook, index, name, allowance| {
        let mut places = BTreeSet::new();
        for span in percentages.get(index).into_iter().flatten() {
            for row in span.rows.clone() {
                places.extend(span.columns.clone().map(|column| (row as u32, column as u32)));
            }
        }
        cells_of(&workbook.worksheet_range(name).map_err(unreadable)?, &places, allowance)
    })
}

fn read_xls(file: File) -> Result<Vec<Worksheet>> {
    let mut workbook = Xls::new(file).map_err(unreadable)?;
    let sheets = each_sheet(&mut workbook, |workbook, _, name, allowance| {
        cells_of(&workbook.worksheet_range(name).map_err(unreadable)?, &BTreeSet::new(), allowance)
    })?;
    Ok(sheets.into_iter().map(|sheet| Worksheet { may_hide_percentages: true, ..sheet }).collect())
}

fn cells_of(
    range: &calamine::Range<Data>,
    percentages: &BTreeSet<(u32, u32)>,
    allowance: &mut Allowance,
) -> Result<FilledCells> {
    let (top, left) = range.start().unwrap_or_default();
    let mut cells = FilledCells::default();
    for (row, column, value) in range.used_cells() {
        let place = (top + row as u32, left + column as u32);
        cells.add(place, as_text(value, percentages.contains(&place)), allowance)?;
    }
    Ok(cells)
}

/// `read` is given a sheet's index and its name.
fn each_sheet<'a, W: Reader<File<'a>>>(
    workbook: &mut W,
    read: impl Fn(&mut W, usize, &str, &mut Allowance) -> Result<FilledCells>,
) -> Result<Vec<Worksheet>> {
    let mut allowance = Allowance::default();
    let mut sheets = Vec::new();
    for (index, sheet) in workbook.sheets_metadata().to_vec().into_iter().enumerate() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let table = read(workbook, index, &sheet.name, &mut allowance)?.into_table(&mut allowance)?;
        if !table.is_empty() {
            sheets.push(Worksheet { name: sheet.name, table, may_hide_percentages: false });
        }
    }
    Ok(sheets)
}
