//! An order of elimination that keeps the factors sparse: nested dissection.
//!
//! A straight move changes `row + column` and `row - column` by one, so the cells on one diagonal part those
//! on its two sides. For the area it cuts, a diagonal has fewer cells than a row or a column. Diagonal moves
//! would jump it, so with those the cuts are rows and columns. Where only the light cells are factorised, only their
//! diagonals count.

use std::hint::select_unpredictable;
use std::ops::RangeInclusive;

use super::checkerboard::is_dark;
use super::threads::both;
use crate::Position;
use crate::chain::Chain;

/// So few states are not worth cutting.
const LEAF: usize = 12;
/// So few are simply cut across their longer axis.
const FEW_FOR_BOTH_AXES: usize = 200;
/// So few are not worth a thread.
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

/// The states to factorise, in their order of elimination, and its pieces.
pub(super) fn order(chain: &Chain, threads: usize) -> (Vec<u32>, Vec<Piece>) {
    let point = |(position, state): (&Position, u32)| {
        let (row, column) = (position.row as i32, position.column as i32);
        let diagonals = [row + column, row - column].map(|line| line >> u32::from(chain.has_plain_moves()));
        Point { lines: if chain.has_diagonals { [row, column] } else { diagonals }, state }
    };
    let factorised = chain.open.iter().zip(0..).filter(|&(_, state)| !is_dark(chain, state));
    let (mut points, mut pieces) = (Vec::from_iter(factorised.map(point)), Vec::new());
    dissect(&mut points, threads, &mut pieces, &mut Sorter::default());
    (points.iter().map(|point| point.state).collect(), pieces)
}

/// Each side has at most three quarters of the points, so the recursion is shallow.
fn dissect(points: &mut [Point], threads: usize, pieces: &mut Vec<Piece>, sorter: &mut Sorter) {
    if points.len() <= LEAF {
        return pieces.push(Piece { states: points.len(), second_side: None });
    }
    let threads = if points.len() > FEW_FOR_A_THREAD { threads } else { 1 };
    let [before, after] = sorter.part(points);
    let (first_side, rest) = points.split_at_mut(before);
    let (second_side, separator) = rest.split_at_mut(after);
    let second_begins = if threads > 1 {
        let mut second = Vec::new();
        both(
            threads,
            |threads| dissect(first_side, threads, pieces, sorter),
            |threads| dissect(second_side, threads, &mut second, &mut Sorter::default()),
        );
        pieces.extend(&second);
        pieces.len() - second.len()
    } else {
        dissect(first_side, 1, pieces, sorter);
        let begins = pieces.len();
        dissect(second_side, 1, pieces, sorter);
        begins
    };
    pieces.push(Piece { states: separator.len(), second_side: Some(pieces.len() - second_begins) });
}

/// Room to sort points by their side of a cut.
#[derive(Default)]
struct Sorter {
    counts: Vec<u32>,
    points: Vec<Point>,
}

struct Cut {
    axis: usize,
    line: i32,
    /// How many points lie on each side.
    sides: [usize; 2],
    cost: f64,
}

impl Sorter {
    /// The line with the fewest points for the pairs that it parts, of those that leave neither side too many.
    fn best_cut(&mut self, points: &[Point], axis: usize, lines: RangeInclusive<i32>) -> Cut {
        let first = *lines.start();
        self.counts.clear();
        self.counts.resize((lines.end() - first) as usize + 1, 0);
        points.iter().for_each(|point| self.counts[(point.lines[axis] - first) as usize] += 1);
        let (mut best, mut before) = (Cut { axis, line: first, sides: [0; 2], cost: f64::INFINITY }, 0);
        for (line, &count) in (first..).zip(&self.counts) {
            let after = points.len() - before - count as usize;
            if 4 * before.max(after) <= 3 * points.len() {
                let cost = f64::from(count) / ((before + 1) as f64 * (after + 1) as f64);
                if cost < best.cost {
                    best = Cut { axis, line, sides: [before, after], cost };
                }
            }
            before += count as usize;
        }
        best
    }

    /// The two sides and then the cut each keep their order, so a cut's
    /// states follow its line. Returns how many each side has.
    fn part(&mut self, points: &mut [Point]) -> [usize; 2] {
        let (mut least, mut most) = ([i32::MAX; 2], [i32::MIN; 2]);
        for Point { lines, .. } in points.iter() {
            least = [0, 1].map(|axis| least[axis].min(lines[axis]));
            most = [0, 1].map(|axis| most[axis].max(lines[axis]));
        }
        let longer = usize::from(most[1] - least[1] > most[0] - least[0]);
        let mut cut = self.best_cut(points, longer, least[longer]..=most[longer]);
        if points.len() > FEW_FOR_BOTH_AXES {
            let other = self.best_cut(points, 1 - longer, least[1 - longer]..=most[1 - longer]);
            cut = if other.cost < cut.cost { other } else { cut };
        }
        let Cut { axis, line, sides: [before, after], .. } = cut;
        self.points.clear();
        self.points.extend_from_slice(points);
        let mut next = [0, before, before + after];
        for point in &self.points {
            let (is_before, is_after) = (point.lines[axis] < line, point.lines[axis] > line);
            points[select_unpredictable(
                is_before,
                next[0],
                select_unpredictable(is_after, next[1], next[2]),
            )] = *point;
            next = [
                next[0] + usize::from(is_before),
                next[1] + usize::from(is_after),
                next[2] + usize::from(!is_before & !is_after),
            ];
        }
        [before, after]
    }
}
