//! Rows on lines of their own, wherever they stand: in a file, a string, an element or a sheet.
//!
//! `frame` erases what shares a line with them, and `extent` tells them from titles. A `Layout` cuts a line into
//! cells, as a `table` or by its `spacing`. `block` makes the candidates of one stretch of rows, and `search` those
//! of a text.

mod block;
mod extent;
mod frame;
mod layout;
mod search;
mod shape;
mod spacing;
mod table;

pub use block::read_block;
pub use frame::without_frame;
pub use layout::Layout;
pub use search::candidates_in;
pub use spacing::push_spaced;
