//! Squares and distances on a board that may be folded. Places are numbered in reading order.

use std::ops::Range;

use crate::Place;
use crate::plain::spans;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry {
    pub size: u32,
    pub folded: bool,
    /// 2⁴⁰ ÷ size, rounded up. Multiplying by it divides exactly any number below 2²⁴, and sooner.
    reciprocal: u64,
}

impl Geometry {
    pub fn new(size: u32, folded: bool) -> Self {
        Self { size, folded, reciprocal: (1u64 << 40).div_ceil(size.into()) }
    }

    #[inline(always)]
    pub fn place(self, index: u32) -> Place {
        let row = ((u64::from(index) * self.reciprocal) >> 40) as u32;
        Place::new(row, index - row * self.size)
    }

    /// The rows, or columns, within `radius` of `centre`: two ascending ranges, of which one may be empty.
    #[inline(always)]
    pub fn spans(self, centre: u32, radius: u32) -> [Range<u32>; 2] {
        spans(centre, radius, self.size, self.folded)
    }

    /// The rows whose gap from `centre`, the short way round, is exactly `gap`.
    #[inline(always)]
    pub fn rows_at(self, centre: u32, gap: u32) -> [Option<u32>; 2] {
        let size = self.size;
        if !self.folded {
            return [centre.checked_sub(gap), Some(centre + gap).filter(|&below| gap > 0 && below < size)];
        }
        let wrap = |row: u32| if row >= size { row - size } else { row };
        [
            (2 * gap <= size).then(|| wrap(centre + size - gap)),
            (gap > 0 && 2 * gap < size).then(|| wrap(centre + gap)),
        ]
    }

    /// Visits, in reading order, each unbroken run of places in the square around `centre`.
    #[inline(always)]
    pub fn for_each_run(self, centre: Place, radius: u32, mut visit: impl FnMut(Range<usize>)) {
        let [left, right] = self.spans(centre.column, radius);
        for rows in self.spans(centre.row, radius) {
            for row in rows {
                let first = row * self.size;
                visit((first + left.start) as usize..(first + left.end) as usize);
                if !right.is_empty() {
                    visit((first + right.start) as usize..(first + right.end) as usize);
                }
            }
        }
    }

    /// Visits the same square as pieces of a bitmap: a word's number, and the square's bits in it.
    #[inline(always)]
    pub fn for_each_word(self, centre: Place, radius: u32, mut visit: impl FnMut(usize, u64)) {
        self.for_each_run(
            centre,
            radius,
            #[inline(always)]
            |run| for_each_word_of(run, &mut visit),
        );
    }

    /// About how many words [`Self::for_each_word`] visits.
    pub fn words_in_square(self, radius: u32) -> usize {
        let side = (2 * radius + 1).min(self.size) as usize;
        side * (side + 63) / 64
    }

    /// The differences in rows and in columns, the short way round.
    #[inline(always)]
    pub fn gaps(self, a: Place, b: Place) -> [u32; 2] {
        [a.row.abs_diff(b.row), a.column.abs_diff(b.column)]
            .map(|gap| if self.folded { gap.min(self.size - gap) } else { gap })
    }
}

/// Visits a run of places as pieces of a bitmap.
#[inline(always)]
pub(crate) fn for_each_word_of(run: Range<usize>, mut visit: impl FnMut(usize, u64)) {
    let (mut word, mut mask) = (run.start / 64, u64::MAX << (run.start % 64));
    while 64 * word < run.end {
        visit(word, mask & u64::MAX >> (64 * word + 64).saturating_sub(run.end));
        (word, mask) = (word + 1, u64::MAX);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_found_exactly_at_both_ends_of_every_row() {
        for size in 8..=4096 {
            let (geometry, last) = (Geometry::new(size, true), size - 1);
            let ends = (0..size).flat_map(|row| [Place::new(row, 0), Place::new(row, last)]);
            assert!(
                ends.into_iter().all(|place| geometry.place(place.row * size + place.column) == place),
                "{size}"
            );
        }
    }
}
