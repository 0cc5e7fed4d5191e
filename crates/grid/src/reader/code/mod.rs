//! A program's text, in any common language: its tokens, its literals, and the statements that alter them.

mod alterations;
mod lists;
mod literals;
mod rank;
mod tokens;

pub use alterations::Alterations;
pub use literals::{LIST_FUNCTIONS, Literal, LiteralForm, likeliest_literals};
pub use rank::Rank;
pub use tokens::{Kind, Token, Tokens, quoted_rows};
