//! Random bytes with AVX2. Its shuffles are too narrow to beat a table for the ships themselves.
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
