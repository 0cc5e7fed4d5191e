//! Every field of every cell against the first-step equations, solved in fractions with no rounding.

use num_rational::BigRational;
use num_traits::{ToPrimitive, Zero};
use wanderlab_wormhole::{Field, Position, Solver};

use crate::letters::Letters;
use crate::support::assert_close;

const FIELDS: [Field; 4] =
    [Field::EscapeProbability, Field::MeanMoves, Field::MeanEscapeMoves, Field::Visits];

type Matrix = Vec<Vec<BigRational>>;

fn quarters(count: usize) -> BigRational {
    BigRational::new(count.into(), 4.into())
}

/// The chance that one move from `from` leads to a `wanted` cell.
fn step_chance(map: &Letters, from: Position, wanted: impl Fn(Position) -> bool) -> BigRational {
    quarters((0..4).filter(|&way| wanted(map.step(from, way))).count())
}

/// (I − Q)⁻¹ by Gauss–Jordan elimination: the expected visits from each open cell to each.
fn visits(map: &Letters, open: &[Position]) -> Matrix {
    let row = |&from: &Position| {
        let identity = |to: &Position| quarters(if *to == from { 4 } else { 0 });
        let equation = open.iter().map(|to| identity(to) - step_chance(map, from, |at| at == *to));
        equation.chain(open.iter().map(identity)).collect()
    };
    inverse(open.iter().map(row).collect())
}

/// Of a matrix that has the identity on its right.
pub fn inverse(mut rows: Matrix) -> Matrix {
    let size = rows.len();
    for pivot in 0..size {
        let unit: Vec<_> = rows[pivot].iter().map(|value| value / &rows[pivot][pivot]).collect();
        for row in rows.iter_mut().filter(|row| !row[pivot].is_zero()) {
            let multiple = row[pivot].clone();
            row.iter_mut()
                .zip(&unit)
                .filter(|(_, taken)| !taken.is_zero())
                .for_each(|(value, taken)| *value -= &multiple * taken);
        }
        rows[pivot] = unit;
    }
    rows.into_iter().map(|mut row| row.split_off(size)).collect()
}

pub fn dot(a: &[BigRational], b: &[BigRational]) -> BigRational {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[test]
fn every_field_equals_its_fraction() {
    let mut worst = 0.0f64;
    for (_, map) in Letters::flyable(200).filter(|(_, map)| map.reachable().0.len() <= 30) {
        let (open, ends) = map.reachable();
        let visits = visits(&map, &open);
        let onto = |wanted: &dyn Fn(Position) -> bool| -> Vec<_> {
            open.iter().map(|&from| step_chance(&map, from, wanted)).collect()
        };
        let onto_exit = onto(&|to| map.is_exit(to));
        let escape: Vec<_> = visits.iter().map(|row| dot(row, &onto_exit)).collect();
        let fractions = |at: Position| match open.iter().position(|&cell| cell == at) {
            Some(cell) => [
                Some(escape[cell].clone()),
                Some(visits[cell].iter().sum()),
                (!escape[cell].is_zero()).then(|| dot(&visits[cell], &escape) / &escape[cell]),
                Some(visits[0][cell].clone()),
            ],
            None if ends.contains(&at) => [
                Some(quarters(if map.is_exit(at) { 4 } else { 0 })),
                Some(quarters(0)),
                map.is_exit(at).then(|| quarters(0)),
                Some(dot(&visits[0], &onto(&|to| to == at))),
            ],
            None => [const { None }; 4],
        };

        let fields = Solver::new(&map.walk().unwrap()).unwrap().fields().unwrap();
        for at in map.positions() {
            for (field, fraction) in FIELDS.into_iter().zip(fractions(at)) {
                let what = format!("{field:?} at {at} of {map:?}");
                match (fields.get(field, at), fraction.map(|fraction| fraction.to_f64().unwrap())) {
                    (Some(got), Some(expected)) => worst = worst.max(assert_close(got, expected, &what)),
                    (got, expected) => assert_eq!(got, expected, "{what}"),
                }
            }
        }
        let shares = ends.iter().map(|&end| fields.get(Field::Visits, end).unwrap());
        let mut chances = fields.on_open_cells(Field::EscapeProbability).chain(shares);
        assert!(chances.all(|chance| (0.0..=1.0).contains(&chance)), "{map:?}");
    }
    println!("{worst:.1e}  fields against fractions");
}
