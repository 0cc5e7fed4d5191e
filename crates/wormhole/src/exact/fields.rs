//! The answers for every cell.

use super::equations::Equations;
use super::{Method, SCALE, Solver, chance};
use crate::{Error, Position, Walk};

/// Something that each cell has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Field {
    /// The chance that a ship on the cell escapes.
    EscapeProbability,
    /// The mean moves until that ship's voyage ends, either way.
    MeanMoves,
    /// Its mean moves, given that it escapes.
    MeanEscapeMoves,
    /// How often a ship from the start is on the cell, on average. Setting out counts, as does a move into
    /// a wall. For an end, this is its share of the ships.
    Visits,
}

/// Every [`Field`] of every cell that the start can reach.
#[derive(Clone, Debug)]
pub struct Fields {
    walk: Walk,
    /// By field, then by state. NaN stands for none.
    values: [Vec<f64>; 4],
}

impl Fields {
    /// `None` for a wall, for a cell that the start cannot reach, and for the mean escape time of a cell
    /// whose chance of escape is 0.
    #[inline]
    pub fn get(&self, field: Field, position: Position) -> Option<f64> {
        Some(self.values[field as usize][self.walk.0.state_at(position)? as usize])
            .filter(|value| !value.is_nan())
    }

    /// The field's values on the open cells that have one, in reading order.
    #[doc(hidden)]
    pub fn on_open_cells(&self, field: Field) -> impl Iterator<Item = f64> + Clone + '_ {
        self.values[field as usize][..self.walk.open_cells()].iter().copied().filter(|value| !value.is_nan())
    }
}

/// What the fields are made from, by open state. All but `moves` are times [`SCALE`].
pub(super) struct Totals {
    pub escape: Vec<f64>,
    pub failure: Vec<f64>,
    pub moves: Vec<f64>,
    pub timed_escape: Vec<f64>,
    pub visits: Vec<f64>,
    /// By end.
    pub arrivals: Vec<f64>,
}

impl Equations {
    fn totals(&self) -> Result<Totals, Error> {
        let [escape, failure, moves] =
            self.accumulate([self.onto_end(true), self.onto_end(false), vec![1.0; self.chain().open.len()]])?;
        let [visits, timed_escape] = self.visits_and(escape.clone())?;
        Ok(Totals { escape, failure, moves, timed_escape, arrivals: self.arrivals(&visits), visits })
    }
}

impl Solver {
    /// The answers for every cell.
    ///
    /// # Errors
    /// As [`Solver::exact`].
    pub fn fields(&self) -> Result<Fields, Error> {
        let Totals { escape, failure, mut moves, timed_escape, visits, arrivals } = match &self.method {
            Method::Solved(equations) => equations.totals()?,
            Method::Followed(followed) => followed.totals(&self.walk.0),
        };
        let ends = self.walk.ends().iter();

        let open_chances =
            escape.iter().zip(&failure).map(|(escape, failure)| chance(*escape, escape + failure));
        let chances: Vec<f64> = open_chances.chain(ends.clone().map(|end| f64::from(end.is_exit))).collect();
        let given_escape = timed_escape
            .iter()
            .zip(&escape)
            .map(|(timed, escape)| timed / escape)
            .chain(ends.clone().map(|_| 0.0));
        let escape_moves = given_escape
            .zip(&chances)
            .map(|(moves, &chance)| if chance > 0.0 { moves } else { f64::NAN })
            .collect();
        moves.extend(ends.map(|_| 0.0));
        let open_visits = visits
            .into_iter()
            .map(|visits| Some(visits / SCALE).filter(|&visits| visits >= f64::MIN_POSITIVE).unwrap_or(0.0));
        let visits =
            open_visits.chain(arrivals.into_iter().map(|arrivals| chance(arrivals, SCALE))).collect();
        Ok(Fields { walk: self.walk.clone(), values: [chances, moves, escape_moves, visits] })
    }
}
