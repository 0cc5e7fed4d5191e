//! How an inhabitant can expect to fare when everyone is scattered at random.

use super::crowd::{Crowd, Discontent};
use super::hypergeometric::hypergeometric;
use crate::rules::neighbourhood::Neighbours;

/// For one inhabitant of a colour.
#[derive(Clone, Copy, Default)]
pub(super) struct Prospects {
    pub discontent: Discontent,
    /// The chance that it has neighbours, all of them alike.
    pub enclosed: f64,
}

impl Prospects {
    /// The `crowd` is so many of all the `inhabitants`. `neighbour_chances` has the chance of each number of neighbours.
    pub fn of(crowd: &Crowd, count: u32, inhabitants: u32, neighbour_chances: &[f64]) -> Self {
        let mut prospects = Self::default();
        let mut chance_of_only_alike = 1.0;
        for (all, &chance_of_all) in (0..inhabitants).zip(neighbour_chances) {
            if all > 0 {
                chance_of_only_alike *= f64::from(count.saturating_sub(all)) / f64::from(inhabitants - all);
                prospects.enclosed += chance_of_all * chance_of_only_alike;
            }
            let mean_alike = f64::from(all) * f64::from(count - 1) / f64::from(inhabitants.max(2) - 1);
            if chance_of_all == 0.0 || crowd.is_surely_happy(mean_alike, all) {
                continue;
            }
            for (alike, chance) in hypergeometric(inhabitants - 1, count - 1, all) {
                prospects.discontent.add(chance_of_all * chance, crowd.discontent(Neighbours { alike, all }));
            }
        }
        prospects
    }
}
