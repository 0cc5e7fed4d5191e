//! How long voyages take, found by following every path at once, move by move.

use super::{SCALE, chance};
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
    /// [`SCALE`] times the chance of being in each state, now and as a spare. It stays 0 for the ends.
    mass: [Vec<f64>; 2],
    /// Each way from an open state onto an end, and whether that is an exit.
    doors: Vec<(u32, bool)>,
    /// By move, from move 0: the scaled chances of having exploded and of having escaped.
    ended: Vec<[f64; 2]>,
}

impl Distribution {
    /// At move 0.
    pub fn new(walk: &Walk) -> Self {
        let chain = &*walk.0;
        let mut mass = [(); 2].map(|()| vec![0.0; chain.next.len()]);
        mass[0][chain.start as usize] = SCALE;
        let ways = (0..chain.first_end()).flat_map(|state| chain.next[state as usize].map(|to| (state, to)));
        let doors = ways.filter_map(|(state, to)| Some((state, chain.end(to)?.is_exit))).collect();
        Self { walk: walk.clone(), mass, doors, ended: vec![[0.0; 2]] }
    }

    /// Follows `moves` more moves.
    pub fn advance(&mut self, moves: u64) {
        let (chain, open) = (&*self.walk.0, self.walk.open_cells());
        for _ in 0..moves {
            let [now, next] = &mut self.mass;
            let mut ending = [0.0; 2];
            self.doors
                .iter()
                .for_each(|&(state, is_exit)| ending[usize::from(is_exit)] += now[state as usize] / 4.0);
            let before = self.ended[self.ended.len() - 1];
            self.ended.push([before[0] + ending[0], before[1] + ending[1]]);
            // The walk is symmetric, so a cell's mass comes from the cells that it leads to.
            for (mass, ways) in next[..open].iter_mut().zip(&chain.next) {
                let [up, down, left, right] = ways.map(|from| now[from as usize]);
                let sum = ((up + down) + (left + right)) / 4.0;
                // Far below any chance that a float can report, and above those that are slow to add.
                *mass = if sum > 1e-290 { sum } else { 0.0 };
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
