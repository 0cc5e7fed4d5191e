//! The mistakes that programs make, each worked out for the map and the rules in hand.

use serde::Serialize;
use wanderlab_wormhole::{Cell, Directions, Map, OnAntimatter, OnWall, Position, Settings};

use super::claims::{Claim, Printed};
use super::signature::Average::{AllVoyages, Escapers};
use super::signature::{Signature, Solved};
use crate::{Control, Result};

/// A slip that would give such figures.
#[derive(Clone, Debug, Serialize)]
pub struct Explanation {
    pub name: &'static str,
    pub hint: String,
}

pub(super) struct Slip {
    pub explanation: Explanation,
    /// One for each way in which the program may then average.
    pub signatures: Vec<Signature>,
}

fn slip(name: &'static str, hint: impl Into<String>, signatures: impl Into<Vec<Signature>>) -> Slip {
    Slip { explanation: Explanation { name, hint: hint.into() }, signatures: signatures.into() }
}

pub(super) fn same_seed() -> Explanation {
    let hint = "Every run prints the same figures, so the random numbers start from the same point each time. Seed \
                them once when the program starts: in Visual Basic, call Randomize or use one New Random().";
    Explanation { name: "same-seed", hint: hint.to_owned() }
}

/// Slips in telling the losses, each with the runs as they would then have been.
pub(super) fn misreported(runs: &[Claim]) -> impl Iterator<Item = (Explanation, Vec<Claim>)> + use<> {
    let mended = |mend: fn(Printed) -> Printed| -> Vec<Claim> {
        runs.iter().map(|run| Claim { exploded_percent: run.exploded_percent.map(mend), ..*run }).collect()
    };
    let as_percent = |share: Printed| match share.value > 0.0 && share.value < 1.0 {
        true => Printed { value: 100.0 * share.value, rounding: 100.0 * share.rounding },
        false => share,
    };
    let slips = [
        (
            "escaped-as-exploded",
            "The percentage looks like that of the ships that escaped. Check which count you print.",
            mended(|percent| Printed { value: 100.0 - percent.value, ..percent }),
        ),
        (
            "fraction-as-percent",
            "The losses look like a fraction of 1. Multiply them by 100 for a percentage.",
            mended(as_percent),
        ),
    ];
    slips.into_iter().map(|(name, hint, runs)| (Explanation { name, hint: hint.to_owned() }, runs))
}

/// Those that apply. A slip that would keep a ship flying for ever prints no figures, and is left out.
pub(super) fn all(settings: &Settings, correct: &Solved, control: &Control) -> Result<Vec<Slip>> {
    let unit = settings.minutes(1.0);
    let mut slips = of_arithmetic(settings, correct);
    for (name, hint, flown) in
        of_walls(settings).into_iter().chain(of_directions(settings)).chain(of_the_map(settings))
    {
        control.check()?;
        let Ok(solved) = Solved::of(&flown) else { continue };
        if name == WALL_IS_FREE && settings.max_moves.is_none() {
            slips.push(wall_costs_two(correct, &solved, unit));
        }
        slips.push(slip(name, hint, solved.signatures(unit)));
    }
    Ok(slips)
}

fn of_arithmetic(settings: &Settings, correct: &Solved) -> Vec<Slip> {
    let (unit, seconds) = (settings.minutes(1.0), settings.seconds_per_move);
    let mut one_short = correct.clone();
    one_short.outcomes[..2].iter_mut().for_each(|outcome| outcome.mean = (outcome.mean - 1.0).max(0.0));
    vec![
        slip(
            "divided-by-all-ships",
            "The time of the ships that escaped seems to be divided by the number of all ships. Count the escapes, \
             and divide by that count.",
            [correct.signature(unit, Escapers, AllVoyages)],
        ),
        slip(
            "all-time-over-escapes",
            "The time of every ship seems to be added up, and then divided by the escapes alone. Add a ship's time \
             only if it escapes, and set its clock back to 0 before the next ship sets out.",
            [correct.signature(unit, AllVoyages, Escapers)],
        ),
        slip(
            "moves-as-minutes",
            format!(
                "The figure looks like a number of moves. Multiply it by {seconds} for seconds, and divide by 60 for minutes."
            ),
            correct.signatures(1.0),
        ),
        slip(
            "seconds-as-minutes",
            "The figure looks like seconds. Divide it by 60.",
            correct.signatures(seconds),
        ),
        slip(
            "last-move-not-counted",
            "The move onto the exit seems not to be counted. Add the move's time before you test where the ship is.",
            one_short.signatures(unit),
        ),
    ]
}

const WALL_IS_FREE: &str = "wall-is-free";

