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
//!
//! [`Settings::walk`] gives a walk under other rules. This one is the drunkard's, who is never blocked:
//!
//! ```
//! use wanderlab_wormhole::{Exact, OnAntimatter, OnWall, Settings};
//!
//! let mut settings = Settings::default();
//! (settings.map, settings.on_wall) = ("A.S.E".parse()?, OnWall::Redraw);
//! let exact = Exact::solve(&settings.walk(OnAntimatter::Explode)?)?;
//! assert!((exact.mean_moves() - 4.0).abs() < 1e-12);
//! # Ok::<(), wanderlab_wormhole::Error>(())
//! ```
#![warn(missing_docs)]

mod chain;
mod error;
mod exact;
mod fleet;
mod map;
mod read;
mod rules;
mod settings;
mod ship;
mod walk;

pub use chain::End;
pub use error::Error;
pub use exact::{Distribution, Exact, Field, Fields, Solver, WhatIf};
pub use fleet::{Fleet, Histogram, Subtotal, Swarm, Tally};
pub use map::{Cell, Map, Position};
pub use rules::{Directions, OnWall};
pub use settings::{OnAntimatter, Settings};
pub use ship::Ship;
pub use walk::Walk;
