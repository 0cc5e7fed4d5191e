//! How long voyages take, found by following every path at once, move by move.

use super::limited::spread;
use super::{NEGLIGIBLE, SCALE, chance};
use crate::Walk;

/// The chance that a voyage has ended by each move so far.
///
/// A move costs one unit of work for each open cell, and 16 bytes. The caller decides how far to go.
///
/// ```
/// use wanderlab_wormhole::{Distribution, OnAntimatter, Walk};
///
/// let mut times = Distribution::new(&Walk::new(&"SE".parse()?, OnAntimatter::Explode)?);
/// times.advance(2);
/// assert_eq!(times.escaped_within(2), Some(7.0 / 16.0));
/// # Ok::<(), wanderlab_wormhole::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Distribution {
    walk: Walk,
    /// [`SCALE`] times the chance of being in each state, now and as a spare.
    mass: [Vec<f64>; 2],
    /// Each way from an open state onto an end, with its chance and whether that is an exit.
    doors: Vec<(u32, f64, bool)>,
    /// By move, from move 0: the scaled chances of having exploded and of having escaped.
    ended: Vec<[f64; 2]>,
}

impl Distribution {
    /// At move 0.
    pub fn new(walk: &Walk) -> Self {
        let chain = &*walk.0;
        let mut mass = [(); 2].map(|()| vec![0.0; chain.states()]);
        mass[0][chain.start as usize] = SCALE;
        let ends = (chain.first_end()..).zip(&chain.ends);
        let doors = ends
            .flat_map(|(state, end)| chain.ways_to(state).map(|(from, chance)| (from, chance, end.is_exit)))
            .collect();
        Self { walk: walk.clone(), mass, doors, ended: vec![[0.0; 2]] }
    }

    /// Follows `moves` more moves.
    pub fn advance(&mut self, moves: u64) {
        let (chain, open) = (&*self.walk.0, self.walk.open_cells());
        for _ in 0..moves {
            let is_in_time = chain.max_moves.is_none_or(|limit| self.moves() < limit);
            let ([now, next], mut ending) = (&mut self.mass, [0.0; 2]);
            for &(state, chance, is_exit) in self.doors.iter().filter(|_| is_in_time) {
                ending[usize::from(is_exit)] += now[state as usize] * chance;
            }
            let before = self.ended[self.ended.len() - 1];
            self.ended.push([before[0] + ending[0], before[1] + ending[1]]);
            if !chain.has_plain_moves() {
                spread(chain, now, next);
            }
            // Plain moves are symmetric, so a cell's mass comes from the cells that it leads to.
            for (mass, ways) in next[..open].iter_mut().zip(&chain.next) {
                let [up, down, left, right] = ways.map(|from| now[from as usize]);
                let sum = ((up + down) + (left + right)) / 4.0;
                *mass = if sum > NEGLIGIBLE { sum } else { 0.0 };
            }
            self.mass.swap(0, 1);
        }
    }

    /// The moves followed so far.
    pub fn moves(&self) -> u64 {
        self.ended.len() as u64 - 1
    }

    /// The chance that a ship escapes in at most `moves`, or `None` past [`Distribution::moves`].
    pub fn escaped_within(&self, moves: u64) -> Option<f64> {
        self.ended.get(usize::try_from(moves).ok()?).map(|ended| chance(ended[1], SCALE))
    }

    /// The same for exploding.
    pub fn exploded_within(&self, moves: u64) -> Option<f64> {
        self.ended.get(usize::try_from(moves).ok()?).map(|ended| chance(ended[0], SCALE))
    }
}
