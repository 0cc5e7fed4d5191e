//! A fleet flown by a crew, a slice at a time, and the forecast of how long it will take.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wanderlab_wormhole::{Exact, Fleet, Tally, Walk};

use crate::Error;
use crate::control::{Control, Crew, Total};
use crate::words::{decimal, duration};

/// The moves that a thread makes between two looks at the control: at most some hundredths of a second.
pub const SLICE: u64 = 1 << 21;

/// The moves that a thread makes between two looks at the others.
const STRETCH: u64 = 1 << 17;

/// Reports the moves made, against the number that the exact answer expects.
pub struct Forecast {
    control: Control,
    /// The walk and its ships, while their moves have not been foreseen.
    unforeseen: Option<(Walk, u64)>,
}

impl Forecast {
    /// After this many moves a job is long enough to be worth a forecast.
    const LONG: u64 = 1 << 27;
    /// Past this many cells, a forecast costs too much memory.
    const MOST_CELLS: usize = 1 << 20;

    /// Also tells the user if the flight will be long.
    pub fn begin(walk: &Walk, ships: u64, exact: Option<&Exact>, control: &Control) -> Self {
        control.begin("Flying", "moves", Total::Unknown);
        exact.inspect(|exact| foresee(exact, ships, control));
        Self { control: control.clone(), unforeseen: exact.is_none().then(|| (walk.clone(), ships)) }
    }

    /// Counts `moves` more as made, and fails once the job has been cancelled.
    pub fn report(&mut self, moves: u64) -> Result<(), Error> {
        if let Some((walk, ships)) = self.unforeseen.take_if(|_| self.control.progress().1 > Self::LONG) {
            let control = self.control.clone();
            if walk.open_cells() > Self::MOST_CELLS {
                control
                    .note("this map is too large to foresee how long the flight will take; Ctrl-C stops it");
            } else {
                // Nothing waits for this thread, and without it only the time left is missing.
                let _ = std::thread::Builder::new()
                    .spawn(move || Exact::solve(&walk).map(|exact| foresee(&exact, ships, &control)));
            }
        }
        self.control.report(moves)
    }
}

/// The note goes by a typical speed, not a measured one, so that what is printed does not depend on timing.
fn foresee(exact: &Exact, ships: u64, control: &Control) {
    const TYPICAL_MOVES_A_SECOND: f64 = 1e9;
    let moves = exact.mean_moves() * ships as f64;
    control.revise(Total::About(moves as u64));
    if moves >= 10.0 * TYPICAL_MOVES_A_SECOND {
        let rounded = format!("{moves:.1e}").parse().unwrap_or(moves);
        let (moves, time) = (decimal(rounded, 0), duration(moves / TYPICAL_MOVES_A_SECOND));
        control
            .note(&format!("this takes about {moves} moves: roughly {time} on one core, and less on more"));
    }
}

/// A fleet in the air.
pub struct Flight {
    fleet: Fleet,
    /// One for each thread, with whether it has finished.
    shares: Vec<(Fleet, bool)>,
}

impl Flight {
    pub fn new(walk: &Walk, ships: u64, seed: u64, crew: &Crew) -> Result<Self, Error> {
        let fleet = Fleet::new(walk, ships, seed)?;
        Ok(Self { shares: (0..crew.threads()).map(|_| (fleet.share(), false)).collect(), fleet })
    }

    /// Flies up to about `work` moves on each thread. Gives the tally once every voyage has ended.
    pub fn advance(
        &mut self,
        work: u64,
        crew: &Crew,
        forecast: &mut Forecast,
    ) -> Result<Option<Tally>, Error> {
        let moves_made =
            |shares: &[(Fleet, bool)]| shares.iter().map(|(share, _)| share.work_done()).sum::<u64>();
        let before = moves_made(&self.shares);
        let is_time_up = AtomicBool::new(false);
        crew.for_each(&mut self.shares, |(share, is_done)| {
            // A squadron's last ships fly more slowly, so all stop when one has done its work, and none waits.
            let goal = share.work_done() + work;
            while !*is_done && !is_time_up.load(Relaxed) {
                *is_done = share.advance(work.min(STRETCH));
                if share.work_done() >= goal {
                    is_time_up.store(true, Relaxed);
                }
            }
            Ok(())
        })?;
        forecast.report(moves_made(&self.shares) - before)?;
        if !self.shares.iter().all(|&(_, is_done)| is_done) {
            return Ok(None);
        }
        self.shares.drain(..).try_for_each(|(share, _)| self.fleet.merge(share))?;
        Ok(Some(self.fleet.tally().clone()))
    }

    /// Flies to the end.
    pub fn finish(mut self, crew: &Crew, forecast: &mut Forecast) -> Result<Tally, Error> {
        loop {
            if let Some(tally) = self.advance(32 * SLICE, crew, forecast)? {
                return Ok(tally);
            }
        }
    }
}
