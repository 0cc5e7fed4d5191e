//! A starship's random walk on a letter map: one ship, a fleet, and the exact answer.
//!
//! Turn a [`Map`] into a [`Walk`], then fly a [`Ship`] or a [`Fleet`] on it, or solve it with [`Exact`].
//! The caller drives long jobs with `advance`; the result never depends on how the work was sliced.
//!
//! ```
//! use wanderlab_wormhole::{Exact, Fleet, Map, OnAntimatter, Walk};
//!
//! let walk = Walk::new(&Map::default(), OnAntimatter::Explode)?;
//! let mut fleet = Fleet::new(&walk, 5000, 42)?;
//! while !fleet.advance(1_000_000) {}
//! let lost = fleet.tally().exploded() as f64 / 5000.0;
//! assert!((lost - Exact::solve(&walk)?.explode_probability()).abs() < 0.03);
//! # Ok::<(), wanderlab_wormhole::Error>(())
//! ```
#![warn(missing_docs)]

mod error;
mod exact;
mod fleet;
mod map;
mod read;
mod settings;
mod ship;
mod walk;

pub use error::Error;
pub use exact::{Distribution, Exact, Field, Fields, Solver, WhatIf};
pub use fleet::{Fleet, Histogram, Subtotal, Tally};
pub use map::{Cell, Map, Position};
pub use settings::{OnAntimatter, Settings};
pub use ship::Ship;
pub use walk::{End, Walk};
