//! The kernels with AVX-512.

use std::arch::x86_64::*;

use super::{BIAS, Criteria, Test, Verdicts};
use crate::Place;
use crate::tuned::geometry::Geometry;

#[target_feature(enable = "avx512f,avx512bw")]
pub(super) fn judge(criteria: &Criteria, counts: &[[u32; 64]], empty: &[u64], verdicts: &mut [Verdicts]) {
    for ((counts, &empty), verdicts) in counts.iter().zip(empty).zip(verdicts) {
        let (mut afar_bits, mut nearby_bits) = (0, 0);
        for (part, counts) in counts.as_chunks::<16>().0.iter().enumerate() {
            // SAFETY: `counts` is 64 readable bytes.
            let pairs = _mm512_xor_si512(
                unsafe { _mm512_loadu_si512(counts.as_ptr().cast()) },
                _mm512_set1_epi32(BIAS),
            );
            let (mut afar, mut nearby) = (u16::MAX, u16::MAX);
            let mut apply = |test: Test| {
                let sums = _mm512_madd_epi16(pairs, _mm512_set1_epi32(test.weights));
                afar = _mm512_mask_cmpgt_epi32_mask(afar, sums, _mm512_set1_epi32(test.from_afar));
                nearby = _mm512_mask_cmpgt_epi32_mask(nearby, sums, _mm512_set1_epi32(test.from_nearby));
            };
            apply(criteria.tests[0]);
            apply(criteria.tests[1]);
            if criteria.needs_company() {
                apply(criteria.tests[2]);
            }
            afar_bits |= u64::from(afar) << (16 * part);
            nearby_bits |= u64::from(nearby) << (16 * part);
        }
        *verdicts = Verdicts { from_afar: afar_bits & empty, from_nearby: nearby_bits & empty };
    }
}

#[target_feature(enable = "avx512f,avx512bw,bmi2")]
pub(super) fn stamp(counts: &mut [u32], geometry: Geometry, centre: Place, radius: u32, change: u32) {
    let change = _mm512_set1_epi32(change as i32);
    geometry.for_each_run(centre, radius, |run| {
        // Writes that keep to cache lines are twice as quick, so the first begins before the run does.
        let run = &mut counts[run];
        let before = run.as_ptr().addr() / 4 % 16;
        let (mut line, mut lanes, mut left) =
            (run.as_mut_ptr().cast::<i32>().wrapping_sub(before), u16::MAX << before, before + run.len());
        let add = |line: *mut i32, lanes| {
            // SAFETY: `lanes` has only counts of the run, and masked lanes are neither read nor written.
            unsafe {
                _mm512_mask_storeu_epi32(
                    line,
                    lanes,
                    _mm512_add_epi32(_mm512_maskz_loadu_epi32(lanes, line), change),
                )
            }
        };
        while left > 16 {
            add(line, lanes);
            (line, lanes, left) = (line.wrapping_add(16), u16::MAX, left - 16);
        }
        add(line, lanes & ((1u32 << left) - 1) as u16);
    });
}
