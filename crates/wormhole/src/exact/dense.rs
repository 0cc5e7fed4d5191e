//! Gaussian elimination in which nothing is ever subtracted (the method of Grassmann, Taksar and Heyman).
//!
//! Under drift a chance can be 10⁻³⁰⁰ and a time 10⁸⁰, which no ordinary elimination gets right. Here each pivot
//! is the sum of the chances of leaving its cell. Every other sum has terms of one sign too, so all keep their digits.

use faer::linalg::matmul::triangular::{BlockStructure, matmul};
use faer::linalg::triangular_solve::{solve_lower_triangular_in_place, solve_unit_lower_triangular_in_place};
use faer::reborrow::{Reborrow, ReborrowMut};
use faer::{Accum, MatMut, Par};

/// The pivots between two updates of the rest.
const BLOCK: usize = 32;
/// Up to this size, plain loops are quicker than a library's kernels.
const SMALL: usize = 40;

/// Factorises the first `pivots` rows and columns of a square matrix, stored by columns, and updates the rest. Its
/// last column holds the chances of ending, and its diagonal is ignored. Of a symmetric one, only the lower half counts.
pub(super) fn eliminate(matrix: &mut [f64], size: usize, pivots: usize, is_symmetric: bool) {
    if is_symmetric && size <= SMALL {
        return eliminate_small(matrix, size, pivots);
    }
    let mut matrix = MatMut::from_column_major_slice_mut(matrix, size, size);
    for first in (0..pivots).step_by(BLOCK) {
        let count = BLOCK.min(pivots - first);
        let (mut block, mut right, mut below, rest) =
            matrix.rb_mut().get_mut(first.., first..).split_at_mut(count, count);
        let mut own = [[0.0; BLOCK]; BLOCK];
        let mut beyond = [0.0; BLOCK];
        for row in 0..count {
            for column in 0..count {
                own[row][column] =
                    if is_symmetric && column > row { block[(column, row)] } else { block[(row, column)] };
            }
            beyond[row] =
                if is_symmetric { below.rb().col(row).sum() } else { right.rb().row(row).iter().sum() };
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
        if is_symmetric {
            // U is the diagonal times the transpose of L.
            for column in 0..right.ncols() {
                (0..count).for_each(|row| right[(row, column)] = own[row][row] * below[(column, row)]);
            }
        } else {
            solve_unit_lower_triangular_in_place(block.rb(), right.rb_mut(), Par::Seq);
        }
        let (whole, updated) = (
            BlockStructure::Rectangular,
            if is_symmetric { BlockStructure::TriangularLower } else { BlockStructure::Rectangular },
        );
        matmul(rest, updated, Accum::Add, below.rb(), whole, right.rb(), whole, -1.0, Par::Seq);
    }
}

fn eliminate_small(matrix: &mut [f64], size: usize, pivots: usize) {
    for pivot in 0..pivots {
        let (column, later) = matrix[pivot * size..].split_at_mut(size);
        let leaving = -column[pivot + 1..].iter().sum::<f64>();
        column[pivot] = leaving;
        for (row, other) in (pivot + 1..size).zip(later.chunks_exact_mut(size)) {
            if column[row] != 0.0 {
                column[row] /= leaving;
                take_multiple(&mut other[row + 1..], &column[row + 1..], column[row]);
            }
        }
    }
}

#[inline(always)]
pub(super) fn take_multiple(from: &mut [f64], column: &[f64], multiple: f64) {
    from.iter_mut().zip(column).for_each(|(value, entry)| *value -= entry * multiple);
}

/// Four sums side by side, so that none waits for another.
#[inline(always)]
pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b[..a.len()].as_chunks::<4>());
    let sums = a
        .iter()
        .zip(b)
        .fold([0.0; 4], |sums, (a, b)| [0, 1, 2, 3].map(|lane| sums[lane] + a[lane] * b[lane]));
    a_rest.iter().zip(b_rest).fold(sums.iter().sum(), |sum, (a, b)| sum + a * b)
}
