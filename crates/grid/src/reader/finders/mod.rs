//! A finder for each form. It returns the candidates that it sees, and knows neither a model nor the other finders.
//!
//! `all` tells which of them to call for a file.

mod all;
mod array;
mod markup;
mod moving_ai;
mod picture;
mod raster;
mod rows;
mod string;
mod unread;

pub use all::find;
