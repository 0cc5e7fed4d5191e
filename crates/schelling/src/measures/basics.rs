//! The figures that depend on the rules, as plain numbers: a town's own, and those that random placement would give.

use super::chance::{Prospects, chances_of_neighbours};
use crate::general::{Colour, Figures, Town};

/// The arrays are by colour.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Basics {
    pub unhappy: [f64; 8],
    pub same_percent_of: [Option<f64>; 8],
    pub same_percent: Option<f64>,
    pub mean_utility: Option<f64>,
    pub enclosed_percent: Option<f64>,
}

impl Basics {
    pub fn of(figures: &Figures) -> Self {
        Self {
            unhappy: Colour::ALL.map(|colour| figures.unhappy(colour).into()),
            same_percent_of: Colour::ALL.map(|colour| figures.same_percent_of(colour)),
            same_percent: figures.same_percent(),
            mean_utility: figures.mean_utility(),
            enclosed_percent: figures.enclosed_percent(),
        }
    }

    /// What to expect of the land, the counts and the rules that `town` has now, worked out and not sampled.
    pub fn by_chance(town: &Town) -> Self {
        let counts = Colour::ALL.map(|colour| town.board().count(colour));
        let inhabitants: u32 = counts.iter().sum();
        // Any neighbour is equally likely to be any of the other inhabitants.
        let same_percent_of = counts.map(|count| {
            (count > 0 && inhabitants > 1).then(|| 100.0 * f64::from(count - 1) / f64::from(inhabitants - 1))
        });
        let neighbours = chances_of_neighbours(town, inhabitants);
        let mut prospects = [Prospects::default(); 8];
        for colour in Colour::ALL {
            // Colours with the same count and rule fare alike.
            let is_twin = |&other: &Colour| {
                !town.settings().has_personal_rules()
                    && (counts[other], town.rule(other)) == (counts[colour], town.rule(colour))
            };
            prospects[colour] = match Colour::ALL[..colour as usize].iter().copied().find(is_twin) {
                Some(twin) => prospects[twin],
                None => Prospects::of(town, colour, [counts[colour], inhabitants], &neighbours),
            };
        }
        let mean = |of: &dyn Fn(Colour) -> f64| {
            let total: f64 = Colour::ALL.iter().map(|&colour| of(colour) * f64::from(counts[colour])).sum();
            (inhabitants > 0).then(|| total / f64::from(inhabitants))
        };
        Self {
            unhappy: Colour::ALL.map(|colour| prospects[colour].unhappy.min(1.0) * f64::from(counts[colour])),
            same_percent_of,
            same_percent: mean(&|colour| same_percent_of[colour].unwrap_or(0.0)).filter(|_| inhabitants > 1),
            mean_utility: mean(&|colour| (1.0 - prospects[colour].shortfall).max(0.0)),
            enclosed_percent: mean(&|colour| 100.0 * prospects[colour].enclosed),
        }
    }
}
