//! How long voyages take: exactly where that is quick, and otherwise as a fleet found.

use serde_json::json;
use wanderlab_wormhole::{Distribution, Histogram, Settings, Tally};

use super::exact::ExactResult;
use super::flight::{self, flight};
use crate::{Job, Total};

/// The shares of the ships whose times are reported.
pub const QUANTILES: [f64; 6] = [0.1, 0.25, 0.5, 0.75, 0.9, 0.99];
/// The share that plots cover, and so the least that the exact distribution is followed to.
pub const COVERED: f64 = 0.998;
/// Cells times moves: a few seconds' work. A move costs a few cells' worth even on the smallest map.
const MOST_WORK: u64 = 2_000_000_000;
const WORK_A_MOVE: u64 = 8;
/// Each move followed takes 16 bytes.
const MOST_MOVES: u64 = 1 << 23;
/// Within this of its limit, a chance has its nine digits.
const CONVERGED: f64 = 1e-11;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Escape,
    Explode,
}

impl Fate {
    pub const BOTH: [Self; 2] = [Self::Escape, Self::Explode];

    pub fn name(self) -> &'static str {
        if self == Self::Escape { "escape" } else { "explode" }
    }

    pub fn histogram(self, tally: &Tally) -> &Histogram {
        if self == Self::Escape { tally.escapes() } else { tally.explosions() }
    }
}

/// Bar `k` counts the ships that took from `k·width` to `(k + 1)·width − 1` moves.
#[derive(Clone, Debug, PartialEq)]
pub struct Bars {
    pub width: u64,
    pub ships: Vec<u64>,
}

impl Bars {
    /// At most `most` bars (up to 1,024) that reach to `longest` moves. Their width is a power of two, so
    /// each bin of the histogram lies within one bar. Longer voyages are left out.
    pub fn new(histogram: Option<&Histogram>, longest: u64, most: u64) -> Self {
        let width = (longest / most + 1).next_power_of_two();
        let mut ships = vec![0; (longest / width + 1) as usize];
        for (lengths, count) in histogram.into_iter().flat_map(Histogram::bins) {
            if let Some(bar) = ships.get_mut((lengths.start() / width) as usize) {
                *bar += count;
            }
        }
        Self { width, ships }
    }
}

/// The exact distribution, as far as it was followed.
#[derive(Clone, Debug)]
pub struct ExactTimes {
    distribution: Distribution,
    /// The chance of each fate.
    chances: [f64; 2],
}

fn most_moves(answer: &ExactResult) -> u64 {
    let slowness = if answer.settings.has_plain_moves() { 1 } else { 4 };
    (MOST_WORK / slowness / (answer.walk.open_cells() as u64 + WORK_A_MOVE)).min(MOST_MOVES)
}

impl ExactTimes {
    /// Whether the voyages are plainly too long to follow.
    pub fn are_out_of_reach(answer: &ExactResult) -> bool {
        let exact = &answer.exact;
        let escapes_end =
            exact.mean_escape_moves().zip(exact.sd_escape_moves()).map_or(0.0, |(mean, sd)| mean + 3.0 * sd);
        escapes_end.max(exact.mean_moves()) > most_moves(answer) as f64
    }

