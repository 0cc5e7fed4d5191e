//! The tolerant reader of letter grids.
