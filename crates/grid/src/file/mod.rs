//! From a file's bytes to its text or its cells, whatever it is about.

mod table;
mod text;
mod workbook;

pub(crate) use table::{BREAKS, line_breaks};
pub use table::{MOST_COLUMNS, TableReader, TableRow};
pub use text::{MAX_BYTES, check_length, decode};
pub use workbook::{Worksheet, is_workbook, worksheets};
