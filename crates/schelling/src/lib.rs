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
//!
//! The types here hold two colours on a square board. Those of [`general`] hold the whole model, whose rules are
//! written out in the source folder `plain`.
#![warn(missing_docs)]

mod choices;
mod classic;
mod engine;
mod error;
pub mod general;
mod homes;
#[doc(hidden)]
#[allow(missing_docs)]
pub mod measures;
mod outcome;
mod place;
mod placement;
mod plain;
mod rule;
mod tuned;
mod turn_order;

pub use choices::{Basis, Edges, Isolated, Metric, Movement, Turns};
pub use classic::{Action, Board, Change, Colour, Figures, Round, Settings, Town};
pub use error::Error;
pub use outcome::{Outcome, Until};
pub use place::Place;
pub use rule::Rule;
