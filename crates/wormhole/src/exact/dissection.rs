//! An order of elimination that keeps the Cholesky factor sparse: nested dissection along diagonals.
//!
//! A move changes `row + column` and `row - column` by one, so the cells on one diagonal part those on its
//! two sides. For the area it cuts, a diagonal has fewer cells than a row or a column.

use crate::Position;

/// Pieces this small are not worth cutting.
const LEAF: usize = 4;

#[derive(Clone, Copy)]
struct Point {
    diagonals: [i32; 2],
    state: u32,
}

/// The states of `open` in their order of elimination.
pub(super) fn order(open: &[Position]) -> Vec<u32> {
    let point = |(position, state): (&Position, u32)| {
        let (row, column) = (position.row as i32, position.column as i32);
        Point { diagonals: [row + column, row - column], state }
    };
    let mut points: Vec<Point> = open.iter().zip(0..).map(point).collect();
    dissect(&mut points);
    points.iter().map(|point| point.state).collect()
}

/// Each side has at most half the points, so the recursion is shallow.
fn dissect(points: &mut [Point]) {
    if points.len() <= LEAF {
        return;
    }
    let extent = |axis: usize| {
        let along = points.iter().map(|point| point.diagonals[axis]);
        along.clone().max().unwrap_or(0) - along.min().unwrap_or(0)
    };
    let axis = usize::from(extent(1) > extent(0));
    let cut =
        points.select_nth_unstable_by_key(points.len() / 2, |point| point.diagonals[axis]).1.diagonals[axis];
    let before = move_to_front(points, |point| point.diagonals[axis] < cut);
    let (first_side, rest) = points.split_at_mut(before);
    let after = move_to_front(rest, |point| point.diagonals[axis] > cut);
    let (second_side, separator) = rest.split_at_mut(after);
    separator.sort_unstable_by_key(|point| point.diagonals[1 - axis]);
    dissect(first_side);
    dissect(second_side);
}

fn move_to_front(points: &mut [Point], wanted: impl Fn(&Point) -> bool) -> usize {
    let mut front = 0;
    for index in 0..points.len() {
        if wanted(&points[index]) {
            points.swap(front, index);
            front += 1;
        }
    }
    front
}
