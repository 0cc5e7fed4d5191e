//! What someone is told who cannot see the pictures, or would rather they stood still.

use egui_kittest::kittest::NodeT;

use crate::support::platform::FakePlatform;
use crate::support::town::BOARD;
use crate::support::user::User;
use crate::support::wormhole::MAP;

fn description(user: &User, picture: &str) -> String {
    user.widget(picture).accesskit_node().description().unwrap()
}

#[test]
fn a_map_and_its_histogram_are_described() {
    let mut user = User::new();
    user.opens("map.txt", "S.A\nE.E");
    user.sees("Opened map.txt");
    user.looks();
    assert_eq!(
        description(&user, MAP),
        "2 rows of 3 cells. The ship starts at row 0, column 0. Exits: row 1, column 0; row 1, column 2. \
         Antimatter: row 0, column 2."
    );
    user.clicks("Fly the fleet");
    user.sees("Histogram of escape times");
    let histogram = description(&user, "Histogram of escape times");
    assert!(histogram.contains("The tallest bar is from 0"), "{histogram}");
}

#[test]
fn a_board_and_its_plots_are_described() {
    let user = User::in_town("board = ['RRR', 'GGG', '.#.']\nedges = 'bounded'\nrule = [0, 100]");
    let board = description(&user, BOARD);
    for part in
        ["3 rows of 3 places", "3 reds", "3 greens", "2 empty places", "1 blocked place", "Unhappy: 0."]
    {
        assert!(board.contains(part), "{board}");
    }
    assert!(description(&user, "Plot: Unhappy, % by round").starts_with("Unhappy, % by Round."));
}

#[test]
fn with_less_motion_a_town_goes_straight_to_its_end() {
    let speed = |wants_less_motion| {
        let platform = FakePlatform::default();
        platform.state().wants_less_motion = wants_less_motion;
        let mut user = User::at(platform);
        user.clicks("Schellingdale");
        user.waits_for_board();
        user.sees("Speed: ")
    };
    assert!(speed(false).contains("rounds a second"));
    assert!(!speed(true).contains("rounds a second"));
}
