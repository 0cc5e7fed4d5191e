//! Ships whose moves are not plain. A byte nearly always decides a move, so it is looked up in a table.

use wanderlab_grid::random::Stream;

use super::Bytes;
use crate::chain::Chain;

/// In place of an offset, where a byte leaves the move open.
const CLOSE_CALL: i32 = i32::MIN;
/// The row of the cells that are not open.
const END: u16 = 256;

#[derive(Debug)]
pub(super) struct Table {
    /// By cell: its blocked directions, or [`END`].
    rows: Vec<u16>,
    /// By row and by byte: what to add to the cell's index.
    offsets: Vec<[i32; 256]>,
}

impl Table {
    fn new(chain: &Chain) -> Self {
        let mut table = Self { rows: vec![END; chain.state_of.len()], offsets: vec![[0; 256]; 256] };
        let mut is_filled = [false; 256];
        for (state, &blocked) in (0..).zip(&chain.blocked) {
            table.rows[chain.cell(state) as usize] = blocked.into();
            if !std::mem::replace(&mut is_filled[usize::from(blocked)], true) {
                table.offsets[usize::from(blocked)] =
                    std::array::from_fn(|byte| chain.choice(state).pick_by(byte as u8).unwrap_or(CLOSE_CALL));
            }
        }
        table
    }
}

#[derive(Debug)]
pub struct WeightedShips {
    cells: Vec<u32>,
    close_calls: Stream,
}

impl WeightedShips {
    pub fn new(chain: &Chain, ships: usize, close_calls: Stream) -> Self {
        Self { cells: vec![chain.cell(chain.start); ships], close_calls }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Makes one move with every ship.
    #[inline]
    pub fn step(&mut self, chain: &Chain, bytes: &mut Bytes, on_end: &mut impl FnMut(u32, u64, u64)) {
        let table = chain.tables.weighted.get_or_init(|| Table::new(chain));
        let (rows, offsets, cells) = (&table.rows[..], &table.offsets[..256], &mut self.cells[..]);
        let (ships, mut kept) = (cells.len(), 0);
        for (ship, &byte) in bytes.peek(ships).iter().enumerate() {
            let blocked = usize::from(rows[cells[ship] as usize] as u8);
            let offset = match offsets[blocked][usize::from(byte)] {
                CLOSE_CALL => chain.choices[blocked].pick(whole_draw(byte, &mut self.close_calls)),
                offset => offset,
            };
            let to = cells[ship].wrapping_add_signed(offset);
            if rows[to as usize] == END {
                on_end(chain.state_of[to as usize] - chain.first_end(), 1, 1);
            } else {
                cells[kept] = to;
                kept += 1;
            }
        }
        bytes.skip(ships);
        self.cells.truncate(kept);
    }
}

/// The state that `byte` leads to, with a draw from `close_calls` if it leaves that open.
pub fn weighted_move(chain: &Chain, state: u32, byte: u8, close_calls: &mut Stream) -> u32 {
    let choice = chain.choice(state);
    chain.after(state, choice.pick_by(byte).unwrap_or_else(|| choice.pick(whole_draw(byte, close_calls))))
}

/// The 64-bit draw that begins with `byte`.
#[cold]
pub(super) fn whole_draw(byte: u8, close_calls: &mut Stream) -> u64 {
    u64::from(byte) << 56 | close_calls.bits() >> 8
}
