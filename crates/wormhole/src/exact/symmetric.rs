//! The elimination of `dense`, for a matrix of which only the lower half is kept. What lies above is never read as a number.

use faer::linalg::matmul::matmul;
use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::{Accum, MatMut, MatRef, Par};

use super::dense::{Dense, ROWS_AT_ONCE};
use super::vectors::total;

/// Up to so many pivots, and up to this size, plain loops are quicker than a library's kernels.
const FEW_PIVOTS: usize = 8;
const SMALL: usize = 48;

impl Dense {
    pub fn eliminate_symmetric(&mut self, pivots: usize) {
        if self.size <= SMALL {
            self.eliminate_plainly(0, pivots, self.size - 1);
        } else {
            self.factorise(0, pivots);
            self.update_columns(0, pivots, self.size);
        }
    }

    /// Each half of the columns in turn, so that most of the work is in large products.
    fn factorise(&mut self, first: usize, end: usize) {
        if end - first <= FEW_PIVOTS {
            return self.eliminate_plainly(first, end, end);
        }
        let middle = first + ((end - first) / 2).next_multiple_of(ROWS_AT_ONCE);
        self.factorise(first, middle);
        self.update_columns(first, middle, end);
        self.factorise(middle, end);
    }

    /// Factorises the columns `first..middle`, and takes them out of `middle..end`.
    fn eliminate_plainly(&mut self, first: usize, middle: usize, end: usize) {
        self.scaled.resize(self.scaled.len().max(SMALL), 0.0);

        for index in first..end {
            self.update_column(index, first, index.min(middle));
            if index < middle {
                let column = self.column_mut(index);
                let leaving = -total(&column[index + 1..]);
                column[index] = leaving;
                let (fours, rest) = column[index + 1..].as_chunks_mut::<4>();
                fours.iter_mut().for_each(|four| *four = four.map(|entry| entry / leaving));
                rest.iter_mut().for_each(|entry| *entry /= leaving);
            }
        }
    }

    /// Takes the pivots `first..end` out of one later column.
    #[inline(always)]
    fn update_column(&mut self, column: usize, first: usize, end: usize) {
        let (done, target) = self.entries.split_at_mut(column * self.stride);
        let (stride, multiples) = (self.stride, &mut self.scaled[..end - first]);
        let pivots = (first..end).map(|pivot| &done[pivot * stride..][..stride]);
        for (multiple, (entries, pivot)) in multiples.iter_mut().zip(pivots.clone().zip(first..)) {
            *multiple = entries[pivot] * entries[column];
        }
        let top = (column + 1) / ROWS_AT_ONCE * ROWS_AT_ONCE;
        let (long, short) = target[top..self.stride].as_chunks_mut::<{ 2 * ROWS_AT_ONCE }>();
        for (rows, top) in long.iter_mut().zip((top..).step_by(2 * ROWS_AT_ONCE)) {
            take_multiples(rows, top, pivots.clone(), multiples);
        }
        if let Some(rows) = short.first_chunk_mut::<ROWS_AT_ONCE>() {
            take_multiples(rows, self.stride - ROWS_AT_ONCE, pivots, multiples);
        }
    }

    /// Takes the pivots `first..middle` out of the columns `middle..end`.
    fn update_columns(&mut self, first: usize, middle: usize, end: usize) {
        let (size, stride, width) = (self.size, self.stride, end - middle);
        let (done, later) = self.entries.split_at_mut(middle * stride);
        // U is the diagonal times the transpose of L.
        self.scaled.clear();
        for (pivot, column) in done.chunks_exact(stride).enumerate().skip(first) {
            self.scaled.extend(column[middle..end].iter().map(|entry| entry * column[pivot]));
        }
        let upper = MatRef::from_column_major_slice(&self.scaled, width, middle - first).transpose();
        let lower = MatRef::from_column_major_slice(done, stride, middle).get(middle..size, first..);
        let target = MatMut::from_column_major_slice_mut(&mut later[..width * stride], stride, width)
            .get_mut(middle..size, ..);
        if end < size {
            matmul(target, Accum::Add, lower, upper, -1.0, Par::Seq);
        } else {
            let (half, whole) = (BlockStructure::TriangularLower, BlockStructure::Rectangular);
            triangular::matmul(target, half, Accum::Add, lower, whole, upper, whole, -1.0, Par::Seq);
        }
    }
}

/// The sums stay in registers.
#[inline(always)]
fn take_multiples<'a, const ROWS: usize>(
    rows: &mut [f64; ROWS],
    top: usize,
    columns: impl Iterator<Item = &'a [f64]>,
    multiples: &[f64],
) {
    let mut sums = *rows;
    for (column, multiple) in columns.zip(multiples) {
        let entries = &column[top..top + ROWS];
        (0..ROWS).for_each(|row| sums[row] -= entries[row] * multiple);
    }
    *rows = sums;
}
