//! Fast ways to fly a squadron's strides. They all give the same voyages.
//!
//! Those whose ships keep in step report the voyages that end as `on_end(end, moves into the stride, ships)`.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod bytes;
mod large_map;
mod redrawing;
mod small_map;
mod terrain;
mod weighted;

use std::sync::OnceLock;

pub(super) use self::bytes::Bytes;
pub(super) use self::large_map::LargeMapShips;
pub(super) use self::redrawing::{RedrawingShips, is_redrawn_ship_by_ship, own_stream};
pub(super) use self::small_map::{SmallMapShips, is_small};
pub(super) use self::weighted::{WeightedShips, weighted_move};
use crate::chain::Chain;

/// The moves that one random byte decides.
pub(super) const STRIDE: u64 = 4;

/// The moves that one random byte decides on this walk.
pub(super) fn moves_a_byte(chain: &Chain) -> u64 {
    if chain.has_plain_moves() { STRIDE } else { 1 }
}

/// A walk's tables of several moves at once, made when a fleet first needs them.
#[derive(Debug, Default)]
pub(crate) struct Tables {
    small_map: OnceLock<small_map::Table>,
    terrain: OnceLock<terrain::Terrain>,
    weighted: OnceLock<weighted::Table>,
}

/// A stride move by move: where it leads, and how many moves it took.
#[inline(always)]
fn stride(chain: &Chain, mut state: u32, byte: u8) -> (u32, u64) {
    let mut moves = 0;
    for step in 0..STRIDE {
        moves += u64::from(state < chain.first_end());
        state = chain.next[state as usize][usize::from(byte >> (2 * step) & 3)];
    }
    (state, moves)
}
