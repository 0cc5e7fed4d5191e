//! A sweep's curves, phase diagrams, shares of outcomes and histories.

mod caption;
mod curves;
mod diagram;
mod layout;
mod outcomes;
mod over_time;
mod plot;
mod value_axis;

pub use plot::Plot;
