//! Cells as bits.

/// A bit for each of up to 64 `cells` that is `wanted`, the first lowest.
#[inline(always)]
pub fn pack<T>(cells: &[T], wanted: impl Fn(&T) -> bool) -> u64 {
    let mut flags = [0u8; 64];
    flags.iter_mut().zip(cells).for_each(|(flag, cell)| *flag = wanted(cell).into());
    // The product gathers the low bits of eight bytes in its top byte.
    let eights = flags
        .as_chunks::<8>()
        .0
        .iter()
        .map(|&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56);
    eights.rfold(0, |word, eight| word << 8 | eight)
}
