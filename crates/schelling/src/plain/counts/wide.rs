//! The counts for any neighbourhood: a table for each colour, and one for all.

use std::ops::Range;

use crate::general::{Board, Cell, Colour};
use crate::plain::happiness::Around;
use crate::plain::neighbourhood::Layout;

/// The counts that are added to at once. Each table has that many to spare at its end.
const LANES: usize = 8;

/// The largest neighbourhood has 255² − 1 places, which fits 16 bits.
#[derive(Clone, Debug, Default)]
pub(super) struct Wide {
    /// Empty for a colour that nobody has.
    alike: [Vec<u16>; 8],
    all: Vec<u16>,
}

impl Wide {
    pub fn new(board: &Board, layout: &Layout) -> Self {
        let padded =
            |counted: &dyn Fn(Cell) -> bool| [count_around(board, layout, counted), vec![0; LANES]].concat();
        let alike = Colour::ALL.map(|colour| match board.count(colour) {
            0 => Vec::new(),
            _ => padded(&|cell| cell == Cell::Home(colour)),
        });
        Self { alike, all: padded(&|cell| cell.colour().is_some()) }
    }

    #[inline(always)]
    pub fn around(&self, place: u32, colour: Colour) -> Around {
        let alike = self.alike[colour].get(place as usize).copied().unwrap_or(0);
        Around { alike, all: self.all[place as usize] }
    }

    pub fn stamp(&mut self, colour: Colour, centre: u32, change: i16, layout: &Layout) {
        add_around([&mut self.alike[colour], &mut self.all], centre, [change; 2], layout);
    }

    pub fn replace(&mut self, [old, new]: [Colour; 2], centre: u32, layout: &Layout) {
        if let Ok([old, new]) = self.alike.get_disjoint_mut([old as usize, new as usize]) {
            add_around([old, new], centre, [-1, 1], layout);
        }
    }
}

/// Adds whole vectors, whose lanes past a run's end add 0.
#[inline(never)]
fn add_around([one, other]: [&mut [u16]; 2], centre: u32, changes: [i16; 2], layout: &Layout) {
    static MASKS: [i16; 2 * LANES] = [-1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0];
    #[inline(always)]
    fn add(counts: &mut [u16], first: usize, change: i16, mask: [i16; LANES]) {
        let counts = &mut counts[first..first + LANES];
        for lane in 0..LANES {
            counts[lane] = counts[lane].wrapping_add_signed(change & mask[lane]);
        }
    }
    layout.for_each_run(
        centre,
        #[inline(always)]
        |Range { mut start, end }| {
            while start < end {
                let mask =
                    MASKS[LANES - (end - start).min(LANES)..].first_chunk().copied().unwrap_or_default();
                add(one, start, changes[0], mask);
                add(other, start, changes[1], mask);
                start += LANES;
            }
        },
    );
    // Nobody is its own neighbour.
    one[centre as usize] = one[centre as usize].wrapping_add_signed(-changes[0]);
    other[centre as usize] = other[centre as usize].wrapping_add_signed(-changes[1]);
}

/// For each place, how many places of its neighbourhood are `counted`.
pub(crate) fn count_around(board: &Board, layout: &Layout, counted: impl Fn(Cell) -> bool) -> Vec<u16> {
    let (columns, margin) = (layout.columns as usize, layout.distance as usize);
    let mut counts: Vec<u16> =
        board.cells().iter().map(|&cell| u16::from(counted(cell)).wrapping_neg()).collect();
    // Running totals along a row, with a margin at each side for what lies past the edge.
    let mut totals = vec![0; columns + 2 * margin + 1];
    for (row, cells) in (0..).zip(board.cells().chunks(columns)) {
        let (mut total, mut slots) = (0, totals[1..].iter_mut());
        let past_edge = u16::from(layout.is_folded);
        for (part, weight) in
            [(&cells[columns - margin..], past_edge), (cells, 1), (&cells[..margin], past_edge)]
        {
            for (&cell, slot) in part.iter().zip(&mut slots) {
                total += weight & u16::from(counted(cell));
                *slot = total;
            }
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
