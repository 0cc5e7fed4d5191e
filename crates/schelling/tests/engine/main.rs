//! The engine against independent truth, and against itself however it is driven.

mod agreement;
mod arbitrary;
mod changes;
mod distributions;
mod endings;
mod frozen;
mod happiness;
mod settings;
mod slicing;
mod support;
mod twin;
