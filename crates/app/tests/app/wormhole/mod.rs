//! The Wormhole tab.

mod coursework;
mod exact_picture;
mod flights;
mod map_editing;
mod random_flights;
mod results;
