//! One ship's voyage: how it ended, and as much of its path as is worth drawing.

use std::collections::VecDeque;

use serde::Serialize;
use wanderlab_wormhole::{Map, Position, Settings, Ship};

use super::flight;
use crate::{Job, VERSION};

/// The most recent stops that are kept. Of the others, only the cells are remembered.
const TRAIL: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct ShipResult {
    version: &'static str,
    pub seed: u64,
    pub escaped: bool,
    pub moves: u64,
    pub minutes: f64,
    pub row: u32,
    pub column: u32,
    /// `None` without a limit on moves.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timed_out: Option<bool>,
}

impl ShipResult {
    pub fn end(&self) -> Position {
        Position::new(self.row, self.column)
    }
}

pub fn ship(settings: Settings, seed: u64) -> Job<'static, ShipResult> {
    follow(settings, seed, |_, ship| ship, Ship::advance, |ship| ship).map(|(result, _)| result)
}

/// The same with its path, which takes longer.
pub fn voyage(settings: Settings, seed: u64) -> Job<'static, (ShipResult, Voyage)> {
    follow(settings, seed, Voyage::new, Voyage::advance, Voyage::ship)
}

/// The settings under which a fleet's ships, and so the exact answer, go as the single ship does.
pub fn as_fleet(settings: &Settings) -> Settings {
    let mut settings = settings.clone();
    settings.on_antimatter = Some(settings.ship_antimatter());
    settings
}

/// Flies a `T` that holds a ship.
fn follow<T: Send + 'static>(
    settings: Settings,
    seed: u64,
    launch: fn(&Map, Ship) -> T,
    advance: fn(&mut T, u64) -> bool,
    ship_of: fn(&T) -> &Ship,
) -> Job<'static, (ShipResult, T)> {
    Job::later(move |control| {
        let walk = settings.walk(settings.ship_antimatter())?;
        flight::begin(None, 1, control);
        let flying =
            Job::stepping(launch(&settings.map, Ship::new(&walk, seed)), move |flier, moves, control| {
                Ok(advance(flier, moves) || flight::report(moves, &walk, 1, control).map(|()| false)?)
            });
        Ok(flying.map(move |flier| {
            let ship = ship_of(&flier);
            let (Position { row, column }, moves) = (ship.position(), ship.moves());
            let (escaped, minutes) =
                (ship.end().is_some_and(|end| end.is_exit), settings.minutes(moves as f64));
            let timed_out = settings.max_moves.map(|_| ship.has_timed_out());
            (ShipResult { version: VERSION, seed, escaped, moves, minutes, row, column, timed_out }, flier)
        }))
    })
}

#[derive(Clone, Debug)]
pub struct Voyage {
    ship: Ship,
    at_start: Ship,
    trail: VecDeque<Position>,
    columns: u32,
    visited: Vec<bool>,
}

impl Voyage {
    fn new(map: &Map, ship: Ship) -> Self {
        let visited = vec![false; (map.rows() * map.columns()) as usize];
        let mut voyage =
            Self { at_start: ship.clone(), ship, trail: VecDeque::new(), columns: map.columns(), visited };
        voyage.note_stop();
        voyage
    }

    /// The same voyage on its `map`, back at the start.
    pub fn again(&self, map: &Map) -> Self {
        Self::new(map, self.at_start.clone())
    }

    fn note_stop(&mut self) {
        let at = self.ship.position();
        self.visited[(at.row * self.columns + at.column) as usize] = true;
        if self.trail.len() == TRAIL {
            self.trail.pop_front();
        }
        self.trail.push_back(at);
    }

    /// Makes up to `moves` moves, and tells whether the voyage is over.
    pub fn advance(&mut self, moves: u64) -> bool {
        for _ in 0..moves {
            if self.ship.advance(0) {
                break;
            }
            self.ship.advance(1);
            self.note_stop();
        }
        self.ship.advance(0)
    }

    pub fn ship(&self) -> &Ship {
        &self.ship
    }

    /// The last stops, oldest first.
    pub fn trail(&self) -> impl Iterator<Item = Position> + '_ {
        self.trail.iter().copied()
    }

    /// Whether the voyage is longer than its trail.
    pub fn has_lost_trail(&self) -> bool {
        self.ship.moves() >= TRAIL as u64
    }

    pub fn has_visited(&self, at: Position) -> bool {
        self.visited.get((at.row * self.columns + at.column) as usize) == Some(&true)
    }
}
