//! The figures that depend on the rules, as plain numbers: a town's own, and those that random placement would give.

use super::crowd::Crowd;
use super::neighbour_chances::neighbour_chances;
use super::prospects::Prospects;
use crate::board::{Board, Colour};
use crate::figures::Figures;
use crate::rules::neighbourhood::Layout;
use crate::town::Town;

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
        let board = town.board();
        let can_have_neighbours = board.inhabitants() > 1;
        // Any neighbour is equally likely to be any of the other inhabitants.
        let same_percent_of = Colour::ALL.map(|colour| {
            let count = board.count(colour);
            (count > 0 && can_have_neighbours)
                .then(|| 100.0 * f64::from(count - 1) / f64::from(board.inhabitants() - 1))
        });
        let same_percent = mean_over_everyone(board, |colour| same_percent_of[colour].unwrap_or(0.0));
        let prospects = prospects_by_colour(town);
        // Rounding may take a sum of chances just past 1.
        let chance_of_unhappy = |colour: Colour| prospects[colour].discontent.unhappy.min(1.0);
        let utility = |colour: Colour| (1.0 - prospects[colour].discontent.lost_utility).max(0.0);
        Self {
            unhappy: Colour::ALL.map(|colour| chance_of_unhappy(colour) * f64::from(board.count(colour))),
            same_percent_of,
            same_percent: same_percent.filter(|_| can_have_neighbours),
            mean_utility: mean_over_everyone(board, utility),
            enclosed_percent: mean_over_everyone(board, |colour| 100.0 * prospects[colour].enclosed),
        }
    }
}

fn prospects_by_colour(town: &Town) -> [Prospects; 8] {
    let board = town.board();
    let chances = neighbour_chances(board, Layout::of(town.settings()));
    let mut prospects = [Prospects::default(); 8];
    // Colours mostly fare alike, and then one of them stands for the others.
    let mut worked_out: Vec<(Colour, Crowd)> = Vec::new();
    for colour in board.colours() {
        let crowd = Crowd::of(town, colour);
        let fares_alike = |(other, its_crowd): &&(Colour, Crowd)| {
            board.count(*other) == board.count(colour) && *its_crowd == crowd
        };
        prospects[colour] = match worked_out.iter().find(fares_alike) {
            Some(&(twin, _)) => prospects[twin],
            None => Prospects::of(&crowd, board.count(colour), board.inhabitants(), &chances),
        };
        worked_out.push((colour, crowd));
    }
    prospects
}

fn mean_over_everyone(board: &Board, of_colour: impl Fn(Colour) -> f64) -> Option<f64> {
    let total: f64 = board.colours().map(|colour| of_colour(colour) * f64::from(board.count(colour))).sum();
    (board.inhabitants() > 0).then(|| total / f64::from(board.inhabitants()))
}
