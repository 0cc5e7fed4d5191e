//! How an inhabitant can expect to fare when everyone is scattered at random.

use std::collections::BTreeMap;

use crate::general::{Basis, Cell, Colour, Neighbourhood, Rule, Town};
use crate::plain::{Around, Feelings, Layout, count_around};

/// For one inhabitant of a colour.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    /// The chance that it is unhappy.
    pub unhappy: f64,
    /// The mean of 1 less its utility.
    pub shortfall: f64,
    /// The chance that it has neighbours, all of them alike.
    pub enclosed: f64,
}

impl Prospects {
    /// `neighbours` are the chances of each number of them.
    pub fn of(town: &Town, colour: Colour, [count, inhabitants]: [u32; 2], neighbours: &[f64]) -> Self {
        let (mut prospects, mut only_alike) = (Self::default(), 1.0);
        if count == 0 {
            return prospects;
        }
        let mut crowd = Crowd::of(town, colour, count);
        for (all, &weight) in (0..inhabitants).zip(neighbours) {
            if all > 0 {
                only_alike *= f64::from(count.saturating_sub(all)) / f64::from(inhabitants - all);
                prospects.enclosed += weight * only_alike;
            }
            // Hoeffding's bound makes counts further than this from the mean negligible.
            let mean = f64::from(all) * f64::from(count - 1) / f64::from(inhabitants.max(2) - 1);
            let reach = 4.4 * f64::from(all).sqrt() + 1.0;
            let extremes = [mean - reach, mean + reach].map(|alike| (alike as u32).min(all));
            if weight == 0.0 || extremes.iter().all(|&alike| crowd.verdict(alike, all)[0] == 0.0) {
                continue;
            }
            for (alike, share) in hypergeometric(inhabitants - 1, count - 1, all) {
                let [unhappy, shortfall] = crowd.verdict(alike, all);
                prospects.unhappy += weight * share * unhappy;
                prospects.shortfall += weight * share * shortfall;
            }
        }
        prospects
    }
}

/// The rules of one colour's inhabitants.
struct Crowd {
    feelings: Feelings,
    /// Each with the fraction who have it.
    rules: Vec<(Rule, f64)>,
    /// Where the rules are many, the verdicts by share, in steps of half a hundredth of a point. No bound lies
    /// within a step.
    verdicts: Vec<Option<[f64; 2]>>,
}

impl Crowd {
    fn of(town: &Town, colour: Colour, count: u32) -> Self {
        let mut holders = BTreeMap::new();
        if town.settings().has_personal_rules() {
            let people = town.board().places().filter_map(|place| town.inhabitant(place));
            for person in people.filter(|person| person.colour == colour) {
                *holders.entry([person.rule.min, person.rule.max]).or_insert(0) += 1;
            }
        } else {
            holders.insert([town.rule(colour).min, town.rule(colour).max], count);
        }
        let fraction = |([min, max], holders): ([u32; 2], u32)| {
            (Rule { min, max }, f64::from(holders) / f64::from(count))
        };
        let rules: Vec<_> = holders.into_iter().map(fraction).collect();
        let are_many = rules.len() > 4 && town.settings().basis == Basis::Share;
        Self {
            feelings: Feelings::of(town.settings()),
            rules,
            verdicts: vec![None; if are_many { 20_001 } else { 0 }],
        }
    }

    /// The fraction who would be unhappy with these neighbours, and the mean of 1 less their utility.
    fn verdict(&mut self, alike: u32, all: u32) -> [f64; 2] {
        let around = Around { alike: alike as u16, all: all as u16 };
        let judge = || {
            let unhappy = self.rules.iter().filter(|&&(rule, _)| !self.feelings.is_happy(rule, around));
            unhappy.fold([0.0; 2], |[unhappy, shortfall], &(rule, fraction)| {
                [unhappy + fraction, shortfall + fraction * (1.0 - self.feelings.utility(rule, around))]
            })
        };
        if all == 0 || self.verdicts.is_empty() {
            return judge();
        }
        *self.verdicts[(10_000 * alike / all + (10_000 * alike).div_ceil(all)) as usize]
            .get_or_insert_with(judge)
    }
}

/// The chance that an inhabitant has 0, 1, 2… neighbours.
pub(super) fn chances_of_neighbours(town: &Town, inhabitants: u32) -> Vec<f64> {
    let (board, layout) = (town.board(), Layout::of(town.settings()));
    let open = board.cells().len() as u32 - board.holding(Cell::Blocked);
    let mut chances = vec![0.0; layout.places_around() as usize + 1];
    for (places, share) in room(town, &layout, open) {
        for (all, chance) in hypergeometric(open - 1, inhabitants.saturating_sub(1), places) {
            chances[all as usize] += share * chance;
        }
    }
    chances
}

/// Each number of unblocked places that a neighbourhood can have, with the share of the `open` places that have it.
fn room(town: &Town, layout: &Layout, open: u32) -> Vec<(u32, f64)> {
    let board = town.board();
    if layout.shape == Neighbourhood::Square && open as usize == board.cells().len() {
        let [heights, widths] = [layout.rows, layout.columns].map(|side| extents(side, layout));
        let across = |(&height, &rows): (&u32, &f64)| {
            widths.iter().map(move |(width, columns)| (height * width - 1, rows * columns))
        };
        return heights.iter().flat_map(across).collect();
    }
    let mut places = vec![0u32; layout.places_around() as usize + 1];
    for (count, &cell) in
        count_around(board, layout, |cell| cell != Cell::Blocked).into_iter().zip(board.cells())
    {
        places[usize::from(count)] += u32::from(cell != Cell::Blocked);
    }
    let found = (0..).zip(places).filter(|&(_, places)| places > 0);
    found.map(|(count, places)| (count, f64::from(places) / f64::from(open))).collect()
}

/// The share of the rows, or columns, whose neighbourhood spans each number of them: an edge cuts it short.
fn extents(side: u32, &Layout { distance, is_folded, .. }: &Layout) -> BTreeMap<u32, f64> {
    let mut extents = BTreeMap::new();
    for at in 0..side {
        let cut_short = at.min(distance) + (side - 1 - at).min(distance) + 1;
        *extents.entry(if is_folded { 2 * distance + 1 } else { cut_short }).or_insert(0.0) +=
            1.0 / f64::from(side);
    }
    extents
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
