//! The rules of a move, worked out once for every cell that the start can reach.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use crate::chain::{Chain, UNREACHED};
use crate::fleet::Tables;
use crate::rules::{Choice, OnWall, STEPS};
use crate::{Cell, End, Error, Map, OnAntimatter, Position, Settings};

/// A map that is ready to fly on. Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Walk(pub(crate) Arc<Chain>);

impl Settings {
    /// The walk on this map under these rules.
    ///
    /// # Errors
    /// As [`Settings::validate`] and [`Walk::new`]; or if a ship can get to where no end can be reached, and
    /// `max_moves` does not stop it.
    pub fn walk(&self, on_antimatter: OnAntimatter) -> Result<Walk, Error> {
        self.validate()?;
        Walk::under(&self.map, on_antimatter, self)
    }
}

impl Walk {
    /// Finds what the start can reach, under the assignment's rules.
    ///
    /// # Errors
    /// If the map has no single start, or the ship is sealed in, so that no voyage would ever end.
    pub fn new(map: &Map, on_antimatter: OnAntimatter) -> Result<Self, Error> {
        Self::under(map, on_antimatter, &Settings::default())
    }

    fn under(map: &Map, on_antimatter: OnAntimatter, rules: &Settings) -> Result<Self, Error> {
        let start_position = map.start()?;
        let start = map.index(start_position)? as u32;
        let choices: Vec<Choice> = (0..=255)
            .map(|blocked| Choice::new(rules.directions, rules.on_wall, blocked, map.columns))
            .collect();
        let has_diagonals = rules.directions.weights()[4..8].iter().any(|&weight| weight > 0.0);
        let mut blocked = vec![0; map.cells.len()];

        // Until the states are numbered, this holds each cell's distance from the start.
        let mut state_of = vec![UNREACHED; map.cells.len()];
        state_of[start as usize] = 0;
        let mut frontier = VecDeque::from([start]);
        while let Some(index) = frontier.pop_front() {
            let walls = blocked_at(map, on_antimatter, index, has_diagonals);
            blocked[index as usize] = walls;
            for way in &choices[usize::from(walls)].0 {
                let to = index.wrapping_add_signed(way.offset);
                if state_of[to as usize] == UNREACHED {
                    state_of[to as usize] = state_of[index as usize] + 1;
                    frontier.extend((map.cells[to as usize] == Cell::Open).then_some(to));
                }
            }
        }
        let (open, ends): (Vec<u32>, Vec<u32>) = (0..map.cells.len() as u32)
            .filter(|&index| state_of[index as usize] != UNREACHED)
            .partition(|&index| map.cells[index as usize] == Cell::Open);
        let distances = ends.iter().map(|&index| state_of[index as usize]).collect();
        for (state, &index) in (0..).zip(open.iter().chain(&ends)) {
            state_of[index as usize] = state;
        }

        let next = |&index: &u32| {
            let is_end = map.cells[index as usize] != Cell::Open;
            std::array::from_fn(|direction| {
                let (rows, columns) = STEPS[direction];
                let stays = is_end || blocked[index as usize] >> direction & 1 == 1;
                let offset = if stays { 0 } else { rows * map.columns as i32 + columns };
                state_of[index.wrapping_add_signed(offset) as usize]
            })
        };
        let end = |&index: &u32| End {
            position: map.position(index),
            is_exit: map.cells[index as usize] == Cell::Exit,
        };
        let chain = Chain {
            next: if rules.has_plain_moves() {
                open.iter().chain(&ends).map(next).collect()
            } else {
                Vec::new()
            },
            open: open.iter().map(|&index| map.position(index)).collect(),
            blocked: open.iter().map(|&index| blocked[index as usize]).collect(),
            choices,
            has_diagonals,
            redraws_equal_directions: rules.on_wall == OnWall::Redraw && rules.directions.are_plain(),
            max_moves: rules.max_moves,
            ends: ends.iter().map(end).collect(),
            distances,
            start: state_of[start as usize],
            tables: Tables::default(),
            columns: map.columns,
            state_of,
        };
        match chain.max_moves.is_none().then(|| chain.trap()).flatten() {
            None => Ok(Self(Arc::new(chain))),
            Some(trap)
                if rules.directions.are_plain()
                    || Self::new(map, on_antimatter).is_err() && trap == start_position =>
            {
                Err(sealed_in(map, start_position, on_antimatter))
            }
            Some(trap) => Err(Error::new(format!(
                "with these directions a ship at {trap} can reach no end, so its voyage would last for ever; \
                 give more directions a weight, or limit the moves"
            ))
            .about("directions")),
        }
    }

    /// How many open cells the start can reach, itself included.
    pub fn open_cells(&self) -> usize {
        self.0.open.len()
    }

    /// Every cell on which a voyage can end, in reading order.
    pub fn ends(&self) -> &[End] {
        &self.0.ends
    }

    /// The fewest moves from the start to each of [`Walk::ends`].
    #[doc(hidden)]
    pub fn distances(&self) -> &[u32] {
        &self.0.distances
    }

    /// Those of [`Walk::ends`] that a ship can reach before it times out.
    #[doc(hidden)]
    pub fn ends_in_time(&self) -> impl Iterator<Item = &End> {
        let limit = self.0.max_moves.unwrap_or(u64::MAX);
        self.ends()
            .iter()
            .zip(self.distances())
            .filter(move |&(_, &moves)| u64::from(moves) <= limit)
            .map(|(end, _)| end)
    }

    /// Whether a ship can reach an exit at all.
    pub fn can_escape(&self) -> bool {
        self.ends_in_time().any(|end| end.is_exit)
    }
}

/// A bit for each direction that leads into a wall or off the map, lowest first.
fn blocked_at(map: &Map, on_antimatter: OnAntimatter, index: u32, has_diagonals: bool) -> u8 {
    let column = index % map.columns;
    let is_blocked = |(rows, columns): (i32, i32)| {
        let to = index.wrapping_add_signed(rows * map.columns as i32 + columns);
        match map.cells.get(to as usize).filter(|_| column.wrapping_add_signed(columns) < map.columns) {
            Some(Cell::Open | Cell::Exit) => false,
            Some(Cell::Antimatter) => on_antimatter == OnAntimatter::Bounce,
            Some(Cell::Wall) | None => true,
        }
    };
    let bits =
        |directions: Range<usize>| directions.map(|way| u8::from(is_blocked(STEPS[way])) << way).sum::<u8>();
    bits(0..4) | if has_diagonals { bits(4..8) } else { 0 }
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
