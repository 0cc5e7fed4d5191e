//! Some of the inhabitants as rows of bits, so that pairs and blocks are counted 64 places at a time.

use wanderlab_grid::pack;

use crate::general::{Board, Cell};

#[derive(Clone)]
pub(super) struct Bitboard {
    pub rows: usize,
    pub columns: usize,
    pub is_folded: bool,
    /// The words in a row. The bits past the row's end are clear, and there is at least one.
    pub width: usize,
    words: Vec<u64>,
}

impl Bitboard {
    pub fn of(board: &Board, is_folded: bool, wanted: Cell) -> Self {
        let (rows, columns) = (board.rows as usize, board.columns as usize);
        let width = columns / 64 + 1;
        let mut words = vec![0; rows * width];
        for (row, cells) in words.chunks_mut(width).zip(board.cells().chunks(columns)) {
            row.iter_mut()
                .zip(cells.chunks(64))
                .for_each(|(word, cells)| *word = pack(cells, |&cell| cell == wanted));
        }
        Self { rows, columns, is_folded, width, words }
    }

    #[must_use]
    pub fn with(mut self, other: &Self) -> Self {
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word |= other);
        self
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    /// The pairs of them that touch at a side or a corner.
    pub fn pairs(&self) -> u64 {
        let mut pairs = 0;
        for row in 0..self.rows {
            let own = self.row(row);
            pairs += self.pairs_rightwards(own, own);
            if row + 1 < self.rows || self.is_folded {
                let below = self.row(if row + 1 < self.rows { row + 1 } else { 0 });
                pairs += own.iter().zip(below).map(|(a, b)| (a & b).count_ones()).sum::<u32>();
                pairs += self.pairs_rightwards(own, below) + self.pairs_rightwards(below, own);
            }
        }
        pairs.into()
    }

    /// The columns that `left` has, and whose next column `right` has.
    #[inline]
    fn pairs_rightwards(&self, left: &[u64], right: &[u64]) -> u32 {
        let last = self.columns - 1;
        let mut carry = 0;
        let mut pairs = u32::from(self.is_folded) & (left[last / 64] >> (last % 64) & right[0]) as u32;
        for (left, right) in left.iter().zip(right) {
            pairs += ((left << 1 | carry) & right).count_ones();
            carry = left >> 63;
        }
        pairs
    }
}
