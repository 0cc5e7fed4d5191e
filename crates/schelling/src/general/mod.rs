//! The whole model: up to eight colours, land, exceptions, slopes, swaps, restlessness and noise.
//!
//! Its types mirror those at the crate's root, which hold two colours on a square board. Settings that both can
//! express give the same history in both.
//!
//! Three colours on either side of a river:
//!
//! ```
//! use wanderlab_schelling::general::{Cell, Colour, Outcome, Place, Rule, Settings, Town};
//!
//! let mut settings = Settings::default();
//! settings.land = Some(".........##.........\n".repeat(12).parse()?);
//! settings.groups = 3;
//! settings.rule = Some(Rule::new(35.0, 100.0)?);
//! let mut town = Town::new(&settings, 42)?;
//! while town.advance(100_000).is_none() {}
//! assert_eq!(town.outcome(), Some(Outcome::Settled));
//! assert_eq!(town.board().count(Colour::Blue), 54);
//! assert_eq!(town.board().get(Place::new(0, 9)), Some(Cell::Blocked));
//! # Ok::<(), wanderlab_schelling::Error>(())
//! ```
//!
//! A full town whose people trade homes, not always wisely:
//!
//! ```
//! use wanderlab_schelling::general::{Movement, Outcome, Settings, Town};
//!
//! let mut settings = Settings::default();
//! settings.density = 100.0;
//! settings.movement = Movement::Swap;
//! settings.restless = 100.0;
//! settings.noise = 0.1;
//! settings.max_rounds = Some(10_000);
//! let mut town = Town::new(&settings, 1)?;
//! assert_eq!(town.advance(u64::MAX), Some(Outcome::Limit));
//! # Ok::<(), wanderlab_schelling::Error>(())
//! ```

mod board;
mod checks;
mod colour;
mod figures;
mod read;
mod round;
mod settings;
mod town;

pub use board::{Board, Cell};
pub use colour::Colour;
pub use figures::Figures;
pub use round::{Action, Aftermath, Inhabitant, Round};
pub use settings::{Change, Settings};
pub(crate) use settings::{WHOLE, exactly};
pub use town::Town;

pub use crate::choices::{Neighbourhood, Placement};
#[doc(no_inline)]
pub use crate::{Basis, Edges, Error, Isolated, Metric, Movement, Outcome, Place, Rule, Turns, Until};
