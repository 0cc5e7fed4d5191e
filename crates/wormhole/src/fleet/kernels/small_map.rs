//! Ships as single bytes, where a whole stride is one look-up or a few shuffles.
#![allow(unsafe_code)]

use wanderlab_grid::instructions::Instructions;
#[cfg(target_arch = "x86_64")]
use wanderlab_grid::instructions::Set;

use wanderlab_grid::random::Stream;

use super::weighted::whole_draw;
use super::{Bytes, moves_a_byte};
use crate::chain::Chain;

/// Ships are flown this many at a time, so that their indices need no checks.
const CHUNK: usize = 256;

/// In place of a result, where moves are not plain and a byte leaves one open.
const CLOSE_CALL: u8 = u8::MAX;

/// A stride's result fits a byte: an open state, or past those an end with the move that reached it.
pub fn is_small(chain: &Chain) -> bool {
    chain.open.len() + moves_a_byte(chain) as usize * chain.ends.len()
        <= 255 + usize::from(chain.has_plain_moves())
}

#[derive(Debug)]
pub(super) struct Table {
    /// By state and by byte.
    strides: Box<[u8; 1 << 16]>,
    #[cfg(target_arch = "x86_64")]
    shuffles: Option<super::avx512::Shuffles>,
}

impl Table {
    fn new(chain: &Chain) -> Self {
        let mut strides = Box::new([0; 1 << 16]);
        for (state, results) in (0..chain.first_end()).zip(strides.chunks_mut(256)) {
            for (byte, result) in (0..=255).zip(results) {
                *result = if chain.has_plain_moves() {
                    let (to, moves) = super::stride(chain, state, byte);
                    let ending = |end| chain.first_end() + 4 * end + moves as u32 - 1;
                    to.checked_sub(chain.first_end()).map_or(to, ending) as u8
                } else {
                    chain
                        .choice(state)
                        .pick_by(byte)
                        .map_or(CLOSE_CALL, |offset| chain.after(state, offset) as u8)
                };
            }
        }
        Self {
            strides,
            #[cfg(target_arch = "x86_64")]
            shuffles: chain.has_plain_moves().then(|| super::avx512::Shuffles::new(chain)).flatten(),
        }
    }
}

#[derive(Debug)]
pub struct SmallMapShips {
    states: Vec<u8>,
    /// For each ship whose voyage ended in this stride: its end times the moves of a stride, plus its moves less one.
    endings: Vec<u8>,
    close_calls: Stream,
    instructions: Instructions,
}

impl SmallMapShips {
    pub fn new(chain: &Chain, ships: usize, close_calls: Stream, instructions: Instructions) -> Self {
        Self {
            states: vec![chain.start as u8; ships],
            endings: vec![0; ships + 64],
            close_calls,
            instructions,
        }
    }

    pub fn len(&self) -> usize {
        self.states.len()
    }

    /// Flies one stride, and returns 1.
    #[inline]
    pub fn stride(
        &mut self,
        chain: &Chain,
        bytes: &mut Bytes,
        on_end: &mut impl FnMut(u32, u64, u64),
    ) -> u64 {
        let ships = self.states.len();
        let kept = self.move_all(chain, bytes.peek(ships));
        bytes.skip(ships);
        self.states.truncate(kept);
        let moves = moves_a_byte(chain);
        let mut report = |ending: usize, ships: u32| {
            on_end(ending as u32 >> moves.ilog2(), (ending as u64 & (moves - 1)) + 1, ships.into())
        };
        let endings = &self.endings[..ships - kept];
        if endings.len() <= 4 * chain.ends.len() {
            endings.iter().for_each(|&ending| report(ending.into(), 1));
            return 1;
        }
        // Several counters for each ending keep one addition from waiting for the last.
        let mut counts = [[0u16; 4]; 256];
        let (fours, rest) = endings.as_chunks::<4>();
        for four in fours {
            (0..4).for_each(|lane| counts[usize::from(four[lane])][lane] += 1);
        }
        rest.iter().for_each(|&ending| counts[usize::from(ending)][0] += 1);
        let totals =
            counts[..moves as usize * chain.ends.len()].iter().map(|lanes| lanes.map(u32::from).iter().sum());
        totals.enumerate().filter(|&(_, ships)| ships > 0).for_each(|(ending, ships)| report(ending, ships));
        1
    }

    /// Moves the ships that fly on to the front, fills `endings`, and returns how many fly on.
    #[inline]
    fn move_all(&mut self, chain: &Chain, bytes: &[u8]) -> usize {
        let (table, first_end) =
            (chain.tables.small_map.get_or_init(|| Table::new(chain)), chain.first_end() as u8);
        #[cfg(target_arch = "x86_64")]
        if let Some(shuffles) = table.shuffles.as_ref().filter(|_| self.instructions.set() == Set::Avx512) {
            // SAFETY: an `Instructions` names only a set that this processor was found to have.
            return unsafe { shuffles.stride(&mut self.states, bytes, &mut self.endings) };
        }
        look_up(chain, &table.strides, &mut self.states, bytes, &mut self.close_calls);
        match self.instructions.set() {
            // SAFETY: as above, and AVX-512 comes with AVX2.
            #[cfg(target_arch = "x86_64")]
            Set::Avx2 | Set::Avx512 => unsafe {
                super::avx2::sort_out(&mut self.states, first_end, &mut self.endings)
            },
            _ => sort_out(&mut self.states, first_end, &mut self.endings),
        }
    }
}

/// Replaces each state with its stride's result. The indices are made apart, where they can be vectorised.
#[inline]
fn look_up(
    chain: &Chain,
    strides: &[u8; 1 << 16],
    states: &mut [u8],
    bytes: &[u8],
    close_calls: &mut Stream,
) {
    let mut indices = [0; CHUNK];
    for (states, bytes) in states.chunks_mut(CHUNK).zip(bytes.chunks(CHUNK)) {
        for (index, (&state, &byte)) in indices.iter_mut().zip(states.iter().zip(bytes)) {
            *index = u16::from_le_bytes([byte, state]);
        }
        states.iter_mut().zip(&indices).for_each(|(state, &index)| *state = strides[usize::from(index)]);
        let mut done = if chain.has_plain_moves() { states.len() } else { 0 };
        while done < states.len()
            && let Some(further) = memchr::memchr(CLOSE_CALL, &states[done..])
        {
            let [byte, state] = indices[done + further].to_le_bytes();
            let offset = chain.choice(state.into()).pick(whole_draw(byte, close_calls));
            states[done + further] = chain.after(state.into(), offset) as u8;
            done += further + 1;
        }
    }
}

/// Moves the open states among `results` to the front and the rest, less `first_end`, to `endings`.
/// Returns how many are open. It has no branch that depends on a ship.
#[inline]
fn sort_out(results: &mut [u8], first_end: u8, endings: &mut [u8]) -> usize {
    let (mut kept, [mut flying, mut ended]) = (0, [[0u8; CHUNK]; 2]);
    for first in (0..results.len()).step_by(CHUNK) {
        let (chunk, mut open) = (&results[first..results.len().min(first + CHUNK)], 0);
        for (ship, &result) in chunk.iter().enumerate() {
            flying[open % CHUNK] = result;
            ended[(ship - open) % CHUNK] = result;
            open += usize::from(result < first_end);
        }
        let ended = &ended[..chunk.len() - open];
        endings[first - kept..]
            .iter_mut()
            .zip(ended)
            .for_each(|(ending, result)| *ending = result - first_end);
        results[kept..][..open].copy_from_slice(&flying[..open]);
        kept += open;
    }
    kept
}
