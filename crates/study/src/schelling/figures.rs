//! Every number that a town has, by name. A new one goes last, after the released columns.

use wanderlab_schelling::measures::{Basics, Measures};
use wanderlab_schelling::{Colour, Town};

use crate::Value;

/// What is known of a town at one time, or expected of one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Readings {
    pub rounds: u64,
    pub moves: u64,
    pub basics: Basics,
    pub measures: Measures,
}

impl Readings {
    pub fn of(town: &Town) -> Self {
        let (basics, measures) = (Basics::of(&town.figures()), Measures::of(town.board(), town.settings()));
        Self { rounds: town.rounds(), moves: town.moves(), basics, measures }
    }

    /// `figures` as a JSON object.
    pub fn named<'a>(&self, figures: impl IntoIterator<Item = &'a Figure>) -> serde_json::Value {
        figures.into_iter().map(|figure| (figure.name, serde_json::json!(figure.cell(self)))).collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unit {
    Count,
    Percent,
    Index,
}

#[derive(Debug)]
pub struct Figure {
    /// In JSON, CSV and Python.
    pub name: &'static str,
    pub label: &'static str,
    pub definition: &'static str,
    pub unit: Unit,
    pub read: fn(&Readings) -> Option<f64>,
}

impl Figure {
    pub(super) fn cell(&self, readings: &Readings) -> Option<Value> {
        (self.read)(readings).map(Value::from)
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub const ROUNDS: Figure = Figure {
    name: "rounds",
    label: "Rounds",
    definition: "The rounds up to the last move, or the limit.",
    unit: Unit::Count,
    read: |of| Some(of.rounds as f64),
};

pub const MOVES: Figure = Figure {
    name: "moves",
    label: "Moves",
    definition: "The moves made.",
    unit: Unit::Count,
    read: |of| Some(of.moves as f64),
};

pub const SAME_PERCENT: Figure = Figure {
    name: "same_percent",
    label: "Same-colour neighbours",
    definition: "The mean of 100 × same ÷ all neighbours, over those who have neighbours.",
    unit: Unit::Percent,
    read: |of| of.basics.same_percent,
};

/// These depend on the rules and the neighbourhood.
pub const BASICS: &[Figure] = &[
    Figure {
        name: "unhappy_reds",
        label: "Unhappy reds",
        definition: "How many reds are outside their rule.",
        unit: Unit::Count,
        read: |of| Some(of.basics.unhappy[Colour::Red as usize]),
    },
    Figure {
        name: "unhappy_greens",
        label: "Unhappy greens",
        definition: "How many greens are outside their rule.",
        unit: Unit::Count,
        read: |of| Some(of.basics.unhappy[Colour::Green as usize]),
    },
    SAME_PERCENT,
    Figure {
        name: "same_percent_reds",
        label: "Same-colour neighbours of reds",
        definition: "That mean, over the reds alone.",
        unit: Unit::Percent,
        read: |of| of.basics.same_percent_of[Colour::Red as usize],
    },
    Figure {
        name: "same_percent_greens",
        label: "Same-colour neighbours of greens",
        definition: "That mean, over the greens alone.",
        unit: Unit::Percent,
        read: |of| of.basics.same_percent_of[Colour::Green as usize],
    },
];

/// Figures that have the names of the fields of [`Measures`].
macro_rules! measures {
    ($($field:ident: $unit:ident, $label:literal, $definition:literal;)+) => {
        &[$(Figure {
            name: stringify!($field),
            label: $label,
            definition: $definition,
            unit: Unit::$unit,
            read: |of| of.measures.$field,
        }),+]
    };
}

/// The researchers' measures, which depend only on the board, its edges and the size of a block.
pub const MEASURES: &[Figure] = measures! {
    dissimilarity: Index, "Dissimilarity",
        "½ Σ |r/R − g/G| over blocks, where a block has r of the R reds and g of the G greens: the share of one colour that would have to move to even the blocks out.";
    isolation_reds: Index, "Isolation of reds",
        "Σ (r/R) × r/(r + g) over blocks: the share of reds in the average red's block.";
    isolation_greens: Index, "Isolation of greens",
        "Σ (g/G) × g/(r + g) over blocks: the share of greens in the average green's block.";
    theil_h: Index, "Theil's H",
        "1 − Σ t e ÷ (T E), where a block has t of the T inhabitants, e is the entropy of its colours and E the town's: 0 if all blocks are alike, 1 if each has one colour.";
    morans_i: Index, "Moran's I",
        "(T ÷ Σ w) × Σ w zᵢ zⱼ ÷ Σ z², where z is 1 for a red and 0 for a green, less its mean, and the weight w is 1 for inhabitants who touch at a side or a corner.";
    unlike_percent: Percent, "Unlike pairs",
        "The percentage of touching pairs of inhabitants that are a red and a green.";
    freeman_index: Index, "Freeman's index",
        "1 − unlike pairs ÷ those expected by chance, which are 2RG ÷ (T (T − 1)) of all touching pairs.";
    clusters: Count, "Clusters",
        "The number of groups of one colour whose members are joined by touching, across the fold too.";
    largest_cluster: Count, "Largest cluster",
        "The inhabitants in the largest such group.";
};

pub fn of_a_board() -> impl Iterator<Item = &'static Figure> + Clone {
    BASICS.iter().chain(MEASURES)
}

pub fn of_a_run() -> impl Iterator<Item = &'static Figure> + Clone {
    [&ROUNDS, &MOVES].into_iter().chain(of_a_board())
}
