//! A class's sheet, with a row for each run of each student's program.
//!
//! `role` tells what a heading's words mean, and `columns` gives each column its role or asks. `cells` takes the
//! figures as people type them, and `rows` gathers them by student.

mod cells;
mod columns;
mod role;
mod rows;

pub use columns::{ChosenRoles, ClassSheet, ShownColumn, class_sheet, preview_class};
pub use role::Role;
pub use rows::{Class, NotJudged, read_class};
