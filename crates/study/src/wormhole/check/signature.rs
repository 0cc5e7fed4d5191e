//! The figures that a program tends to print, and how far luck moves them.

use wanderlab_wormhole::{Cell, Exact, Settings};

use crate::Result;

/// The assignment's "average" may be either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Average {
    Escapers,
    AllVoyages,
}

impl Average {
    pub fn name(self) -> &'static str {
        if self == Self::Escapers { "escapers" } else { "all-voyages" }
    }
}

/// A chance, and the mean and standard deviation of the moves of the voyages that it is for.
#[derive(Clone, Copy, Default)]
pub(super) struct Outcome {
    pub chance: f64,
    pub mean: f64,
    pub sd: f64,
}

impl Outcome {
    fn escape(exact: &Exact) -> Self {
        let [mean, sd] =
            [exact.mean_escape_moves(), exact.sd_escape_moves()].map(|moves| moves.unwrap_or(0.0));
        Self { chance: exact.escape_probability(), mean, sd }
    }
}

/// How the ships of some program fly.
#[derive(Clone)]
pub(super) struct Solved {
    pub exact: Exact,
    /// Escaping, exploding and timing out.
    pub outcomes: [Outcome; 3],
}

impl Solved {
    pub fn of(settings: &Settings) -> Result<Self> {
        let solve = |settings: &Settings| Exact::solve(&settings.walk(settings.fleet_antimatter())?);
        let exact = solve(settings)?;
        let limit = settings.max_moves.unwrap_or(0) as f64;
        let timeout = Outcome { chance: exact.timeout_probability(), mean: limit, sd: 0.0 };
        let mut explosion = Outcome::default();
        if exact.explode_probability() > 0.0 {
            // The explosions are the escapes of the map with its two kinds of end swapped.
            let mut swapped = settings.clone();
            for (at, cell) in
                settings.map.cells().filter(|(_, cell)| matches!(cell, Cell::Exit | Cell::Antimatter))
            {
                swapped.map.set(at, if cell == Cell::Exit { Cell::Antimatter } else { Cell::Exit })?;
            }
            explosion = Outcome::escape(&solve(&swapped)?);
        }
        Ok(Self { outcomes: [Outcome::escape(&exact), explosion, timeout], exact })
    }

    /// For each [`Average`], with a move printed as `unit`.
    pub fn signatures(&self, unit: f64) -> [Signature; 2] {
        [Average::Escapers, Average::AllVoyages].map(|average| self.signature(unit, average, average))
    }

    /// For a program that adds up the times of the `summed` ships, and divides by the `counted`.
    pub fn signature(&self, unit: f64, summed: Average, counted: Average) -> Signature {
        let weights = |average| {
            [1.0, 0.0, 0.0].map(|escapers| if average == Average::Escapers { escapers } else { 1.0 })
        };
        let parts = || self.outcomes.iter().zip(weights(summed)).zip(weights(counted));
        let divisor: f64 = parts().map(|((outcome, _), counts)| outcome.chance * counts).sum();
        let mean =
            parts().map(|((outcome, adds), _)| outcome.chance * adds * outcome.mean).sum::<f64>() / divisor;
        // The delta method, for a ratio of two sums.
        let squares = parts().map(|((outcome, adds), counts)| {
            outcome.chance / divisor
                * (adds * outcome.sd * outcome.sd + (adds * outcome.mean - counts * mean).powi(2))
        });
        Signature {
            explode: self.outcomes[1].chance,
            escape: self.outcomes[0].chance,
            counted,
            time: (divisor > 0.0).then(|| (unit * mean, unit * squares.sum::<f64>().sqrt())),
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Signature {
    pub explode: f64,
    pub escape: f64,
    /// The ships that the time is divided by.
    pub counted: Average,
    /// The time's mean, and its standard deviation were one ship counted.
    pub time: Option<(f64, f64)>,
}

impl Signature {
    /// In moves.
    pub fn of_escapes(exact: &Exact) -> Self {
        Self {
            explode: exact.explode_probability(),
            escape: exact.escape_probability(),
            counted: Average::Escapers,
            time: exact.mean_escape_moves().zip(exact.sd_escape_moves()),
        }
    }
}
