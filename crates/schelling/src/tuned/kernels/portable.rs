//! The kernels for any processor.

use super::{Criteria, Verdicts};
use crate::Place;
use crate::tuned::geometry::Geometry;
use crate::tuned::neighbours::{bits, split};

pub(super) fn judge(criteria: &Criteria, counts: &[[u32; 64]], empty: &[u64], verdicts: &mut [Verdicts]) {
    for ((counts, &empty), verdicts) in counts.iter().zip(empty).zip(verdicts) {
        *verdicts = judge_each(criteria, counts, empty);
    }
}

/// Judges the `places` of one word, one by one.
#[inline(always)]
pub(crate) fn judge_each(criteria: &Criteria, counts: &[u32; 64], places: u64) -> Verdicts {
    let mut verdicts = Verdicts::default();
    for bit in bits(places) {
        let (same, other) = split(counts[bit as usize % 64], criteria.colour);
        verdicts.from_afar |= u64::from(criteria.judge.is_happy(same, other)) << bit;
        verdicts.from_nearby |= u64::from(criteria.judge.is_happy(same - 1, other)) << bit;
    }
    verdicts
}

#[inline(always)]
pub(super) fn stamp(counts: &mut [u32], geometry: Geometry, centre: Place, radius: u32, change: u32) {
    geometry.for_each_run(
        centre,
        radius,
        #[inline(always)]
        |run| counts[run].iter_mut().for_each(|count| *count = count.wrapping_add(change)),
    );
}

/// A square of `SIDE` that touches no edge, with its loops unrolled.
#[inline(always)]
pub(super) fn stamp_small<const SIDE: usize>(
    counts: &mut [u32],
    geometry: Geometry,
    centre: Place,
    change: u32,
) {
    let size = geometry.size as usize;
    let corner = (centre.row as usize - SIDE / 2) * size + centre.column as usize - SIDE / 2;
    for row in 0..SIDE {
        counts[corner + row * size..][..SIDE]
            .iter_mut()
            .for_each(|count| *count = count.wrapping_add(change));
    }
}
