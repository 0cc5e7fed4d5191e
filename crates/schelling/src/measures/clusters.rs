//! Connected groups of one colour, found by joining the unbroken runs of each row to those above.

use std::ops::Range;

use super::bitboard::Bitboard;

/// The runs, as a union-find forest.
struct Forest {
    /// Each run's first column, and the one after its last.
    columns: Vec<[u16; 2]>,
    parents: Vec<u32>,
    /// Room for the pairs of runs that touch in two rows.
    touching: Vec<[u32; 2]>,
}

impl Forest {
    #[inline]
    fn root(&mut self, mut run: u32) -> u32 {
        // Nearly every root is within two steps, which are taken without asking.
        run = self.parents[self.parents[run as usize] as usize];
        while self.parents[run as usize] != run {
            let grandparent = self.parents[self.parents[run as usize] as usize];
            self.parents[run as usize] = grandparent;
            run = grandparent;
        }
        run
    }

    /// The earlier run stays the root, so a parent never comes after its child.
    #[inline]
    fn join(&mut self, a: usize, b: usize) {
        let roots = (self.root(a as u32), self.root(b as u32));
        let (root, joined) = (roots.0.min(roots.1), roots.0.max(roots.1));
        (self.parents[joined as usize], self.parents[a], self.parents[b]) = (root, root, root);
    }

    fn add_row(&mut self, words: &[u64]) -> Range<usize> {
        let (first, mut carry, mut start) = (self.columns.len(), 0, None);
        for (&word, offset) in words.iter().zip((0..).step_by(64)) {
            let mut edges = word ^ (word << 1 | carry);
            carry = word >> 63;
            while edges != 0 {
                let column = offset + edges.trailing_zeros() as u16;
                match start.take() {
                    None => start = Some(column),
                    Some(start) => self.columns.push([start, column]),
                }
                edges &= edges - 1;
            }
        }
        self.parents.extend(first as u32..self.columns.len() as u32);
        first..self.columns.len()
    }

    /// Joins the runs of two neighbouring rows that touch. `reach` is 1 if a corner will do, and else 0.
    fn join_rows(&mut self, above: &Range<usize>, below: &Range<usize>, reach: u16) {
        // The pairs are listed first, without a branch, as whether two runs touch is hard to predict.
        let (mut a, mut b, mut found) = (above.start, below.start, 0);
        while a < above.end && b < below.end {
            let ([a_start, a_end], [b_start, b_end]) = (self.columns[a], self.columns[b]);
            self.touching[found] = [a as u32, b as u32];
            found += usize::from((a_start < b_end + reach) & (b_start < a_end + reach));
            (a, b) = (a + usize::from(a_end <= b_end), b + usize::from(b_end <= a_end));
        }
        for pair in 0..found {
            let [a, b] = self.touching[pair];
            self.join(a as usize, b as usize);
        }
    }

    /// Joins the run at the left edge of one row to that at the right edge of another, or of itself.
    fn join_across_fold(&mut self, left: &Range<usize>, right: &Range<usize>, size: usize) {
        let is_at_edges = |forest: &Self| {
            forest.columns[left.start][0] == 0 && usize::from(forest.columns[right.end - 1][1]) == size
        };
        if !left.is_empty() && !right.is_empty() && is_at_edges(self) {
            self.join(left.start, right.end - 1);
        }
    }
}

/// The sizes of the clusters whose members touch at a side, or `at_corners` too.
pub(super) fn sizes(colour: &Bitboard, at_corners: bool) -> Vec<u32> {
    let (size, likely_runs) = (colour.columns, colour.rows * colour.columns / 4);
    let mut forest = Forest {
        columns: Vec::with_capacity(likely_runs),
        parents: Vec::with_capacity(likely_runs),
        touching: vec![[0; 2]; size + 2],
    };
    let rows: Vec<Range<usize>> = (0..colour.rows).map(|row| forest.add_row(colour.row(row))).collect();
    for (above, below) in rows.iter().zip(rows[1..].iter().chain(colour.is_folded.then_some(&rows[0]))) {
        forest.join_rows(above, below, at_corners.into());
        if colour.is_folded {
            let meetings = [(above, above), (above, below), (below, above)];
            for &(left, right) in &meetings[..if at_corners { 3 } else { 1 }] {
                forest.join_across_fold(left, right, size);
            }
        }
    }
    let mut sizes: Vec<u32> = forest.columns.iter().map(|[start, end]| u32::from(end - start)).collect();
    for (run, &parent) in forest.parents.iter().enumerate().rev() {
        sizes[parent as usize] += std::mem::take(&mut sizes[run]);
    }
    sizes.retain(|&size| size > 0);
    sizes
}
