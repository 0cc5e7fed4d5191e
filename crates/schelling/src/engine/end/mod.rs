//! The search for someone whose round could change the board, as `rules/end.rs` defines that.
//!
//! The last such inhabitant is tried first, and usually still is one. Otherwise inhabitants and places are sorted into
//! those that fare alike, so that no one is held against every place. Nothing here draws, so asking alters no history.

mod ceilings;
mod movers;
mod partners;
mod traders;
mod within_reach;

pub(crate) use movers::find_mover;
pub(crate) use traders::find_trader;
pub(crate) use within_reach::find_within_reach;
