//! The matrix I − Q of any walk, factorised as LU by the multifrontal method.
//!
//! Under drift a chance can be 10⁻³⁰⁰ and a time 10⁸⁰, which no ordinary elimination gets right. So each pivot
//! is found as the sum of the chances of leaving its cell, and never by subtraction (the method of Grassmann,
//! Taksar and Heyman). Every other sum has terms of one sign too, and so every result keeps its digits.

use std::ops::Range;

use faer::linalg::matmul::matmul;
use faer::linalg::triangular_solve::{solve_lower_triangular_in_place, solve_unit_lower_triangular_in_place};
use faer::reborrow::{Reborrow, ReborrowMut};
use faer::{Accum, MatMut, Par};

use super::dissection;
use super::laplacian::out_of_memory;
use crate::Error;
use crate::chain::Chain;

const LEAF: usize = 12;
/// The pivots between two updates of a front.
const BLOCK: usize = 32;

/// The factors' part for one piece. States go by their rank in the order of elimination.
struct Front {
    pivots: Range<usize>,
    /// The later states that the piece and its sides touch, in order.
    border: Vec<u32>,
    /// The pivots' columns, which hold L below the diagonal, and then their rows of U in the border's columns.
    values: Vec<f64>,
}

pub(super) struct Fronts {
    order: Vec<u32>,
    fronts: Vec<Front>,
}

impl Fronts {
    pub fn factorise(chain: &Chain) -> Result<Self, Error> {
        let (order, pieces) = dissection::order(chain, LEAF);
        let (ranks, mut fronts) = (dissection::ranks(&order), Vec::<Front>::with_capacity(pieces.len()));
        // What finished pieces leave for their cuts: each front's number, with its place in `left_over`.
        let (mut waiting, mut left_over) = (Vec::<(usize, usize)>::new(), Vec::new());
        let (mut slots, mut matrix, mut entries) = (vec![0; order.len()], Vec::new(), Vec::new());
        for piece in pieces {
            let first = fronts.last().map_or(0, |front| front.pivots.end);
            let pivots = first..first + piece.states;
            let sides = waiting.split_off(waiting.len() - if piece.is_cut { 2 } else { 0 });
            entries.clear();
            pivots.clone().for_each(|rank| add_entries(chain, order[rank], &ranks, &mut entries));

            let touched = entries.iter().flat_map(|&(from, to, _)| [Some(from), to]).flatten();
            let inherited = sides.iter().flat_map(|&(side, _)| fronts[side].border.iter().copied());
            let mut border: Vec<u32> =
                inherited.chain(touched).filter(|&rank| rank as usize >= pivots.end).collect();
            border.sort();
            border.dedup();
            let members = pivots.clone().chain(border.iter().map(|&rank| rank as usize));
            members.enumerate().for_each(|(slot, rank)| slots[rank] = slot);

            // By columns. One more than the rows holds the chance of ending.
            let (count, size) = (pivots.len(), pivots.len() + border.len());
            matrix.clear();
            matrix.try_reserve(size * (size + 1)).map_err(out_of_memory)?;
            matrix.resize(size * (size + 1), 0.0);
            for &(from, to, chance) in &entries {
                matrix[to.map_or(size, |to| slots[to as usize]) * size + slots[from as usize]] -= chance;
            }
            for &(side, place) in &sides {
                let rows: Vec<usize> = fronts[side].border.iter().map(|&rank| slots[rank as usize]).collect();
                let columns = left_over[place..].chunks(rows.len().max(1)).zip(rows.iter().chain([&size]));
                for (values, &column) in columns {
                    let column = &mut matrix[column * size..][..size];
                    rows.iter().zip(values).for_each(|(&row, value)| column[row] += value);
                }
            }
            eliminate(MatMut::from_column_major_slice_mut(&mut matrix, size, size + 1), count);

            let mut values = Vec::new();
            values.try_reserve_exact(count * (size + border.len())).map_err(out_of_memory)?;
            values.extend(&matrix[..count * size]);
            left_over.truncate(sides.first().map_or(left_over.len(), |&(_, place)| place));
            waiting.push((fronts.len(), left_over.len()));
            for column in count..=size {
                let (upper, rest) = matrix[column * size..][..size].split_at(count);
                values.extend(if column < size { upper } else { &[] });
                left_over.extend_from_slice(rest);
            }
            fronts.push(Front { pivots, border, values });
        }
        Ok(Self { order, fronts })
    }

