//! Several fleets on one map, for the essay: a few figures for each, and totals over all of them.

use std::collections::BTreeMap;

use wanderlab_grid::random::replicate_seed;
use wanderlab_wormhole::{Exact, Settings, Tally, Walk};

use super::check::{self, Verdict};
use super::flight::{self, flight};
use super::solution::{Effort, Solution, Wanted};
use crate::Job;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub settings: Settings,
    pub walk: Walk,
    pub seed: u64,
    pub record: Record,
    /// How many of the first runs the user had flown already.
    pub own_runs: usize,
    /// `None` past the solver's limits.
    pub exact: Option<Exact>,
    /// The same for the single ship of part 1, which may also be sealed in.
    pub one_ship: Option<Exact>,
}

pub fn analyze(settings: Settings, seed: u64) -> Job<'static, Analysis> {
    analyze_flown(settings, seed, Vec::new())
}

/// Begins with the fleets in `flown`, each with its seed, and flies more only if they are fewer than `runs`.
pub fn analyze_flown(settings: Settings, seed: u64, flown: Vec<(u64, Tally)>) -> Job<'static, Analysis> {
    Job::later(move |control| {
        let solve = |settings: &Settings| {
            let (walk, solution) = Solution::up_to(Effort::Full, settings, Wanted::default(), control)?;
            crate::Result::<_>::Ok((walk, solution.map(|solution| solution.answer.exact)))
        };
        let (walk, exact) = solve(&settings)?;
        let one_ship = if settings.on_antimatter.is_some() {
            exact.clone()
        } else {
            solve(&super::ship::as_fleet(&settings)).ok().and_then(|(_, exact)| exact)
        };
        let wanting = (settings.runs as usize).saturating_sub(flown.len());
        flight::begin(exact.as_ref(), settings.ships * wanting as u64, control);
        let mut record = Record { ships_by_end: vec![0; walk.ends().len()], ..Record::default() };
        flown.iter().for_each(|(seed, tally)| record.add(*seed, tally));
        let analysis = Analysis { settings, walk, seed, record, own_runs: flown.len(), exact, one_ship };
        let mut flying = None;
        Ok(Job::stepping(analysis, move |Analysis { settings, walk, record, .. }, work, control| {
            if record.runs.len() >= settings.runs as usize {
                return Ok(true);
            }
            let seed = replicate_seed(seed, record.runs.len() as u32);
            let mut fleet = flying.take().map_or_else(|| flight(walk, settings.ships, seed, control), Ok)?;
            match fleet.advance(work, control)? {
                Some(tally) => record.add(seed, &tally),
                None => flying = Some(fleet),
            }
            Ok(false)
        }))
    })
}

impl Analysis {
    /// What the check would say of all the runs together.
    pub fn verdict(&self) -> Option<Verdict> {
        let Record { escaped, exploded, .. } = self.record;
        Some(check::of_own_ships(
            self.exact.as_ref()?,
            [self.record.ships(), escaped, exploded],
            self.record.mean_escape(),
        ))
    }
}

/// One fleet's figures. Times are in moves.
#[derive(Clone, Copy, Debug)]
pub struct FleetFigures {
    pub seed: u64,
    pub escaped: u64,
    pub exploded: u64,
    pub timed_out: u64,
    pub mean_escape: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub runs: Vec<FleetFigures>,
    pub escaped: u64,
    pub exploded: u64,
    pub timed_out: u64,
    /// The moves of all the ships, and of those that escaped.
    pub moves: u128,
    pub escape_moves: u128,
    pub ships_by_end: Vec<u64>,
    /// How many escapes took from the first to the last of these numbers of moves.
    pub escape_bins: BTreeMap<(u64, u64), u64>,
}

impl Record {
    fn add(&mut self, seed: u64, tally: &Tally) {
        let (escapes, escaped, exploded) = (tally.escapes(), tally.escaped(), tally.exploded());
        self.runs.push(FleetFigures {
            seed,
            escaped,
            exploded,
            mean_escape: escapes.mean(),
            timed_out: tally.timed_out(),
        });
        self.escaped += escaped;
        self.exploded += exploded;
        self.timed_out += tally.timed_out();
        self.moves += u128::from(tally.total_moves());
        self.escape_moves += u128::from(escapes.total_moves());
        for (total, ships) in self.ships_by_end.iter_mut().zip(tally.ships_by_end()) {
            *total += ships;
        }
        for (lengths, ships) in escapes.bins() {
            *self.escape_bins.entry(lengths.into_inner()).or_default() += ships;
        }
    }

    pub fn ships(&self) -> u64 {
        self.escaped + self.exploded + self.timed_out
    }

    /// The mean moves of all the ships that escaped.
    pub fn mean_escape(&self) -> Option<f64> {
        (self.escaped > 0).then(|| self.escape_moves as f64 / self.escaped as f64)
    }

    /// The escapes that were surely quicker than the mean. A wide bin that holds the mean is left out.
    pub fn quicker_than_mean(&self) -> u64 {
        let is_quicker = |moves: u64| u128::from(moves) * u128::from(self.escaped) < self.escape_moves;
        self.escape_bins.iter().filter(|&(&(_, last), _)| is_quicker(last)).map(|(_, ships)| ships).sum()
    }
}