/// The blocked moves are those that a free wall saves, and here they count twice.
fn wall_costs_two(correct: &Solved, free: &Solved, unit: f64) -> Slip {
    let mut costly = correct.clone();
    for (outcome, free) in
        costly.outcomes.iter_mut().zip(free.outcomes).filter(|(outcome, _)| outcome.mean > 0.0)
    {
        let mean = 2.0 * outcome.mean - free.mean;
        // The two counts rise together, so the spread is nearly that of a perfect correlation.
        (outcome.mean, outcome.sd) =
            (mean, (2.0 * outcome.sd - free.sd).max(outcome.sd * mean / outcome.mean));
    }
    let hint = "Running into a wall seems to cost two moves, one in and one back. Count it once, and leave the ship \
                where it was.";
    slip("wall-costs-two", hint, costly.signatures(unit))
}

/// A slip's name, its hint, and the settings that such a program really flies by.
type Flown = (&'static str, String, Settings);

fn flown(
    name: &'static str,
    hint: impl Into<String>,
    settings: &Settings,
    change: impl FnOnce(&mut Settings),
) -> Flown {
    let mut changed = settings.clone();
    change(&mut changed);
    (name, hint.into(), changed)
}

fn of_walls(settings: &Settings) -> Option<Flown> {
    let hint = "A move into a wall seems to take no time. Count every move, even one that leaves the ship where it was.";
    (settings.on_wall == OnWall::Stay)
        .then(|| flown(WALL_IS_FREE, hint, settings, |own| own.on_wall = OnWall::Redraw))
}

fn of_directions(settings: &Settings) -> Vec<Flown> {
    let (weights, mut slips) = (settings.directions.weights(), Vec::new());
    let mut add = |name, hint: String, change: &dyn Fn(&mut [f64; 9])| {
        let mut changed = weights;
        change(&mut changed);
        if let Some(directions) = Directions::new(changed).ok().filter(|_| changed != weights) {
            slips.push(flown(name, hint, settings, |own| own.directions = directions));
        }
    };
    for (way, name) in ["never-up", "never-down", "never-left", "never-right"].into_iter().enumerate() {
        let hint = format!(
            "The ship seems never to go {}. Print some of your random numbers: Next(1, 4) gives only 1, 2 and 3, so \
             four directions need Next(1, 5).",
            Directions::NAMES[way]
        );
        add(name, hint, &|weights| weights[way] = 0.0);
    }
    if settings.directions.are_plain() {
        for pair in [[0, 1], [0, 2], [0, 3], [1, 2], [1, 3], [2, 3]] {
            let [first, second] = pair.map(|way| Directions::NAMES[way]);
            let hint = format!(
                "Two directions, most likely {first} and {second}, seem to get half the chance of the others. Rounding \
                 does that, as in CInt(Rnd * 3) + 1. Use Int(Rnd * 4) + 1 or Next(1, 5)."
            );
            add("rounded-direction", hint, &|weights| pair.iter().for_each(|&way| weights[way] /= 2.0));
        }
        let hint = "One move in five seems to do nothing but take time. Your random number has five values; draw from \
                    exactly four.";
        add("idle-outcome", hint.to_owned(), &|weights| weights[8] = weights[0]);
        let hint = "The row and the column seem each to change by -1, 0 or 1, which allows diagonal moves and standing \
                    still. Draw one of four directions, and change only one of the two.";
        add("row-and-column-apart", hint.to_owned(), &|weights| *weights = [1.0; 9]);
    }
    slips
}

fn of_the_map(settings: &Settings) -> Vec<Flown> {
    let (map, mut slips) = (&settings.map, Vec::new());
    let mut transposed = map.clone();
    if let Ok(start @ Position { row, column }) = map.start()
        && row != column
        && transposed.set_start(Position::new(column, row)).is_ok()
    {
        let hint = format!(
            "The ship seems to start with its row and its column swapped. It should start at {start}, counted from 0."
        );
        slips.push(flown("start-transposed", hint, settings, |own| own.map = transposed));
    }
    let antimatter: Vec<Position> =
        map.cells().filter(|&(_, cell)| cell == Cell::Antimatter).map(|(at, _)| at).collect();
    if settings.fleet_antimatter() == OnAntimatter::Explode && !antimatter.is_empty() {
        let hint = "Antimatter seems to act as a wall. In a fleet, a move onto A ends the voyage and counts as an explosion.";
        slips.push(flown("antimatter-as-wall", hint, settings, |own| {
            own.on_antimatter = Some(OnAntimatter::Bounce)
        }));
    }
    let mut cleared = map.clone();
    if !antimatter.is_empty() && antimatter.iter().all(|&at| cleared.set(at, Cell::Open).is_ok()) {
        let hint =
            "Ships seem to fly through antimatter as if it were open space. Test for A after every move.";
        slips.push(flown("antimatter-as-open", hint, settings, |own| own.map = cleared));
    }
    if *map != Map::default() {
        let hint = "These are the figures of the assignment's first map. Look up every exit and antimatter cell in the \
                    array, and write none of their places into the code.";
        slips.push(flown("original-map", hint, settings, |own| own.map = Map::default()));
    }
    slips
}
