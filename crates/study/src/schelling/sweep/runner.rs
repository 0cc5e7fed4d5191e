//! Plays a sweep's runs on several threads, a slice at a time, and hands their rows over in order.

use std::collections::BTreeMap;
use std::mem::take;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use wanderlab_schelling::{Outcome, Town, Until};

use super::points::Sweep;
use super::recording::{Recording, STRETCH, board_line};
use super::row::{LastPoint, PointSetup, Row};
use crate::schelling::figures::Readings;
use crate::{Control, Error, Job, Result, Total};

/// What placing and measuring cost for each place, in the same units.
const WORK_A_PLACE: u64 = 8;
/// What a line of a table costs.
const WORK_A_LINE: u64 = 1000;
/// No run starts this far ahead of an unfinished one, which bounds the rows that wait for their turn.
const MOST_RUNS_AHEAD: u64 = 16_384;
/// Nor does one start while the rows that wait take this many bytes.
const MOST_BYTES_WAITING: usize = 32 << 20;

/// Plays the runs `left`, which follow those that are done, and gives `keep` their rows as they come.
pub fn runs<'a>(
    sweep: Sweep,
    left: Range<u64>,
    mut keep: impl FnMut(&[Row]) -> Result<()> + Send + 'a,
) -> Job<'a, ()> {
    Job::later(move |control| {
        control.begin("Sweeping", "runs", Total::About(left.end));
        control.report(left.start)?;
        let mut slot = Some(Runner::new(sweep, left, control.threads()));
        let mut rows = Vec::new();
        Ok(Job::stepping((), move |(), work, control| {
            let mut hand_over = |rows: Vec<Row>| {
                keep(&rows)?;
                control.report(rows.len() as u64)
            };
            let runner = slot.take().ok_or_else(Error::cancelled)?;
            let runner = slot.insert(runner.play_aside(work, control, || hand_over(take(&mut rows)))?);
            rows = runner.take_rows_in_turn();
            // With several threads, the rows are kept while the next slice is played.
            let is_done = runner.left.is_empty();
            if is_done || control.threads() == 1 {
                hand_over(take(&mut rows))?;
            }
            Ok(is_done)
        }))
    })
}

struct Runner {
    sweep: Sweep,
    /// The runs whose rows have not been handed over.
    left: Range<u64>,
    next_to_start: AtomicU64,
    workers: Vec<Worker>,
    /// Finished rows by their runs.
    waiting: BTreeMap<u64, Row>,
}

impl Runner {
    fn new(sweep: Sweep, left: Range<u64>, threads: usize) -> Self {
        Self {
            sweep,
            next_to_start: AtomicU64::new(left.start),
            left,
            workers: (0..threads).map(|_| Worker::default()).collect(),
            waiting: BTreeMap::new(),
        }
    }

    /// The first run that may not start yet.
    fn first_held_back(&self) -> u64 {
        let bytes_waiting: usize = self.waiting.values().map(Row::bytes).sum();
        let ahead = if bytes_waiting < MOST_BYTES_WAITING { MOST_RUNS_AHEAD } else { 0 };
        self.left.end.min(self.left.start + ahead)
    }

    /// Placing or measuring a large town cannot be sliced, so a stop does not wait for the threads. Each ends by
    /// itself after its present stretch.
    fn play_aside(
        mut self,
        work: u64,
        control: &Control,
        meanwhile: impl FnOnce() -> Result<()>,
    ) -> Result<Self> {
        let shared = control.clone();
        control.wait_for_while(move || self.play(work, &shared).map(|()| self), meanwhile)?
    }

    /// Does about `work` on each thread.
    fn play(&mut self, work: u64, control: &Control) -> Result<()> {
        let held_back = self.first_held_back();
        let take_next = || {
            let after = |run| (run < held_back).then_some(run + 1);
            self.next_to_start.fetch_update(Relaxed, Relaxed, after).ok()
        };
        // All stop when one has done its work, so that none waits long for another.
        let is_time_up = AtomicBool::new(false);
        control.in_parallel(&mut self.workers, |worker| {
            let mut spent = 0;
            while !is_time_up.load(Relaxed) {
                control.check()?;
                let Some(cost) = worker.play(&self.sweep, take_next, control)? else { break };
                spent += cost;
                if spent >= work {
                    is_time_up.store(true, Relaxed);
                }
            }
            Ok(())
        })
    }

    /// The finished rows that come next, up to the first run that is still going.
    fn take_rows_in_turn(&mut self) -> Vec<Row> {
        for worker in &mut self.workers {
            self.waiting.extend(worker.finished.drain(..));
        }
        let mut rows = Vec::new();
        while let Some(row) = self.waiting.remove(&self.left.start) {
            rows.push(row);
            self.left.start += 1;
        }
        rows
    }
}

/// One thread's work in hand.
#[derive(Default)]
struct Worker {
    point: LastPoint,
    playing: Option<RunInPlay>,
    /// Each row after its run.
    finished: Vec<(u64, Row)>,
}

impl Worker {
    /// Plays one stretch and gives its cost, or `None` if there is nothing to play.
    fn play(
        &mut self,
        sweep: &Sweep,
        take_next: impl Fn() -> Option<u64>,
        control: &Control,
    ) -> Result<Option<u64>> {
        let Some(run) = self.playing.as_ref().map(|playing| playing.run).or_else(take_next) else {
            return Ok(None);
        };
        let (point, _) = sweep.locate(run);
        let point = self.point.get(sweep, point)?;
        let mut playing = match self.playing.take() {
            Some(playing) => playing,
            None => RunInPlay::begin(sweep, point, run)?,
        };
        let cost = playing.advance(sweep, control)?;
        match playing.town.outcome() {
            Some(outcome) => self.finished.push((run, playing.into_row(sweep, point, outcome))),
            None => self.playing = Some(playing),
        }
        Ok(Some(cost))
    }
}

struct RunInPlay {
    run: u64,
    town: Town,
    start: Readings,
    /// `None` where no histories are kept.
    recording: Option<Recording>,
}

impl RunInPlay {
    fn begin(sweep: &Sweep, point: &PointSetup, run: u64) -> Result<Self> {
        let town = Town::new(&point.settings, sweep.seed_of_run(run))?;
        let recording = sweep.plan().every.map(|every| Recording::new(run, every));
        Ok(Self { run, start: Readings::of(&town), town, recording })
    }

    /// Plays one stretch, up to the next sample at most, and gives its cost.
    fn advance(&mut self, sweep: &Sweep, control: &Control) -> Result<u64> {
        let rounds_before = self.town.rounds();
        let until = self.recording.as_ref().map_or(Until::End, |recording| Until::Round(recording.due()));
        if !self.town.advance_to(until, STRETCH) {
            return Ok(STRETCH);
        }
        if let Some(recording) = &mut self.recording {
            recording.catch_up(sweep, &self.town, control)?;
        }
        let rounds = self.town.rounds().saturating_sub(rounds_before);
        let places = self.town.board().cells().len() as u64;
        Ok(rounds + WORK_A_PLACE * places + WORK_A_LINE)
    }

    fn into_row(self, sweep: &Sweep, point: &PointSetup, outcome: Outcome) -> Row {
        let end = Readings::of(&self.town);
        let (_, replicate) = sweep.locate(self.run);
        let mut row = Row::of_run(sweep, outcome, &self.start, &end);
        row.line = point.line_of(sweep, replicate, &row);
        if let Some(recording) = self.recording {
            row.history = recording.finish(sweep, &end);
        }
        if sweep.plan().keeps_boards {
            row.board = board_line(self.run, &self.town);
        }
        row
    }
}
