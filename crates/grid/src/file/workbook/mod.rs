//! A workbook's sheets as tables. calamine reads them; this adds limits, and percentages as they are shown.

mod cell;
mod ods;
mod open;
mod sheet;

pub use open::{is_workbook, worksheets};
pub use sheet::Worksheet;
