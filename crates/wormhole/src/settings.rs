//! What a user can choose, with the defaults and the limits.

use wanderlab_grid::thousands;

use crate::{Directions, Error, Fleet, Map, OnWall};

/// What antimatter does to a ship that moves onto it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnAntimatter {
    /// It destroys the ship.
    Explode,
    /// It acts as a wall.
    Bounce,
}

/// Everything that defines a wormhole experiment, but for the seed.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// Where the ships fly.
    pub map: Map,
    /// How many ships a fleet has.
    pub ships: u64,
    /// How many fleets the written analysis compares.
    pub runs: u32,
    /// How long a move takes.
    pub seconds_per_move: f64,
    /// `None` follows the assignment: a single ship bounces, and a fleet's ships explode.
    pub on_antimatter: Option<OnAntimatter>,
    /// How likely each direction is.
    pub directions: Directions,
    /// What a blocked move does.
    pub on_wall: OnWall,
    /// A ship still flying after this many moves has timed out.
    pub max_moves: Option<u64>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            map: Map::default(),
            ships: 5000,
            runs: 10,
            seconds_per_move: 30.0,
            on_antimatter: None,
            directions: Directions::default(),
            on_wall: OnWall::Stay,
            max_moves: None,
        }
    }
}

impl Settings {
    /// Checks the numbers. [`Settings::walk`] checks the map.
    ///
    /// # Errors
    /// If one is out of range. The error names the setting and its range.
    pub fn validate(&self) -> Result<(), Error> {
        const MAX_RUNS: u32 = 1000;
        const MAX_MOVES: u64 = 1_000_000_000_000;
        Fleet::check_ships(self.ships)?;
        if !(1..=MAX_RUNS).contains(&self.runs) {
            let (runs, most) = (thousands(self.runs), thousands(MAX_RUNS));
            return Err(
                Error::new(format!("{runs} runs are not allowed; choose from 1 to {most}")).about("runs")
            );
        }
        if !(1e-9..=1e9).contains(&self.seconds_per_move) {
            return Err(Error::new(format!(
                "a move cannot take {:?} seconds; choose from 0.000000001 to 1000000000",
                self.seconds_per_move
            ))
            .about("seconds_per_move"));
        }
        if let Some(limit) = self.max_moves.filter(|limit| !(1..=MAX_MOVES).contains(limit)) {
            let (limit, most) = (thousands(limit), thousands(MAX_MOVES));
            let message =
                format!("a limit of {limit} moves is not allowed; choose from 1 to {most}, or set none");
            return Err(Error::new(message).about("max_moves"));
        }
        Ok(())
    }

    /// Whether moves are chosen as in the assignment, which the fastest code is for.
    #[doc(hidden)]
    pub fn has_plain_moves(&self) -> bool {
        self.directions.are_plain() && self.on_wall == OnWall::Stay
    }

    /// What antimatter does to a single ship.
    pub fn ship_antimatter(&self) -> OnAntimatter {
        self.on_antimatter.unwrap_or(OnAntimatter::Bounce)
    }

    /// What antimatter does to a fleet, and so in the exact answer.
    pub fn fleet_antimatter(&self) -> OnAntimatter {
        self.on_antimatter.unwrap_or(OnAntimatter::Explode)
    }

    /// How many minutes this many moves take.
    pub fn minutes(&self, moves: f64) -> f64 {
        moves * self.seconds_per_move / 60.0
    }
}
