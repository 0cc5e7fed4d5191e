//! An order of elimination that keeps the factors sparse: nested dissection.
//!
//! A straight move changes `row + column` and `row - column` by one, so the cells on one diagonal part those
//! on its two sides. For the area it cuts, a diagonal has fewer cells than a row or a column. Diagonal moves
//! would jump it, so with those the cuts are rows and columns.

use crate::Position;
use crate::chain::Chain;

#[derive(Clone, Copy)]
struct Point {
    lines: [i32; 2],
    state: u32,
}

/// States that are eliminated together.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub states: usize,
    /// Whether it is a cut, which comes after its two sides.
    pub is_cut: bool,
}

/// The open states in their order of elimination, and its pieces. One of `leaf` states is not worth cutting.
pub(super) fn order(chain: &Chain, leaf: usize) -> (Vec<u32>, Vec<Piece>) {
    let point = |(position, state): (&Position, u32)| {
        let (row, column) = (position.row as i32, position.column as i32);
        Point { lines: if chain.has_diagonals { [row, column] } else { [row + column, row - column] }, state }
    };
    let (mut points, mut pieces) = (Vec::from_iter(chain.open.iter().zip(0..).map(point)), Vec::new());
    dissect(&mut points, leaf, &mut pieces);
    (points.iter().map(|point| point.state).collect(), pieces)
}

/// Each state's place in `order`.
pub(super) fn ranks(order: &[u32]) -> Vec<u32> {
    let mut ranks = vec![0; order.len()];
    (0..).zip(order).for_each(|(rank, &state)| ranks[state as usize] = rank);
    ranks
}

/// Each side has at most half the points, so the recursion is shallow.
fn dissect(points: &mut [Point], leaf: usize, pieces: &mut Vec<Piece>) {
    if points.len() <= leaf {
        return pieces.push(Piece { states: points.len(), is_cut: false });
    }
    let extent = |axis: usize| {
        let along = points.iter().map(|point| point.lines[axis]);
        along.clone().max().unwrap_or(0) - along.min().unwrap_or(0)
    };
    let axis = usize::from(extent(1) > extent(0));
    let cut = points.select_nth_unstable_by_key(points.len() / 2, |point| point.lines[axis]).1.lines[axis];
    let before = move_to_front(points, |point| point.lines[axis] < cut);
    let (first_side, rest) = points.split_at_mut(before);
    let after = move_to_front(rest, |point| point.lines[axis] > cut);
    let (second_side, separator) = rest.split_at_mut(after);
    separator.sort_unstable_by_key(|point| point.lines[1 - axis]);
    dissect(first_side, leaf, pieces);
    dissect(second_side, leaf, pieces);
    pieces.push(Piece { states: separator.len(), is_cut: true });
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
