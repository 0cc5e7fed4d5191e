//! Several fleets on one map, for the essay: a few figures for each, and totals over all of them.

use std::collections::BTreeMap;

use wanderlab_grid::random::replicate_seed;
use wanderlab_wormhole::{Exact, Settings, Tally, Walk};

use super::check::{self, Claim, Verdict};
use super::fleet_log::OwnFleets;
use super::flight::{self, flight};
use super::ship::as_fleet;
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
    /// The number of ships of each of the user's fleets that is left out for its size.
    pub other_sizes: Vec<u64>,
    /// `None` past the solver's limits.
    pub exact: Option<Exact>,
    /// The same for the single ship of part 1, which may also be sealed in.
    pub one_ship: Option<Exact>,
}

pub fn analyze(settings: Settings, seed: u64) -> Job<'static, Analysis> {
    analyze_flown(settings, seed, OwnFleets::default())
}

/// Begins with the user's `own` fleets, and flies more only if they are fewer than `runs`.
pub fn analyze_flown(settings: Settings, seed: u64, own: OwnFleets) -> Job<'static, Analysis> {
    let OwnFleets { flown, other_sizes } = own;
    exact_answers(settings.clone()).then(move |ExactAnswers { walk, exact, one_ship }, control| {
        let runs_to_fly = (settings.runs as usize).saturating_sub(flown.len());
        flight::begin(exact.as_ref(), settings.ships * runs_to_fly as u64, control);
        let mut record = Record { ships_by_end: vec![0; walk.ends().len()], ..Record::default() };
        for (seed, tally) in &flown {
            record.add(*seed, tally);
        }
        let own_runs = flown.len();
        Ok(Analysis { settings, walk, seed, record, own_runs, other_sizes, exact, one_ship }.fly_the_rest())
    })
}

/// Those fields of an [`Analysis`].
struct ExactAnswers {
    walk: Walk,
    exact: Option<Exact>,
    one_ship: Option<Exact>,
}

fn exact_answers(settings: Settings) -> Job<'static, ExactAnswers> {
    Solution::up_to(Effort::Full, settings.clone(), Wanted::FOR_A_FLEET).then(move |(walk, solution), _| {
        let exact = solution.map(|solution| solution.answer.exact);
        // Unless this is set, the single ship bounces where a fleet's ships explode.
        let one_ship = if settings.on_antimatter.is_some() {
            Job::ready(exact.clone())
        } else {
            exact_for_one_ship(&settings)
        };
        Ok(one_ship.map(|one_ship| ExactAnswers { walk, exact, one_ship }))
    })
}

fn exact_for_one_ship(settings: &Settings) -> Job<'static, Option<Exact>> {
    Solution::up_to(Effort::Full, as_fleet(settings), Wanted::default()).caught().map(|solved| {
        let (_, solution) = solved.ok()?;
        Some(solution?.answer.exact)
    })
}

impl Analysis {
    /// Flies one fleet after another, until the record has all its runs.
    fn fly_the_rest(self) -> Job<'static, Self> {
        let mut flying = None;
        Job::stepping(self, move |analysis, work, control| {
            let runs_done = analysis.record.runs.len() as u32;
            if runs_done >= analysis.settings.runs {
                return Ok(true);
            }
            let seed = replicate_seed(analysis.seed, runs_done);
            let mut fleet = match flying.take() {
                Some(fleet) => fleet,
                None => flight(&analysis.walk, analysis.settings.ships, seed, control)?,
            };
            match fleet.advance(work, control)? {
                Some(tally) => analysis.record.add(seed, &tally),
                None => flying = Some(fleet),
            }
            Ok(false)
        })
    }

    /// What the check would say of all the runs together.
    pub fn verdict(&self) -> Option<Verdict> {
        let record = &self.record;
        let claim =
            Claim::of_own_ships(record.ships(), record.escaped, record.exploded, record.mean_escape());
        Some(check::verdict_on_own_ships(claim, self.exact.as_ref()?))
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

/// Each run, and the totals over all of them.
#[derive(Clone, Debug, Default)]
pub struct Record {
    pub runs: Vec<FleetFigures>,
    pub escaped: u64,
    pub exploded: u64,
    pub timed_out: u64,
    /// Of all the ships.
    pub moves: u128,
    /// Of those that escaped.
    pub escape_moves: u128,
    pub ships_by_end: Vec<u64>,
    /// How many escapes took from the first to the last of these numbers of moves.
    pub escape_bins: BTreeMap<(u64, u64), u64>,
}

impl Record {
    fn add(&mut self, seed: u64, tally: &Tally) {
        let escapes = tally.escapes();
        self.runs.push(FleetFigures {
            seed,
            escaped: tally.escaped(),
            exploded: tally.exploded(),
            timed_out: tally.timed_out(),
            mean_escape: escapes.mean(),
        });
        self.escaped += tally.escaped();
        self.exploded += tally.exploded();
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
        let mut quicker = 0;
        for (&(_, longest), ships) in &self.escape_bins {
            if is_quicker(longest) {
                quicker += ships;
            }
        }
        quicker
    }
}
