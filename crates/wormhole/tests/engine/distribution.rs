//! The distribution of the times against a literal twin and the exact moments, to a relative 1e-9.

use std::collections::BTreeMap;

use wanderlab_wormhole::{Distribution, Exact};

use crate::letters::Letters;
use crate::support::{assert_close, gauntlet, walk};

#[test]
fn each_move_equals_sending_a_quarter_each_way() {
    for (_, map) in Letters::flyable(200) {
        let (mut distribution, what) = (Distribution::new(&map.walk().unwrap()), format!("{map:?}"));
        [0, 1, 39].into_iter().for_each(|moves| distribution.advance(moves));
        let (mut flying, mut escaped, mut exploded) = (BTreeMap::from([(map.start(), 1.0)]), 0.0, 0.0);
        for moves in 0..=40 {
            assert_close(distribution.escaped_within(moves).unwrap(), escaped, &what);
            assert_close(distribution.exploded_within(moves).unwrap(), exploded, &what);
            for (from, chance) in std::mem::take(&mut flying) {
                for to in (0..4).map(|way| map.step(from, way)) {
                    let total = match (map.is_end(to), map.is_exit(to)) {
                        (true, true) => &mut escaped,
                        (true, false) => &mut exploded,
                        (false, _) => flying.entry(to).or_default(),
                    };
                    *total += chance / 4.0;
                }
            }
        }
        assert_eq!((distribution.escaped_within(41), distribution.exploded_within(41)), (None, None));
    }
}

#[test]
fn its_moments_are_the_exact_ones() {
    let mut worst = 0.0f64;
    for walk in Letters::flyable(100).map(|(_, map)| map.walk().unwrap()).chain([walk(&gauntlet(99))]) {
        let exact = Exact::solve(&walk).unwrap();
        let Some((mean, sd)) = exact.mean_escape_moves().zip(exact.sd_escape_moves()) else { continue };
        let mut distribution = Distribution::new(&walk);
        distribution.advance(2 * mean as u64 + 2);
        // Until the later half of the moves adds nothing that a float can see.
        while distribution.escaped_within(distribution.moves() / 2)
            < distribution.escaped_within(distribution.moves())
        {
            distribution.advance(distribution.moves());
        }
        let within = |moves| distribution.escaped_within(moves).unwrap();
        let moment = |power| {
            let part = |moves| (moves as f64).powi(power) * (within(moves) - within(moves - 1));
            (1..=distribution.moves()).map(part).sum::<f64>() / exact.escape_probability()
        };
        for (power, expected) in [(0, 1.0), (1, mean), (2, mean * mean + sd * sd)] {
            worst = worst.max(assert_close(moment(power), expected, &format!("moment {power} of {exact:?}")));
        }
    }
    println!("{worst:.1e}  moments of the distribution");
}