    /// Given a reward for a visit to each open cell, the total that a ship can expect from each cell on.
    pub fn accumulate(&self, rewards: &[f64]) -> Vec<f64> {
        let forward = |front: &Front, own: &mut [f64]| {
            for (pivot, column) in front.columns().enumerate() {
                let (done, rest) = own.split_at_mut(pivot + 1);
                take_multiple(rest, &column[pivot + 1..], done[pivot]);
            }
        };
        self.sweep(rewards, forward, |front, own| {
            let (pivots, border) = own.split_at_mut(front.pivots.len());
            front
                .border_columns()
                .zip(border)
                .for_each(|(column, value)| take_multiple(pivots, column, *value));
            for (pivot, column) in front.columns().enumerate().rev() {
                let value = pivots[pivot] / column[pivot];
                pivots[pivot] = value;
                take_multiple(&mut pivots[..pivot], column, value);
            }
        })
    }

    /// Given the ships that set out from each open cell, their visits to each.
    pub fn visits(&self, ships: &[f64]) -> Vec<f64> {
        let forward = |front: &Front, own: &mut [f64]| {
            let (pivots, border) = own.split_at_mut(front.pivots.len());
            for (pivot, column) in front.columns().enumerate() {
                pivots[pivot] = (pivots[pivot] - dot(&pivots[..pivot], column)) / column[pivot];
            }
            front.border_columns().zip(border).for_each(|(column, value)| *value -= dot(pivots, column));
        };
        self.sweep(ships, forward, |front, own| {
            for (pivot, column) in front.columns().enumerate().rev() {
                own[pivot] -= dot(&own[pivot + 1..], &column[pivot + 1..]);
            }
        })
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

impl Front {
    fn columns(&self) -> std::slice::ChunksExact<'_, f64> {
        let size = self.pivots.len() + self.border.len();
        self.values[..size * self.pivots.len()].chunks_exact(size)
    }

    fn border_columns(&self) -> std::slice::ChunksExact<'_, f64> {
        let count = self.pivots.len();
        self.values[self.values.len() - count * self.border.len()..].chunks_exact(count)
    }
}

/// The moves between `state` and later ones, and onto ends: from, to and the chance.
fn add_entries(chain: &Chain, state: u32, ranks: &[u32], entries: &mut Vec<(u32, Option<u32>, f64)>) {
    let rank = ranks[state as usize];
    let out = chain.ways(state).map(|(to, chance)| (rank, ranks.get(to as usize).copied(), chance));
    entries.extend(out.filter(|(_, to, _)| to.is_none_or(|to| to > rank)));
    let into = chain.ways_to(state).map(|(from, chance)| (ranks[from as usize], Some(rank), chance));
    entries.extend(into.filter(|&(from, ..)| from > rank));
}

/// Factorises the first `pivots` rows and columns, and updates the rest. What the diagonal held is ignored.
fn eliminate(mut matrix: MatMut<f64>, pivots: usize) {
    for first in (0..pivots).step_by(BLOCK) {
        let count = BLOCK.min(pivots - first);
        let (mut block, mut right, mut below, rest) =
            matrix.rb_mut().get_mut(first.., first..).split_at_mut(count, count);
        let mut beyond = [0.0; BLOCK];
        for column in right.rb().col_iter() {
            beyond.iter_mut().zip(column.iter()).for_each(|(sum, value)| *sum += value);
        }
        for pivot in 0..count {
            let leaving = -(pivot + 1..count).fold(beyond[pivot], |sum, column| sum + block[(pivot, column)]);
            block[(pivot, pivot)] = leaving;
            for row in pivot + 1..count {
                let multiple = block[(row, pivot)] / leaving;
                block[(row, pivot)] = multiple;
                beyond[row] -= multiple * beyond[pivot];
                (pivot + 1..count)
                    .for_each(|column| block[(row, column)] -= multiple * block[(pivot, column)]);
            }
        }
        solve_unit_lower_triangular_in_place(block.rb(), right.rb_mut(), Par::Seq);
        solve_lower_triangular_in_place(block.rb().transpose(), below.rb_mut().transpose_mut(), Par::Seq);
        matmul(rest, Accum::Add, below.rb(), right.rb(), -1.0, Par::Seq);
    }
}

fn take_multiple(from: &mut [f64], column: &[f64], multiple: f64) {
    from.iter_mut().zip(column).for_each(|(value, entry)| *value -= entry * multiple);
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
