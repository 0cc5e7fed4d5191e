//! The researchers' measures, which depend only on the board, its edges and the size of a block.

use super::bitboard::Bitboard;
use super::{blocks, clusters};
use crate::{Board, Edges, Settings};

/// One that is undefined for a board is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Measures {
    pub dissimilarity: Option<f64>,
    pub isolation_reds: Option<f64>,
    pub isolation_greens: Option<f64>,
    pub theil_h: Option<f64>,
    pub morans_i: Option<f64>,
    pub unlike_percent: Option<f64>,
    pub freeman_index: Option<f64>,
    pub clusters: Option<f64>,
    pub largest_cluster: Option<f64>,
}

impl Measures {
    /// `settings` give the edges and the block.
    pub fn of(board: &Board, settings: &Settings) -> Self {
        let [reds, greens] = Bitboard::of_each_colour(board, settings.edges == Edges::Folded);
        let [r, g] = [&reds, &greens].map(|colour| f64::from(colour.count()));
        let has_both = r > 0.0 && g > 0.0;
        let [dissimilarity, isolation_reds, isolation_greens, theil_h] =
            blocks::indices(&reds, &greens, settings.block);

        let [red_pairs, green_pairs] = [&reds, &greens].map(|colour| colour.pairs_with(colour) as f64);
        let unlike_pairs = (reds.pairs_with(&greens) + greens.pairs_with(&reds)) as f64;
        let pairs = red_pairs + green_pairs + unlike_pairs;
        // With z = g/T for a red and −r/T for a green, the sums of Moran's I come down to the counts of pairs.
        let morans_i = (red_pairs * g * g + green_pairs * r * r - unlike_pairs * r * g) / (pairs * r * g);
        let unlike_share = unlike_pairs / pairs;

        let [(red_clusters, largest_red), (green_clusters, largest_green)] =
            [&reds, &greens].map(clusters::count);
        Self {
            dissimilarity: has_both.then_some(dissimilarity),
            isolation_reds: (r > 0.0).then_some(isolation_reds),
            isolation_greens: (g > 0.0).then_some(isolation_greens),
            theil_h: has_both.then_some(theil_h),
            morans_i: (has_both && pairs > 0.0).then_some(morans_i),
            unlike_percent: (pairs > 0.0).then_some(100.0 * unlike_share),
            freeman_index: (has_both && pairs > 0.0).then(|| 1.0 - unlike_share / chance_of_unlike(r, g)),
            clusters: Some((red_clusters + green_clusters).into()),
            largest_cluster: (r + g > 0.0).then_some(largest_red.max(largest_green).into()),
        }
    }
}

/// The chance that two inhabitants picked at random differ in colour.
pub(super) fn chance_of_unlike(reds: f64, greens: f64) -> f64 {
    2.0 * reds * greens / ((reds + greens) * (reds + greens - 1.0))
}
