//! Ships on a map too large for a table of whole strides.
//!
//! Voyages here are often long, so that many strides pass with no ship ending. Then each ship's bytes are
//! known in advance, and a few ships at a time cruise through them all with their states in registers and
//! their surroundings in the cache. If one does end, the cruise is thrown away and flown again in parts.

use super::{Bytes, stride};
use crate::walk::Chain;

/// Enough ships side by side to hide the wait for memory.
const LANES: usize = 8;
/// Cruises are tried after this many strides without an end, and are no shorter.
const SHORTEST_CRUISE: usize = 8;
const LONGEST_CRUISE: usize = 256;
/// A cruise's bytes should stay in the cache.
const MOST_BYTES: usize = 1 << 17;

/// Two moves at once, by state and by four bits. It has every 16-bit state, so look-ups need no checks.
#[derive(Debug)]
pub(super) struct Pairs(Box<[[u16; 16]; 1 << 16]>);

impl Pairs {
    fn new(chain: &Chain) -> Option<Self> {
        if chain.next.len() > 1 << 16 {
            return None;
        }
        let mut table = vec![[0; 16]; 1 << 16];
        for (pairs, next) in table.iter_mut().zip(&chain.next) {
            *pairs = std::array::from_fn(|bits| chain.next[next[bits & 3] as usize][bits >> 2] as u16);
        }
        table.try_into().ok().map(Self)
    }

    #[inline(always)]
    fn stride(&self, state: u32, byte: u8) -> u32 {
        let halfway = self.0[usize::from(state as u16)][usize::from(byte & 15)];
        self.0[usize::from(halfway)][usize::from(byte >> 4)].into()
    }
}

#[derive(Debug)]
pub struct LargeMapShips {
    states: Vec<u32>,
    /// Where a cruise would leave them.
    cruised: Vec<u32>,
    /// How many strides to try at once. It grows while no ship ends.
    reach: usize,
}

impl LargeMapShips {
    pub fn new(chain: &Chain, ships: usize) -> Self {
        Self { states: vec![chain.start; ships], cruised: Vec::new(), reach: 0 }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// Flies some strides, of which only a single one can end a voyage, and returns how many.
    #[inline]
    pub fn strides(
        &mut self,
        chain: &Chain,
        bytes: &mut Bytes,
        on_end: &mut impl FnMut(u32, u64, u64),
    ) -> u64 {
        match chain.tables.pairs.get_or_init(|| Pairs::new(chain)) {
            Some(pairs) => self.strides_by(|state, byte| pairs.stride(state, byte), chain, bytes, on_end),
            None => self.strides_by(|state, byte| stride(chain, state, byte).0, chain, bytes, on_end),
        }
    }

    #[inline(always)]
    fn strides_by(
        &mut self,
        hop: impl Fn(u32, u8) -> u32,
        chain: &Chain,
        bytes: &mut Bytes,
        on_end: &mut impl FnMut(u32, u64, u64),
    ) -> u64 {
        let ships = self.states.len();
        self.reach = self.reach.min(LONGEST_CRUISE).min(MOST_BYTES / ships);
        while self.reach >= SHORTEST_CRUISE {
            let strides = self.reach;
            if self.cruise(&hop, chain.first_end(), bytes.peek(strides * ships + LANES)) {
                std::mem::swap(&mut self.states, &mut self.cruised);
                bytes.skip(strides * ships);
                self.reach += strides / 2;
                return strides as u64;
            }
            self.reach /= 4;
        }
        let mut kept = 0;
        for (ship, &byte) in bytes.peek(ships).iter().enumerate() {
            let (from, to) = (self.states[ship], hop(self.states[ship], byte));
            if let Some(end) = to.checked_sub(chain.first_end()) {
                on_end(end, stride(chain, from, byte).1, 1);
            } else {
                self.states[kept] = to;
                kept += 1;
            }
        }
        bytes.skip(ships);
        self.states.truncate(kept);
        self.reach = if kept == ships { self.reach + 1 } else { 0 };
        1
    }

    /// Flies `reach` strides into `cruised`, and tells whether no ship ended. `bytes` has [`LANES`] to spare.
    #[inline(never)]
    fn cruise(&mut self, hop: &impl Fn(u32, u8) -> u32, first_end: u32, bytes: &[u8]) -> bool {
        let ships = self.states.len();
        self.cruised.clear();
        for (first, group) in (0..).step_by(LANES).zip(self.states.chunks(LANES)) {
            // Spare lanes wait on an end, which leads nowhere.
            let mut states: [u32; LANES] =
                std::array::from_fn(|lane| group.get(lane).copied().unwrap_or(first_end));
            for at in (first..).step_by(ships).take(self.reach) {
                let Some(bytes) = bytes[at..].first_chunk::<LANES>() else { return false };
                states = std::array::from_fn(|lane| hop(states[lane], bytes[lane]));
            }
            if states[..group.len()].iter().any(|&state| state >= first_end) {
                return false;
            }
            self.cruised.extend(&states[..group.len()]);
        }
        true
    }
}
