//! How a ship chooses its move.

use std::fmt;

use crate::Error;

/// The rows and the columns that each of [`Directions::NAMES`] moves by.
pub(crate) const STEPS: [(i32, i32); 9] =
    [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (-1, 1), (1, -1), (1, 1), (0, 0)];

/// How likely each direction is. The default is up, down, left and right, equally.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Directions([f64; 9]);

impl Directions {
    /// The order of the weights.
    pub const NAMES: [&str; 9] =
        ["up", "down", "left", "right", "up-left", "up-right", "down-left", "down-right", "stay"];

    /// Each direction's chance is its share of the weights.
    ///
    /// # Errors
    /// If a weight is negative, all are 0, or one is less than 10⁻¹² of them all without being 0.
    pub fn new(weights: [f64; 9]) -> Result<Self, Error> {
        let total: f64 = weights.iter().sum();
        let named = |is_faulty: &dyn Fn(f64) -> bool| {
            Self::NAMES.into_iter().zip(weights).find(|&(_, weight)| is_faulty(weight)).map(|(name, _)| name)
        };
        let fault = if let Some(name) = named(&|weight| !(0.0..=1e100).contains(&weight)) {
            format!("the weight of {name} is out of range; choose from 0 to 1e100")
        } else if total == 0.0 {
            "every weight is 0; give at least one direction a weight".to_owned()
        } else if let Some(name) = named(&|weight| weight > 0.0 && weight / total < 1e-12) {
            format!(
                "the weight of {name} is too small beside the others; give it 0, or at least 1e-12 of them all"
            )
        } else {
            return Ok(Self(weights));
        };
        Err(Error::new(fault).about("directions"))
    }

    /// In the order of [`Directions::NAMES`].
    pub fn weights(&self) -> [f64; 9] {
        self.0
    }

    /// Whether they are the default's, whatever their sum.
    #[doc(hidden)]
    pub fn are_plain(&self) -> bool {
        self.0.map(|weight| weight / self.0[0]) == Self::default().0
    }
}

impl Default for Directions {
    fn default() -> Self {
        Self([1.0, 1.0, 1.0, 1.0, 0.0, 0.0, 0.0, 0.0, 0.0])
    }
}

/// As in `up=1,down=3`.
impl fmt::Display for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = Self::NAMES.into_iter().zip(self.0).filter(|&(_, weight)| weight > 0.0);
        used.map(|(name, weight)| format!("{name}={weight}")).collect::<Vec<_>>().join(",").fmt(f)
    }
}

/// What happens where a wall or the map's edge blocks a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OnWall {
    /// The move counts, and the ship stays put.
    #[default]
    Stay,
    /// The ship chooses among the directions that are not blocked. With none left it stays, which counts.
    Redraw,
}

/// One thing that a move can do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Way {
    /// What it adds to the ship's index on the map.
    pub offset: i32,
    pub chance: f64,
    /// It takes the 64-bit draws up to this one that no way before it has taken.
    last_draw: u64,
}

/// The ways from a cell: in the order of the directions, with staying put last.
#[derive(Debug)]
pub(crate) struct Choice(pub Vec<Way>);

impl Choice {
    /// `blocked` has a bit for each direction, lowest first.
    pub fn new(directions: Directions, on_wall: OnWall, blocked: u8, columns: u32) -> Self {
        let mut weights = directions.0;
        for direction in (0..8).filter(|direction| blocked >> direction & 1 == 1) {
            let weight = std::mem::take(&mut weights[direction]);
            weights[8] += if on_wall == OnWall::Stay { weight } else { 0.0 };
        }
        if weights == [0.0; 9] {
            weights[8] = 1.0;
        }
        let (total, mut so_far) = (weights.iter().sum::<f64>(), 0.0);
        let way = |((rows, across), weight): ((i32, i32), f64)| {
            so_far += weight;
            let draws = (so_far / total * (1u128 << 64) as f64) as u128;
            Way {
                offset: rows * columns as i32 + across,
                chance: weight / total,
                last_draw: (draws - 1) as u64,
            }
        };
        Self(STEPS.into_iter().zip(weights).filter(|&(_, weight)| weight > 0.0).map(way).collect())
    }

    /// The offset that a draw picks.
    pub fn pick(&self, draw: u64) -> i32 {
        self.0.iter().find(|way| draw <= way.last_draw).map_or(0, |way| way.offset)
    }

    /// The same from the draw's highest byte, if the others cannot change it.
    pub fn pick_by(&self, byte: u8) -> Option<i32> {
        let lowest = u64::from(byte) << 56;
        Some(self.pick(lowest)).filter(|&offset| offset == self.pick(lowest | u64::MAX >> 8))
    }
}
