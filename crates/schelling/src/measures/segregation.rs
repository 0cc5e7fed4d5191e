//! The researchers' measures, which depend only on the board, its edges and the size of a block.

use super::bitboard::Bitboard;
use super::{blocks, clusters};
use crate::general::{Board, Cell, Colour, Edges, Settings};

/// One that is undefined for a board is `None`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Measures {
    pub dissimilarity: Option<f64>,
    pub isolation: [Option<f64>; 8],
    pub theil_h: Option<f64>,
    pub morans_i: Option<f64>,
    pub unlike_percent: Option<f64>,
    pub freeman_index: Option<f64>,
    pub clusters: Option<f64>,
    pub largest_cluster: Option<f64>,
    pub cluster_index: Option<f64>,
}

impl Measures {
    /// `settings` give the edges and the block.
    pub fn of(board: &Board, settings: &Settings) -> Self {
        let bitboard = |colour| Bitboard::of(board, settings.edges == Edges::Folded, Cell::Home(colour));
        let last = Colour::ALL.iter().rposition(|&colour| board.count(colour) > 0).unwrap_or(0).max(1);
        let colours: Vec<Bitboard> = Colour::ALL[..=last].iter().map(|&colour| bitboard(colour)).collect();
        let totals: Vec<u32> = Colour::ALL[..=last].iter().map(|&colour| board.count(colour)).collect();
        let everyone = board.inhabitants();
        let is_mixed = totals.iter().all(|&total| total < everyone);
        let indices = blocks::indices(&colours, &totals, settings.block());

        let rest = colours[2..].iter().fold(colours[1].clone(), Bitboard::with);
        let alike_pairs: Vec<f64> = colours.iter().map(|colour| colour.pairs() as f64).collect();
        let (rest_pairs, pairs) = (rest.pairs() as f64, rest.with(&colours[0]).pairs() as f64);
        let unlike_share = (pairs - alike_pairs.iter().sum::<f64>()) / pairs;
        // With z = g/T for a red and −r/T for any other, the sums of Moran's I come down to the counts of pairs.
        let (r, g, red_pairs) = (f64::from(totals[0]), f64::from(everyone - totals[0]), alike_pairs[0]);
        let across = pairs - red_pairs - rest_pairs;
        let morans_i = (red_pairs * g * g + rest_pairs * r * r - across * r * g) / (pairs * r * g);

        let [by_sides, by_touch] = clusters::sizes(&colours);
        let squares =
            |counts: &[u32]| counts.iter().map(|&count| u64::from(count).pow(2)).sum::<u64>() as f64;
        Self {
            dissimilarity: is_mixed.then_some(indices.dissimilarity),
            isolation: Colour::ALL
                .map(|colour| (board.count(colour) > 0).then_some(indices.isolation[colour])),
            theil_h: is_mixed.then_some(indices.theil_h),
            morans_i: (pairs * r * g > 0.0).then_some(morans_i),
            unlike_percent: (pairs > 0.0).then_some(100.0 * unlike_share),
            freeman_index: (is_mixed && pairs > 0.0).then(|| 1.0 - unlike_share / chance_of_unlike(&totals)),
            clusters: Some(by_touch.iter().filter(|&&size| size > 0).count() as f64),
            largest_cluster: by_touch.iter().max().map(|&size| size.into()),
            cluster_index: (everyone > 0).then(|| squares(&by_sides) / squares(&totals)),
        }
    }
}

/// The chance that two inhabitants picked at random differ in colour.
pub(super) fn chance_of_unlike(totals: &[u32]) -> f64 {
    let everyone = f64::from(totals.iter().sum::<u32>());
    blocks::unlike_pairs(totals) / (everyone * (everyone - 1.0))
}
