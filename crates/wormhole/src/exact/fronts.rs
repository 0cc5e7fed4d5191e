//! Solves with a walk's factors.

use super::dense::{dot, take_multiple};
use super::factorising::{Front, factorise};
use crate::Error;
use crate::chain::Chain;

pub(super) struct Fronts {
    order: Vec<u32>,
    fronts: Vec<Front>,
    is_symmetric: bool,
}

impl Fronts {
    pub fn new(chain: &Chain, threads: usize) -> Result<Self, Error> {
        let (order, fronts) = factorise(chain, threads)?;
        Ok(Self { order, fronts, is_symmetric: chain.has_plain_moves() })
    }

    /// Given a reward for a visit to each open cell, the total that a ship can expect from each cell on.
    pub fn accumulate(&self, rewards: &[f64]) -> Vec<f64> {
        match self.is_symmetric {
            true => self.sweep(rewards, Front::solve_l_and_diagonal, Front::solve_l_transposed),
            false => self.sweep(rewards, Front::solve_l, Front::solve_u),
        }
    }

    /// Given the ships that set out from each open cell, their visits to each.
    pub fn visits(&self, ships: &[f64]) -> Vec<f64> {
        match self.is_symmetric {
            true => self.accumulate(ships),
            false => self.sweep(ships, Front::solve_u_transposed, Front::solve_l_transposed),
        }
    }

    /// Takes the values of each front's states through `forward`, and then in reverse order through `back`.
    fn sweep(
        &self,
        given: &[f64],
        forward: fn(&Front, &mut [f64]),
        back: fn(&Front, &mut [f64]),
    ) -> Vec<f64> {
        let mut values: Vec<f64> = self.order.iter().map(|&state| given[state as usize]).collect();
        let (fronts, mut own) = (self.fronts.iter().filter(|front| !front.pivots.is_empty()), Vec::new());
        let there = fronts.clone().map(|front| (front, forward));
        for (front, step) in there.chain(fronts.rev().map(|front| (front, back))) {
            let members = front.pivots.clone().chain(front.border.iter().map(|&rank| rank as usize));
            own.clear();
            own.extend(members.clone().map(|rank| values[rank]));
            step(front, &mut own);
            members.zip(&own).for_each(|(rank, &value)| values[rank] = value);
        }
        let mut solved = vec![0.0; values.len()];
        self.order.iter().zip(values).for_each(|(&state, value)| solved[state as usize] = value);
        solved
    }
}

/// Each solve takes the values of the pivots, and then of the border.
impl Front {
    fn solve_l(&self, own: &mut [f64]) {
        for (pivot, column) in self.columns().enumerate() {
            let (done, rest) = own.split_at_mut(pivot + 1);
            take_multiple(rest, &column[pivot + 1..], done[pivot]);
        }
    }

    fn solve_l_and_diagonal(&self, own: &mut [f64]) {
        self.solve_l(own);
        self.columns().enumerate().for_each(|(pivot, column)| own[pivot] /= column[pivot]);
    }

    fn solve_l_transposed(&self, own: &mut [f64]) {
        for (pivot, column) in self.columns().enumerate().rev() {
            own[pivot] -= dot(&own[pivot + 1..], &column[pivot + 1..]);
        }
    }

    fn solve_u(&self, own: &mut [f64]) {
        let (pivots, border) = own.split_at_mut(self.pivots.len());
        self.border_columns().zip(border).for_each(|(column, value)| take_multiple(pivots, column, *value));
        for (pivot, column) in self.columns().enumerate().rev() {
            let value = pivots[pivot] / column[pivot];
            pivots[pivot] = value;
            take_multiple(&mut pivots[..pivot], column, value);
        }
    }

    fn solve_u_transposed(&self, own: &mut [f64]) {
        let (pivots, border) = own.split_at_mut(self.pivots.len());
        for (pivot, column) in self.columns().enumerate() {
            pivots[pivot] = (pivots[pivot] - dot(&pivots[..pivot], column)) / column[pivot];
        }
        self.border_columns().zip(border).for_each(|(column, value)| *value -= dot(pivots, column));
    }

    fn columns(&self) -> std::slice::ChunksExact<'_, f64> {
        let size = self.pivots.len() + self.border.len();
        self.values[..size * self.pivots.len()].chunks_exact(size)
    }

    fn border_columns(&self) -> std::slice::ChunksExact<'_, f64> {
        let count = self.pivots.len();
        self.values[self.values.len() - count * self.border.len()..].chunks_exact(count)
    }
}
