//! A file's text: its lines and words, places in it, and how rows differ from prose.
//!
//! A place is a slice of the text, and gets a line number only in a message.

mod expected;
mod slices;
mod source;

pub use expected::Expected;
pub use slices::{
    QUOTES, SEPARATORS, UNCLOSED_QUOTE, around, bare, filled_lines, is_letter, length, letters, lines, plain,
    stretch, words,
};
pub use source::{Numbering, Source};
