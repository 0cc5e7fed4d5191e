//! Plays a sweep's runs on a crew, a slice at a time, and hands their rows over in order.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use wanderlab_schelling::{Settings, Town};

use super::Sweep;
use super::row::{self, Row};
use crate::Error;
use crate::control::{Control, Crew, Total};

/// The work between two deliveries of rows: about a hundredth of a second.
const SLICE: u64 = 1 << 22;
/// A thread looks up from a run after this much work.
const STRETCH: u64 = 1 << 17;
/// What placing and measuring cost for each place, in the same units.
const WORK_A_PLACE: u64 = 8;
/// No run starts this far ahead of an unfinished one, which bounds the rows that wait for their turn.
const MOST_AHEAD: u64 = 16_384;

pub struct Runner {
    sweep: Sweep,
    /// The runs whose rows have not been handed over.
    left: Range<u64>,
    next_to_start: AtomicU64,
    players: Vec<Player>,
    waiting: BTreeMap<u64, Row>,
}

/// One thread's work in hand.
#[derive(Default)]
struct Player {
    /// The last point played, with its settings and their cells.
    point: Option<(u64, Settings, String)>,
    playing: Option<Trial>,
    finished: Vec<(u64, Row)>,
}

struct Trial {
    run: u64,
    town: Town,
    opening: String,
    start: [Option<f64>; row::VALUES - row::READINGS.len()],
}

impl Runner {
    pub fn new(sweep: &Sweep, runs: Range<u64>, crew: &Crew) -> Self {
        let players = (0..crew.threads()).map(|_| Player::default()).collect();
        Self {
            sweep: sweep.clone(),
            next_to_start: runs.start.into(),
            left: runs,
            players,
            waiting: BTreeMap::new(),
        }
    }

    /// Plays `runs`, which follow those that are done, and gives `keep` their rows as they come.
    pub fn play(
        sweep: &Sweep,
        runs: Range<u64>,
        crew: &Crew,
        control: &Control,
        mut keep: impl FnMut(&[Row]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        control.begin("Sweeping", "runs", Total::About(runs.end));
        control.report(runs.start)?;
        let mut runner = Self::new(sweep, runs, crew);
        while !runner.is_done() {
            let rows = runner.advance(SLICE, crew)?;
            keep(&rows)?;
            control.report(rows.len() as u64)?;
        }
        Ok(())
    }

    pub fn is_done(&self) -> bool {
        self.left.is_empty()
    }

    /// Does about `work` on each thread. Gives the rows that come next in order, which may be none.
    pub fn advance(&mut self, work: u64, crew: &Crew) -> Result<Vec<Row>, Error> {
        let (end, is_time_up) = (self.left.end.min(self.left.start + MOST_AHEAD), AtomicBool::new(false));
        let take_next =
            || self.next_to_start.fetch_update(Relaxed, Relaxed, |run| (run < end).then_some(run + 1)).ok();
        crew.for_each(&mut self.players, |player| {
            let mut spent = 0;
            // All stop when one has done its work, so that none waits long for another.
            while !is_time_up.load(Relaxed) {
                let Some(cost) = player.play(&self.sweep, take_next)? else { break };
                spent += cost;
                is_time_up.fetch_or(spent >= work, Relaxed);
            }
            Ok(())
        })?;
        self.waiting.extend(self.players.iter_mut().flat_map(|player| player.finished.drain(..)));
        let rows: Vec<Row> = self.left.clone().map_while(|run| self.waiting.remove(&run)).collect();
        self.left.start += rows.len() as u64;
        Ok(rows)
    }
}

impl Player {
    /// Plays one stretch and gives its cost, or `None` if there is nothing to play.
    fn play(&mut self, sweep: &Sweep, take_next: impl Fn() -> Option<u64>) -> Result<Option<u64>, Error> {
        let mut trial = match self.playing.take() {
            Some(trial) => trial,
            None => match take_next() {
                Some(run) => self.begin(sweep, run)?,
                None => return Ok(None),
            },
        };
        let before = trial.town.rounds();
        let Some(outcome) = trial.town.advance(STRETCH) else {
            self.playing = Some(trial);
            return Ok(Some(STRETCH));
        };
        let cost = trial.town.rounds().saturating_sub(before)
            + WORK_A_PLACE * trial.town.board().cells().len() as u64
            + 1000;
        self.finished.push((trial.run, Row::new(trial.opening, &trial.town, outcome, trial.start)));
        Ok(Some(cost))
    }

    fn begin(&mut self, sweep: &Sweep, run: u64) -> Result<Trial, Error> {
        let (point, replicate) = sweep.locate(run);
        let known = match self.point.take().filter(|(known, ..)| *known == point) {
            Some(known) => known,
            None => sweep
                .settings(point)
                .map(|settings| (point, settings.clone(), row::settings_cells(&settings)))?,
        };
        let (_, settings, cells) = self.point.insert(known);
        let town = Town::new(settings, sweep.seed_of(replicate))?;
        Ok(Trial { run, opening: Row::opening(sweep, cells, replicate), start: row::readings(&town), town })
    }
}
