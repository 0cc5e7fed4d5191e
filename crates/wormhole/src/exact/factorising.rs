//! The matrix I − Q of a walk, factorised as LU by the multifrontal method: each piece of the dissection is eliminated
//! in a small dense matrix, and what is left of that is added to its cut's.

use std::collections::TryReserveError;
use std::ops::Range;

use super::checkerboard;
use super::dense::Dense;
use super::dissection::{self, FEW_FOR_A_THREAD, Piece};
use super::store::Store;
use super::threads::both;
use crate::Error;
use crate::chain::Chain;

/// The states in their order of elimination, and the fronts.
pub(super) fn factorise(chain: &Chain, threads: usize) -> Result<(Vec<u32>, Store), Error> {
    let (order, pieces) = dissection::order(chain, threads);
    let mut ranks = vec![0; chain.open.len()];
    (0..).zip(&order).for_each(|(rank, &state)| ranks[state as usize] = rank);
    let work =
        Matrix { chain, order: &order, ranks: &ranks }.factorise(&pieces, 0, threads).map_err(|_| {
            Error::new("there is not enough memory for the exact answer on this map; fly a fleet instead")
        })?;
    Ok((order, work.store))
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
    store: Store,
    /// What finished pieces leave for their cuts: where each begins in `left_borders` and in `left_over`.
    waiting: Vec<[usize; 2]>,
    left_borders: Vec<u32>,
    left_over: Vec<f64>,
    /// By rank: a state's row in the dense matrix.
    slots: Vec<u32>,
    dense: Dense,
    /// Moves between ranks, with their chances. The ends are one more state, of the last rank of all.
    moves: Vec<(u32, u32, f64)>,
    border: Vec<u32>,
    rows: Vec<u32>,
}

impl Matrix<'_> {
    /// `pieces` are a cut with its sides, or a leaf, and begin at the rank `first`.
    fn factorise(self, pieces: &[Piece], mut first: usize, threads: usize) -> Result<Work, TryReserveError> {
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
                work.store.append(side.store);
                work.waiting.push([work.left_borders.len(), work.left_over.len()]);
                work.left_borders.extend(side.left_borders);
                work.left_over.extend(side.left_over);
            }
            (rest, first) = (&pieces[sides.len()..], first + states(sides));
        }
        for piece in rest {
            let (pivots, sides) =
                (first..first + piece.states, if piece.second_side.is_some() { 2 } else { 0 });
            first = pivots.end;
            self.assemble(&mut work, pivots.clone(), sides)?;
            work.dense.eliminate(pivots.len());
            if !pivots.is_empty() {
                let values =
                    work.store.add(pivots.clone(), &work.border, work.dense.factors(pivots.len()))?;
                work.dense.write_factors(pivots.len(), values);
            }
            work.waiting.push([work.left_borders.len(), work.left_over.len()]);
            work.left_borders.extend_from_slice(&work.border);
            work.dense.write_rest(pivots.len(), &mut work.left_over);
        }
        Ok(work)
    }

    /// The moves between a state and later ones.
    #[inline(always)]
    fn add_moves(self, rank: u32, moves: &mut Vec<(u32, u32, f64)>) {
        let rank_of = |state: u32| self.ranks.get(state as usize).copied().unwrap_or(self.order.len() as u32);
        let state = self.order[rank as usize];
        if self.chain.has_plain_moves() {
            // Their mirror images, in the lower half. All are written and the later ones kept, which needs no branch.
            let mut kept = moves.len();
            moves.resize(kept + 16, (0, rank, 0.0));
            checkerboard::for_each_way(
                self.chain,
                state,
                #[inline(always)]
                |to, chance| {
                    let to = rank_of(to);
                    moves[kept] = (to, rank, chance);
                    kept += usize::from(to > rank);
                },
            );
            return moves.truncate(kept);
        }
        let out = self.chain.ways(state).map(|(to, chance)| (rank, rank_of(to), chance));
        moves.extend(out.filter(|&(_, to, _)| to > rank));
        let back = self.chain.ways_to(state).map(|(from, chance)| (rank_of(from), rank, chance));
        moves.extend(back.filter(|&(from, ..)| from > rank));
    }

    /// Finds a piece's border, and fills the dense matrix from its own moves and from what its `sides` left.
    fn assemble(self, work: &mut Work, pivots: Range<usize>, sides: usize) -> Result<(), TryReserveError> {
        let Work { waiting, left_borders, left_over, slots, dense, moves, border, rows, .. } = work;
        let (ends, sides) = (self.order.len(), waiting.len() - sides);
        let [borders_kept, values_kept] =
            waiting.get(sides).copied().unwrap_or([left_borders.len(), left_over.len()]);
        moves.clear();
        pivots.clone().for_each(|rank| self.add_moves(rank as u32, moves));
        border.clear();
        let mut meet = |rank: u32| {
            let slot = &mut slots[rank as usize];
            if (pivots.end..ends).contains(&(rank as usize)) && border.get(*slot as usize) != Some(&rank) {
                *slot = border.len() as u32;
                border.push(rank);
            }
        };
        left_borders[borders_kept..].iter().for_each(|&rank| meet(rank));
        moves.iter().for_each(|&(from, to, _)| meet(from.max(to)));
        border.sort_unstable();
        let size = pivots.len() + border.len() + 1;
        slots[pivots.clone()].iter_mut().zip(0..).for_each(|(slot, row)| *slot = row);
        border.iter().zip(pivots.len() as u32..).for_each(|(&rank, row)| slots[rank as usize] = row);
        slots[ends] = size as u32 - 1;

        dense.clear(size, self.chain.has_plain_moves())?;
        for &(from, to, chance) in moves.iter() {
            dense.column_mut(slots[to as usize] as usize)[slots[from as usize] as usize] -= chance;
        }
        for (side, &[first_rank, first_value]) in waiting.iter().enumerate().skip(sides) {
            let end = waiting.get(side + 1).map_or(left_borders.len(), |next| next[0]);
            rows.clear();
            rows.extend(left_borders[first_rank..end].iter().map(|&rank| slots[rank as usize]));
            rows.push(size as u32 - 1);
            dense.add_rest(rows, &left_over[first_value..]);
        }
        waiting.truncate(sides);
        left_borders.truncate(borders_kept);
        left_over.truncate(values_kept);
        Ok(())
    }
}
