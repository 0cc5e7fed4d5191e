//! The mistakes that programs make, each worked out for the map and the rules in hand.

use serde::Serialize;
use wanderlab_wormhole::{Cell, Directions, Map, OnAntimatter, OnWall, Position, Settings};

use super::claims::{Claim, Printed};
use super::signature::Average::{AllVoyages, Escapers};
use super::signature::{Signature, Solved, Voyages};
use crate::Job;

const WALL_IS_FREE: &str = "wall-is-free";

/// A slip that would give such figures.
#[derive(Clone, Debug, Serialize)]
pub struct Explanation {
    pub name: &'static str,
    pub hint: String,
}

impl Explanation {
    fn new(name: &'static str, hint: impl Into<String>) -> Self {
        Self { name, hint: hint.into() }
    }
}

pub(super) struct Slip {
    pub explanation: Explanation,
    /// One for each way in which the program may then average.
    pub signatures: Vec<Signature>,
}

fn slip(name: &'static str, hint: impl Into<String>, signatures: impl Into<Vec<Signature>>) -> Slip {
    Slip { explanation: Explanation::new(name, hint), signatures: signatures.into() }
}

pub(super) fn same_seed() -> Explanation {
    let hint = "Every run prints the same figures, so the random numbers start from the same point each time. Seed \
                them once when the program starts: in Visual Basic, call Randomize or use one New Random().";
    Explanation::new("same-seed", hint)
}

/// Slips in telling the losses, each with the runs as they would then have been.
pub(super) fn misreported(runs: &[Claim]) -> [(Explanation, Vec<Claim>); 2] {
    let mended = |mend: fn(Printed) -> Printed| -> Vec<Claim> {
        runs.iter().map(|run| Claim { exploded_percent: run.exploded_percent.map(mend), ..*run }).collect()
    };
    let wrong_count = Explanation::new(
        "escaped-as-exploded",
        "The percentage looks like that of the ships that escaped. Check which count you print.",
    );
    let wrong_scale = Explanation::new(
        "fraction-as-percent",
        "The losses look like a fraction of 1. Multiply them by 100 for a percentage.",
    );
    [(wrong_count, mended(the_other_ships)), (wrong_scale, mended(fraction_as_percent))]
}

fn the_other_ships(percent: Printed) -> Printed {
    Printed { value: 100.0 - percent.value, ..percent }
}

fn fraction_as_percent(share: Printed) -> Printed {
    if share.value > 0.0 && share.value < 1.0 {
        Printed { value: 100.0 * share.value, rounding: 100.0 * share.rounding }
    } else {
        share
    }
}

/// Those that apply. A slip that would keep a ship flying for ever prints no figures, and is left out.
pub(super) fn all(settings: &Settings, correct: Solved) -> Job<'static, Vec<Slip>> {
    let unit = settings.minutes(1.0);
    let has_limit = settings.max_moves.is_some();
    let mut slips = of_arithmetic(settings, &correct);
    let mut faulty = FaultyRules { correct: settings, found: Vec::new() };
    faulty.add_those_of_walls();
    faulty.add_those_of_directions();
    faulty.add_those_of_the_map();
    let solve = |(explanation, flown)| Solved::of(flown).caught().map(|solved| (explanation, solved));
    let solving: Job<Vec<(Explanation, _)>> = Job::in_turn(faulty.found.into_iter().map(solve).collect());
    solving.map(move |found| {
        for (explanation, solved) in found {
            let Ok(solved) = solved else { continue };
            if explanation.name == WALL_IS_FREE && !has_limit {
                slips.push(wall_costs_two(&correct, &solved, unit));
            }
            slips.push(Slip { explanation, signatures: solved.signatures(unit).into() });
        }
        slips
    })
}

/// Slips in working out the time of ships that fly correctly.
fn of_arithmetic(settings: &Settings, correct: &Solved) -> Vec<Slip> {
    let unit = settings.minutes(1.0);
    let seconds = settings.seconds_per_move;
    let mut one_short = correct.clone();
    for voyages in [&mut one_short.escapes, &mut one_short.explosions] {
        voyages.mean = (voyages.mean - 1.0).max(0.0);
    }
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
                "The figure looks like a number of moves. Multiply it by {seconds} for seconds, and divide by \
                 60 for minutes."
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

/// The blocked moves are those that a `free` wall saves, and here they count twice.
fn wall_costs_two(correct: &Solved, free: &Solved, unit: f64) -> Slip {
    let costly = Solved {
        exact: correct.exact.clone(),
        escapes: with_blocked_moves_doubled(correct.escapes, free.escapes),
        explosions: with_blocked_moves_doubled(correct.explosions, free.explosions),
        timeouts: with_blocked_moves_doubled(correct.timeouts, free.timeouts),
    };
    let hint = "Running into a wall seems to cost two moves, one in and one back. Count it once, and leave the ship \
                where it was.";
    slip("wall-costs-two", hint, costly.signatures(unit))
}

fn with_blocked_moves_doubled(correct: Voyages, free: Voyages) -> Voyages {
    if correct.mean <= 0.0 {
        return correct;
    }
    let mean = 2.0 * correct.mean - free.mean;
    // The two counts rise together, so the spread is nearly that of a perfect correlation.
    let sd = (2.0 * correct.sd - free.sd).max(correct.sd * mean / correct.mean);
    Voyages { mean, sd, ..correct }
}

/// Gathers the slips that make ships fly by other rules.
struct FaultyRules<'a> {
    correct: &'a Settings,
    /// Each with the settings that such a program really flies by.
    found: Vec<(Explanation, Settings)>,
}

