//! A [`Layout`] in the engine's terms: a place is its index in reading order, and a neighbourhood is runs of those.

use std::ops::Range;

use super::bitmap::WORD;
use crate::board::Place;
use crate::rules::neighbourhood::{Gaps, Layout};
use crate::settings::Edges;

/// The length of the table that rules out most pairs of places.
const SIEVE: usize = 4096;

#[derive(Clone, Debug)]
pub(crate) struct Geometry {
    pub layout: Layout,
    /// 2⁴⁰ ÷ columns, rounded up. Multiplying by it divides exactly any index below 2²⁴, and sooner.
    reciprocal: u64,
    /// See [`Layout::radii`].
    pub radii: Gaps,
    /// For each row of a neighbourhood, from the top: how far it reaches to either side.
    half_widths: Vec<u32>,
    /// How many places the largest neighbourhood has.
    pub places_around: u32,
    /// Whether two places may be next door, by the last bits of the difference of their indices.
    may_be_next_door: Box<[bool; SIEVE]>,
    /// How many rows, and how many columns, have a whole neighbourhood between the edges.
    inner_rows: u32,
    inner_columns: u32,
}

impl Geometry {
    pub fn new(layout: Layout) -> Self {
        let Layout { rows, columns, distance, shape, .. } = layout;
        let radii = layout.radii();
        let half_width = |row: u32| shape.half_width(distance, row.abs_diff(radii.rows)).min(radii.columns);
        let mut geometry = Self {
            layout,
            reciprocal: (1u64 << 40).div_ceil(columns.into()),
            radii,
            places_around: 0,
            half_widths: (0..=2 * radii.rows).map(half_width).collect(),
            may_be_next_door: sieve(&layout),
            inner_rows: rows.saturating_sub(2 * radii.rows),
            inner_columns: columns.saturating_sub(2 * radii.columns),
        };
        let mut places = 0;
        geometry.for_each_run(rows / 2 * columns + columns / 2, |run| places += run.len() as u32);
        geometry.places_around = places - 1;
        geometry
    }

    pub fn half_widths(&self) -> &[u32] {
        &self.half_widths
    }

    pub fn place(&self, index: u32) -> Place {
        let row = ((u64::from(index) * self.reciprocal) >> 40) as u32;
        Place::new(row, index - row * self.layout.columns)
    }

    pub fn gaps(&self, one: u32, other: u32) -> Gaps {
        self.layout.gaps(self.place(one), self.place(other))
    }

    /// The quickest way where the answer is seldom yes.
    #[inline(always)]
    pub fn are_next_door(&self, one: u32, other: u32) -> bool {
        self.may_be_next_door[one.wrapping_sub(other) as usize % SIEVE]
            && self.are_next_door_seldom_asked(one, other)
    }

    /// The same for a caller who seldom needs to know, and whose loop this keeps small.
    #[cold]
    #[inline(never)]
    pub fn are_next_door_seldom_asked(&self, one: u32, other: u32) -> bool {
        self.are_next_door_without_branching(one, other)
    }

    /// The same where the answer is often yes.
    #[inline(always)]
    pub fn are_next_door_without_branching(&self, one: u32, other: u32) -> bool {
        self.layout.is_next_door(self.gaps(one, other))
    }

    /// About how many words of a bitmap a square of this `radius` touches.
    pub fn words_in_square(&self, radius: u32) -> usize {
        let rows = (2 * radius + 1).min(self.layout.rows) as usize;
        let columns = (2 * radius + 1).min(self.layout.columns) as usize;
        rows * (columns + WORD - 1) / WORD
    }

    /// Whether no edge cuts the neighbourhood of `place`.
    #[inline(always)]
    pub fn is_inner(&self, place: u32) -> bool {
        let Place { row, column } = self.place(place);
        let is_in_inner_row = row.wrapping_sub(self.radii.rows) < self.inner_rows;
        let is_in_inner_column = column.wrapping_sub(self.radii.columns) < self.inner_columns;
        is_in_inner_row & is_in_inner_column
    }

    /// If there is none, it is some other place.
    pub fn first_inner(&self) -> u32 {
        self.radii.rows * self.layout.columns + self.radii.columns
    }

    /// A number that places share if the edges cut their neighbourhoods in the same way.
    #[inline(always)]
    pub fn situation(&self, place: u32) -> usize {
        let Place { row, column } = self.place(place);
        // It counts up through the lines near the first edge, stands still, and goes on near the last.
        let along =
            |line: u32, radius: u32, side: u32| line.min(radius) + (line + radius + 1).saturating_sub(side);
        let down = along(row, self.radii.rows, self.layout.rows);
        let across = along(column, self.radii.columns, self.layout.columns);
        (down * (2 * self.radii.columns + 1) + across) as usize
    }

    /// How many such numbers there are.
    pub fn situations(&self) -> usize {
        ((2 * self.radii.rows + 1) * (2 * self.radii.columns + 1)) as usize
    }

    /// Visits `centre` and its neighbourhood in reading order, as unbroken runs of places.
    #[inline(always)]
    pub fn for_each_run(&self, centre: u32, mut visit: impl FnMut(Range<usize>)) {
        let Layout { rows, columns, .. } = self.layout;
        if self.is_inner(centre) {
            let mut middle = (centre - self.radii.rows * columns) as usize;
            for &half_width in &self.half_widths {
                visit(middle - half_width as usize..middle + half_width as usize + 1);
                middle += columns as usize;
            }
            return;
        }
        let centre = self.place(centre);
        for span in self.spans(centre.row, self.radii.rows, rows) {
            for row in span {
                let row_gap = self.layout.gaps(centre, Place { row, ..centre }).rows;
                let half_width = self.half_widths[(self.radii.rows + row_gap) as usize];
                self.for_each_run_in_row(Place { row, ..centre }, half_width, &mut visit);
            }
        }
    }

