//! The kernels with AVX2.

use std::arch::x86_64::*;

use super::{BIAS, Criteria, Test, Verdicts, portable};
use crate::Place;
use crate::tuned::geometry::Geometry;

#[target_feature(enable = "avx2")]
pub(super) fn judge(criteria: &Criteria, counts: &[[u32; 64]], empty: &[u64], verdicts: &mut [Verdicts]) {
    for ((counts, &empty), verdicts) in counts.iter().zip(empty).zip(verdicts) {
        let (mut afar_bits, mut nearby_bits) = (0, 0);
        for (part, counts) in counts.as_chunks::<8>().0.iter().enumerate() {
            // SAFETY: `counts` is 32 readable bytes.
            let pairs = _mm256_xor_si256(
                unsafe { _mm256_loadu_si256(counts.as_ptr().cast()) },
                _mm256_set1_epi32(BIAS),
            );
            let (mut afar, mut nearby) = (_mm256_set1_epi32(-1), _mm256_set1_epi32(-1));
            let mut apply = |test: Test| {
                let sums = _mm256_madd_epi16(pairs, _mm256_set1_epi32(test.weights));
                afar = _mm256_and_si256(afar, _mm256_cmpgt_epi32(sums, _mm256_set1_epi32(test.from_afar)));
                nearby =
                    _mm256_and_si256(nearby, _mm256_cmpgt_epi32(sums, _mm256_set1_epi32(test.from_nearby)));
            };
            apply(criteria.tests[0]);
            apply(criteria.tests[1]);
            if criteria.needs_company() {
                apply(criteria.tests[2]);
            }
            afar_bits |= (_mm256_movemask_ps(_mm256_castsi256_ps(afar)) as u64) << (8 * part);
            nearby_bits |= (_mm256_movemask_ps(_mm256_castsi256_ps(nearby)) as u64) << (8 * part);
        }
        *verdicts = Verdicts { from_afar: afar_bits & empty, from_nearby: nearby_bits & empty };
    }
}

#[target_feature(enable = "avx2")]
pub(super) fn stamp(counts: &mut [u32], geometry: Geometry, centre: Place, radius: u32, change: u32) {
    portable::stamp(counts, geometry, centre, radius, change);
}
