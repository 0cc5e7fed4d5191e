//! The counts for a small neighbourhood, packed so that a look is one load and a move a few vector sums.

use super::wide::count_around;
use crate::general::{Board, Cell, Colour};
use crate::plain::neighbourhood::Layout;

const LANES: usize = 8;

#[derive(Clone, Debug, Default)]
pub(super) struct Narrow {
    /// Place after place, the outlook of each kind of inhabitant. There is a vector to spare at the end.
    pub outlooks: Vec<u16>,
    kinds: usize,
    /// By colour: what one inhabitant adds to a row of places.
    rows: [Vec<u16>; 8],
    /// By colour: what it adds to its whole neighbourhood, as vectors and where they go, from the top left corner.
    patterns: [Vec<([u16; LANES], u32)>; 8],
    corners: Corners,
}

/// Finds the top left corner of the square around a place, unless that crosses an edge.
#[derive(Clone, Copy, Debug, Default)]
struct Corners {
    before_centre: u32,
    end: u32,
    /// 2⁶⁴ ÷ columns, rounded up. Its wrapping product with a place grows with the place's column.
    reciprocal: u64,
    end_of_row: u64,
}

impl Corners {
    fn new(&Layout { rows, columns, distance, .. }: &Layout) -> Self {
        let reciprocal = u64::MAX / u64::from(columns) + 1;
        Self {
            before_centre: distance * (columns + 1),
            end: (rows - 2 * distance) * columns,
            reciprocal,
            end_of_row: u64::from(columns - 2 * distance) * reciprocal,
        }
    }

    #[inline(always)]
    fn of(&self, centre: u32) -> Option<usize> {
        let corner = centre.wrapping_sub(self.before_centre);
        (corner < self.end && u64::from(corner).wrapping_mul(self.reciprocal) < self.end_of_row)
            .then_some(corner as usize)
    }
}

impl Narrow {
    /// `kinds` has the colour of each kind, and a count takes so many `bits`.
    pub fn new(board: &Board, layout: &Layout, kinds: &[Colour], bits: u32) -> Self {
        let mut narrow = Self {
            outlooks: vec![0; board.cells().len() * kinds.len() + LANES],
            kinds: kinds.len(),
            corners: Corners::new(layout),
            ..Self::default()
        };
        let all = count_around(board, layout, |cell| cell.colour().is_some());
        let side = 2 * layout.distance as usize + 1;
        for (kind, &colour) in kinds.iter().enumerate() {
            let alike = count_around(board, layout, |cell| cell == Cell::Home(colour));
            for ((outlooks, all), alike) in narrow.outlooks.chunks_exact_mut(kinds.len()).zip(&all).zip(alike)
            {
                outlooks[kind] = ((kind as u16) << bits | all) << bits | alike;
            }
            let place = kinds.iter().map(|&other| 1 << bits | u16::from(other == colour));
            narrow.rows[colour] = place.cycle().take(side * kinds.len()).collect();
            narrow.patterns[colour] = narrow.pattern(colour, layout);
        }
        narrow
    }

    fn pattern(&self, colour: Colour, layout: &Layout) -> Vec<([u16; LANES], u32)> {
        let (mut pattern, kinds, distance) = (Vec::new(), self.kinds, layout.distance);
        for row in 0..=2 * distance {
            let reach = layout.reach(row.abs_diff(distance)) as usize;
            let mut added = self.rows[colour][..(2 * reach + 1) * kinds].to_vec();
            if row == distance {
                added[reach * kinds..][..kinds].fill(0);
            }
            added.resize(added.len().next_multiple_of(LANES), 0);
            let first = ((row * layout.columns + distance) as usize - reach) * kinds;
            pattern.extend(added.as_chunks().0.iter().copied().zip((first as u32..).step_by(LANES)));
        }
        pattern
    }

    /// `None` if this holds no counts.
    #[inline(always)]
    pub fn outlook(&self, place: u32, kind: u8) -> Option<u16> {
        self.outlooks.get(place as usize * self.kinds + usize::from(kind)).copied()
    }

    #[inline(always)]
    pub fn stamp(&mut self, colour: Colour, centre: u32, change: i16, layout: &Layout) {
        let Some(corner) = self.corners.of(centre) else {
            return self.stamp_at_edge(colour, centre, change, layout);
        };
        let square = &mut self.outlooks[corner * self.kinds..];
        let mut add_vector = |&(added, first): &([u16; LANES], u32)| {
            add(&mut square[first as usize..first as usize + LANES], &added, change);
        };
        // Every pattern has three vectors, and the commonest has no more.
        let (first, rest) = self.patterns[colour].split_at(3);
        first.iter().for_each(&mut add_vector);
        rest.iter().for_each(add_vector);
    }

    #[inline(never)]
    fn stamp_at_edge(&mut self, colour: Colour, centre: u32, change: i16, layout: &Layout) {
        let (outlooks, kinds, row) = (&mut self.outlooks[..], self.kinds, &self.rows[colour]);
        layout
            .for_each_run(centre, |run| add(&mut outlooks[run.start * kinds..run.end * kinds], row, change));
        // Nobody is its own neighbour.
        add(&mut outlooks[centre as usize * kinds..][..kinds], row, -change);
    }
}

#[inline(always)]
fn add(outlooks: &mut [u16], added: &[u16], times: i16) {
    for (outlook, &added) in outlooks.iter_mut().zip(added) {
        *outlook = outlook.wrapping_add(added.wrapping_mul(times as u16));
    }
}
