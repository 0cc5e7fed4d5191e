//! Measures of segregation on a board.

mod bitboard;
mod blocks;
mod clusters;
mod random;

pub use random::under_random_placement;
use wanderlab_schelling::{Board, Colour, Edges, Settings};

use self::bitboard::Bitboard;
use crate::words::decimal;

/// A number that a board has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Measure {
    /// In JSON, CSV and Python.
    pub name: &'static str,
    pub label: &'static str,
    pub definition: &'static str,
    /// The decimals worth showing.
    pub places: usize,
}

impl Measure {
    /// A mean of whole numbers gets a decimal too.
    pub fn show(&self, value: Option<f64>) -> String {
        let show = |value: f64| decimal(value, self.places.max(usize::from(value.fract() != 0.0)));
        value.map_or("none".to_owned(), |value| {
            show(value) + if self.name.contains("percent") { "%" } else { "" }
        })
    }
}

const fn measure(
    name: &'static str,
    label: &'static str,
    places: usize,
    definition: &'static str,
) -> Measure {
    Measure { name, label, definition, places }
}

/// The basic figures, which depend on the rules and the neighbourhood.
pub const FIGURES: [Measure; 5] = [
    measure("unhappy_reds", "Unhappy reds", 0, "How many reds are outside their rule."),
    measure("unhappy_greens", "Unhappy greens", 0, "How many greens are outside their rule."),
    measure(
        "same_percent",
        "Same-colour neighbours",
        1,
        "The mean of 100 × same ÷ all neighbours, over those who have neighbours.",
    ),
    measure("same_percent_reds", "Same-colour neighbours of reds", 1, "That mean, over the reds alone."),
    measure(
        "same_percent_greens",
        "Same-colour neighbours of greens",
        1,
        "That mean, over the greens alone.",
    ),
];

/// The researchers' measures, which depend only on the board, its edges and the size of a block.
pub const MEASURES: [Measure; 9] = [
    measure(
        "dissimilarity",
        "Dissimilarity",
        3,
        "½ Σ |r/R − g/G| over blocks, where a block has r of the R reds and g of the G greens: the share of one colour that would have to move to even the blocks out.",
    ),
    measure(
        "isolation_reds",
        "Isolation of reds",
        3,
        "Σ (r/R) × r/(r + g) over blocks: the share of reds in the average red's block.",
    ),
    measure(
        "isolation_greens",
        "Isolation of greens",
        3,
        "Σ (g/G) × g/(r + g) over blocks: the share of greens in the average green's block.",
    ),
    measure(
        "theil_h",
        "Theil's H",
        3,
        "1 − Σ t e ÷ (T E), where a block has t of the T inhabitants, e is the entropy of its colours and E the town's: 0 if all blocks are alike, 1 if each has one colour.",
    ),
    measure(
        "morans_i",
        "Moran's I",
        3,
        "(T ÷ Σ w) × Σ w zᵢ zⱼ ÷ Σ z², where z is 1 for a red and 0 for a green, less its mean, and the weight w is 1 for inhabitants who touch at a side or a corner.",
    ),
    measure(
        "unlike_percent",
        "Unlike pairs",
        1,
        "The percentage of touching pairs of inhabitants that are a red and a green.",
    ),
    measure(
        "freeman_index",
        "Freeman's index",
        3,
        "1 − unlike pairs ÷ those expected by chance, which are 2RG ÷ (T (T − 1)) of all touching pairs.",
    ),
    measure(
        "clusters",
        "Clusters",
        0,
        "The number of groups of one colour whose members are joined by touching, across the fold too.",
    ),
    measure("largest_cluster", "Largest cluster", 0, "The inhabitants in the largest such group."),
];

/// A board's measures, in the order of [`MEASURES`]. One that is undefined is `None`.
pub type Measures = [Option<f64>; MEASURES.len()];

/// `settings` give the edges and the block.
pub fn of_board(board: &Board, settings: &Settings) -> Measures {
    let is_folded = settings.edges == Edges::Folded;
    let [reds, greens] = Bitboard::of_each_colour(board, is_folded);
    let [r, g] = [&reds, &greens].map(|colour| f64::from(colour.count()));
    let has_both = r > 0.0 && g > 0.0;
    let [dissimilarity, isolation_reds, isolation_greens, theil_h] =
        blocks::indices(&reds, &greens, settings.block).map(Some);

    let [red_pairs, green_pairs] = [&reds, &greens].map(|colour| colour.pairs_with(colour) as f64);
    let unlike_pairs = (reds.pairs_with(&greens) + greens.pairs_with(&reds)) as f64;
    let pairs = red_pairs + green_pairs + unlike_pairs;
    // With z = g/T for a red and −r/T for a green, the sums of Moran's I come down to the counts of pairs.
    let morans_i = (red_pairs * g * g + green_pairs * r * r - unlike_pairs * r * g) / (pairs * r * g);
    let unlike_share = unlike_pairs / pairs;

    let [(red_clusters, largest_red), (green_clusters, largest_green)] =
        [&reds, &greens].map(clusters::count);
    [
        dissimilarity.filter(|_| has_both),
        isolation_reds.filter(|_| r > 0.0),
        isolation_greens.filter(|_| g > 0.0),
        theil_h.filter(|_| has_both),
        Some(morans_i).filter(|_| has_both && pairs > 0.0),
        Some(100.0 * unlike_share).filter(|_| pairs > 0.0),
        Some(1.0 - unlike_share / chance_of_unlike(r, g)).filter(|_| has_both && pairs > 0.0),
        Some((red_clusters + green_clusters).into()),
        Some(largest_red.max(largest_green).into()).filter(|_| r + g > 0.0),
    ]
}

/// The chance that two inhabitants picked at random differ in colour.
fn chance_of_unlike(reds: f64, greens: f64) -> f64 {
    2.0 * reds * greens / ((reds + greens) * (reds + greens - 1.0))
}

fn population(board: &Board) -> [u32; 2] {
    Colour::BOTH.map(|colour| board.count(colour))
}
