//! How long voyages take: exactly where that is quick, and otherwise as a fleet found.

use serde_json::{Value, json};
use wanderlab_wormhole::{Distribution, Histogram, Settings, Tally};

use super::{Bars, ExactResult};
use crate::words::{ALMOST_ALL, amount, counted, percent, table, wrapped};

/// The shares of the ships whose times are reported.
pub(crate) const QUANTILES: [f64; 6] = [0.1, 0.25, 0.5, 0.75, 0.9, 0.99];
/// The share that plots cover, and so the least that the exact distribution is followed to.
pub(crate) const COVERED: f64 = 0.998;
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

/// The exact distribution, followed a slice at a time.
#[derive(Clone, Debug)]
pub struct ExactTimes {
    distribution: Distribution,
    /// The chance of each fate.
    chances: [f64; 2],
    work_a_move: u64,
    /// A move that must be reached, beside [`COVERED`].
    asked: u64,
}

impl ExactTimes {
    /// `None` if the voyages are plainly too long to follow. `within` is a move that must be reached.
    pub fn begin(answer: &ExactResult, within: Option<u64>) -> Option<Self> {
        let (exact, work_a_move) = (&answer.exact, answer.walk.open_cells() as u64 + WORK_A_MOVE);
        let escapes_end =
            exact.mean_escape_moves().zip(exact.sd_escape_moves()).map_or(0.0, |(mean, sd)| mean + 3.0 * sd);
        let chances = [exact.escape_probability(), exact.explode_probability()];
        let begin = || Self {
            distribution: Distribution::new(&answer.walk),
            chances,
            work_a_move,
            asked: within.unwrap_or(0),
        };
        (escapes_end.max(exact.mean_moves()) <= Self::most_moves(work_a_move) as f64).then(begin)
    }

    fn most_moves(work_a_move: u64) -> u64 {
        (MOST_WORK / work_a_move).min(MOST_MOVES)
    }

    /// Does some milliseconds of work. Gives whether it reached its goal, once it has or has given up.
    pub fn advance(&mut self) -> Option<bool> {
        let moves = self.distribution.moves();
        let has_ended = |share: f64| {
            Fate::BOTH
                .into_iter()
                .all(|fate| self.chance_within(fate, moves) >= share * self.chances[fate as usize])
        };
        if (has_ended(COVERED) && moves >= self.asked) || has_ended(1.0 - CONVERGED) {
            return Some(true);
        }
        if moves >= Self::most_moves(self.work_a_move) {
            return Some(false);
        }
        self.distribution.advance(((1 << 21) / self.work_a_move).clamp(1, moves + 16));
        None
    }

    pub fn moves(&self) -> u64 {
        self.distribution.moves()
    }

    /// Past the moves that were followed, this is the fate's whole chance.
    pub(crate) fn chance_within(&self, fate: Fate, moves: u64) -> f64 {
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
pub(crate) fn moves_within(settings: &Settings, minutes: f64) -> u64 {
    (minutes / settings.minutes(1.0) * (1.0 + 1e-12)) as u64
}

impl Times {
    fn quantile(&self, fate: Fate, share: f64) -> Option<u64> {
        match self {
            Self::Exact(times) => times.quantile(fate, share),
            Self::Estimated(tally, _) => fate.histogram(tally).quantile(share),
            Self::Unknown => None,
        }
    }

    fn chance_within(&self, fate: Fate, moves: u64) -> Option<f64> {
        match self {
            Self::Exact(times) => Some(times.chance_within(fate, moves)),
            Self::Estimated(tally, _) => {
                let ships: u64 = fate
                    .histogram(tally)
                    .bins()
                    .filter(|(lengths, _)| *lengths.end() <= moves)
                    .map(|(_, ships)| ships)
                    .sum();
                Some(ships as f64 / tally.ships() as f64)
            }
            Self::Unknown => None,
        }
    }

    /// `within` is in minutes.
    pub fn json(&self, settings: &Settings, within: Option<f64>) -> Value {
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

    /// Where the figures come from.
    pub fn source(&self) -> String {
        let slow = "Ships wander too long on this map for the exact distribution of their times";
        match self {
            Self::Exact(_) => "These times are exact.".to_owned(),
            Self::Estimated(tally, seed) => format!(
                "{slow}, so these are estimates from a fleet of {} (seed {seed}).",
                counted(tally.ships(), "ship")
            ),
            Self::Unknown => format!(
                "{slow}, and even for a quick estimate. A fleet with --out gives one, in its own time."
            ),
        }
    }

    /// The quantiles under a heading row, or no rows if they are unknown.
    pub fn rows(&self, settings: &Settings) -> Vec<Vec<String>> {
        let time = |fate, share| {
            self.quantile(fate, share)
                .map(|moves| format!("{} minutes", amount(settings.minutes(moves as f64))))
        };
        let fates: Vec<Fate> = Fate::BOTH.into_iter().filter(|&fate| time(fate, 0.5).is_some()).collect();
        let heading = fates.iter().map(|&fate| format!("Of ships that {}", fate.name()));
        let mut rows = vec![std::iter::once("Ended within".to_owned()).chain(heading).collect()];
        rows.extend(QUANTILES.map(|share| {
            let label = format!("{}%{}", 100.0 * share, if share == 0.5 { " (the median)" } else { "" });
            std::iter::once(label).chain(fates.iter().filter_map(|&fate| time(fate, share))).collect()
        }));
        if fates.is_empty() { Vec::new() } else { rows }
    }

    /// What happens within `minutes`.
    pub fn sentence(&self, settings: &Settings, minutes: f64) -> Option<String> {
        let [escape, explode] = Fate::BOTH.map(|fate| {
            let chance = self.chance_within(fate, moves_within(settings, minutes))?;
            // Unless the first move ends every voyage, a ship can wander for any length of time.
            let is_rounded_up =
                matches!(self, Self::Exact(times) if chance == 1.0 && times.chance_within(fate, 1) < 1.0);
            Some(if is_rounded_up { ALMOST_ALL.to_owned() } else { percent(100.0 * chance) })
        });
        Some(format!(
            "Within {} minutes, {} of all ships have escaped and {} have exploded.",
            amount(minutes),
            escape?,
            explode?
        ))
    }

    pub fn text(&self, settings: &Settings, within: Option<f64>) -> String {
        let within = within
            .and_then(|minutes| self.sentence(settings, minutes))
            .map_or(String::new(), |sentence| sentence + " ");
        format!("{}{}\n", table(&self.rows(settings), 1), wrapped(&(within + &self.source())))
    }
}
