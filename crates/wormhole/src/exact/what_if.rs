//! What one more exit would do.
//!
//! A new exit changes the equations of at most four cells, K. Woodbury's identity then gives the new N as
//! N − N[:, K] (D + N[K, K])⁻¹ N[K, :], with D = 0 for an open cell and 4 for the neighbours of a wall.

use std::collections::BTreeMap;

use wanderlab_grid::thousands;

use super::equations::Equations;
use super::sum::sum;
use super::{Method, SCALE, Solver, chance};
use crate::{Error, Position, Walk};

/// The answers for the map with one cell turned into an exit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WhatIf {
    /// The cell.
    pub position: Position,
    /// The chance that a ship would escape.
    pub escape_probability: f64,
    /// The mean moves of the ships that would. `None` if their chance is below what a float holds.
    pub mean_escape_moves: Option<f64>,
}

impl WhatIf {
    /// The most open cells that the start may reach, as the work grows with their square.
    pub const MAX_CELLS: usize = 2500;

    /// Tells, without solving, whether [`Solver::what_if`] will take `walk`.
    ///
    /// # Errors
    /// As [`Solver::what_if`].
    #[doc(hidden)]
    pub fn check(walk: &Walk) -> Result<(), Error> {
        if !walk.0.has_plain_moves() || walk.0.max_moves.is_some() {
            return Err(Error::new(
                "new exits are ranked only under the assignment's rules, and not with other directions, redrawing \
                 or a limit on moves; try single exits instead",
            ));
        }
        if walk.open_cells() <= Self::MAX_CELLS {
            return Ok(());
        }
        let [cells, most] = [walk.open_cells(), Self::MAX_CELLS].map(|count| thousands(count as u64));
        Err(Error::new(format!(
            "the start reaches {cells} open cells, and new exits are ranked for at most {most}; try single exits instead"
        )))
    }
}

/// What a cell is before it becomes an exit, with the open states that it borders or is.
enum Site {
    Open(u32),
    Wall(Vec<u32>),
    Antimatter(Vec<u32>),
}

/// The fields that a new exit alters, each times [`SCALE`].
struct Before {
    visits: Vec<f64>,
    escape: Vec<f64>,
    explode: Vec<f64>,
    /// N, by columns.
    columns: Vec<Vec<f64>>,
}

impl Solver {
    /// The answers with an exit on each cell in turn, in reading order: every open cell, wall and antimatter
    /// cell that a ship can reach or bump into, but for the start.
    ///
    /// # Errors
    /// If the start reaches more than [`WhatIf::MAX_CELLS`] open cells, or the rules are not the assignment's.
    pub fn what_if(&self) -> Result<Vec<WhatIf>, Error> {
        WhatIf::check(&self.walk)?;
        match &self.method {
            Method::Solved(equations) => equations.what_if(),
            Method::Followed(_) => Ok(Vec::new()),
        }
    }
}

impl Equations {
    fn what_if(&self) -> Result<Vec<WhatIf>, Error> {
        let cells = self.chain().open.len();
        let [visits, escape] = self.visits_and(self.onto_end(true))?;
        let [explode] = self.accumulate([self.onto_end(false)])?;
        let mut columns = Vec::new();
        for cell in 0..cells {
            columns.extend(
                self.accumulate([(0..cells).map(|state| if state == cell { SCALE } else { 0.0 }).collect()])?,
            );
        }
        let before = Before { visits, escape, explode, columns };
        Ok(self
            .sites()
            .into_iter()
            .map(|(position, site)| before.with_exit(position, &site, self.chain().start))
            .collect())
    }

    fn sites(&self) -> BTreeMap<Position, Site> {
        let (chain, mut sites) = (self.chain(), BTreeMap::new());
        for (state, &position) in (0..).zip(&chain.open) {
            if state != chain.start {
                sites.insert(position, Site::Open(state));
            }
            for (beside, to) in chain.beside(position).into_iter().zip(chain.next[state as usize]) {
                let kind = match chain.end(to) {
                    None if to == state => Site::Wall,
                    Some(end) if !end.is_exit => Site::Antimatter,
                    _ => continue,
                };
                if let Some(Site::Wall(borders) | Site::Antimatter(borders)) =
                    beside.map(|at| sites.entry(at).or_insert(kind(Vec::new())))
                {
                    borders.push(state);
                }
            }
        }
        sites
    }
}

impl Before {
    fn with_exit(&self, position: Position, site: &Site, start: u32) -> WhatIf {
        let (states, ways_out) = match site {
            Site::Open(state) => (std::slice::from_ref(state), Some(0.0)),
            Site::Wall(borders) => (&borders[..], Some(4.0)),
            Site::Antimatter(borders) => (&borders[..], None),
        };
        let column = |index: usize| &self.columns[states[index] as usize];
        // How much of each column leaves the visits, and how much joins the chance of escape.
        let weights = match ways_out {
            None => vec![[0.0, 0.25]; states.len()],
            Some(extra) => {
                let among = |a: usize, b: usize| {
                    column(a)[states[b] as usize] / SCALE + if a == b { extra } else { 0.0 }
                };
                let matrix =
                    (0..states.len()).map(|a| (0..states.len()).map(|b| among(a, b)).collect()).collect();
                let fields = states
                    .iter()
                    .map(|&state| [&self.visits, &self.explode].map(|field| field[state as usize] / SCALE));
                solve_small(matrix, fields.collect())
            }
        };
        let change = |state: usize, which: usize| {
            (0..states.len()).map(|index| weights[index][which] * column(index)[state]).sum::<f64>()
        };
        let escape = |state: usize| self.escape[state] + change(state, 1);
        let timed_escape =
            sum((0..self.visits.len()).map(|state| (self.visits[state] - change(state, 0)) * escape(state)));
        let escape_probability = chance(escape(start as usize), SCALE);
        WhatIf {
            position,
            escape_probability,
            mean_escape_moves: (escape_probability > 0.0)
                .then(|| timed_escape / SCALE / escape(start as usize)),
        }
    }
}

/// Gauss–Jordan elimination of up to four equations. The matrix is positive definite, so it needs no pivots.
fn solve_small(mut matrix: Vec<Vec<f64>>, mut sides: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    for pivot in 0..matrix.len() {
        let (pivot_row, pivot_sides) = (matrix[pivot].clone(), sides[pivot]);
        for (index, (row, sides)) in matrix.iter_mut().zip(&mut sides).enumerate() {
            let factor = if index == pivot { 0.0 } else { row[pivot] / pivot_row[pivot] };
            row.iter_mut()
                .chain(sides)
                .zip(pivot_row.iter().chain(&pivot_sides))
                .for_each(|(value, taken)| *value -= factor * taken);
        }
    }
    sides.iter().enumerate().map(|(index, sides)| sides.map(|side| side / matrix[index][index])).collect()
}
