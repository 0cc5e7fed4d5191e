//! The indices that compare square blocks of the board.

use std::sync::LazyLock;

use super::bitboard::Bitboard;

/// n ln n for the counts of small blocks.
static SMALL_TERMS: LazyLock<Vec<f64>> = LazyLock::new(|| (0..=256).map(term).collect());

fn term(count: u32) -> f64 {
    if count == 0 { 0.0 } else { f64::from(count) * libm::log(count.into()) }
}

/// Where fewer than two colours are present, some are not numbers.
pub(super) struct Indices {
    pub dissimilarity: f64,
    pub isolation: [f64; 8],
    pub theil_h: f64,
}

/// Blocks start at the top left, so those at the right and the bottom may be smaller.
pub(super) fn indices(colours: &[Bitboard], totals: &[u32], block: u32) -> Indices {
    let (rows, columns, block, small_terms) =
        (colours[0].rows, colours[0].columns, block as usize, &*SMALL_TERMS);
    let term = |count: u32| small_terms.get(count as usize).copied().unwrap_or_else(|| term(count));
    // The inhabitants times the entropy of their colours.
    let disorder =
        |counts: &[u32]| term(counts.iter().sum()) - counts.iter().map(|&count| term(count)).sum::<f64>();
    let everyone = u64::from(totals.iter().sum::<u32>());
    let (mut gaps, mut isolation, mut disorder_within, mut counts) = (0, [0.0; 8], 0.0, totals.to_vec());
    for top in (0..rows).step_by(block) {
        for left in (0..columns).step_by(block) {
            for (count, colour) in counts.iter_mut().zip(colours) {
                *count = count_block(colour, top..rows.min(top + block), left..columns.min(left + block));
            }
            let in_block: u32 = counts.iter().sum();
            for ((&count, &total), sum) in counts.iter().zip(totals).zip(&mut isolation) {
                gaps += (u64::from(count) * everyone).abs_diff(u64::from(in_block) * u64::from(total));
                *sum += f64::from(count) * f64::from(count) / f64::from(in_block.max(1));
            }
            disorder_within += disorder(&counts);
        }
    }
    isolation.iter_mut().zip(totals).for_each(|(sum, &total)| *sum /= f64::from(total));
    let theil_h = (1.0 - disorder_within / disorder(totals)).max(0.0);
    Indices { dissimilarity: gaps as f64 / (2.0 * unlike_pairs(totals)), isolation, theil_h }
}

/// The ways to pick one inhabitant and then one of another colour.
pub(super) fn unlike_pairs(totals: &[u32]) -> f64 {
    let everyone: u32 = totals.iter().sum();
    totals.iter().map(|&total| u64::from(total) * u64::from(everyone - total)).sum::<u64>() as f64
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
