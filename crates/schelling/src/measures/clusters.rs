//! Connected groups of one colour, found by joining the unbroken runs of each row to those above.

use std::ops::Range;

use super::bitboard::Bitboard;

/// The runs, as a union-find forest.
struct Forest {
    /// Each run's first column, and the one after its last.
    columns: Vec<[u16; 2]>,
    parents: Vec<u32>,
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

    /// Lists the runs of two neighbouring rows that touch at a side, and those that do so only at a corner.
    fn meet(&self, above: &Range<usize>, below: &Range<usize>, [sides, corners]: &mut [Pairs; 2]) {
        let (mut a, mut b) = (above.start, below.start);
        while a < above.end && b < below.end {
            let ([a_start, a_end], [b_start, b_end]) = (self.columns[a], self.columns[b]);
            sides.add_if((a_start < b_end) & (b_start < a_end), a, b);
            corners.add_if((a_start == b_end) | (b_start == a_end), a, b);
            (a, b) = (a + usize::from(a_end <= b_end), b + usize::from(b_end <= a_end));
        }
    }

    /// Lists the run at the left edge of one row with that at the right edge of another, or of itself.
    fn meet_across_fold(&self, left: &Range<usize>, right: &Range<usize>, size: usize, pairs: &mut Pairs) {
        if !left.is_empty() && !right.is_empty() {
            let are_at_edges =
                self.columns[left.start][0] == 0 && usize::from(self.columns[right.end - 1][1]) == size;
            pairs.add_if(are_at_edges, left.start, right.end - 1);
        }
    }

    fn add_sizes(&self, all: &mut Vec<u32>) {
        let first = all.len();
        all.extend(self.columns.iter().map(|[start, end]| u32::from(end - start)));
        let sizes = &mut all[first..];
        for (run, &parent) in self.parents.iter().enumerate().rev() {
            sizes[parent as usize] += std::mem::take(&mut sizes[run]);
        }
    }
}

/// A list that grows without a branch, as whether two runs touch is hard to predict.
struct Pairs {
    room: Vec<[u32; 2]>,
    found: usize,
}

impl Pairs {
    #[inline]
    fn add_if(&mut self, is_found: bool, a: usize, b: usize) {
        self.room[self.found] = [a as u32, b as u32];
        self.found += usize::from(is_found);
    }
}

/// The sizes of the clusters whose members touch at a side, and of those that touch at corners too. Zeros lie among
/// them.
pub(super) fn sizes(colours: &[Bitboard]) -> [Vec<u32>; 2] {
    let mut sizes = [Vec::new(), Vec::new()];
    for colour in colours {
        let likely_runs = colour.rows * colour.columns / 4;
        let mut forest =
            Forest { columns: Vec::with_capacity(likely_runs), parents: Vec::with_capacity(likely_runs) };
        let rows: Vec<Range<usize>> = (0..colour.rows).map(|row| forest.add_row(colour.row(row))).collect();
        let mut pairs =
            [(); 2].map(|()| Pairs { room: vec![[0; 2]; 2 * (forest.columns.len() + rows.len())], found: 0 });
        for (above, below) in rows.iter().zip(rows[1..].iter().chain(colour.is_folded.then_some(&rows[0]))) {
            forest.meet(above, below, &mut pairs);
            if colour.is_folded {
                for (left, right, kind) in [(above, above, 0), (above, below, 1), (below, above, 1)] {
                    forest.meet_across_fold(left, right, colour.columns, &mut pairs[kind]);
                }
            }
        }
        for (pairs, sizes) in pairs.iter().zip(&mut sizes) {
            pairs.room[..pairs.found].iter().for_each(|&[a, b]| forest.join(a as usize, b as usize));
            forest.add_sizes(sizes);
        }
    }
    sizes
}
