//! One voyage with its clock, and a fleet spreading out and draining away, as animated GIFs.

use wanderlab_study::wormhole::{ShipResult, Voyage};
use wanderlab_study::{Job, Total};
use wanderlab_wormhole::{Settings, Swarm, Walk};

use super::picture::{Fliers, Scene, few_ends};
use super::text;
use crate::picture::film::{self, Film};
use crate::words::{amount, capitalised, counted, thousands};

/// A longer voyage makes several moves in a frame.
const MOST_FRAMES: u64 = 150;

fn clock(settings: &Settings, moves: u64) -> String {
    format!("{} minutes ({})", amount(settings.minutes(moves as f64)), counted(moves, "move"))
}

/// Flies the voyage again.
pub fn of_voyage(settings: Settings, ship: ShipResult, voyage: &Voyage) -> Job<'static, Vec<u8>> {
    let mut voyage = voyage.again(&settings.map);
    Job::later(move |control| {
        let (view, ends) = (film::view(settings.map.rows(), settings.map.columns()), few_ends(&settings.map));
        let shoot = move |voyage: &Voyage| {
            let moves = voyage.ship().moves();
            let fate =
                if moves == ship.moves { capitalised(text::fate(&ship)) } else { "Flying for".to_owned() };
            let scene =
                Scene { map: &settings.map, few_ends: &ends, fliers: Fliers::One(voyage), heat: None };
            scene.draw(&view).captioned(&format!(
                "{fate} {}\nOne ship, with seed {}",
                clock(&settings, moves),
                ship.seed
            ))
        };
        let (stride, mut next_frame) = (ship.moves.div_ceil(MOST_FRAMES), 0);
        control.begin("Filming", "moves", Total::About(ship.moves));
        let filming = Job::stepping(Film::new(&shoot(&voyage), ship.seed)?, move |film, work, control| {
            let moves = work.min(next_frame - voyage.ship().moves());
            let is_last = voyage.advance(moves);
            if is_last || voyage.ship().moves() == next_frame {
                film.add(&shoot(&voyage), if ship.moves < 60 { 25 } else { 12 }, is_last)?;
                next_frame += stride;
            }
            control.report(moves).map(|()| is_last)
        });
        Ok(filming.then(|film, _| film.finish().map(Job::ready)))
    })
}

/// The clock, and then the counts, of a swarm that was launched from a fleet of `settings.ships`.
pub fn swarm_counts(settings: &Settings, swarm: &Swarm) -> [String; 2] {
    let tally = swarm.tally();
    let [flying, escaped, exploded, late] =
        [swarm.flying(), tally.escaped(), tally.exploded(), tally.timed_out()].map(thousands);
    let late = settings.max_moves.map_or(String::new(), |_| format!(", {late} timed out"));
    let watched = swarm.flying() + tally.ships();
    let part = if watched < settings.ships {
        format!(", of the first {} ships", thousands(watched))
    } else {
        String::new()
    };
    [
        format!("After {}{part}", clock(settings, swarm.moves())),
        format!("{flying} flying, {escaped} escaped, {exploded} exploded{late}"),
    ]
}

/// Flies the fleet again. Frames grow further apart as it goes on.
pub fn of_fleet(settings: Settings, walk: Walk, seed: u64) -> Job<'static, Vec<u8>> {
    Job::later(move |control| {
        let mut swarm = Swarm::new(&walk, settings.ships, seed);
        let (view, ends) = (film::view(settings.map.rows(), settings.map.columns()), few_ends(&settings.map));
        let shoot = move |swarm: &Swarm| {
            let scene =
                Scene { map: &settings.map, few_ends: &ends, fliers: Fliers::Many(swarm), heat: None };
            let [clock, counts] = swarm_counts(&settings, swarm);
            scene.draw(&view).captioned(&format!("{clock}\n{counts}\nA fleet, with seed {seed}"))
        };
        let mut next_frame = 0;
        control.begin("Filming", "moves", Total::Unknown);
        let filming = Job::stepping(Film::new(&shoot(&swarm), seed)?, move |film, work, control| {
            let moves = swarm.advance(next_frame, work);
            let is_last = swarm.flying() == 0;
            if is_last || swarm.moves() == next_frame {
                film.add(&shoot(&swarm), if next_frame < 12 { 30 } else { 14 }, is_last)?;
                next_frame += 1 + next_frame / 12;
            }
            control.report(moves).map(|()| is_last)
        });
        Ok(filming.then(|film, _| film.finish().map(Job::ready)))
    })
}
