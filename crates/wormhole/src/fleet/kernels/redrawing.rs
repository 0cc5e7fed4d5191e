//! Ships that redraw among four equal directions, on a large map.
//!
//! Such a walk is the plain one, less its blocked moves. So the ships cannot keep in step, and each has a stream of
//! its own: two bits are a direction, lowest first. A few fly side by side, and a new one takes the lane of one that ends.

use std::ops::Range;

use wanderlab_grid::random::{Purpose, Stream};

use super::terrain::{CELL_BITS, Terrain};
use crate::chain::Chain;
use crate::fleet::Tally;

/// Enough ships side by side to hide the wait for memory.
const LANES: usize = 8;
/// The draws between two looks at who has ended. Their moves fit the bits above a cell's.
const DRAWS: usize = 3;

/// On smaller maps voyages are short, and a byte for each move is quicker. This is part of what a seed means.
pub fn is_redrawn_ship_by_ship(chain: &Chain) -> bool {
    chain.redraws_equal_directions && chain.states() > 255
}

pub fn own_stream(seed: u64, ship: u64) -> Stream {
    Stream::new(seed, Purpose::FleetShip, ship)
}

#[derive(Debug)]
struct Lane {
    cell: u32,
    moves: u64,
    stream: Stream,
}

#[derive(Debug)]
pub struct RedrawingShips {
    seed: u64,
    /// The numbers of those not yet launched.
    waiting: Range<u64>,
    lanes: Vec<Lane>,
}

impl RedrawingShips {
    pub fn new(seed: u64, numbers: Range<u64>) -> Self {
        Self { seed, waiting: numbers, lanes: Vec::new() }
    }

    pub fn len(&self) -> u64 {
        self.waiting.end - self.waiting.start + self.lanes.len() as u64
    }

    /// Flies until about `work` moves are made or all ships are home. Returns the moves.
    pub fn fly(&mut self, chain: &Chain, work: u64, tally: &mut Tally) -> u64 {
        let terrain = chain.tables.terrain.get_or_init(|| Terrain::new(chain));
        let (mut done, start, limit) = (0, chain.cell(chain.start), chain.max_moves.unwrap_or(u64::MAX));
        while done < work && self.len() > 0 {
            while self.lanes.len() < LANES
                && let Some(ship) = self.waiting.next()
            {
                self.lanes.push(Lane { cell: start, moves: 0, stream: own_stream(self.seed, ship) });
            }
            done += match self.lanes.len() {
                ..=4 => cruise::<4>(&mut self.lanes, terrain),
                _ => cruise::<LANES>(&mut self.lanes, terrain),
            };
            self.lanes.retain(|&Lane { cell, moves, .. }| {
                if terrain.is_end(cell) && moves <= limit {
                    let end = chain.state_of[cell as usize] - chain.first_end();
                    tally.record(end, chain.ends[end as usize].is_exit, moves, 1);
                } else if moves >= limit {
                    tally.time_out(limit, 1);
                } else {
                    return true;
                }
                false
            });
        }
        done
    }
}

/// Flies [`DRAWS`] with each of up to `WIDTH` ships, and returns their moves.
#[inline(never)]
fn cruise<const WIDTH: usize>(lanes: &mut [Lane], terrain: &Terrain) -> u64 {
    // Spare lanes fly too, and are ignored.
    let (mut cells, mut bytes) = ([0; WIDTH], [[0; 8 * DRAWS]; WIDTH]);
    for (lane, (cell, bytes)) in lanes.iter_mut().zip(cells.iter_mut().zip(&mut bytes)) {
        *cell = lane.cell;
        bytes.as_chunks_mut().0.fill_with(|| lane.stream.bits().to_le_bytes());
    }
    let hop = terrain.strider();
    let stride =
        |cells: [u32; WIDTH], at: usize| std::array::from_fn(|lane| hop(cells[lane], bytes[lane][at]));
    let cells = (0..8 * DRAWS).fold(cells, stride);
    let mut done = 0;
    for (lane, cell) in lanes.iter_mut().zip(cells) {
        let moves = u64::from(cell >> CELL_BITS);
        lane.cell = cell % (1 << CELL_BITS);
        lane.moves += moves;
        done += moves;
    }
    done
}
