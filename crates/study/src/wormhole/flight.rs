//! Ships flown on several threads, and the forecast of how long they will take.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use wanderlab_wormhole::{Exact, Fleet, Solver, Tally, Walk};

use crate::message::{duration, thousands};
use crate::{Control, Job, Result, Total};

/// Up to this many reachable open cells, the exact answer comes too soon to keep a fleet waiting.
pub const QUICK_EXACT_CELLS: usize = 100_000;
/// The same for cells times moves, under a limit on moves.
pub const QUICK_EXACT_WORK: u64 = Solver::MAX_WORK / 100;
/// The moves that a thread makes between two looks at the others.
const STRETCH: u64 = 1 << 17;
/// A fleet makes about this many moves in one unit of work.
const MOVES_A_UNIT: u64 = 8;
/// After this many moves a flight is long enough to be worth a forecast.
const LONG: u64 = 1 << 27;

/// Begins the count of moves, against the number that the exact answer expects of `ships`.
pub fn begin(exact: Option<&Exact>, ships: u64, control: &Control) {
    control.begin("Flying", "moves", Total::Unknown);
    exact.inspect(|exact| foresee(exact, ships, control));
}

/// Counts `moves` more as made. A flight without a forecast gets one once it is long, if that costs little.
pub fn report(moves: u64, walk: &Walk, ships: u64, control: &Control) -> Result<()> {
    let (stage, done) = control.progress();
    if stage.total == Total::Unknown && (done..done + moves).contains(&LONG) {
        let solve = || Solver::within(walk, QUICK_EXACT_WORK, 1).and_then(|solver| solver.exact());
        match (walk.open_cells() <= QUICK_EXACT_CELLS).then(solve) {
            Some(Ok(exact)) => foresee(&exact, ships, control),
            Some(Err(error)) if error.setting() == Some("directions") => return Err(error.into()),
            _ => control
                .note("this map is too large to foresee how long the flight will take; Ctrl-C stops it"),
        }
    }
    control.report(moves)
}

/// The note goes by a typical speed, not a measured one, so that what is printed does not depend on timing.
fn foresee(exact: &Exact, ships: u64, control: &Control) {
    const TYPICAL_MOVES_A_SECOND: f64 = 1e9;
    let moves = exact.mean_moves() * ships as f64;
    control.revise(Total::About(moves as u64));
    if moves >= 10.0 * TYPICAL_MOVES_A_SECOND {
        let rounded: f64 = format!("{moves:.1e}").parse().unwrap_or(moves);
        let (moves, time) = (thousands(rounded as u128), duration(moves / TYPICAL_MOVES_A_SECOND));
        control
            .note(&format!("this takes about {moves} moves: roughly {time} on one core, and less on more"));
    }
}

/// One fleet, whose count of moves has been begun.
pub fn flight(walk: &Walk, ships: u64, seed: u64, control: &Control) -> Result<Job<'static, Tally>> {
    let (mut fleet, walk) = (Fleet::new(walk, ships, seed)?, walk.clone());
    // One for each thread, with whether it has finished.
    let shares: Vec<(Fleet, bool)> = (0..control.threads()).map(|_| (fleet.share(), false)).collect();
    let flying = Job::stepping(shares, move |shares, work, control| {
        let moves_made =
            |shares: &[(Fleet, bool)]| shares.iter().map(|(share, _)| share.work_done()).sum::<u64>();
        let (before, moves, is_time_up) =
            (moves_made(shares), work.saturating_mul(MOVES_A_UNIT), AtomicBool::new(false));
        control.for_each(shares, |(share, is_done)| {
            // A squadron's last ships fly more slowly, so all stop when one has done its work, and none waits.
            let goal = share.work_done().saturating_add(moves);
            while !*is_done && !is_time_up.load(Relaxed) {
                *is_done = share.advance(moves.min(STRETCH));
                if share.work_done() >= goal {
                    is_time_up.store(true, Relaxed);
                }
            }
            Ok(())
        })?;
        report(moves_made(shares) - before, &walk, ships, control)?;
        Ok(shares.iter().all(|&(_, is_done)| is_done))
    });
    Ok(flying.then(move |shares, _| {
        shares.into_iter().try_for_each(|(share, _)| fleet.merge(share))?;
        Ok(Job::ready(fleet.tally().clone()))
    }))
}
