//! Which places lie around a place, on a board that may be folded.

use std::ops::Range;

use crate::general::{Edges, Neighbourhood, Place, Settings};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub rows: u32,
    pub columns: u32,
    pub is_folded: bool,
    pub distance: u32,
    pub shape: Neighbourhood,
    /// 2⁴⁰ ÷ columns, rounded up. Multiplying by it divides exactly any number below 2²⁴, and sooner.
    pub reciprocal: u64,
}

impl Layout {
    pub fn of(settings: &Settings) -> Self {
        let ([rows, columns], is_folded) = (settings.shape(), settings.edges == Edges::Folded);
        Self {
            rows,
            columns,
            is_folded,
            distance: settings.distance,
            shape: settings.neighbourhood,
            reciprocal: (1u64 << 40).div_ceil(columns.into()),
        }
    }

    #[inline(always)]
    pub fn place(&self, index: u32) -> Place {
        let row = ((u64::from(index) * self.reciprocal) >> 40) as u32;
        Place::new(row, index - row * self.columns)
    }

    /// How far the neighbourhood reaches to each side, in the row that is `row_gap` from its centre.
    #[inline(always)]
    pub fn reach(&self, row_gap: u32) -> u32 {
        if self.shape == Neighbourhood::Diamond { self.distance - row_gap } else { self.distance }
    }

    /// How many rows and columns lie between two places, the short way round the fold.
    #[inline(always)]
    pub fn gaps(&self, a: u32, b: u32) -> [u32; 2] {
        let gap = |a: u32, b: u32, side: u32| {
            let across = a.abs_diff(b);
            if self.is_folded { across.min(side - across) } else { across }
        };
        let (a, b) = (self.place(a), self.place(b));
        [gap(a.row, b.row, self.rows), gap(a.column, b.column, self.columns)]
    }

    #[inline(always)]
    pub fn are_neighbours(&self, a: u32, b: u32) -> bool {
        // Most pairs are too far apart in reading order.
        let across = a.abs_diff(b);
        if across.min(self.rows * self.columns - across) >= (self.distance + 1) * self.columns {
            return false;
        }
        let [row_gap, column_gap] = self.gaps(a, b);
        row_gap <= self.distance && column_gap <= self.reach(row_gap)
    }

    /// The rows of the neighbourhood of a place in `row`, each with its reach.
    #[inline]
    pub fn rows_around(&self, row: u32) -> impl Iterator<Item = (u32, u32)> {
        let near = spans(row, self.distance, self.rows, self.is_folded).into_iter().flatten();
        near.map(move |other| {
            let across = other.abs_diff(row);
            (other, self.reach(if across > self.distance { self.rows - across } else { across }))
        })
    }

    /// Visits `centre` and its neighbourhood, as unbroken runs of places.
    #[inline(always)]
    pub fn for_each_run(&self, centre: u32, mut visit: impl FnMut(Range<usize>)) {
        let (Place { row, column }, distance) = (self.place(centre), self.distance);
        if row.min(column) >= distance && row + distance < self.rows && column + distance < self.columns {
            // No edge is in reach.
            if distance == 1 && self.shape == Neighbourhood::Square {
                // The commonest case, in a form that the compiler unrolls.
                let (first, columns) = ((centre - self.columns - 1) as usize, self.columns as usize);
                visit(first..first + 3);
                visit(first + columns..first + columns + 3);
                return visit(first + 2 * columns..first + 2 * columns + 3);
            }
            for down in 0..2 * distance + 1 {
                let (middle, reach) = (
                    centre + down * self.columns - distance * self.columns,
                    self.reach(down.abs_diff(distance)),
                );
                visit((middle - reach) as usize..(middle + reach + 1) as usize);
            }
            return;
        }
        for (row, reach) in self.rows_around(row) {
            let first = row * self.columns;
            for span in
                spans(column, reach, self.columns, self.is_folded).into_iter().filter(|span| !span.is_empty())
            {
                visit((first + span.start) as usize..(first + span.end) as usize);
            }
        }
    }

    pub fn places_around(&self) -> u64 {
        let diamond = u64::from(2 * self.distance * (self.distance + 1));
        if self.shape == Neighbourhood::Diamond { diamond } else { 2 * diamond }
    }
}

/// The rows, or columns, within `reach` of `centre`: two ascending ranges, of which one may be empty.
#[inline(always)]
pub(crate) fn spans(centre: u32, reach: u32, side: u32, is_folded: bool) -> [Range<u32>; 2] {
    let end = centre + reach + 1;
    if !is_folded || (centre >= reach && end <= side) {
        [centre.saturating_sub(reach)..end.min(side), 0..0]
    } else if 2 * reach + 1 >= side {
        [0..side, 0..0]
    } else if centre < reach {
        [0..end, side + centre - reach..side]
    } else {
        [0..end - side, centre - reach..side]
    }
}