impl FaultyRules<'_> {
    fn add(&mut self, name: &'static str, hint: &str, change: impl FnOnce(&mut Settings)) {
        let mut flown = self.correct.clone();
        change(&mut flown);
        self.found.push((Explanation::new(name, hint), flown));
    }

    /// The weights are in the order of [`Directions::NAMES`]. A change that has no effect, or leaves no way to
    /// move, is left out.
    fn add_weights(&mut self, name: &'static str, hint: &str, change: impl FnOnce(&mut [f64; 9])) {
        let correct = self.correct.directions.weights();
        let mut weights = correct;
        change(&mut weights);
        if weights != correct
            && let Ok(directions) = Directions::new(weights)
        {
            self.add(name, hint, |flown| flown.directions = directions);
        }
    }

    fn add_those_of_walls(&mut self) {
        if self.correct.on_wall == OnWall::Stay {
            let hint = "A move into a wall seems to take no time. Count every move, even one that leaves the \
                        ship where it was.";
            self.add(WALL_IS_FREE, hint, |flown| flown.on_wall = OnWall::Redraw);
        }
    }

    fn add_those_of_directions(&mut self) {
        for (way, name) in ["never-up", "never-down", "never-left", "never-right"].into_iter().enumerate() {
            let hint = format!(
                "The ship seems never to go {}. Print some of your random numbers: Next(1, 4) gives only 1, 2 \
                 and 3, so four directions need Next(1, 5).",
                Directions::NAMES[way]
            );
            self.add_weights(name, &hint, |weights| weights[way] = 0.0);
        }
        if !self.correct.directions.are_plain() {
            return;
        }
        for (first, second) in [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)] {
            let hint = format!(
                "Two directions, most likely {} and {}, seem to get half the chance of the others. Rounding \
                 does that, as in CInt(Rnd * 3) + 1. Use Int(Rnd * 4) + 1 or Next(1, 5).",
                Directions::NAMES[first],
                Directions::NAMES[second]
            );
            self.add_weights("rounded-direction", &hint, |weights| {
                weights[first] /= 2.0;
                weights[second] /= 2.0;
            });
        }
        let hint = "One move in five seems to do nothing but take time. Your random number has five values; \
                    draw from exactly four.";
        self.add_weights("idle-outcome", hint, |[up, .., stay]| *stay = *up);
        let hint = "The row and the column seem each to change by -1, 0 or 1, which allows diagonal moves and \
                    standing still. Draw one of four directions, and change only one of the two.";
        self.add_weights("row-and-column-apart", hint, |weights| weights.fill(1.0));
    }

    fn add_those_of_the_map(&mut self) {
        let map = &self.correct.map;
        if let Ok(start) = map.start()
            && let Some(transposed) = with_start_transposed(map, start)
        {
            let hint = format!(
                "The ship seems to start with its row and its column swapped. It should start at {start}, \
                 counted from 0."
            );
            self.add("start-transposed", &hint, |flown| flown.map = transposed);
        }
        let has_antimatter = map.cells().any(|(_, cell)| cell == Cell::Antimatter);
        if has_antimatter && self.correct.fleet_antimatter() == OnAntimatter::Explode {
            let hint = "Antimatter seems to act as a wall. In a fleet, a move onto A ends the voyage and counts \
                        as an explosion.";
            self.add("antimatter-as-wall", hint, |flown| flown.on_antimatter = Some(OnAntimatter::Bounce));
        }
        if has_antimatter && let Some(cleared) = without_antimatter(map) {
            let hint =
                "Ships seem to fly through antimatter as if it were open space. Test for A after every move.";
            self.add("antimatter-as-open", hint, |flown| flown.map = cleared);
        }
        if *map != Map::default() {
            let hint = "These are the figures of the assignment's first map. Look up every exit and antimatter \
                        cell in the array, and write none of their places into the code.";
            self.add("original-map", hint, |flown| flown.map = Map::default());
        }
    }
}

/// `None` if that is the same start, or no ship can start there.
fn with_start_transposed(map: &Map, start: Position) -> Option<Map> {
    if start.row == start.column {
        return None;
    }
    let mut transposed = map.clone();
    transposed.set_start(Position::new(start.column, start.row)).ok()?;
    Some(transposed)
}

fn without_antimatter(map: &Map) -> Option<Map> {
    let mut cleared = map.clone();
    for (at, cell) in map.cells() {
        if cell == Cell::Antimatter {
            cleared.set(at, Cell::Open).ok()?;
        }
    }
    Some(cleared)
}
