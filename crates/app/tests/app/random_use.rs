//! Whatever the user does, the screen shows what the saved scenario gives, and Undo takes back one step.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wanderlab_present::words::amount;
use wanderlab_study::Control;
use wanderlab_study::wormhole::{Wanted, exact};

use crate::support::user::User;
use crate::support::wormhole::{MAP, MAP_SIDE};

/// Each action comes with a number below this, which picks its details.
const NUMBERS: u32 = 200;

fn pick<'a>(names: &[&'a str], number: u32) -> &'a str {
    names[number as usize % names.len()]
}

/// A row or a column of a square grid.
fn pick_line(side: u32, number: u32) -> u32 {
    number / NUMBERS.div_ceil(side)
}

fn act_on_map(user: &mut User, action: u8, number: u32) {
    match action {
        0 => user.clicks(pick(&["Paint wall", "Paint space", "Paint antimatter"], number)),
        1 => user.enters("Number of ships", &(1 + number % 3).to_string()),
        2 => user.clicks("Restore the original"),
        _ => {
            let column = pick_line(MAP_SIDE, number);
            user.strokes(MAP, MAP_SIDE, [number % MAP_SIDE, column], [number / 2 % MAP_SIDE, column]);
        }
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 8, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn a_map_is_what_its_scenario_solves_to(actions in prop::collection::vec((0..6u8, 0..NUMBERS), 12)) {
        let mut user = User::new();
        user.clicks("Edit the map");
        for (action, number) in actions {
            let before = user.saves_wormhole();
            act_on_map(&mut user, action, number);
            let after = user.saves_wormhole();
            if after != before {
                user.clicks("Undo");
                prop_assert_eq!(user.saves_wormhole(), before);
                user.clicks("Redo");
                prop_assert_eq!(&user.saves_wormhole(), &after);
            }
            let solved = exact(after.table, Wanted::default(), 0).finish(&Control::default());
            if let Some(minutes) = solved.ok().and_then(|solution| solution.answer.mean_escape_minutes()) {
                user.sees(&format!("Exact: {} minute", amount(minutes)));
            }
        }
    }
}
