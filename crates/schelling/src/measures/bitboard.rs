//! One colour's inhabitants as rows of bits, so that pairs and blocks are counted 64 places at a time.

use wanderlab_grid::pack;

use crate::{Board, Colour};

pub(super) struct Bitboard {
    pub size: usize,
    pub is_folded: bool,
    /// The words in a row. The bits past the row's end are clear, and there is at least one.
    pub width: usize,
    words: Vec<u64>,
}

impl Bitboard {
    pub(crate) fn of_each_colour(board: &Board, is_folded: bool) -> [Self; 2] {
        let size = board.size() as usize;
        let width = size / 64 + 1;
        Colour::BOTH.map(|colour| {
            let mut words = vec![0; size * width];
            for (row, cells) in words.chunks_mut(width).zip(board.cells().chunks(size)) {
                row.iter_mut()
                    .zip(cells.chunks(64))
                    .for_each(|(word, cells)| *word = pack(cells, |&cell| cell == Some(colour)));
            }
            Self { size, is_folded, width, words }
        })
    }

    #[inline]
    pub fn row(&self, row: usize) -> &[u64] {
        &self.words[row * self.width..][..self.width]
    }

    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The touching pairs of one of ours and one of `other`'s that lies to its right or in the row below.
    /// Every touching pair lies one way round like that.
    pub(crate) fn pairs_with(&self, other: &Self) -> u64 {
        let mut pairs = 0;
        for row in 0..self.size {
            let (ours, beside) = (self.row(row), other.row(row));
            pairs += self.pairs_rightwards(ours, beside);
            if row + 1 < self.size || self.is_folded {
                let below = other.row(if row + 1 < self.size { row + 1 } else { 0 });
                pairs += ours.iter().zip(below).map(|(a, b)| (a & b).count_ones()).sum::<u32>();
                pairs += self.pairs_rightwards(ours, below) + self.pairs_rightwards(below, ours);
            }
        }
        pairs.into()
    }

    /// The columns that `left` has, and whose next column `right` has.
    #[inline]
    fn pairs_rightwards(&self, left: &[u64], right: &[u64]) -> u32 {
        let last = self.size - 1;
        let mut carry = 0;
        let mut pairs = u32::from(self.is_folded) & (left[last / 64] >> (last % 64) & right[0]) as u32;
        for (left, right) in left.iter().zip(right) {
            pairs += ((left << 1 | carry) & right).count_ones();
            carry = left >> 63;
        }
        pairs
    }
}
