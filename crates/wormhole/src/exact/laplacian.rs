//! The walk's matrix, factorised once, and solves with it that are refined to full accuracy.

use faer::dyn_stack::{MemBuffer, MemStack, StackReq};
use faer::perm::PermRef;
use faer::sparse::linalg::cholesky::{
    LltRef, SymbolicCholesky, SymmetricOrdering, factorize_symbolic_cholesky,
};
use faer::sparse::{SparseColMatRef, SymbolicSparseColMatRef};
use faer::{Conj, MatMut, Par, Side};

use super::dissection;
use super::sum::sum;
use crate::{Error, Walk};

/// A correction this small, relative to each value, leaves an error of about its square.
const SETTLED: f64 = 1e-7;
/// Even a corridor of the greatest length gains three digits a step.
const MAX_REFINEMENTS: usize = 12;

/// Four times (I − Q), where Q holds the chances of moving between open cells: each cell's number of ways
/// out on the diagonal, and −1 for each open neighbour. It is symmetric and positive definite.
pub(super) struct Laplacian {
    walk: Walk,
    pattern: SymbolicCholesky<u32>,
    factor: Vec<f64>,
}

pub(super) fn out_of_memory<E>(_: E) -> Error {
    Error::new("there is not enough memory for the exact answer on this map; fly a fleet instead")
}

fn scratch(needed: StackReq) -> Result<MemBuffer, Error> {
    MemBuffer::try_new(needed).map_err(out_of_memory)
}

impl Laplacian {
    pub fn factorise(walk: &Walk) -> Result<Self, Error> {
        let chain = &*walk.0;
        let cells = chain.open.len();
        let (mut starts, mut rows, mut values) = (vec![0u32], Vec::new(), Vec::new());
        for (state, next) in (0..).zip(&chain.next[..cells]) {
            // Up comes before left in reading order, so the rows are sorted.
            for &earlier in next.iter().filter(|&&to| to < state) {
                rows.push(earlier);
                values.push(-1.0);
            }
            rows.push(state);
            values.push(next.iter().filter(|&&to| to != state).count() as f64);
            starts.push(rows.len() as u32);
        }
        let upper = SymbolicSparseColMatRef::new_checked(cells, cells, &starts, None, &rows);

        let (order, _) = dissection::order(chain, 4);
        let rank = dissection::ranks(&order);
        let ordering = SymmetricOrdering::Custom(PermRef::new_checked(&order, &rank, cells));
        let pattern = factorize_symbolic_cholesky(upper, Side::Upper, ordering, Default::default())
            .map_err(out_of_memory)?;

        let mut factor = Vec::new();
        factor.try_reserve_exact(pattern.len_val()).map_err(out_of_memory)?;
        factor.resize(pattern.len_val(), 0.0);
        let mut memory = scratch(pattern.factorize_numeric_llt_scratch::<f64>(Par::Seq, Default::default()))?;
        pattern
            .factorize_numeric_llt(
                &mut factor,
                SparseColMatRef::new(upper, &values),
                Side::Upper,
                Default::default(),
                Par::Seq,
                MemStack::new(&mut memory),
                Default::default(),
            )
            .map_err(|_| Error::new("this map's equations are too delicate to solve; fly a fleet instead"))?;
        Ok(Self { walk: walk.clone(), pattern, factor })
    }

    /// For each of `rewards`, which gives a reward for a visit to each open cell: the total that a ship
    /// can expect from each cell on.
    pub fn accumulate<const K: usize>(&self, rewards: [Vec<f64>; K]) -> Result<[Vec<f64>; K], Error> {
        let cells = self.walk.0.open.len();
        let mut memory = scratch(self.pattern.solve_in_place_scratch::<f64>(K, Par::Seq))?;
        let mut totals = [(); K].map(|()| vec![0.0; cells]);
        let mut corrections: Vec<f64> = rewards.iter().flatten().map(|reward| 4.0 * reward).collect();
        for _ in 0..MAX_REFINEMENTS {
            LltRef::new(&self.pattern, &self.factor).solve_in_place_with_conj(
                Conj::No,
                MatMut::from_column_major_slice_mut(&mut corrections, cells, K),
                Par::Seq,
                MemStack::new(&mut memory),
            );
            let mut settled = true;
            for (total, &correction) in totals.iter_mut().flatten().zip(&corrections) {
                *total += correction;
                // Values at the very bottom of the floats' range have no digits to refine.
                settled &= correction.abs() <= SETTLED * *total + 1e-250;
            }
            if settled {
                return Ok(totals);
            }
            for ((residuals, reward), total) in corrections.chunks_mut(cells).zip(&rewards).zip(&totals) {
                self.residuals(reward, total, residuals);
            }
        }
        Err(Error::new("this map's equations cannot be solved to nine digits; fly a fleet instead"))
    }

    /// What `totals` leave of each cell's equation. Its terms nearly cancel, hence the careful sum.
    fn residuals(&self, rewards: &[f64], totals: &[f64], residuals: &mut [f64]) {
        for (state, residual) in residuals.iter_mut().enumerate() {
            let [up, down, left, right] =
                self.walk.0.next[state].map(|to| totals.get(to as usize).copied().unwrap_or(0.0));
            *residual = sum([up, down, left, right, -4.0 * totals[state], 4.0 * rewards[state]]);
        }
    }
}
