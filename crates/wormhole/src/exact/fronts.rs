//! Solves with a walk's factors.

use super::dense::{dot, take_multiple};
use super::factorising::factorise;
use super::store::{Front, Store};
use crate::Error;
use crate::chain::Chain;

pub(super) struct Fronts {
    order: Vec<u32>,
    store: Store,
    is_symmetric: bool,
}

/// A front's part of a solve. It takes the values of the pivots, and then of the border.
type Step = fn(&Front, &mut [f64]);

impl Fronts {
    pub fn new(chain: &Chain, threads: usize) -> Result<Self, Error> {
        let (order, store) = factorise(chain, threads)?;
        Ok(Self { order, store, is_symmetric: chain.has_plain_moves() })
    }

    /// Given a reward for a visit to each open cell, the total that a ship can expect from each cell on.
    pub fn accumulate(&self, rewards: &[f64]) -> Vec<f64> {
        match self.is_symmetric {
            true => self.sweep(rewards, solve_l_and_diagonal, solve_l_transposed),
            false => self.sweep(rewards, solve_l, solve_u),
        }
    }

    /// Given the ships that set out from each open cell, their visits to each.
    pub fn visits(&self, ships: &[f64]) -> Vec<f64> {
        match self.is_symmetric {
            true => self.accumulate(ships),
            false => self.sweep(ships, solve_u_transposed, solve_l_transposed),
        }
    }

    /// Takes the values of each front's states through `forward`, and then in reverse order through `back`.
    fn sweep(&self, given: &[f64], forward: Step, back: Step) -> Vec<f64> {
        let mut values: Vec<f64> = self.order.iter().map(|&state| given[state as usize]).collect();
        let mut own = Vec::new();
        let mut take = |front: &Front, step: Step, values: &mut [f64], alters_border: bool| {
            own.clear();
            own.extend_from_slice(&values[front.pivots.clone()]);
            own.extend(front.border.iter().map(|&rank| values[rank as usize]));
            step(front, &mut own);
            let (pivots, border) = own.split_at(front.pivots.len());
            values[front.pivots.clone()].copy_from_slice(pivots);
            if alters_border {
                front.border.iter().zip(border).for_each(|(&rank, &value)| values[rank as usize] = value);
            }
        };
        for front in self.store.fronts() {
            // From a single start, or onto a few ends, most fronts have nothing to pass on.
            if values[front.pivots.clone()].iter().any(|&value| value != 0.0) {
                take(&front, forward, &mut values, true);
            }
        }
        self.store.fronts().rev().for_each(|front| take(&front, back, &mut values, false));
        let mut solved = vec![0.0; values.len()];
        self.order.iter().zip(values).for_each(|(&state, value)| solved[state as usize] = value);
        solved
    }
}

fn solve_l(front: &Front, own: &mut [f64]) {
    for pivot in 0..front.pivots.len() {
        let (done, rest) = own.split_at_mut(pivot + 1);
        take_multiple(rest, front.lower(pivot).1, done[pivot]);
    }
}

fn solve_l_and_diagonal(front: &Front, own: &mut [f64]) {
    solve_l(front, own);
    (0..front.pivots.len()).for_each(|pivot| own[pivot] /= front.lower(pivot).0);
}

fn solve_l_transposed(front: &Front, own: &mut [f64]) {
    for pivot in (0..front.pivots.len()).rev() {
        own[pivot] -= dot(front.lower(pivot).1, &own[pivot + 1..]);
    }
}

fn solve_u(front: &Front, own: &mut [f64]) {
    for column in (0..own.len()).rev() {
        if column < front.pivots.len() {
            own[column] /= front.lower(column).0;
        }
        let (above, rest) = own.split_at_mut(column);
        take_multiple(above, front.upper(column), rest[0]);
    }
}

fn solve_u_transposed(front: &Front, own: &mut [f64]) {
    for column in 0..own.len() {
        own[column] -= dot(front.upper(column), own);
        if column < front.pivots.len() {
            own[column] /= front.lower(column).0;
        }
    }
}
