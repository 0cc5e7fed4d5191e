//! Gaussian elimination in which nothing is ever subtracted (the method of Grassmann, Taksar and Heyman).
//!
//! Under drift a chance can be 10⁻³⁰⁰ and a time 10⁸⁰, which no ordinary elimination gets right. Here each pivot
//! is the sum of the chances of leaving its cell. Every other sum has terms of one sign too, so all keep their digits.

use std::collections::TryReserveError;

use faer::linalg::matmul::matmul;
use faer::linalg::triangular_solve::{solve_lower_triangular_in_place, solve_unit_lower_triangular_in_place};
use faer::reborrow::{Reborrow, ReborrowMut};
use faer::{Accum, MatMut, Par};

use super::store::triangle;
use super::vectors::{add, take_multiple};

/// The pivots between two updates of the rest.
const BLOCK: usize = 32;
/// A column is padded to a multiple of this.
pub(super) const ROWS_AT_ONCE: usize = 4;
/// From this many rows, those that follow on are worth adding as runs.
const LONG: usize = 48;

/// A square matrix, stored by columns. Its last state stands for the ends, and its diagonal is ignored.
#[derive(Default)]
pub(super) struct Dense {
    pub entries: Vec<f64>,
    pub size: usize,
    pub stride: usize,
    is_symmetric: bool,
    /// Room for a copy of some entries.
    pub scaled: Vec<f64>,
    runs: Vec<(usize, usize)>,
}

impl Dense {
    pub fn clear(&mut self, size: usize, is_symmetric: bool) -> Result<(), TryReserveError> {
        (self.size, self.stride, self.is_symmetric) =
            (size, size.next_multiple_of(ROWS_AT_ONCE), is_symmetric);
        let (entries, old) = (size * self.stride, self.entries.len());
        if entries > old {
            self.entries.try_reserve_exact(entries - old)?;
            self.entries.resize(entries, 0.0);
        }
        if is_symmetric && size >= LONG {
            let columns = self.entries[..entries].chunks_exact_mut(self.stride).enumerate();
            columns.for_each(|(index, column)| column[index..].fill(0.0));
        } else {
            self.entries[..entries].fill(0.0);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn column_mut(&mut self, column: usize) -> &mut [f64] {
        &mut self.entries[column * self.stride..][..self.size]
    }

    fn columns(&self) -> impl Iterator<Item = (usize, &[f64])> {
        (0..self.size).zip(self.entries.chunks_exact(self.stride).map(|column| &column[..self.size]))
    }

    /// Where a column's entries begin.
    #[inline(always)]
    fn top(&self, column: usize) -> usize {
        if self.is_symmetric { column + 1 } else { 0 }
    }

    /// How many values [`Self::write_factors`] writes.
    pub fn factors(&self, pivots: usize) -> usize {
        let lower = pivots * (self.size - 1) - triangle(pivots);
        if self.is_symmetric { lower } else { 2 * lower - pivots }
    }

    /// As a front keeps them.
    pub fn write_factors(&self, pivots: usize, values: &mut Vec<f64>) {
        for (pivot, column) in self.columns().take(pivots) {
            values.extend_from_slice(&column[pivot..self.size - 1]);
        }
        for (index, column) in self.columns().take(if self.is_symmetric { 0 } else { self.size - 1 }) {
            values.extend_from_slice(&column[..index.min(pivots)]);
        }
    }

    /// What is left once the pivots are eliminated.
    pub fn write_rest(&self, pivots: usize, values: &mut Vec<f64>) {
        for (index, column) in self.columns().skip(pivots) {
            values.extend_from_slice(&column[self.top(index).max(pivots)..]);
        }
    }

    /// Adds what another wrote as its rest, whose states are these `rows` here.
    pub fn add_rest(&mut self, rows: &[u32], mut values: &[f64]) {
        let mut runs = std::mem::take(&mut self.runs);
        runs.clear();
        if rows.len() >= LONG {
            runs.extend(
                rows.chunk_by(|a, b| a + 1 == *b).map(|run| (run[0] as usize, run[0] as usize + run.len())),
            );
        }
        for (index, &column) in rows.iter().enumerate() {
            let (rows, top) = (&rows[self.top(index)..], self.top(column as usize));
            let column = self.column_mut(column as usize);
            let mut own;
            (own, values) = values.split_at(rows.len());
            if runs.is_empty() {
                rows.iter().zip(own).for_each(|(&row, value)| column[row as usize] += value);
            }
            for &(first, end) in runs.iter().filter(|&&(_, end)| end > top) {
                let entries = &mut column[first.max(top)..end];
                add(entries, own);
                own = &own[entries.len()..];
            }
        }
        self.runs = runs;
    }

    /// Factorises the first rows and columns, and updates the rest.
    pub fn eliminate(&mut self, pivots: usize) {
        if self.is_symmetric {
            return self.eliminate_symmetric(pivots);
        }
        let entries = &mut self.entries[..self.stride * self.size];
        let mut matrix =
            MatMut::from_column_major_slice_mut(entries, self.stride, self.size).get_mut(..self.size, ..);
        for first in (0..pivots).step_by(BLOCK) {
            let count = BLOCK.min(pivots - first);
            let (mut block, mut right, mut below, rest) =
                matrix.rb_mut().get_mut(first.., first..).split_at_mut(count, count);
            let mut own = [[0.0; BLOCK]; BLOCK];
            let mut beyond = [0.0; BLOCK];
            for row in 0..count {
                (0..count).for_each(|column| own[row][column] = block[(row, column)]);
                beyond[row] = right.rb().row(row).iter().sum();
            }
            for pivot in 0..count {
                let (above, later) = own[..count].split_at_mut(pivot + 1);
                let leaving = -(beyond[pivot] + above[pivot][pivot + 1..count].iter().sum::<f64>());
                above[pivot][pivot] = leaving;
                for (row, values) in (pivot + 1..).zip(later) {
                    values[pivot] /= leaving;
                    let multiple = values[pivot];
                    beyond[row] -= multiple * beyond[pivot];
                    take_multiple(&mut values[pivot + 1..count], &above[pivot][pivot + 1..], multiple);
                }
            }
            (0..count).for_each(|column| (0..count).for_each(|row| block[(row, column)] = own[row][column]));
            solve_lower_triangular_in_place(block.rb().transpose(), below.rb_mut().transpose_mut(), Par::Seq);
            solve_unit_lower_triangular_in_place(block.rb(), right.rb_mut(), Par::Seq);
            matmul(rest, Accum::Add, below.rb(), right.rb(), -1.0, Par::Seq);
        }
    }
}
