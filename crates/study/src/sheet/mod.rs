//! A table under a row of headings: a workbook's sheet, or text as a spreadsheet saves or pastes it in any locale.

mod body;
mod heading;

pub use body::{Sheet, SheetRow};
pub use heading::{HeadedTable, column_name};
