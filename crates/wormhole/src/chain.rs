//! A walk's states, and the moves between them.

use crate::Position;
use crate::fleet::Tables;
use crate::rules::{Choice, STEPS};

/// An exit, or live antimatter, that the start can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct End {
    /// Where it is.
    pub position: Position,
    /// True for an exit, false for antimatter.
    pub is_exit: bool,
}

/// The walk as a Markov chain. Its states are the open cells in reading order, then the ends.
#[derive(Debug)]
pub(crate) struct Chain {
    /// Where up, down, left and right lead from each state. An end leads to itself. Only plain moves have it.
    pub next: Vec<[u32; 4]>,
    /// The position of each open state.
    pub open: Vec<Position>,
    /// The blocked directions of each open state, which pick one of `choices`.
    pub blocked: Vec<u8>,
    pub choices: Vec<Choice>,
    pub has_diagonals: bool,
    pub redraws_equal_directions: bool,
    pub max_moves: Option<u64>,
    pub ends: Vec<End>,
    /// The fewest moves to each end.
    pub distances: Vec<u32>,
    pub start: u32,
    pub tables: Tables,
    pub columns: u32,
    /// The state of each of the map's cells in reading order, or [`UNREACHED`].
    pub state_of: Vec<u32>,
}

pub(crate) const UNREACHED: u32 = u32::MAX;

impl Chain {
    /// States from this number on are ends.
    #[inline]
    pub fn first_end(&self) -> u32 {
        self.open.len() as u32
    }

    pub fn has_plain_moves(&self) -> bool {
        !self.next.is_empty()
    }

    pub fn states(&self) -> usize {
        self.open.len() + self.ends.len()
    }

    #[inline]
    pub fn choice(&self, open: u32) -> &Choice {
        &self.choices[usize::from(self.blocked[open as usize])]
    }

    /// The state that a way's offset leads to.
    #[inline]
    pub fn after(&self, open: u32, offset: i32) -> u32 {
        self.state_of[self.cell(open).wrapping_add_signed(offset) as usize]
    }

    /// Where up, down, left or right leads from a state, unless that is blocked or the state is an end.
    #[inline]
    pub fn towards(&self, direction: usize, state: u32) -> Option<u32> {
        let (rows, columns) = STEPS[direction];
        let is_free = self.blocked.get(state as usize)? >> direction & 1 == 0;
        is_free.then(|| self.after(state, rows * self.columns as i32 + columns))
    }

    /// Each state that one move from an open state can lead to, with its chance.
    #[inline]
    pub fn ways(&self, open: u32) -> impl Iterator<Item = (u32, f64)> + '_ {
        let cell = self.cell(open);
        let ways = self.choice(open).0.iter();
        ways.map(move |way| (self.state_of[cell.wrapping_add_signed(way.offset) as usize], way.chance))
    }

    /// Each other open state from which one move can lead to `state`, with that move's chance.
    pub fn ways_to(&self, state: u32) -> impl Iterator<Item = (u32, f64)> + '_ {
        let Position { row, column } = self.position(state);
        STEPS[..if self.has_diagonals { 8 } else { 4 }].iter().filter_map(move |&(rows, columns)| {
            let at = Position::new(row.wrapping_add_signed(-rows), column.wrapping_add_signed(-columns));
            let from = self.state_at(at).filter(|&from| from < self.first_end())?;
            self.ways(from).find(|&(to, _)| to == state).map(|(_, chance)| (from, chance))
        })
    }

    /// A cell from which no end can be reached.
    pub fn trap(&self) -> Option<Position> {
        // A plain move can always be taken back.
        if self.has_plain_moves() && !self.ends.is_empty() {
            return None;
        }
        let mut can_end = vec![false; self.open.len()];
        let mut frontier: Vec<u32> = (self.first_end()..self.states() as u32).collect();
        while let Some(state) = frontier.pop() {
            let before = self.ways_to(state).map(|(from, _)| from);
            frontier.extend(before.filter(|&from| !std::mem::replace(&mut can_end[from as usize], true)));
        }
        let mut states = std::iter::once(self.start as usize).chain(0..can_end.len());
        states.find(|&state| !can_end[state]).map(|state| self.open[state])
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
