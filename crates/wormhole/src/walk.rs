//! The rules of a move, worked out once for every cell that the start can reach.

use std::sync::Arc;

use crate::fleet::Tables;
use crate::{Cell, Error, Map, OnAntimatter, Position};

/// An exit, or live antimatter, that the start can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct End {
    /// Where it is.
    pub position: Position,
    /// True for an exit, false for antimatter.
    pub is_exit: bool,
}

/// A map that is ready to fly on. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Walk(pub(crate) Arc<Chain>);

/// The walk as a Markov chain. Its states are the open cells in reading order, then the ends.
#[derive(Debug)]
pub(crate) struct Chain {
    /// Where up, down, left and right lead from each state. An end leads to itself.
    pub next: Vec<[u32; 4]>,
    /// The position of each open state.
    pub open: Vec<Position>,
    pub ends: Vec<End>,
    pub start: u32,
    pub tables: Tables,
    columns: u32,
    /// The state of each of the map's cells, or [`UNREACHED`].
    /// By cell, in reading order.
    pub state_of: Vec<u32>,
}

const UNREACHED: u32 = u32::MAX;

impl Chain {
    /// States from this number on are ends.
    #[inline]
    pub fn first_end(&self) -> u32 {
        self.open.len() as u32
    }

    pub fn end(&self, state: u32) -> Option<End> {
        state.checked_sub(self.first_end()).map(|end| self.ends[end as usize])
    }

    fn index(&self, at: Position) -> Option<usize> {
        let index = u64::from(at.row) * u64::from(self.columns) + u64::from(at.column);
        (at.column < self.columns && index < self.state_of.len() as u64).then_some(index as usize)
    }

    #[inline]
    pub fn state_at(&self, position: Position) -> Option<u32> {
        Some(self.state_of[self.index(position)?]).filter(|&state| state != UNREACHED)
    }

    /// The cells up, down, left and right of one, where the map has them.
    pub fn beside(&self, Position { row, column }: Position) -> [Option<Position>; 4] {
        let cells = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        cells.map(|(row, column)| Some(Position::new(row, column)).filter(|&at| self.index(at).is_some()))
    }

    /// A state's index on the map.
    #[inline]
    pub fn cell(&self, state: u32) -> u32 {
        let Position { row, column } = self.position(state);
        row * self.columns + column
    }

    pub fn position(&self, state: u32) -> Position {
        self.end(state).map_or_else(|| self.open[state as usize], |end| end.position)
    }
}

impl Walk {
    /// Finds what the start can reach.
    ///
    /// # Errors
    /// If the map has no single start, or the ship is sealed in, so that no voyage would ever end.
    pub fn new(map: &Map, on_antimatter: OnAntimatter) -> Result<Self, Error> {
        let start_position = map.start()?;
        let start = map.index(start_position)? as u32;
        let moves_from = |index| moves_from(map, on_antimatter, index);

        let mut reached = vec![false; map.cells.len()];
        reached[start as usize] = true;
        let mut frontier = vec![start];
        while let Some(index) = frontier.pop() {
            for to in moves_from(index) {
                if !std::mem::replace(&mut reached[to as usize], true) && map.cells[to as usize] == Cell::Open
                {
                    frontier.push(to);
                }
            }
        }
        let (open, ends): (Vec<u32>, Vec<u32>) = (0..map.cells.len() as u32)
            .filter(|&index| reached[index as usize])
            .partition(|&index| map.cells[index as usize] == Cell::Open);
        if ends.is_empty() {
            return Err(sealed_in(map, start_position, on_antimatter));
        }

        let mut state_of = vec![UNREACHED; map.cells.len()];
        for (state, &index) in (0..).zip(open.iter().chain(&ends)) {
            state_of[index as usize] = state;
        }
        let from_open = open.iter().map(|&index| moves_from(index).map(|to| state_of[to as usize]));
        let from_ends = ends.iter().map(|&index| [state_of[index as usize]; 4]);
        let end = |&index: &u32| End {
            position: map.position(index),
            is_exit: map.cells[index as usize] == Cell::Exit,
        };
        Ok(Self(Arc::new(Chain {
            next: from_open.chain(from_ends).collect(),
            open: open.iter().map(|&index| map.position(index)).collect(),
            ends: ends.iter().map(end).collect(),
            start: state_of[start as usize],
            tables: Tables::default(),
            columns: map.columns,
            state_of,
        })))
    }

    /// How many open cells the start can reach, itself included.
    pub fn open_cells(&self) -> usize {
        self.0.open.len()
    }

    /// Every cell on which a voyage can end, in reading order.
    pub fn ends(&self) -> &[End] {
        &self.0.ends
    }

    /// Whether the start can reach an exit at all.
    pub fn can_escape(&self) -> bool {
        self.ends().iter().any(|end| end.is_exit)
    }
}

/// The cells that a ship is on after trying up, down, left and right. A blocked move leaves it in place.
fn moves_from(map: &Map, on_antimatter: OnAntimatter, index: u32) -> [u32; 4] {
    let column = index % map.columns;
    let tried = [
        index.checked_sub(map.columns),
        Some(index + map.columns).filter(|&below| (below as usize) < map.cells.len()),
        (column > 0).then(|| index - 1),
        (column + 1 < map.columns).then_some(index + 1),
    ];
    let passable = |&to: &u32| match map.cells[to as usize] {
        Cell::Open | Cell::Exit => true,
        Cell::Antimatter => on_antimatter == OnAntimatter::Explode,
        Cell::Wall => false,
    };
    tried.map(|to| to.filter(passable).unwrap_or(index))
}

fn sealed_in(map: &Map, start: Position, on_antimatter: OnAntimatter) -> Error {
    let bounces = on_antimatter == OnAntimatter::Bounce && map.cells.contains(&Cell::Antimatter);
    let cause = match (map.cells.contains(&Cell::Exit), bounces) {
        (false, _) => "the map has no exit".to_owned(),
        (true, _) => format!("no path leads from the start at {start} to an exit"),
    };
    let (antimatter, or) =
        if bounces { (", and antimatter acts as a wall", "let antimatter explode, or ") } else { ("", "") };
    Error::new(format!("the ship is sealed in: {cause}{antimatter}; {or}add an E that it can reach"))
        .about("exit")
}