    /// Visits the places within `half_width` of `middle` in its row: one run, or two across the fold.
    #[inline(always)]
    pub fn for_each_run_in_row(&self, middle: Place, half_width: u32, mut visit: impl FnMut(Range<usize>)) {
        let first = middle.row * self.layout.columns;
        for span in self.spans(middle.column, half_width, self.layout.columns) {
            if !span.is_empty() {
                visit((first + span.start) as usize..(first + span.end) as usize);
            }
        }
    }

    /// The rows, or columns, within `reach` of `centre`: two ascending ranges, of which the second may be empty.
    #[inline(always)]
    fn spans(&self, centre: u32, reach: u32, side: u32) -> [Range<u32>; 2] {
        let end = centre + reach + 1;
        let crosses_an_edge = centre < reach || end > side;
        if self.layout.edges == Edges::Bounded || !crosses_an_edge {
            [centre.saturating_sub(reach)..end.min(side), 0..0]
        } else if 2 * reach + 1 >= side {
            [0..side, 0..0]
        } else if centre < reach {
            [0..end, side + centre - reach..side]
        } else {
            [0..end - side, centre - reach..side]
        }
    }

    /// The rows that are exactly `gap` from the row `centre`, the short way round. There are two at most.
    #[inline(always)]
    pub fn rows_at(&self, centre: u32, gap: u32) -> [Option<u32>; 2] {
        let rows = self.layout.rows;
        if self.layout.edges == Edges::Bounded {
            let below = Some(centre + gap).filter(|&below| gap > 0 && below < rows);
            return [centre.checked_sub(gap), below];
        }
        let folded = |row: u32| if row >= rows { row - rows } else { row };
        let above = (2 * gap <= rows).then(|| folded(centre + rows - gap));
        let below = (gap > 0 && 2 * gap < rows).then(|| folded(centre + gap));
        [above, below]
    }
}

/// Marks each difference of indices that two places next door can have.
fn sieve(layout: &Layout) -> Box<[bool; SIEVE]> {
    // A step of so many rows, or columns, in either direction. On a folded board it may go the other way round.
    let steps = |gap: u32, side: u32| {
        let round_the_fold = if layout.edges == Edges::Folded { side - gap } else { gap };
        [gap, gap.wrapping_neg(), round_the_fold, round_the_fold.wrapping_neg()]
    };
    let radii = layout.radii();
    let mut sieve = Box::new([false; SIEVE]);
    for rows in 0..=radii.rows {
        for columns in (0..=radii.columns).filter(|&columns| layout.is_next_door(Gaps { rows, columns })) {
            for down in steps(rows, layout.rows) {
                for across in steps(columns, layout.columns) {
                    sieve[down.wrapping_mul(layout.columns).wrapping_add(across) as usize % SIEVE] = true;
                }
            }
        }
    }
    sieve
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::{Neighbourhood, Settings};

    #[test]
    fn places_are_found_exactly_at_both_ends_of_every_row() {
        for columns in 1..=4096 {
            let geometry = Geometry::new(Layout { rows: 4096, columns, ..Layout::of(&Settings::default()) });
            for end in (0..4096).flat_map(|row| [Place::new(row, 0), Place::new(row, columns - 1)]) {
                assert_eq!(geometry.place(end.row * columns + end.column), end);
            }
        }
    }

    #[test]
    fn the_runs_hold_just_the_places_next_door_and_the_centre() {
        let foldable = [(3, 3, 1), (4, 9, 1), (9, 8, 2), (13, 20, 3), (1, 3, 1), (1, 17, 4), (12, 1, 3)];
        let only_bounded = [(2, 2, 1), (2, 9, 3), (1, 2, 5), (6, 6, 3), (4, 7, 4), (5, 4, 127)];
        for shape in [Neighbourhood::Square, Neighbourhood::Diamond] {
            for (rows, columns, distance) in foldable {
                check_runs(Layout { rows, columns, edges: Edges::Folded, distance, shape });
            }
            for (rows, columns, distance) in foldable.into_iter().chain(only_bounded) {
                check_runs(Layout { rows, columns, edges: Edges::Bounded, distance, shape });
            }
        }
    }

    fn check_runs(layout: Layout) {
        let geometry = Geometry::new(layout);
        let places = 0..layout.rows * layout.columns;
        let mut most_around = 0;
        for centre in places.clone() {
            let is_next_door = |other| layout.is_next_door(geometry.gaps(centre, other));
            assert!(places.clone().all(|other| geometry.are_next_door(centre, other) == is_next_door(other)));
            let mut visited = Vec::new();
            geometry.for_each_run(centre, |run| visited.extend(run.map(|place| place as u32)));
            assert_eq!(
                visited,
                Vec::from_iter(places.clone().filter(|&other| other == centre || is_next_door(other)))
            );
            most_around = most_around.max(visited.len() as u32 - 1);
        }
        assert_eq!(geometry.places_around, most_around);
        let settings = Settings {
            rows: Some(layout.rows),
            columns: Some(layout.columns),
            distance: layout.distance,
            neighbourhood: layout.shape,
            ..Settings::default()
        };
        assert_eq!(u64::from(geometry.places_around), settings.places_around());
    }
}
