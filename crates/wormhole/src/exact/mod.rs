//! The exact answer, from the walk's absorbing Markov chain.
//!
//! Let N hold the expected visits to each open cell from each other one. N is symmetric, and applying it
//! to a vector is one solve with the map's Laplacian. With b the chance of stepping onto an exit:
//!
//! | Wanted | Is |
//! |---|---|
//! | visits from the start, v | N applied to the start |
//! | chance of escape, h | N b |
//! | time × escape, g | N h |
//! | time² × escape | N (2g − h) |

mod dissection;
mod laplacian;
mod sum;

use wanderlab_grid::thousands;

use self::laplacian::Laplacian;
use self::sum::sum;
use crate::{Error, Walk};

/// 2⁴⁰⁰. Solving for multiples of it keeps every digit of chances near the smallest float.
const SCALE: f64 = f64::from_bits((1023 + 400) << 52);

/// What a fleet's figures tend to as it grows. Times are in moves.
///
/// ```
/// use wanderlab_wormhole::{Exact, OnAntimatter, Walk};
///
/// let exact = Exact::solve(&Walk::new(&"ES.A".parse()?, OnAntimatter::Explode)?)?;
/// assert!((exact.escape_probability() - 2.0 / 3.0).abs() < 1e-12);
/// # Ok::<(), wanderlab_wormhole::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Exact {
    escape_probability: f64,
    explode_probability: f64,
    /// The mean and standard deviation of the time, given escape.
    escape_moves: Option<(f64, f64)>,
    mean_moves: f64,
    end_probabilities: Vec<f64>,
}

impl Exact {
    /// The most open cells that the start may reach. It is lower in a browser, where a solve stalls the page.
    pub const MAX_CELLS: usize = if cfg!(target_family = "wasm") { 1 << 16 } else { 1 << 22 };

    /// Solves the walk, in one blocking call that takes seconds for a million cells.
    ///
    /// # Errors
    /// At once if the start reaches more than [`Exact::MAX_CELLS`] open cells; or if memory runs out.
    pub fn solve(walk: &Walk) -> Result<Self, Error> {
        let chain = &*walk.0;
        let cells = chain.open.len();
        if cells > Self::MAX_CELLS {
            return Err(Error::new(format!(
                "the start reaches {} open cells, and the exact answer allows at most {}; fly a fleet instead",
                thousands(cells as u64),
                thousands(Self::MAX_CELLS as u64)
            )));
        }
        let laplacian = Laplacian::factorise(chain)?;
        let mut at_start = vec![0.0; cells];
        at_start[chain.start as usize] = SCALE;
        let exits =
            |next: &[u32; 4]| next.iter().filter(|&&to| chain.end(to).is_some_and(|e| e.is_exit)).count();
        let onto_exit = chain.next[..cells].iter().map(|next| exits(next) as f64 / 4.0 * SCALE).collect();
        let [visits, escape] = laplacian.accumulate([at_start, onto_exit])?;

        let mut arrivals = vec![0.0; chain.ends.len()];
        for (next, visits) in chain.next.iter().zip(&visits) {
            for end in next.iter().filter_map(|to| to.checked_sub(chain.first_end())) {
                arrivals[end as usize] += visits / 4.0;
            }
        }
        let arriving = |at_exit| {
            sum(chain.ends.iter().zip(&arrivals).filter(|(end, _)| end.is_exit == at_exit).map(|(_, &a)| a))
        };
        let (escaping, exploding) = (arriving(true), arriving(false));
        // Dividing by the computed total makes a certain end exactly 1.
        let probability = |part: f64| match part / (escaping + exploding) {
            chance if chance >= f64::MIN_POSITIVE => chance.min(1.0),
            _ => 0.0,
        };

        let mean_moves = sum(visits.iter().copied()) / SCALE;
        let escape_moves = if probability(escaping) > 0.0 {
            let weighted = |weights: &[f64]| {
                sum(weights.iter().zip(&escape).map(|(weight, h)| weight * h)) / SCALE / escaping
            };
            let mean = weighted(&visits);
            let [visits_twice] = laplacian.accumulate([visits])?;
            let mean_square = 2.0 * weighted(&visits_twice) - mean;
            // Below this the difference is rounding, not spread.
            let variance =
                Some(mean_square - mean * mean).filter(|&v| v > 1e-14 * mean_square).unwrap_or(0.0);
            Some((mean, variance.sqrt()))
        } else {
            None
        };
        Ok(Self {
            escape_probability: probability(escaping),
            explode_probability: probability(exploding),
            escape_moves,
            mean_moves,
            end_probabilities: arrivals.into_iter().map(probability).collect(),
        })
    }

    /// The chance that a ship escapes. It is 0 if no exit can be reached, and also if the chance is below
    /// what a float holds (about 2e-308): [`Walk::can_escape`] tells which.
    pub fn escape_probability(&self) -> f64 {
        self.escape_probability
    }

    /// The chance that a ship explodes.
    pub fn explode_probability(&self) -> f64 {
        self.explode_probability
    }

    /// The mean time of the ships that escape, or `None` if their chance is 0.
    pub fn mean_escape_moves(&self) -> Option<f64> {
        self.escape_moves.map(|(mean, _)| mean)
    }

    /// The standard deviation of that time.
    pub fn sd_escape_moves(&self) -> Option<f64> {
        self.escape_moves.map(|(_, sd)| sd)
    }

    /// The mean time of all ships, however they end.
    pub fn mean_moves(&self) -> f64 {
        self.mean_moves
    }

    /// The chance of ending on each of [`Walk::ends`].
    pub fn end_probabilities(&self) -> &[f64] {
        &self.end_probabilities
    }
}
