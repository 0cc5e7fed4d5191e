//! The answers for a ship at the start.

use super::equations::Equations;
use super::sum::sum;
use super::{Method, SCALE, Solver, chance};
use crate::{Error, Walk};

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
    pub(super) escape_probability: f64,
    pub(super) explode_probability: f64,
    pub(super) timeout_probability: f64,
    /// The mean and standard deviation of the time, given escape.
    pub(super) escape_moves: Option<(f64, f64)>,
    pub(super) mean_moves: f64,
    pub(super) end_probabilities: Vec<f64>,
}

impl Exact {
    /// The most open cells that the start may reach. It is lower in a browser, where a solve stalls the page.
    pub const MAX_CELLS: usize = if cfg!(target_family = "wasm") { 1 << 16 } else { 1 << 22 };

    /// Solves the walk in one blocking call. To ask more of it, use a [`Solver`].
    ///
    /// # Errors
    /// As [`Solver::new`].
    pub fn solve(walk: &Walk) -> Result<Self, Error> {
        Solver::new(walk)?.exact()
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

    /// The chance that a ship is still flying at [`Settings::max_moves`](crate::Settings::max_moves).
    pub fn timeout_probability(&self) -> f64 {
        self.timeout_probability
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

impl Solver {
    /// The answers for a ship at the start.
    ///
    /// # Errors
    /// If memory runs out, or the directions hold a ship back for more than 10⁹⁰ moves.
    pub fn exact(&self) -> Result<Exact, Error> {
        match &self.method {
            Method::Solved(equations) => equations.exact(),
            Method::Followed(followed) => Ok(followed.exact(&self.walk.0)),
        }
    }
}

impl Equations {
    fn exact(&self) -> Result<Exact, Error> {
        let (chain, cells) = (self.chain(), self.chain().open.len());
        // Where every ship escapes, h is known without a solve, and one pass gives both v and g.
        let (visits, escape, timed_escape) = if chain.ends.iter().all(|end| end.is_exit) {
            let [visits, timed_escape] = self.visits_and(vec![SCALE; cells])?;
            (visits, vec![SCALE; cells], timed_escape)
        } else {
            let [visits, escape] = self.visits_and(self.onto_end(true))?;
            let [timed_escape] = self.accumulate([escape.clone()])?;
            (visits, escape, timed_escape)
        };

        let arrivals = self.arrivals(&visits);
        let arriving = |at_exit| {
            sum(chain.ends.iter().zip(&arrivals).filter(|(end, _)| end.is_exit == at_exit).map(|(_, &a)| a))
        };
        let (escaping, exploding) = (arriving(true), arriving(false));
        let probability = |part: f64| chance(part, escaping + exploding);

        let escape_moves = (probability(escaping) > 0.0).then(|| {
            // Each factor gives up half the scale first, so that neither they nor their product leave the floats.
            let root = SCALE.sqrt();
            let per_escape = |field: &[f64]| {
                sum(visits.iter().zip(field).map(|(visits, value)| (visits / root) * (value / root)))
                    / escaping
            };
            let mean = per_escape(&escape);
            let mean_square = 2.0 * per_escape(&timed_escape) - mean;
            // Below this the difference is rounding, not spread.
            let variance =
                Some(mean_square - mean * mean).filter(|&v| v > 1e-14 * mean_square).unwrap_or(0.0);
            (mean, variance.sqrt())
        });
        Ok(Exact {
            escape_probability: probability(escaping),
            explode_probability: probability(exploding),
            timeout_probability: 0.0,
            escape_moves,
            mean_moves: sum(visits.iter().copied()) / SCALE,
            end_probabilities: arrivals.into_iter().map(probability).collect(),
        })
    }
}
