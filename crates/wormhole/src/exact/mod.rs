//! The exact answer, from the walk's absorbing Markov chain.

mod checkerboard;
mod dense;
mod dissection;
mod distribution;
mod equations;
mod factorising;
mod fields;
mod fronts;
mod limited;
mod store;
mod sum;
mod summary;
mod symmetric;
mod threads;
mod vectors;
mod what_if;

use wanderlab_grid::thousands;

pub use self::distribution::Distribution;
use self::equations::Equations;
pub use self::fields::{Field, Fields};
use self::limited::Followed;
pub use self::summary::Exact;
pub use self::what_if::WhatIf;
use crate::{Error, Walk};

/// 2⁴⁰⁰. Solving for multiples of it keeps every digit of chances near the smallest float.
const SCALE: f64 = f64::from_bits((1023 + 400) << 52);
/// Times [`SCALE`], this is far below any chance that a float can report, and above those that are slow to add.
const NEGLIGIBLE: f64 = 1e-290;
/// A voyage outlasts this many times the longest mean voyage with a chance below 10⁻⁶⁰⁰ (Markov's inequality).
const AS_GOOD_AS_FOR_EVER: f64 = 4000.0;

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
    method: Method,
}

enum Method {
    Solved(Equations),
    Followed(Followed),
}

impl Solver {
    /// Under a limit on moves, the most that open cells times moves may come to.
    #[doc(hidden)]
    pub const MAX_WORK: u64 = if cfg!(target_family = "wasm") { 20_000_000 } else { 10_000_000_000 };

    /// Factorises the walk, which takes seconds for a million cells.
    ///
    /// # Errors
    /// At once if the start reaches more than [`Exact::MAX_CELLS`] open cells, or half as many under other
    /// directions or [`OnWall::Redraw`](crate::OnWall::Redraw). Also if a limit on moves would take too long
    /// to follow, or memory runs out.
    pub fn new(walk: &Walk) -> Result<Self, Error> {
        Self::within(walk, Self::MAX_WORK, 1)
    }

    /// The same with less than [`Solver::MAX_WORK`], or on more threads, which change no digit.
    ///
    /// # Errors
    /// As [`Solver::new`].
    #[doc(hidden)]
    pub fn within(walk: &Walk, work: u64, threads: usize) -> Result<Self, Error> {
        let (chain, cells) = (&*walk.0, walk.open_cells());
        let most_cells = Exact::MAX_CELLS / if chain.has_plain_moves() { 1 } else { 2 };
        if cells > most_cells {
            let elsewhere = if cfg!(target_family = "wasm") {
                " in a browser (the desktop app allows 64 times as many)"
            } else {
                ""
            };
            return Err(Error::new(format!(
                "the start reaches {} open cells, and the exact answer allows at most {}{elsewhere}; fly a fleet instead",
                thousands(cells as u64),
                thousands(most_cells as u64)
            )));
        }
        let solver = |method| Ok(Self { walk: walk.clone(), method });
        let Some(limit) = chain.max_moves else {
            return solver(Method::Solved(Equations::factorise(walk, threads)?));
        };
        if let Some(equations) = Self::regardless_of(limit, walk, threads) {
            return solver(Method::Solved(equations));
        }
        // Past 2²³ moves, rounding errors could add up to the ninth digit.
        let most_moves = (work / chain.states() as u64).min(1 << 23);
        if limit <= most_moves {
            return solver(Method::Followed(Followed::new(chain, limit)));
        }
        Err(Error::new(format!(
            "on this map the exact answer can follow at most {} moves; choose a lower limit or none, or fly a fleet",
            thousands(most_moves)
        ))
        .about("max_moves"))
    }

    /// The equations, if `limit` is too far off to change any digit.
    fn regardless_of(limit: u64, walk: &Walk, threads: usize) -> Option<Equations> {
        let longest_mean = limit as f64 / AS_GOOD_AS_FOR_EVER;
        if longest_mean < 1.0 || walk.0.trap().is_some() {
            return None;
        }
        let equations = Equations::factorise(walk, threads).ok()?;
        let [moves] = equations.accumulate([vec![1.0; walk.open_cells()]]).ok()?;
        moves.iter().all(|&moves| moves <= longest_mean).then_some(equations)
    }
}

/// `part` of `whole`, as a chance. Dividing by a computed whole makes a certain end exactly 1.
fn chance(part: f64, whole: f64) -> f64 {
    match part / whole {
        chance if chance >= f64::MIN_POSITIVE => chance.min(1.0),
        _ => 0.0,
    }
}
