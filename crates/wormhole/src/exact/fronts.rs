//! Solves with a walk's factors.

use super::checkerboard;
use super::factorising::factorise;
use super::store::{Front, Store};
use super::vectors::{dot, take_multiple};
use crate::Error;
use crate::chain::Chain;

pub(super) struct Fronts {
    order: Vec<u32>,
    store: Store,
    is_symmetric: bool,
}

/// What to solve for, from a value for each open cell.
pub(super) enum Wanted {
    /// Given a reward for a visit to each, the total that a ship can expect from each cell on.
    Totals(Vec<f64>),
    /// Given the ships that set out from each, their visits to each.
    Visits(Vec<f64>),
}

/// A front's part of a solve. It takes the values of the pivots, and then of the border.
type Step = fn(&Front, &mut [f64]);

impl Fronts {
    pub fn new(chain: &Chain, threads: usize) -> Result<Self, Error> {
        let (order, store) = factorise(chain, threads)?;
        Ok(Self { order, store, is_symmetric: chain.has_plain_moves() })
    }

    /// Solves for each of `wanted` in one pass, since reading the factors is most of the work.
    pub fn solve<const K: usize>(&self, chain: &Chain, wanted: [Wanted; K]) -> [Vec<f64>; K] {
        let mut sweeps = wanted.map(|wanted| {
            let (mut given, steps): (_, [Step; 2]) = match wanted {
                Wanted::Totals(given) | Wanted::Visits(given) if self.is_symmetric => {
                    (given, [solve_l_and_diagonal, solve_l_transposed])
                }
                Wanted::Totals(rewards) => (rewards, [solve_l, solve_u]),
                Wanted::Visits(ships) => (ships, [solve_u_transposed, solve_l_transposed]),
            };
            checkerboard::hand_on(chain, &mut given);
            (self.order.iter().map(|&state| given[state as usize]).collect(), steps, given)
        });
        self.sweep(&mut sweeps);
        sweeps.map(|(values, _, mut solved)| {
            self.order.iter().zip(values).for_each(|(&state, value)| solved[state as usize] = value);
            checkerboard::fill_in(chain, &mut solved);
            solved
        })
    }

    /// Takes the values of each front's states through the first step, and then in reverse order through the second.
    fn sweep(&self, sweeps: &mut [(Vec<f64>, [Step; 2], Vec<f64>)]) {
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
            for (values, [forward, _], _) in sweeps.iter_mut() {
                // From a single start, or onto a few ends, most fronts have nothing to pass on.
                if values[front.pivots.clone()].iter().any(|&value| value != 0.0) {
                    take(&front, *forward, values, true);
                }
            }
        }
        for front in self.store.fronts().rev() {
            sweeps.iter_mut().for_each(|(values, [_, back], _)| take(&front, *back, values, false));
        }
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
