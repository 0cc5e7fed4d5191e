//! The indices that compare square blocks of the board.

use std::sync::LazyLock;

use super::bitboard::Bitboard;

/// n ln n for the counts of small blocks.
static SMALL_TERMS: LazyLock<Vec<f64>> = LazyLock::new(|| (0..=256).map(term).collect());

fn term(count: u32) -> f64 {
    if count == 0 { 0.0 } else { f64::from(count) * libm::log(count.into()) }
}

/// Dissimilarity, the isolation of each colour, and Theil's H. Without both colours, some are not numbers.
/// Blocks start at the top left, so those at the right and the bottom may be smaller.
pub(super) fn indices(reds: &Bitboard, greens: &Bitboard, block: u32) -> [f64; 4] {
    let (size, block, small_terms) = (reds.size, block as usize, &*SMALL_TERMS);
    let term = |count: u32| small_terms.get(count as usize).copied().unwrap_or_else(|| term(count));
    // The inhabitants times the entropy of their colours.
    let disorder = |r: u32, g: u32| term(r + g) - (term(r) + term(g));
    let [all_reds, all_greens] = [reds.count(), greens.count()];
    let (mut gaps, mut isolation, mut disorder_within) = (0, [0.0; 2], 0.0);
    for top in (0..size).step_by(block) {
        for left in (0..size).step_by(block) {
            let [r, g] = [reds, greens]
                .map(|colour| count_block(colour, top..size.min(top + block), left..size.min(left + block)));
            gaps += (u64::from(r) * u64::from(all_greens)).abs_diff(u64::from(g) * u64::from(all_reds));
            for (sum, own) in isolation.iter_mut().zip([r, g].map(f64::from)) {
                *sum += own * own / f64::from((r + g).max(1));
            }
            disorder_within += disorder(r, g);
        }
    }
    let [r, g] = [all_reds, all_greens].map(f64::from);
    let theil_h = (1.0 - disorder_within / disorder(all_reds, all_greens)).max(0.0);
    [gaps as f64 / (2.0 * r * g), isolation[0] / r, isolation[1] / g, theil_h]
}

#[inline]
fn count_block(colour: &Bitboard, rows: std::ops::Range<usize>, columns: std::ops::Range<usize>) -> u32 {
    let mut count = 0;
    for word in columns.start / 64..columns.end.div_ceil(64) {
        let (first, end) = (columns.start.saturating_sub(64 * word), (columns.end - 64 * word).min(64));
        let (mask, bits) = (u64::MAX >> (64 - (end - first)), (end - first) as u32);
        // Rows of a narrow block are gathered into one word, to be counted together.
        let (mut gathered, mut used) = (0u64, 0);
        for row in rows.clone() {
            if used + bits > 64 {
                count += std::mem::take(&mut gathered).count_ones();
                used = 0;
            }
            gathered |= (colour.row(row)[word] >> first & mask) << used;
            used += bits;
        }
        count += gathered.count_ones();
    }
    count
}
