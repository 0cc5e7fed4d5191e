//! The number of each colour around every place, kept up to date at each move.

use super::happiness::Around;
use super::neighbourhood::Layout;
use crate::general::{Board, Cell, Colour};

/// The largest neighbourhood has 255² − 1 places, which fits 16 bits.
#[derive(Clone, Debug)]
pub(super) struct Counts {
    /// Empty for a colour that nobody has.
    alike: [Vec<u16>; 8],
    all: Vec<u16>,
}

impl Counts {
    pub fn new(board: &Board, layout: &Layout) -> Self {
        let alike = Colour::ALL.map(|colour| match board.count(colour) {
            0 => Vec::new(),
            _ => count_around(board, layout, |cell| cell == Cell::Home(colour)),
        });
        Self { alike, all: count_around(board, layout, |cell| cell.colour().is_some()) }
    }

    #[inline]
    pub fn around(&self, place: u32, colour: Colour) -> Around {
        let alike = self.alike[colour].get(place as usize).copied().unwrap_or(0);
        Around { alike, all: self.all[place as usize] }
    }

    pub fn relocate(&mut self, colour: Colour, from: u32, to: u32, layout: &Layout) {
        for (centre, change) in [(from, -1), (to, 1)] {
            for counts in [&mut self.alike[colour], &mut self.all] {
                layout.for_each_run(centre, |run| {
                    counts[run].iter_mut().for_each(|count| *count = count.wrapping_add_signed(change));
                });
                // Nobody is its own neighbour.
                counts[centre as usize] = counts[centre as usize].wrapping_add_signed(-change);
            }
        }
    }
}

/// For each place, how many places of its neighbourhood are `counted`.
pub(crate) fn count_around(board: &Board, layout: &Layout, counted: impl Fn(Cell) -> bool) -> Vec<u16> {
    let (columns, margin) = (layout.columns as usize, layout.distance as usize);
    let mut counts: Vec<u16> =
        board.cells().iter().map(|&cell| u16::from(counted(cell)).wrapping_neg()).collect();
    // Running totals along a row, with a margin at each side for what lies past the edge.
    let mut totals = vec![0; columns + 2 * margin + 1];
    for (row, cells) in (0..).zip(board.cells().chunks(columns)) {
        let padded = cells[columns - margin..].iter().chain(cells).chain(&cells[..margin]);
        for (at, &cell) in padded.enumerate() {
            let is_there = layout.is_folded || (margin..margin + columns).contains(&at);
            totals[at + 1] = totals[at] + u16::from(is_there && counted(cell));
        }
        for (other, reach) in layout.rows_around(row) {
            let (before, after) =
                (&totals[margin - reach as usize..], &totals[margin + reach as usize + 1..]);
            let counts = &mut counts[other as usize * columns..][..columns];
            for (count, (before, after)) in counts.iter_mut().zip(before.iter().zip(after)) {
                *count = count.wrapping_add(after - before);
            }
        }
    }
    counts
}
