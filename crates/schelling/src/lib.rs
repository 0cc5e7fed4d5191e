//! Schelling's model of segregation: reds and greens on a board, who move when they dislike their
//! neighbourhood.
//!
//! Build a [`Town`] from [`Settings`] and a seed, then step it or run it. The caller drives; the history
//! never depends on how the work was sliced, nor on who looked.
//!
//! ```
//! use wanderlab_schelling::{Colour, Outcome, Rule, Settings, Town};
//!
//! let mut settings = Settings::default();
//! settings.red_rule = Some(Rule::new(30.0, 100.0)?);
//! settings.green_rule = settings.red_rule;
//! let mut town = Town::new(&settings, 42)?;
//! while town.advance(100_000).is_none() {}
//! assert_eq!(town.outcome(), Some(Outcome::Settled));
//! assert_eq!(town.figures().unhappy(Colour::Red), 0);
//! # Ok::<(), wanderlab_schelling::Error>(())
//! ```
#![warn(missing_docs)]

mod board;
mod error;
mod figures;
mod geometry;
mod homes;
mod kernels;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod measures;
mod moving;
mod neighbours;
mod read;
mod round;
mod rule;
mod settings;
mod town;
mod turn_order;

pub use board::{Board, Colour, Place};
pub use error::Error;
pub use figures::Figures;
pub use round::{Action, Outcome, Round, Until};
pub use rule::Rule;
pub use settings::{Basis, Change, Edges, Isolated, Metric, Movement, Settings, Turns};
pub use town::Town;
