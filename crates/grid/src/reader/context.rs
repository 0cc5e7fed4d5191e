//! All that a finder is told.

use std::ops::Range;

use super::alphabet::Alphabet;
use super::builder::Builder;
use super::grid::Grid;
use super::text::{Expected, Source};

/// Whether at least two of these runs of a grid's rows are whole grids by themselves.
pub type HoldsSeveral<'a> = &'a dyn Fn(&Grid, &[Range<u32>]) -> bool;

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub source: Source<'a>,
    pub alphabet: &'static Alphabet,
    pub expected: &'a Expected,
    pub holds_several: HoldsSeveral<'a>,
}

impl<'a> Context<'a> {
    pub fn builder(&self) -> Builder<'a> {
        Builder::new(self.source, self.alphabet.noun)
    }
}
