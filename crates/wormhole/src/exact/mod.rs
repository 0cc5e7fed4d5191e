//! The exact answer, from the walk's absorbing Markov chain.
//!
//! Let N hold the expected visits to each open cell from each other one. N is symmetric, and applying it
//! to a vector is one solve with the map's Laplacian. With b the chance of stepping onto an exit:
//!
//! | Wanted | Is |
//! |---|---|
//! | visits from the start, v | N applied to the start |
//! | chance of escape, h | N b |
//! | mean time | N applied to ones |
//! | time × escape, g | N h |
//! | time² × escape | N (2g − h) |

mod dissection;
mod distribution;
mod fields;
mod laplacian;
mod sum;
mod summary;
mod what_if;

use wanderlab_grid::thousands;

pub use self::distribution::Distribution;
pub use self::fields::{Field, Fields};
use self::laplacian::Laplacian;
pub use self::summary::Exact;
pub use self::what_if::WhatIf;
use crate::walk::Chain;
use crate::{Error, Walk};

/// 2⁴⁰⁰. Solving for multiples of it keeps every digit of chances near the smallest float.
const SCALE: f64 = f64::from_bits((1023 + 400) << 52);

/// A walk's equations, factorised once for every question about it. Each call blocks until it is done.
///
/// ```
/// use wanderlab_wormhole::{Field, OnAntimatter, Position, Solver, Walk};
///
/// let solver = Solver::new(&Walk::new(&"ES.A".parse()?, OnAntimatter::Explode)?)?;
/// let chance = solver.fields()?.get(Field::EscapeProbability, Position::new(0, 2));
/// assert!(chance.is_some_and(|chance| (chance - 1.0 / 3.0).abs() < 1e-12));
/// # Ok::<(), wanderlab_wormhole::Error>(())
/// ```
pub struct Solver {
    walk: Walk,
    laplacian: Laplacian,
}

impl Solver {
    /// Factorises the walk, which takes seconds for a million cells.
    ///
    /// # Errors
    /// At once if the start reaches more than [`Exact::MAX_CELLS`] open cells; or if memory runs out.
    pub fn new(walk: &Walk) -> Result<Self, Error> {
        if walk.open_cells() > Exact::MAX_CELLS {
            let elsewhere = if cfg!(target_family = "wasm") {
                " in a browser (the desktop app allows 64 times as many)"
            } else {
                ""
            };
            return Err(Error::new(format!(
                "the start reaches {} open cells, and the exact answer allows at most {}{elsewhere}; fly a fleet instead",
                thousands(walk.open_cells() as u64),
                thousands(Exact::MAX_CELLS as u64)
            )));
        }
        Ok(Self { walk: walk.clone(), laplacian: Laplacian::factorise(walk)? })
    }

    fn chain(&self) -> &Chain {
        &self.walk.0
    }

    /// [`SCALE`] for a visit to the start.
    fn at_start(&self) -> Vec<f64> {
        let mut reward = vec![0.0; self.walk.open_cells()];
        reward[self.chain().start as usize] = SCALE;
        reward
    }

    /// [`SCALE`] times each cell's chance of stepping onto an exit, or onto antimatter.
    fn onto_end(&self, is_exit: bool) -> Vec<f64> {
        let chain = self.chain();
        let ways = |next: &[u32; 4]| {
            next.iter().filter(|&&to| chain.end(to).is_some_and(|end| end.is_exit == is_exit)).count()
        };
        chain.next[..chain.open.len()].iter().map(|next| ways(next) as f64 / 4.0 * SCALE).collect()
    }
}

/// `part` of `whole`, as a chance. Dividing by a computed whole makes a certain end exactly 1.
fn chance(part: f64, whole: f64) -> f64 {
    match part / whole {
        chance if chance >= f64::MIN_POSITIVE => chance.min(1.0),
        _ => 0.0,
    }
}
