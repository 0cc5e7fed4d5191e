//! The engine against independent truth: reference values, closed forms, a literal twin and a dense solve.

mod awkward;
mod dense;
mod faults;
mod letters;
mod reference;
mod repeatability;
mod sampling;
mod support;
mod twin;
