//! A program's signature: the figures that it tends to print, and how far luck moves them.

use wanderlab_wormhole::{Cell, Exact, Settings, Solver};

use crate::stats::Spread;
use crate::wormhole::intervals::escape_moves;
use crate::{Job, Result};

/// The assignment's "average" may be either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Average {
    Escapers,
    AllVoyages,
}

impl Average {
    pub fn name(self) -> &'static str {
        match self {
            Self::Escapers => "escapers",
            Self::AllVoyages => "all-voyages",
        }
    }
}

/// The voyages that end in one way: their chance, and the mean, standard deviation and skewness of their moves.
#[derive(Clone, Copy, Default)]
pub(super) struct Voyages {
    pub chance: f64,
    pub mean: f64,
    pub sd: f64,
    pub skewness: f64,
}

impl Voyages {
    fn that_escape(exact: &Exact) -> Self {
        Self {
            chance: exact.escape_probability(),
            mean: exact.mean_escape_moves().unwrap_or(0.0),
            sd: exact.sd_escape_moves().unwrap_or(0.0),
            skewness: exact.skewness_of_escapes().unwrap_or(0.0),
        }
    }
}

/// How the ships of some program fly.
#[derive(Clone)]
pub(super) struct Solved {
    pub exact: Exact,
    pub escapes: Voyages,
    pub explosions: Voyages,
    pub timeouts: Voyages,
}

/// Some voyages' part in an average. Each weight is 1 or 0.
struct Term {
    voyages: Voyages,
    /// Whether their times are added up.
    in_sum: f64,
    /// Whether they are among the ships that the sum is divided by.
    in_count: f64,
}

impl Solved {
    pub fn of(settings: Settings) -> Job<'static, Self> {
        solve(settings.clone()).then(move |exact, _| {
            let explosions = if exact.explode_probability() > 0.0 {
                solve(with_ends_swapped(&settings)?).map(|swapped| Voyages::that_escape(&swapped))
            } else {
                Job::ready(Voyages::default())
            };
            let limit = settings.max_moves.unwrap_or(0) as f64;
            let timeouts = Voyages { chance: exact.timeout_probability(), mean: limit, ..Voyages::default() };
            let escapes = Voyages::that_escape(&exact);
            Ok(explosions.map(move |explosions| Self { escapes, explosions, timeouts, exact }))
        })
    }

    /// For each [`Average`], with a move printed as `unit`.
    pub fn signatures(&self, unit: f64) -> [Signature; 2] {
        [Average::Escapers, Average::AllVoyages].map(|average| self.signature(unit, average, average))
    }

    /// For a program that adds up the times of the `summed` ships, and divides by the `counted`.
    pub fn signature(&self, unit: f64, summed: Average, counted: Average) -> Signature {
        let weight_of_others = |average| if average == Average::AllVoyages { 1.0 } else { 0.0 };
        let other =
            |voyages| Term { voyages, in_sum: weight_of_others(summed), in_count: weight_of_others(counted) };
        let terms = [
            Term { voyages: self.escapes, in_sum: 1.0, in_count: 1.0 },
            other(self.explosions),
            other(self.timeouts),
        ];

        let count: f64 = terms.iter().map(|term| term.voyages.chance * term.in_count).sum();
        let sum: f64 = terms.iter().map(|term| term.voyages.chance * term.in_sum * term.voyages.mean).sum();
        let mean = sum / count;
        // The delta method, for a ratio of two sums.
        let mut variance = 0.0;
        let mut third_moment = 0.0;
        for Term { voyages, in_sum, in_count } in terms {
            let weight = voyages.chance / count;
            let sd = in_sum * voyages.sd;
            let offset = in_sum * voyages.mean - in_count * mean;
            variance += weight * (sd.powi(2) + offset.powi(2));
            third_moment +=
                weight * (voyages.skewness * sd.powi(3) + 3.0 * offset * sd.powi(2) + offset.powi(3));
        }
        Signature {
            explode: self.explosions.chance,
            escape: self.escapes.chance,
            counted,
            time: (count > 0.0).then(|| Spread::of_moments(mean, variance, third_moment).times(unit)),
        }
    }
}

fn solve(settings: Settings) -> Job<'static, Exact> {
    let factorising = Job::solving(move |_| Ok(Solver::new(&settings.walk(settings.fleet_antimatter())?)?));
    factorising.then(|solver, _| Ok(Job::solving(move |_| Ok(solver.exact_with_skewness()?))))
}

/// The explosions on a map are the escapes on the one with exits and antimatter swapped.
fn with_ends_swapped(settings: &Settings) -> Result<Settings> {
    let mut swapped = settings.clone();
    for (at, cell) in settings.map.cells() {
        match cell {
            Cell::Exit => swapped.map.set(at, Cell::Antimatter)?,
            Cell::Antimatter => swapped.map.set(at, Cell::Exit)?,
            Cell::Open | Cell::Wall => {}
        }
    }
    Ok(swapped)
}

#[derive(Clone, Copy)]
pub(super) struct Signature {
    /// The chance that a ship explodes.
    pub explode: f64,
    /// The chance that it escapes.
    pub escape: f64,
    /// The ships that the time is divided by.
    pub counted: Average,
    /// The time that it prints, were one ship counted. `None` if no ship ever is.
    pub time: Option<Spread>,
}

impl Signature {
    /// In moves.
    pub fn of_escapes(exact: &Exact) -> Self {
        Self {
            explode: exact.explode_probability(),
            escape: exact.escape_probability(),
            counted: Average::Escapers,
            time: escape_moves(exact),
        }
    }
}
