//! The ends in order of their chance, or of their ships where there is no exact answer.

use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::Site;

/// Exact chances that are this close, relative to their size, are equal but for rounding.
const TIE: f64 = 1e-9;
/// How many ends are shown one by one.
const SHOWN: usize = 8;

#[derive(Clone, Copy)]
pub struct Ranked<'a> {
    pub site: &'a Site,
    pub ships: u64,
    /// The exact chance, or else the share of the ships.
    pub weight: f64,
}

pub struct Ranking<'a> {
    /// The first few, and the first of each kind, in order.
    pub shown: Vec<Ranked<'a>>,
    pub others: Vec<Ranked<'a>>,
    /// The first, and all that tie with it.
    pub leaders: Vec<Ranked<'a>>,
}

impl<'a> Ranking<'a> {
    pub fn of(&Evidence { layout, record, exact, .. }: &Evidence<'a>) -> Self {
        let ranked = |(index, (site, &ships)): (usize, (&'a Site, &u64))| {
            let share = ships as f64 / record.ships() as f64;
            Ranked { site, ships, weight: exact.map_or(share, |exact| exact.end_probabilities()[index]) }
        };
        let mut ends: Vec<_> =
            layout.sites.iter().zip(&record.ships_by_end).enumerate().map(ranked).collect();
        ends.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        // Rounding differs between processors, so it must not decide the order of a tie.
        let tied = |a: &Ranked, b: &Ranked| a.weight - b.weight <= TIE * a.weight;
        let leading = ends.chunk_by(tied).next().map_or(0, <[_]>::len);
        for tie in ends.chunk_by_mut(tied) {
            tie.sort_by_key(|end| (end.site.distance, end.site.position));
        }
        let leaders = ends[..leading].to_vec();

        // A row that sums a single end would hide it for nothing.
        let mut others = ends.split_off(if ends.len() <= SHOWN + 2 { ends.len() } else { SHOWN });
        for is_exit in [true, false] {
            let of_kind = |end: &Ranked| end.site.is_exit == is_exit;
            if let Some(first) = others.iter().position(of_kind).filter(|_| !ends.iter().any(of_kind)) {
                ends.push(others.remove(first));
            }
        }
        Self { shown: ends, others, leaders }
    }
}
