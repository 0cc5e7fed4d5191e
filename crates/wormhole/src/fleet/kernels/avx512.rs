//! The kernels with AVX-512: random bytes, and 64 ships a move on a map whose table fits the registers.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use wanderlab_grid::random::{BATCH, WideStream};

use crate::chain::Chain;

/// Fills each batch as [`WideStream::batch`] would.
#[target_feature(enable = "avx512f")]
pub(super) fn fill(stream: &mut WideStream, batches: &mut [[u8; BATCH]]) {
    // SAFETY: eight words and a register are the same 64 bytes, and any bits are valid in either.
    let [mut a, mut b, mut c, mut d] =
        unsafe { std::mem::transmute::<[[u64; 8]; 4], [__m512i; 4]>(*stream.words()) };
    for batch in batches {
        let output = _mm512_add_epi64(_mm512_rol_epi64::<23>(_mm512_add_epi64(a, d)), a);
        // SAFETY: `batch` is 64 writable bytes.
        unsafe { _mm512_storeu_si512(batch.as_mut_ptr().cast(), output) };
        let shifted = _mm512_slli_epi64::<17>(b);
        (c, d) = (_mm512_xor_si512(c, a), _mm512_xor_si512(d, b));
        (a, b) = (_mm512_xor_si512(a, d), _mm512_xor_si512(b, c));
        (c, d) = (_mm512_xor_si512(c, shifted), _mm512_rol_epi64::<45>(d));
    }
    // SAFETY: as above.
    *stream.words() = unsafe { std::mem::transmute::<[__m512i; 4], [[u64; 8]; 4]>([a, b, c, d]) };
}

/// Indexed by four times a state plus a direction, and holding four times the next state.
#[derive(Debug)]
pub(super) struct Shuffles {
    moves: [[u8; 64]; 4],
    states: usize,
    first_end: u8,
}

impl Shuffles {
    /// `None` past 64 states.
    pub fn new(chain: &Chain) -> Option<Self> {
        let mut moves = [[0; 64]; 4];
        moves
            .as_flattened_mut()
            .iter_mut()
            .zip(chain.next.as_flattened())
            .for_each(|(entry, &to)| *entry = (4 * to) as u8);
        (chain.next.len() <= 64).then_some(Self {
            moves,
            states: chain.next.len(),
            first_end: chain.first_end() as u8,
        })
    }

    /// As `SmallMapShips::move_all`. `endings` has room for every ship, and 64 bytes more.
    #[target_feature(enable = "avx512f,avx512bw,avx512vbmi,avx512vbmi2,bmi2,popcnt")]
    pub fn stride(&self, states: &mut [u8], bytes: &[u8], endings: &mut [u8]) -> usize {
        assert!(bytes.len() == states.len() && endings.len() >= states.len() + 64);
        // SAFETY: each part is 64 readable bytes.
        let parts = self.moves.each_ref().map(|part| unsafe { _mm512_loadu_si512(part.as_ptr().cast()) });
        let look_up = |index| {
            let low = _mm512_permutex2var_epi8(parts[0], index, parts[1]);
            if self.states <= 32 {
                low
            } else {
                _mm512_mask_blend_epi8(
                    _mm512_movepi8_mask(index),
                    low,
                    _mm512_permutex2var_epi8(parts[2], index, parts[3]),
                )
            }
        };
        let (first_end, three, one) =
            (_mm512_set1_epi8((4 * self.first_end) as i8), _mm512_set1_epi8(3), _mm512_set1_epi8(1));
        let mut kept = 0;
        for first in (0..states.len()).step_by(64) {
            let lanes = _bzhi_u64(u64::MAX, (states.len() - first).min(64) as u32);
            // SAFETY: the mask keeps both loads within their slices, which are equally long.
            let (state, mut directions) = unsafe {
                (
                    _mm512_maskz_loadu_epi8(lanes, states.as_ptr().add(first).cast()),
                    _mm512_maskz_loadu_epi8(lanes, bytes.as_ptr().add(first).cast()),
                )
            };
            // No state reaches 64, so shifting pairs of bytes carries nothing from one to the other.
            let (mut state, mut later_moves) = (_mm512_slli_epi16::<2>(state), _mm512_setzero_si512());
            for step in 0..4 {
                if step > 0 {
                    later_moves = _mm512_mask_add_epi8(
                        later_moves,
                        _mm512_cmplt_epu8_mask(state, first_end),
                        later_moves,
                        one,
                    );
                    directions = _mm512_srli_epi16::<2>(directions);
                }
                // state | (directions & 3)
                state = look_up(_mm512_ternarylogic_epi32::<0xf8>(state, directions, three));
            }
            let flying = _mm512_mask_cmplt_epu8_mask(lanes, state, first_end);
            let ending = _mm512_or_si512(_mm512_sub_epi8(state, first_end), later_moves);
            // SAFETY: `kept` is at most `first`, so the masked store ends no later than the load did, and it
            // overwrites only ships that are already loaded. The assertion leaves room for the other store.
            unsafe {
                _mm512_mask_storeu_epi8(
                    states.as_mut_ptr().add(kept).cast(),
                    lanes,
                    _mm512_maskz_compress_epi8(flying, _mm512_srli_epi16::<2>(state)),
                );
                _mm512_storeu_si512(
                    endings.as_mut_ptr().add(first - kept).cast(),
                    _mm512_maskz_compress_epi8(lanes & !flying, ending),
                );
            }
            kept += flying.count_ones() as usize;
        }
        kept
    }
}
