//! Ships on a map too large for a table of whole strides.
//!
//! Voyages here are often long, so that many strides pass with no ship ending. Then each ship's bytes are
//! known in advance, and a few ships at a time cruise through them all with their cells in registers and
//! their surroundings in the cache. If one does end, the cruise is thrown away and flown again in parts.

use super::terrain::Terrain;
use super::{Bytes, stride};
use crate::chain::Chain;

/// Enough ships side by side to hide the wait for memory.
const LANES: usize = 8;
/// Cruises are tried after this many strides without an end, and are no shorter.
const SHORTEST_CRUISE: usize = 8;
const LONGEST_CRUISE: usize = 256;
/// A cruise's bytes should stay in the cache.
const MOST_BYTES: usize = 1 << 17;

#[derive(Debug)]
pub struct LargeMapShips {
    cells: Vec<u32>,
    /// Where a cruise would leave them.
    cruised: Vec<u32>,
    /// How many strides to try at once. It grows while no ship ends.
    reach: usize,
}

impl LargeMapShips {
    pub fn new(chain: &Chain, ships: usize) -> Self {
        Self { cells: vec![chain.cell(chain.start); ships], cruised: Vec::new(), reach: 0 }
    }

    pub fn len(&self) -> usize {
        self.cells.len()
    }

    /// Flies some strides, of which only a single one can end a voyage, and returns how many.
    #[inline]
    pub fn strides(
        &mut self,
        chain: &Chain,
        bytes: &mut Bytes,
        on_end: &mut impl FnMut(u32, u64, u64),
    ) -> u64 {
        let terrain = chain.tables.terrain.get_or_init(|| Terrain::new(chain));
        let ships = self.cells.len();
        self.reach = self.reach.min(LONGEST_CRUISE).min(MOST_BYTES / ships);
        while self.reach >= SHORTEST_CRUISE {
            let strides = self.reach;
            if self.cruise(terrain, bytes.peek(strides * ships + LANES)) {
                std::mem::swap(&mut self.cells, &mut self.cruised);
                bytes.skip(strides * ships);
                self.reach += strides / 2;
                return strides as u64;
            }
            self.reach /= 4;
        }
        let (hop, mut kept) = (terrain.strider(), 0);
        for (ship, &byte) in bytes.peek(ships).iter().enumerate() {
            let (from, to) = (self.cells[ship], hop(self.cells[ship], byte));
            if terrain.is_end(to) {
                let (end, moves) = stride(chain, chain.state_of[from as usize], byte);
                on_end(end - chain.first_end(), moves, 1);
            } else {
                self.cells[kept] = to;
                kept += 1;
            }
        }
        bytes.skip(ships);
        self.cells.truncate(kept);
        self.reach = if kept == ships { self.reach + 1 } else { 0 };
        1
    }

    /// Flies `reach` strides into `cruised`, and tells whether no ship ended. `bytes` has [`LANES`] to spare.
    #[inline(never)]
    fn cruise(&mut self, terrain: &Terrain, bytes: &[u8]) -> bool {
        let (ships, hop) = (self.cells.len(), terrain.strider());
        self.cruised.clear();
        for (first, group) in (0..).step_by(LANES).zip(self.cells.chunks(LANES)) {
            // Spare lanes fly too, and are ignored.
            let mut cells: [u32; LANES] =
                std::array::from_fn(|lane| group.get(lane).copied().unwrap_or(group[0]));
            for at in (first..).step_by(ships).take(self.reach) {
                let Some(bytes) = bytes[at..].first_chunk::<LANES>() else { return false };
                cells = std::array::from_fn(|lane| hop(cells[lane], bytes[lane]));
            }
            if cells[..group.len()].iter().any(|&cell| terrain.is_end(cell)) {
                return false;
            }
            self.cruised.extend(&cells[..group.len()]);
        }
        true
    }
}
