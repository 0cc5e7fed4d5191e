//! The matrix I − Q of a walk, factorised as LU by the multifrontal method: each piece of the dissection is eliminated
//! in a small dense matrix, and what is left of that is added to its cut's.

use std::ops::Range;

use super::dense::eliminate;
use super::dissection::{self, FEW_FOR_A_THREAD, Piece};
use super::threads::both;
use crate::Error;
use crate::chain::Chain;

/// The factors' part for one piece. States go by their rank in the order of elimination.
pub(super) struct Front {
    pub pivots: Range<usize>,
    /// The later states that the piece and its sides touch, in order.
    pub border: Vec<u32>,
    /// The pivots' columns, with U down to the diagonal and L below it. Then, unless the matrix is symmetric, their rows
    /// of U in the border's columns.
    pub values: Vec<f64>,
}

/// The states in their order of elimination, and the fronts.
pub(super) fn factorise(chain: &Chain, threads: usize) -> Result<(Vec<u32>, Vec<Front>), Error> {
    let (order, pieces) = dissection::order(chain, threads);
    let mut ranks = vec![0; order.len()];
    (0..).zip(&order).for_each(|(rank, &state)| ranks[state as usize] = rank);
    let fronts = Matrix { chain, order: &order, ranks: &ranks }.factorise(&pieces, 0, threads)?.fronts;
    Ok((order, fronts))
}

fn out_of_memory<E>(_: E) -> Error {
    Error::new("there is not enough memory for the exact answer on this map; fly a fleet instead")
}

#[derive(Clone, Copy)]
struct Matrix<'a> {
    chain: &'a Chain,
    order: &'a [u32],
    ranks: &'a [u32],
}

/// One thread's work in hand.
#[derive(Default)]
struct Work {
    fronts: Vec<Front>,
    /// What finished pieces leave for their cuts: each front's number, with its place in `left_over`.
    waiting: Vec<(usize, usize)>,
    left_over: Vec<f64>,
    /// By rank: a state's row in the dense matrix.
    slots: Vec<u32>,
    dense: Vec<f64>,
    /// Moves between ranks, with their chances. The ends are one more state, of the last rank of all.
    moves: Vec<(u32, u32, f64)>,
    members: Vec<u32>,
}

impl Matrix<'_> {
    /// `pieces` are a cut with its sides, or a leaf, and begin at the rank `first`.
    fn factorise(self, pieces: &[Piece], first: usize, threads: usize) -> Result<Work, Error> {
        let states = |pieces: &[Piece]| pieces.iter().map(|piece| piece.states).sum::<usize>();
        let (mut work, mut rest) = (Work { slots: vec![0; self.order.len() + 1], ..Work::default() }, pieces);
        if let [sides @ .., Piece { second_side: Some(second), .. }] = pieces
            && threads > 1
            && states(pieces) > FEW_FOR_A_THREAD
        {
            let (one, other) = sides.split_at(sides.len() - second);
            let (one, other) = both(
                threads,
                |threads| self.factorise(one, first, threads),
                |threads| self.factorise(other, first + states(one), threads),
            );
            for side in [one?, other?] {
                work.fronts.extend(side.fronts);
                work.waiting.push((work.fronts.len() - 1, work.left_over.len()));
                work.left_over.extend(side.left_over);
            }
            rest = &pieces[sides.len()..];
        }
        for piece in rest {
            let first = work.fronts.last().map_or(first, |front| front.pivots.end);
            self.add_front(
                &mut work,
                first..first + piece.states,
                if piece.second_side.is_some() { 2 } else { 0 },
            )?;
        }
        Ok(work)
    }

    /// The moves between a state and later ones.
    fn add_moves(self, rank: u32, moves: &mut Vec<(u32, u32, f64)>) {
        let (state, rank_of) = (self.order[rank as usize], |state: u32| {
            self.ranks.get(state as usize).copied().unwrap_or(self.ranks.len() as u32)
        });
        let out =
            self.chain.ways(state).map(|(to, chance)| (rank_of(to), chance)).filter(|&(to, _)| to > rank);
        if self.chain.has_plain_moves() {
            // Its mirror image, in the lower half.
            moves.extend(out.map(|(to, chance)| (to, rank, chance)));
        } else {
            moves.extend(out.map(|(to, chance)| (rank, to, chance)));
            moves.extend(
                self.chain
                    .ways_to(state)
                    .map(|(from, chance)| (rank_of(from), rank, chance))
                    .filter(|&(from, ..)| from > rank),
            );
        }
    }

    fn add_front(self, work: &mut Work, pivots: Range<usize>, sides: usize) -> Result<(), Error> {
        let Work { fronts, waiting, left_over, slots, dense, moves, members } = work;
        let (is_symmetric, ends, sides) =
            (self.chain.has_plain_moves(), self.order.len(), waiting.len() - sides);
        moves.clear();
        pivots.clone().for_each(|rank| self.add_moves(rank as u32, moves));
        let inherited = waiting[sides..].iter().flat_map(|&(side, _)| fronts[side].border.iter().copied());
        members.clear();
        members.extend(
            inherited
                .chain(moves.iter().map(|&(from, to, _)| from.max(to)))
                .filter(|&rank| (pivots.end..ends).contains(&(rank as usize))),
        );
        members.sort();
        members.dedup();
        let border = members.clone();
        let all = pivots.clone().chain(border.iter().map(|&rank| rank as usize)).chain([ends]);
        (0..).zip(all).for_each(|(slot, rank)| slots[rank] = slot);

        let (count, size) = (pivots.len(), pivots.len() + border.len() + 1);
        // Where a column's entries begin.
        let top = |column: usize| if is_symmetric { column + 1 } else { 0 };
        dense.clear();
        dense.try_reserve(size * size).map_err(out_of_memory)?;
        dense.resize(size * size, 0.0);
        for &(from, to, chance) in moves.iter() {
            dense[slots[to as usize] as usize * size + slots[from as usize] as usize] -= chance;
        }
        for &(side, place) in &waiting[sides..] {
            members.clear();
            members.extend(
                fronts[side].border.iter().map(|&rank| slots[rank as usize]).chain([size as u32 - 1]),
            );
            let mut values = &left_over[place..];
            for (index, &column) in members.iter().enumerate() {
                let (rows, column) = (&members[top(index)..], &mut dense[column as usize * size..][..size]);
                rows.iter().zip(values).for_each(|(&row, value)| column[row as usize] += value);
                values = &values[rows.len()..];
            }
        }
        eliminate(dense, size, count, is_symmetric);

        left_over.truncate(waiting.get(sides).map_or(left_over.len(), |&(_, place)| place));
        waiting.truncate(sides);
        waiting.push((fronts.len(), left_over.len()));
        let (mut values, upper_columns) = (Vec::new(), if is_symmetric { 0 } else { border.len() });
        values.try_reserve_exact(count * (size - 1 + upper_columns)).map_err(out_of_memory)?;
        for (index, column) in dense.chunks_exact(size).enumerate() {
            values.extend_from_slice(
                &column[..if index < count {
                    size - 1
                } else if index < count + upper_columns {
                    count
                } else {
                    0
                }],
            );
            if index >= count {
                left_over.extend_from_slice(&column[top(index).max(count)..]);
            }
        }
        fronts.push(Front { pivots, border, values });
        Ok(())
    }
}
