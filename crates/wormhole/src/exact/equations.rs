//! The equations of a walk with no limit on its moves.
//!
//! Let N hold the expected visits to each open cell from each other one. Applying it to a vector is one solve.
//! With b the chance of stepping onto an exit:
//!
//! | Wanted | Is |
//! |---|---|
//! | visits from the start, v | the start's row of N |
//! | chance of escape, h | N b |
//! | mean time | N applied to ones |
//! | time × escape, g | N h |
//! | time² × escape | N (2g − h) |

use super::SCALE;
use super::dissection::FEW_FOR_A_THREAD;
use super::fronts::{Fronts, Wanted};
use super::threads::both;
use crate::chain::Chain;
use crate::{Error, Walk};

pub(super) struct Equations {
    walk: Walk,
    fronts: Fronts,
    threads: usize,
}

impl Equations {
    pub fn factorise(walk: &Walk, threads: usize) -> Result<Self, Error> {
        let threads = if walk.open_cells() > FEW_FOR_A_THREAD { threads } else { 1 };
        Ok(Self { walk: walk.clone(), fronts: Fronts::new(&walk.0, threads)?, threads })
    }

    pub fn chain(&self) -> &Chain {
        &self.walk.0
    }

    /// N applied to each of `rewards`.
    pub fn accumulate<const K: usize>(&self, rewards: [Vec<f64>; K]) -> Result<[Vec<f64>; K], Error> {
        within_range(self.fronts.solve(self.chain(), rewards.map(Wanted::Totals)))
    }

    /// [`SCALE`] times the visits from the start, and N applied to `reward`.
    pub fn visits_and(&self, reward: Vec<f64>) -> Result<[Vec<f64>; 2], Error> {
        let mut start = vec![0.0; reward.len()];
        start[self.chain().start as usize] = SCALE;
        let (visits, totals) = (Wanted::Visits(start), Wanted::Totals(reward));
        if self.threads == 1 {
            return within_range(self.fronts.solve(self.chain(), [visits, totals]));
        }
        let ([visits], [totals]) = both(
            self.threads,
            |_| self.fronts.solve(self.chain(), [visits]),
            |_| self.fronts.solve(self.chain(), [totals]),
        );
        within_range([visits, totals])
    }

    /// [`SCALE`] times each cell's chance of stepping onto an exit, or onto antimatter.
    pub fn onto_end(&self, is_exit: bool) -> Vec<f64> {
        let (chain, mut chances) = (self.chain(), vec![0.0; self.walk.open_cells()]);
        for (end, _) in (chain.first_end()..).zip(&chain.ends).filter(|(_, end)| end.is_exit == is_exit) {
            chain.ways_to(end).for_each(|(from, chance)| chances[from as usize] += chance * SCALE);
        }
        chances
    }

    /// How often each end is reached, given the visits to the open cells.
    pub fn arrivals(&self, visits: &[f64]) -> Vec<f64> {
        let chain = self.chain();
        let arriving =
            |end| chain.ways_to(end).fold(0.0, |sum, (from, chance)| sum + visits[from as usize] * chance);
        (chain.first_end()..chain.states() as u32).map(arriving).collect()
    }
}

/// Below this bound, the square of a time times [`SCALE`] is a float.
fn within_range<const K: usize>(totals: [Vec<f64>; K]) -> Result<[Vec<f64>; K], Error> {
    if totals.iter().flatten().all(|&total| total <= 1e90 * SCALE) {
        return Ok(totals);
    }
    Err(Error::new(
        "these directions hold a ship back for more than 1e90 moves on average, which is too long to work out; \
         even out the weights, or limit the moves",
    )
    .about("directions"))
}
