//! Where the factors are kept: many fronts to an allocation, since most are tiny.

use std::collections::TryReserveError;
use std::ops::Range;

/// The most values that a shelf is made for, unless one front needs more.
const SHELF: usize = 1 << 20;

/// The factors' part for one piece. States go by their rank in the order of elimination.
pub(super) struct Front<'a> {
    pub pivots: Range<usize>,
    /// The later states that the piece and its sides touch, in order.
    pub border: &'a [u32],
    /// Each pivot, with its column of L. Then, unless the matrix is symmetric, each column of U above the diagonal.
    pub values: &'a [f64],
}

impl Front<'_> {
    /// A pivot, and its column of L.
    #[inline(always)]
    pub fn lower(&self, pivot: usize) -> (f64, &[f64]) {
        let size = self.pivots.len() + self.border.len();
        let column = &self.values[pivot * size - triangle(pivot)..][..size - pivot];
        (column[0], &column[1..])
    }

    /// A column of U, above the diagonal and within the pivots' rows.
    #[inline(always)]
    pub fn upper(&self, column: usize) -> &[f64] {
        let (count, rows) = (self.pivots.len(), column.min(self.pivots.len()));
        let lower = count * (count + self.border.len()) - triangle(count);
        &self.values[lower + triangle(rows) + (column - rows) * count..][..rows]
    }
}

/// The entries above the diagonal of a square.
#[inline(always)]
pub(super) fn triangle(side: usize) -> usize {
    side * side.saturating_sub(1) / 2
}

#[derive(Default)]
struct Shelf {
    /// Each front's pivots, and where its border and its values are.
    fronts: Vec<[Range<u32>; 3]>,
    borders: Vec<u32>,
    values: Vec<f64>,
}

/// Fronts, in their order of elimination.
#[derive(Default)]
pub(super) struct Store(Vec<Shelf>);

impl Store {
    /// Adds a front. The caller then adds exactly its `values` to what is returned.
    pub fn add(
        &mut self,
        pivots: Range<usize>,
        border: &[u32],
        values: usize,
    ) -> Result<&mut Vec<f64>, TryReserveError> {
        if self.0.last().is_none_or(|shelf| shelf.values.len() + values > shelf.values.capacity()) {
            let (mut shelf, last) =
                (Shelf::default(), self.0.last().map_or(256, |last| last.values.capacity()));
            shelf.values.try_reserve_exact(values.max(SHELF.min(2 * last)))?;
            self.0.push(shelf);
        }
        let last = self.0.len() - 1;
        let (shelf, span) =
            (&mut self.0[last], |first: usize, count: usize| first as u32..(first + count) as u32);
        shelf.fronts.push([
            span(pivots.start, pivots.len()),
            span(shelf.borders.len(), border.len()),
            span(shelf.values.len(), values),
        ]);
        shelf.borders.extend_from_slice(border);
        Ok(&mut shelf.values)
    }

    pub fn append(&mut self, later: Self) {
        self.0.extend(later.0);
    }

    pub fn fronts(&self) -> impl DoubleEndedIterator<Item = Front<'_>> {
        self.0.iter().flat_map(|shelf| {
            shelf.fronts.iter().map(|spans| {
                let [pivots, border, values] =
                    spans.clone().map(|span| span.start as usize..span.end as usize);
                Front { pivots, border: &shelf.borders[border], values: &shelf.values[values] }
            })
        })
    }
}
