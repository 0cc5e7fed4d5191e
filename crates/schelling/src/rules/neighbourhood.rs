//! Which places lie around a place, and how far apart two places are.

use crate::board::Place;
use crate::settings::{Edges, Metric, Neighbourhood, Settings};

/// How many rows and how many columns apart two places are.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gaps {
    pub rows: u32,
    pub columns: u32,
}

/// The shape of a board and of its neighbourhoods.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub rows: u32,
    pub columns: u32,
    pub edges: Edges,
    pub distance: u32,
    pub shape: Neighbourhood,
}

impl Layout {
    pub fn of(settings: &Settings) -> Self {
        let [rows, columns] = settings.shape();
        Self {
            rows,
            columns,
            edges: settings.edges,
            distance: settings.distance,
            shape: settings.neighbourhood,
        }
    }

    /// On a folded board they are measured the short way round.
    pub fn gaps(&self, one: Place, other: Place) -> Gaps {
        let shortest = |gap: u32, side: u32| match self.edges {
            Edges::Folded => gap.min(side - gap),
            Edges::Bounded => gap,
        };
        Gaps {
            rows: shortest(one.row.abs_diff(other.row), self.rows),
            columns: shortest(one.column.abs_diff(other.column), self.columns),
        }
    }

    /// How many rows, and how many columns, a neighbourhood has to either side of its middle. It has none across a side of 1.
    pub fn radii(&self) -> Gaps {
        Gaps { rows: self.distance.min(self.rows - 1), columns: self.distance.min(self.columns - 1) }
    }

    /// The greatest gaps that two places can have.
    pub fn greatest_gaps(&self) -> Gaps {
        match self.edges {
            Edges::Folded => Gaps { rows: self.rows / 2, columns: self.columns / 2 },
            Edges::Bounded => Gaps { rows: self.rows - 1, columns: self.columns - 1 },
        }
    }

    /// Whether two places that far apart are *next door*: each in the neighbourhood of the other, and not the same.
    pub fn is_next_door(&self, gaps: Gaps) -> bool {
        let steps = match self.shape {
            Neighbourhood::Square => gaps.rows.max(gaps.columns),
            Neighbourhood::Diamond => gaps.rows + gaps.columns,
        };
        (1..=self.distance).contains(&steps)
    }
}

/// A whole number that sorts as the distance does, for the move `closest` and for a reach.
pub(crate) fn remoteness(metric: Metric, Gaps { rows, columns }: Gaps) -> u32 {
    match metric {
        Metric::Chebyshev => rows.max(columns),
        Metric::Manhattan => rows + columns,
        Metric::Euclidean => rows * rows + columns * columns,
    }
}

/// The inhabitants of a neighbourhood, as someone of one colour counts them. Empty and blocked places do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Neighbours {
    pub alike: u32,
    pub all: u32,
}

impl Neighbours {
    /// They sort several times as fast by this.
    pub fn as_one_number(self) -> u32 {
        self.alike << 16 | self.all
    }

    /// What is left of them for someone who moves in from next door, and so was one of them.
    pub fn without_mover(self) -> Self {
        Self { alike: self.alike.saturating_sub(1), all: self.all.saturating_sub(1) }
    }

    /// The same after a trade, where someone of another colour takes the mover's old home.
    pub fn with_mover_replaced(self) -> Self {
        Self { alike: self.alike.saturating_sub(1), all: self.all }
    }
}
