//! The API of two colours on a square board. Its types cannot grow, so they wrap those of `general`.

mod board;
mod figures;
mod read;
mod round;
mod settings;
mod town;

pub use board::{Board, Colour};
pub use figures::Figures;
pub use round::{Action, Round};
pub use settings::{Change, Settings};
pub use town::Town;
