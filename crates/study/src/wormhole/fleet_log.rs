//! The fleets that a user has flown one after another, each with what it flew on.

use std::collections::{BTreeSet, VecDeque};

use wanderlab_wormhole::Tally;

use super::course::Course;
use super::exact::ExactResult;
use super::fleet::FleetResult;

const MOST_FLEETS: usize = 10_000;
/// A tally is large, so only the newest fleets keep theirs.
const MOST_TALLIES: usize = 500;
const MOST_IN_AN_ANALYSIS: usize = 100;

/// One fleet of a [`FleetLog`].
pub struct LoggedFleet {
    /// Counted from 1.
    pub number: u64,
    pub course: Course,
    pub seed: u64,
    pub ships: u64,
    pub escaped: u64,
    pub exploded: u64,
    pub timed_out: u64,
    /// `None` if no ship escaped.
    pub mean_escape_minutes: Option<f64>,
    pub exploded_percent: f64,
    /// `None` without a limit on moves.
    pub timed_out_percent: Option<f64>,
    pub(super) exact: Option<ExactFigures>,
    tally: Option<Tally>,
}

#[derive(Clone, Copy)]
pub(super) struct ExactFigures {
    pub mean_escape_minutes: Option<f64>,
    pub exploded_percent: f64,
    pub timed_out_percent: f64,
}

/// The user's fleets on one course, as an analysis takes them.
#[derive(Default)]
pub struct OwnFleets {
    /// The seed and the tally of those of the analysis's size, oldest first. No seed comes twice.
    pub flown: Vec<(u64, Tally)>,
    /// The number of ships of each of the others.
    pub other_sizes: Vec<u64>,
}

#[derive(Default)]
pub struct FleetLog {
    newest_first: VecDeque<LoggedFleet>,
}

impl FleetLog {
    pub fn newest_first(&self) -> &VecDeque<LoggedFleet> {
        &self.newest_first
    }

    pub fn add(&mut self, fleet: &FleetResult, course: Course) {
        let number = self.newest_first.front().map_or(1, |newest| newest.number + 1);
        self.newest_first.truncate(MOST_FLEETS - 1);
        self.newest_first.push_front(LoggedFleet {
            number,
            course,
            seed: fleet.seed,
            ships: fleet.tally.ships(),
            escaped: fleet.tally.escaped(),
            exploded: fleet.tally.exploded(),
            timed_out: fleet.tally.timed_out(),
            mean_escape_minutes: fleet.mean_escape_minutes().map(|mean| mean.value),
            exploded_percent: fleet.exploded_percent().value,
            timed_out_percent: fleet.timed_out_percent().map(|share| share.value),
            exact: None,
            tally: Some(fleet.tally.clone()),
        });
        if let Some(too_old) = self.newest_first.get_mut(MOST_TALLIES) {
            too_old.tally = None;
        }
    }

    /// Gives the fleets on `course` its exact answer, since they may have come back before that did.
    pub fn add_exact(&mut self, answer: &ExactResult, course: &Course) {
        for fleet in &mut self.newest_first {
            if fleet.exact.is_none() && fleet.course == *course {
                fleet.exact = Some(ExactFigures {
                    mean_escape_minutes: answer.mean_escape_minutes(),
                    exploded_percent: 100.0 * answer.exact.explode_probability(),
                    timed_out_percent: 100.0 * answer.exact.timeout_probability(),
                });
            }
        }
    }

    /// Whether any fleet flew under a limit on moves.
    pub fn has_limits(&self) -> bool {
        self.newest_first.iter().any(|fleet| fleet.timed_out_percent.is_some())
    }

    /// The number of the newest fleet on `course`.
    pub fn newest_on(&self, course: &Course) -> Option<u64> {
        self.newest_first.iter().find(|fleet| fleet.course == *course).map(|fleet| fleet.number)
    }

    /// For an analysis of fleets of so many `ships`.
    pub fn own_fleets(&self, course: &Course, ships: u64) -> OwnFleets {
        let mut own = OwnFleets::default();
        let mut seeds = BTreeSet::new();
        for fleet in self.newest_first.iter().rev().filter(|fleet| fleet.course == *course) {
            if fleet.ships != ships {
                own.other_sizes.push(fleet.ships);
            } else if let Some(tally) = &fleet.tally
                && seeds.insert(fleet.seed)
            {
                own.flown.push((fleet.seed, tally.clone()));
            }
        }
        let too_many = own.flown.len().saturating_sub(MOST_IN_AN_ANALYSIS);
        own.flown.drain(..too_many);
        own
    }
}
