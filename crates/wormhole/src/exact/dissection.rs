//! An order of elimination that keeps the factors sparse: nested dissection.
//!
//! A straight move changes `row + column` and `row - column` by one, so the cells on one diagonal part those
//! on its two sides. For the area it cuts, a diagonal has fewer cells than a row or a column. Diagonal moves
//! would jump it, so with those the cuts are rows and columns.

use super::threads::both;
use crate::Position;
use crate::chain::Chain;

/// So few states are not worth cutting.
const LEAF: usize = 16;
/// Nor are so few worth a thread.
pub(super) const FEW_FOR_A_THREAD: usize = 10_000;

#[derive(Clone, Copy)]
struct Point {
    lines: [i32; 2],
    state: u32,
}

/// States that are eliminated together. A cut comes after the pieces of its two sides.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub states: usize,
    /// For a cut, how many pieces its second side has.
    pub second_side: Option<usize>,
}

/// The open states in their order of elimination, and its pieces.
pub(super) fn order(chain: &Chain, threads: usize) -> (Vec<u32>, Vec<Piece>) {
    let point = |(position, state): (&Position, u32)| {
        let (row, column) = (position.row as i32, position.column as i32);
        Point { lines: if chain.has_diagonals { [row, column] } else { [row + column, row - column] }, state }
    };
    let (mut points, mut pieces) = (Vec::from_iter(chain.open.iter().zip(0..).map(point)), Vec::new());
    dissect(&mut points, threads, &mut pieces);
    (points.iter().map(|point| point.state).collect(), pieces)
}

/// Each side has at most half the points, so the recursion is shallow.
fn dissect(points: &mut [Point], threads: usize, pieces: &mut Vec<Piece>) {
    if points.len() <= LEAF {
        return pieces.push(Piece { states: points.len(), second_side: None });
    }
    let (mut least, mut most) = ([i32::MAX; 2], [i32::MIN; 2]);
    for Point { lines, .. } in points.iter() {
        (least, most) =
            ([0, 1].map(|axis| least[axis].min(lines[axis])), [0, 1].map(|axis| most[axis].max(lines[axis])));
    }
    let axis = usize::from(most[1] - least[1] > most[0] - least[0]);
    let (middle, threads) = (points.len() / 2, if points.len() > FEW_FOR_A_THREAD { threads } else { 1 });
    let cut = points.select_nth_unstable_by_key(middle, |point| point.lines[axis]).1.lines[axis];
    let before = move_to_front(&mut points[..middle], |point| point.lines[axis] < cut);
    let (first_side, rest) = points.split_at_mut(before);
    let after = move_to_front(rest, |point| point.lines[axis] > cut);
    let (second_side, separator) = rest.split_at_mut(after);
    separator.sort_unstable_by_key(|point| point.lines[1 - axis]);
    let second_begins = if threads > 1 {
        let mut second = Vec::new();
        both(
            threads,
            |threads| dissect(first_side, threads, pieces),
            |threads| dissect(second_side, threads, &mut second),
        );
        pieces.extend(&second);
        pieces.len() - second.len()
    } else {
        dissect(first_side, 1, pieces);
        let begins = pieces.len();
        dissect(second_side, 1, pieces);
        begins
    };
    pieces.push(Piece { states: separator.len(), second_side: Some(pieces.len() - second_begins) });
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
