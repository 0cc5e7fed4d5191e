//! Several fleets on one map, for the essay: a few figures for each, and totals over all of them.

use std::collections::BTreeMap;

use wanderlab_grid::random::replicate_seed;
use wanderlab_wormhole::{Exact, Settings, Tally, Walk, WhatIf};

use super::flight::{self, flight};
use super::solution::{Solution, Wanted};
use crate::Job;

#[derive(Clone, Debug)]
pub struct Analysis {
    pub settings: Settings,
    pub walk: Walk,
    pub seed: u64,
    pub record: Record,
    /// `None` on a map past the solver's limit.
    pub exact: Option<Exact>,
    /// Empty on a map too large to try them all.
    pub what_if: Vec<WhatIf>,
}

pub fn analyze(settings: Settings, seed: u64) -> Job<'static, Analysis> {
    Job::later(move |control| {
        let wanted = Wanted { what_if: true, ..Wanted::default() };
        let (walk, solution) = Solution::up_to(Exact::MAX_CELLS, &settings, wanted, control)?;
        let (exact, what_if) = solution.map(|solution| (solution.answer.exact, solution.what_if)).unzip();
        flight::begin(exact.as_ref(), settings.ships * u64::from(settings.runs), control);
        let record = Record { ships_by_end: vec![0; walk.ends().len()], ..Record::default() };
        let analysis =
            Analysis { settings, walk, seed, record, exact, what_if: what_if.flatten().unwrap_or_default() };
        let mut flying = None;
        Ok(Job::stepping(analysis, move |Analysis { settings, walk, record, .. }, work, control| {
            let seed = replicate_seed(seed, record.runs.len() as u32);
            let mut fleet = flying.take().map_or_else(|| flight(walk, settings.ships, seed, control), Ok)?;
            match fleet.advance(work, control)? {
                Some(tally) => record.add(seed, &tally),
                None => flying = Some(fleet),
            }
            Ok(record.runs.len() == settings.runs as usize)
        }))
    })
}

/// One fleet's figures. Times are in moves.
#[derive(Clone, Copy, Debug)]
pub struct FleetFigures {
    pub seed: u64,
    pub escaped: u64,
    pub exploded: u64,
    pub mean_escape: Option<f64>,
    sd_escape: Option<f64>,
}

#[derive(Clone, Debug, Default)]
pub struct Record {
    pub runs: Vec<FleetFigures>,
    pub escaped: u64,
    pub exploded: u64,
    /// The moves of all the ships that escaped.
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
            sd_escape: escapes.sd(),
        });
        self.escaped += escaped;
        self.exploded += exploded;
        self.escape_moves += u128::from(escapes.total_moves());
        for (total, ships) in self.ships_by_end.iter_mut().zip(tally.ships_by_end()) {
            *total += ships;
        }
        for (lengths, ships) in escapes.bins() {
            *self.escape_bins.entry(lengths.into_inner()).or_default() += ships;
        }
    }

    pub fn ships(&self) -> u64 {
        self.escaped + self.exploded
    }

    /// The mean moves of all the ships that escaped.
    pub fn mean_escape(&self) -> Option<f64> {
        (self.escaped > 0).then(|| self.escape_moves as f64 / self.escaped as f64)
    }

    /// Their sample standard deviation, from the spread within the runs and between them.
    pub fn sd_escape(&self) -> Option<f64> {
        let mean = self.mean_escape().filter(|_| self.escaped > 1)?;
        let squares = self.runs.iter().filter_map(|run| {
            let (ships, gap, sd) =
                (run.escaped as f64, run.mean_escape? - mean, run.sd_escape.unwrap_or(0.0));
            Some((ships - 1.0) * sd * sd + ships * gap * gap)
        });
        Some((squares.sum::<f64>() / (self.escaped - 1) as f64).sqrt())
    }

    /// The fewest and the most escapes that can have been quicker than the mean. They differ only if the
    /// mean falls inside a wide bin.
    pub fn quicker_than_mean(&self) -> [u64; 2] {
        let quicker = |moves: u64| u128::from(moves) * u128::from(self.escaped) < self.escape_moves;
        let mut counts = [0, 0];
        for (&(first, last), &ships) in &self.escape_bins {
            counts[0] += if quicker(last) { ships } else { 0 };
            counts[1] += if quicker(first) { ships } else { 0 };
        }
        counts
    }

    /// The bin of the escape that is `rank`th quickest, counting from 1.
    pub fn escape_ranked(&self, rank: u64) -> Option<(u64, u64)> {
        let mut seen = 0;
        self.escape_bins.iter().find_map(|(&bin, ships)| {
            seen += ships;
            (seen >= rank).then_some(bin)
        })
    }
}
