//! The basic figures as plain numbers: a town's own, and those that random placement would give.

use std::collections::BTreeMap;

use crate::{Colour, Edges, Figures, Town};

/// The pairs are reds, then greens.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Basics {
    pub unhappy: [f64; 2],
    pub same_percent_of: [Option<f64>; 2],
    pub same_percent: Option<f64>,
}

impl Basics {
    pub fn of(figures: &Figures) -> Self {
        Self {
            unhappy: Colour::BOTH.map(|colour| figures.unhappy(colour).into()),
            same_percent_of: Colour::BOTH.map(|colour| figures.same_percent_of(colour)),
            same_percent: figures.same_percent(),
        }
    }

    /// What to expect of the counts and the rules that `town` has now, worked out and not sampled.
    pub fn by_chance(town: &Town) -> Self {
        let counts = Colour::BOTH.map(|colour| town.board().count(colour));
        let inhabitants: u32 = counts.iter().sum();
        // Any neighbour is equally likely to be any of the other inhabitants.
        let same_percent_of = counts.map(|count| {
            (count > 0 && inhabitants > 1).then(|| 100.0 * f64::from(count - 1) / f64::from(inhabitants - 1))
        });
        let weighted = |side: usize| same_percent_of[side].unwrap_or(0.0) * f64::from(counts[side]);
        let same_percent = (inhabitants > 1).then(|| (weighted(0) + weighted(1)) / f64::from(inhabitants));

        let neighbours = chances_of_neighbours(town, inhabitants);
        let unhappy = Colour::BOTH.map(|colour| {
            let count = counts[colour as usize];
            let mut chance = 0.0;
            for (all, &weight) in (0..).zip(&neighbours).filter(|&(_, &weight)| weight > 0.0 && count > 0) {
                // Hoeffding's bound makes counts further than this from the mean negligible.
                let (mean, reach) = (
                    f64::from(all) * f64::from(count - 1) / f64::from(inhabitants.max(2) - 1),
                    4.4 * f64::from(all).sqrt() + 1.0,
                );
                let extremes = [mean - reach, mean + reach].map(|same| (same as u32).min(all));
                if extremes.iter().all(|&same| town.accepts(colour, same as u16, (all - same) as u16)) {
                    continue;
                }
                for (same, share) in hypergeometric(inhabitants - 1, count - 1, all) {
                    if !town.accepts(colour, same as u16, (all - same) as u16) {
                        chance += weight * share;
                    }
                }
            }
            f64::min(chance, 1.0) * f64::from(count)
        });
        Self { unhappy, same_percent_of, same_percent }
    }
}

/// The chance that an inhabitant has 0, 1, 2… neighbours.
fn chances_of_neighbours(town: &Town, inhabitants: u32) -> Vec<f64> {
    let (size, distance) = (town.board().size(), town.settings().distance);
    // How many rows have a neighbourhood of each height: an edge cuts it short.
    let mut heights = BTreeMap::new();
    for row in 0..size {
        let cut_short = row.min(distance) + (size - 1 - row).min(distance) + 1;
        let height = if town.settings().edges == Edges::Folded { 2 * distance + 1 } else { cut_short };
        *heights.entry(height).or_insert(0.0) += 1.0 / f64::from(size);
    }
    let mut chances = vec![0.0; (2 * distance + 1).pow(2) as usize];
    for (height, share_of_rows) in &heights {
        for (width, share_of_columns) in &heights {
            for (all, chance) in
                hypergeometric(size * size - 1, inhabitants.saturating_sub(1), height * width - 1)
            {
                chances[all as usize] += share_of_rows * share_of_columns * chance;
            }
        }
    }
    chances
}

/// The chance of each number of marked items among `drawn` out of `total`, but for negligible ones.
fn hypergeometric(total: u32, marked: u32, drawn: u32) -> Vec<(u32, f64)> {
    const NEGLIGIBLE: f64 = 1e-16;
    let (least, most) = (drawn.saturating_sub(total - marked), drawn.min(marked));
    let mode =
        ((u64::from(drawn + 1) * u64::from(marked + 1) / u64::from(total + 2)) as u32).clamp(least, most);
    // The chance of k + 1 over the chance of k.
    let ratio = |k: u32| {
        f64::from(marked - k) * f64::from(drawn - k)
            / (f64::from(k + 1) * f64::from(total - marked + k + 1 - drawn))
    };
    let mut weights = vec![(mode, 1.0)];
    let (mut above, mut below) = (1.0, 1.0);
    weights.extend((mode..most).map_while(|k| {
        above *= ratio(k);
        (above > NEGLIGIBLE).then_some((k + 1, above))
    }));
    weights.extend((least..mode).rev().map_while(|k| {
        below /= ratio(k);
        (below > NEGLIGIBLE).then_some((k, below))
    }));
    let sum: f64 = weights.iter().map(|&(_, weight)| weight).sum();
    weights.iter_mut().for_each(|(_, weight)| *weight /= sum);
    weights
}
