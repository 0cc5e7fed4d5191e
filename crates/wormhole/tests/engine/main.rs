//! The engine against independent truth: reference values, closed forms, a literal twin and a dense solve.

mod awkward;
mod dense;
mod distribution;
mod faults;
mod fields;
mod letters;
mod other_rules;
mod rational;
mod reference;
mod repeatability;
mod running_totals;
mod sampling;
mod support;
mod twin;
mod what_if;
