//! The kernels with AVX2: random bytes, and sorting the ships that fly on from those that have ended.
#![allow(unsafe_code)]

use std::arch::x86_64::*;

use wanderlab_grid::random::{BATCH, WideStream};

/// Fills each batch as [`WideStream::batch`] would.
#[target_feature(enable = "avx2")]
pub(super) fn fill(stream: &mut WideStream, batches: &mut [[u8; BATCH]]) {
    // SAFETY: eight words and two registers are the same 64 bytes, and any bits are valid in either.
    let mut words = unsafe { std::mem::transmute::<[[u64; 8]; 4], [[__m256i; 2]; 4]>(*stream.words()) };
    for batch in batches {
        for (half, bytes) in batch.as_chunks_mut::<32>().0.iter_mut().enumerate() {
            let (a, b, c, d) = (words[0][half], words[1][half], words[2][half], words[3][half]);
            let sum = _mm256_add_epi64(a, d);
            let output = _mm256_add_epi64(
                _mm256_or_si256(_mm256_slli_epi64::<23>(sum), _mm256_srli_epi64::<41>(sum)),
                a,
            );
            // SAFETY: `bytes` is 32 writable bytes.
            unsafe { _mm256_storeu_si256(bytes.as_mut_ptr().cast(), output) };
            let (c, d) = (_mm256_xor_si256(c, a), _mm256_xor_si256(d, b));
            words[0][half] = _mm256_xor_si256(a, d);
            words[1][half] = _mm256_xor_si256(b, c);
            words[2][half] = _mm256_xor_si256(c, _mm256_slli_epi64::<17>(b));
            words[3][half] = _mm256_or_si256(_mm256_slli_epi64::<45>(d), _mm256_srli_epi64::<19>(d));
        }
    }
    // SAFETY: as above.
    *stream.words() = unsafe { std::mem::transmute::<[[__m256i; 2]; 4], [[u64; 8]; 4]>(words) };
}

/// By a mask of eight bytes: the shuffles that bring those outside it, and those in it, to the front.
static PARTINGS: [[[u8; 8]; 2]; 256] = {
    let (mut partings, mut mask) = ([[[0; 8]; 2]; 256], 0);
    while mask < 256 {
        let (mut lengths, mut byte) = ([0; 2], 0);
        while byte < 8 {
            let side = mask >> byte & 1;
            partings[mask][side][lengths[side]] = byte as u8;
            lengths[side] += 1;
            byte += 1;
        }
        mask += 1;
    }
    partings
};

/// As `small_map::sort_out`. `endings` has room for every ship, and eight bytes more.
#[target_feature(enable = "avx2,popcnt")]
pub(super) fn sort_out(results: &mut [u8], first_end: u8, endings: &mut [u8]) -> usize {
    assert!(endings.len() >= results.len() + 8);
    let (limit, whole, mut kept) = (_mm256_set1_epi8(first_end as i8), results.len() / 32 * 32, 0);
    for first in (0..whole).step_by(32) {
        // SAFETY: `first + 32` is at most `whole`.
        let ships = unsafe { _mm256_loadu_si256(results.as_ptr().add(first).cast()) };
        let ended = _mm256_movemask_epi8(_mm256_cmpeq_epi8(_mm256_max_epu8(ships, limit), ships));
        let (low, high) = (_mm256_castsi256_si128(ships), _mm256_extracti128_si256::<1>(ships));
        let eights = [low, _mm_unpackhi_epi64(low, low), high, _mm_unpackhi_epi64(high, high)];
        for ((eight, mask), at) in eights.into_iter().zip(ended.to_le_bytes()).zip((first..).step_by(8)) {
            // SAFETY: a parting is 16 bytes. `kept` is at most `at`, so the first store overwrites only ships
            // that are already loaded. The assertion leaves room for the second.
            unsafe {
                let parted =
                    _mm_shuffle_epi8(eight, _mm_loadu_si128(PARTINGS[usize::from(mask)].as_ptr().cast()));
                let gone = _mm_sub_epi8(_mm_unpackhi_epi64(parted, parted), _mm256_castsi256_si128(limit));
                _mm_storel_epi64(results.as_mut_ptr().add(kept).cast(), parted);
                _mm_storel_epi64(endings.as_mut_ptr().add(at - kept).cast(), gone);
            }
            kept += 8 - mask.count_ones() as usize;
        }
    }
    for at in whole..results.len() {
        let result = results[at];
        (results[kept], endings[at - kept]) = (result, result.wrapping_sub(first_end));
        kept += usize::from(result < first_end);
    }
    kept
}
