//! The filled cells of a sheet, written out as a table.

use crate::error::{ReadError, Result};
use crate::file::text::MAX_BYTES;
use crate::thousands;

/// The most cells that a workbook's sheets may span together, the empty ones between included.
pub const MOST_CELLS: u64 = 1 << 24;

pub struct Worksheet {
    pub name: String,
    /// With [`Self::SEPARATOR`] and decimal points, from its first filled column on. Row 7 is line 7.
    pub table: String,
    /// Whether a number such as 0.451 may be shown as 45.1%. calamine does not tell that of `.xls`.
    pub may_hide_percentages: bool,
}

impl Worksheet {
    pub const SEPARATOR: u8 = b',';
}

/// What a workbook may still take.
pub struct Allowance {
    cells: u64,
    bytes: u64,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { cells: MOST_CELLS, bytes: MAX_BYTES }
    }
}

impl Allowance {
    pub fn take_cells(&mut self, cells: u64) -> Result {
        self.cells = self.cells.checked_sub(cells).ok_or_else(|| {
            let most = thousands(MOST_CELLS);
            ReadError(format!("the workbook spans more than {most} cells, the most that are read"))
        })?;
        Ok(())
    }

    pub fn take_bytes(&mut self, bytes: u64) -> Result {
        self.bytes = self.bytes.checked_sub(bytes).ok_or_else(|| {
            ReadError("the workbook unpacks to more than 256 MiB, the most that is read".to_owned())
        })?;
        Ok(())
    }
}

#[derive(Default)]
pub struct FilledCells(Vec<((u32, u32), String)>);

impl FilledCells {
    /// `place` is a row and a column, from 0.
    pub fn add(&mut self, place: (u32, u32), text: String, allowance: &mut Allowance) -> Result {
        allowance.take_bytes(text.len() as u64)?;
        if !text.trim().is_empty() {
            self.0.push((place, text));
        }
        Ok(())
    }

    /// Empty if no cell is filled.
    pub fn into_table(mut self, allowance: &mut Allowance) -> Result<String> {
        self.0.sort_by_key(|&(place, _)| place);
        let columns = self.0.iter().map(|&((_, column), _)| column);
        let (Some(left), Some(right)) = (columns.clone().min(), columns.max()) else {
            return Ok(String::new());
        };
        let ((top, _), _) = self.0[0];
        let ((bottom, _), _) = self.0[self.0.len() - 1];
        let spanned = (u64::from(bottom - top) + 1).saturating_mul(u64::from(right - left) + 1);
        allowance.take_cells(spanned)?;
        allowance.take_bytes(top.into())?;

        let empty_lines = vec![b'\n'; top as usize];
        let mut writer = csv::WriterBuilder::new().delimiter(Worksheet::SEPARATOR).from_writer(empty_lines);
        let mut cells = self.0.iter().peekable();
        for row in top..=bottom {
            let texts = (left..=right).map(|column| {
                let mut text = "";
                // Of two values for one place, the later holds.
                while let Some((_, own)) = cells.next_if(|(place, _)| *place == (row, column)) {
                    text = own;
                }
                text
            });
            writer.write_record(texts).expect("memory takes any row");
        }
        let table = writer.into_inner().expect("memory takes any row");
        Ok(String::from_utf8_lossy(&table).into_owned())
    }
}
