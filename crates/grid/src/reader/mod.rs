//! The reader of grids. It reads what has one sensible reading, and asks about the rest.
//!
//! 1. Each of the `finders` knows one form, and returns the candidates that it sees.
//! 2. `decide` takes the only one, or asks which.
//! 3. The key and a model's conventions give its symbols their meaning. A symbol left without one is a question.
//!
//! `lines` and `code` are what several finders need to know of rows and of programs. The letters and the
//! conventions are the caller's [`GridKind`].

mod alphabet;
mod builder;
mod candidate;
mod code;
mod context;
mod decide;
mod finders;
mod grid;
mod key;
mod kind;
mod legend;
mod lines;
mod question;
mod reading;
mod symbol;
mod text;

pub use alphabet::{Alphabet, Meaning};
pub use decide::{Decision, decide};
pub use grid::{Form, Grid, MAX_CELLS, Symbol};
pub use key::Key;
pub use kind::GridKind;
pub use question::{Choice, Question};
pub use reading::Reading;
pub use symbol::{BLANK, DARK, LIGHT, colour_of};