    /// Gives `None` if that takes too long. `within` is a time in minutes that must be reached.
    pub fn follow(answer: &ExactResult, within: Option<f64>) -> Job<'static, Option<Self>> {
        if Self::are_out_of_reach(answer) {
            return Job::ready(None);
        }
        let (answer, most_moves) = (answer.clone(), most_moves(answer));
        let asked = within.map_or(0, |minutes| moves_within(&answer.settings, minutes));
        // The steps are fixed, so that the distribution ends at the same move however the job is sliced.
        let stride = (1 << 21) / (answer.walk.open_cells() as u64 + WORK_A_MOVE);
        let has_arrived = move |times: &Self| {
            (times.has_ended(COVERED) && times.moves() >= asked) || times.has_ended(1.0 - CONVERGED)
        };
        Job::later(move |control| {
            control.begin("Following the voyages", "moves", Total::Unknown);
            let chances = [answer.exact.escape_probability(), answer.exact.explode_probability()];
            let times = Self { distribution: Distribution::new(&answer.walk), chances };
            let following = Job::stepping(times, move |times, _, control| {
                let moves = stride.clamp(1, times.moves() + 16);
                times.distribution.advance(moves);
                control.report(moves)?;
                Ok(has_arrived(times) || times.moves() >= most_moves)
            });
            Ok(following.map(move |times| Some(times).filter(has_arrived)))
        })
    }

    fn has_ended(&self, share: f64) -> bool {
        Fate::BOTH
            .iter()
            .all(|&fate| self.chance_within(fate, self.moves()) >= share * self.chances[fate as usize])
    }

    fn moves(&self) -> u64 {
        self.distribution.moves()
    }

    /// Past the moves that were followed, this is the fate's whole chance.
    pub fn chance_within(&self, fate: Fate, moves: u64) -> f64 {
        let chance = if fate == Fate::Escape {
            self.distribution.escaped_within(moves)
        } else {
            self.distribution.exploded_within(moves)
        };
        chance.map_or(self.chances[fate as usize], |chance| chance.min(self.chances[fate as usize]))
    }

    /// The fewest moves within which `share` of the ships with this fate have met it.
    pub fn quantile(&self, fate: Fate, share: f64) -> Option<u64> {
        // A share that is reached exactly must not be missed for a rounding error.
        let wanted = share * self.chances[fate as usize] * (1.0 - 1e-12);
        let (mut too_few, mut enough) = (0, self.moves());
        while too_few + 1 < enough {
            let middle = too_few.midpoint(enough);
            *(if self.chance_within(fate, middle) >= wanted { &mut enough } else { &mut too_few }) = middle;
        }
        (wanted > 0.0).then_some(enough)
    }

    /// The chance of each of `bars`, as far as the moves were followed.
    pub fn chances_of(&self, fate: Fate, bars: &Bars) -> Vec<f64> {
        let before =
            |bar: u64| (bar * bars.width).checked_sub(1).map_or(0.0, |moves| self.chance_within(fate, moves));
        (0..bars.ships.len() as u64)
            .take_while(|bar| (bar + 1) * bars.width - 1 <= self.moves())
            .map(|bar| before(bar + 1) - before(bar))
            .collect()
    }
}

/// The times of the voyages, from the best source that there is.
#[derive(Clone, Debug)]
pub enum Times {
    Exact(ExactTimes),
    /// With the fleet's seed.
    Estimated(Tally, u64),
    /// Even a small fleet would take too long.
    Unknown,
}

/// The whole moves that fit into `minutes`.
pub fn moves_within(settings: &Settings, minutes: f64) -> u64 {
    (minutes / settings.minutes(1.0) * (1.0 + 1e-12)) as u64
}

impl Times {
    /// From as large a fleet as can be flown in a few seconds.
    pub(super) fn estimate(answer: ExactResult, seed: u64) -> Job<'static, Self> {
        const MOST_MOVES: f64 = 5e9;
        let affordable = MOST_MOVES / answer.exact.mean_moves();
        let ships =
            [100_000, 20_000, 5000, 1000, 300, 100, 30].into_iter().find(|&ships| ships as f64 <= affordable);
        let Some(ships) = ships else { return Job::ready(Self::Unknown) };
        Job::later(move |control| {
            flight::begin(Some(&answer.exact), ships, control);
            Ok(flight(&answer.walk, ships, seed, control)?.map(move |tally| Self::Estimated(tally, seed)))
        })
    }

    pub fn quantile(&self, fate: Fate, share: f64) -> Option<u64> {
        match self {
            Self::Exact(times) => times.quantile(fate, share),
            Self::Estimated(tally, _) => fate.histogram(tally).quantile(share),
            Self::Unknown => None,
        }
    }

    pub fn chance_within(&self, fate: Fate, moves: u64) -> Option<f64> {
        match self {
            Self::Exact(times) => Some(times.chance_within(fate, moves)),
            Self::Estimated(tally, _) => {
                let quick = fate.histogram(tally).bins().filter(|(lengths, _)| *lengths.end() <= moves);
                let ships: u64 = quick.map(|(_, ships)| ships).sum();
                Some(ships as f64 / tally.ships() as f64)
            }
            Self::Unknown => None,
        }
    }

    /// `within` is in minutes.
    pub(super) fn summary(&self, settings: &Settings, within: Option<f64>) -> serde_json::Value {
        let minutes = |fate, share| self.quantile(fate, share).map(|moves| settings.minutes(moves as f64));
        let quantile = |share| json!({ "share": share, "escape_minutes": minutes(Fate::Escape, share), "explode_minutes": minutes(Fate::Explode, share) });
        let within = within.map(|minutes| {
            let [escape, explode] =
                Fate::BOTH.map(|fate| self.chance_within(fate, moves_within(settings, minutes)));
            json!({ "minutes": minutes, "escape_probability": escape, "explode_probability": explode })
        });
        let (method, ships, seed) = match self {
            Self::Exact(_) => (Some("exact"), None, None),
            Self::Estimated(tally, seed) => (Some("estimate"), Some(tally.ships()), Some(seed)),
            Self::Unknown => (None, None, None),
        };
        json!({ "method": method, "ships": ships, "seed": seed, "quantiles": QUANTILES.map(quantile), "within": within })
    }
}
