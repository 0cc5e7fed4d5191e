//! The board's size, and that nothing overlaps or is out of reach, from a phone to a projector.

use egui::{Key, Vec2, vec2};
use wanderlab_present::picture::Viewport;

use crate::support::screen::{PHONE, Placed, all_placed, assert_fits_width, rect_of};
use crate::support::town::{BOARD, run_at_once};
use crate::support::user::{User, WINDOW};

/// The smallest phone, a usual one, the same on its side, a laptop at 200% and at 125%, a tablet, a laptop and a projector.
const SIZES: [Vec2; 8] = [
    vec2(320.0, 568.0),
    PHONE,
    vec2(720.0, 390.0),
    vec2(678.0, 345.0),
    vec2(1085.0, 552.0),
    vec2(820.0, 1100.0),
    WINDOW,
    vec2(1920.0, 1080.0),
];

const TOP_BAR_HEIGHT: f32 = 46.0;
const HIGHEST_LINE: f32 = 40.0;

/// Controls on one line keep apart. Those that have scrolled under others are on other lines.
#[track_caller]
fn assert_apart(user: &User, state: &str) {
    let mut placed = all_placed(user);
    placed.retain(|Placed { name, rect }| {
        let stays_while_others_scroll = rect.top() <= TOP_BAR_HEIGHT || name.starts_with("Stop presenting");
        rect.height() < HIGHEST_LINE && !stays_while_others_scroll
    });
    for (index, Placed { name, rect }) in placed.iter().enumerate() {
        for earlier in &placed[..index] {
            let is_on_same_line = (earlier.rect.center().y - rect.center().y).abs() < 5.0;
            let overlaps = earlier.rect.shrink(1.0).intersects(*rect);
            assert!(!(is_on_same_line && overlaps), "{state}: {name} at {rect:?}");
        }
    }
}

#[track_caller]
fn assert_tidy_with_button(user: &mut User, state: &str, size: Vec2, first_button: &str) {
    assert_fits_width(user, state);
    assert_apart(user, &format!("{state} at {size}"));
    assert!(user.widget(first_button).rect().bottom() < size.y, "{state} at {size}");
}

/// In points, for the usual town of 50 × 50 places.
fn side_of_board(user: &User, picture: &str) -> f32 {
    let room = user.widget(picture).rect().size().min_elem();
    50.0 * Viewport::snap(f64::from(room) / 50.0) as f32
}

fn check_schelling_tab(user: &mut User, size: Vec2) {
    assert_tidy_with_button(user, "a town", size, "Run until convergence");
    user.presses(Key::P);
    assert_tidy_with_button(user, "a presented town", size, "Run until convergence");
    user.presses(Key::Escape);
    user.reaches("Variations");
    for topic in wanderlab_study::schelling::TOPICS {
        user.clicks(topic);
        assert_fits_width(user, topic);
    }
    user.clicks("Close");
    user.reaches("Experiment");
    user.reaches("Run the experiment");
    user.sees("runs at");
    assert_fits_width(user, "an experiment");
}

fn check_wormhole_tab(user: &mut User, size: Vec2) {
    user.presses(Key::S);
    user.presses(Key::F);
    user.sees("95% interval");
    assert_tidy_with_button(user, "the wormhole", size, "Start");
    user.presses(Key::P);
    assert_tidy_with_button(user, "the presented wormhole", size, "Start");
    user.presses(Key::P);
    user.reaches("Edit the map");
    user.reaches("More settings");
    assert_fits_width(user, "the wormhole's tools");
    user.presses(Key::F1);
    assert_fits_width(user, "the help");
}

#[test]
fn every_view_fits_every_size_with_its_first_button_in_sight() {
    for size in SIZES {
        let mut user = User::in_town("groups = 3\nrule = [50, 60]\nsize = 20");
        // Choosing a tab takes the notice away.
        user.presses_ctrl(Key::Num2);
        user.window.set_size(size);
        check_schelling_tab(&mut user, size);
        user.presses_ctrl(Key::Num1);
        check_wormhole_tab(&mut user, size);
    }
}

#[test]
fn the_board_is_large_and_larger_text_does_not_shrink_it() {
    let mut user = User::in_town("");
    assert!(side_of_board(&user, BOARD) >= 480.0);
    user.presses(Key::P);
    assert!(side_of_board(&user, BOARD) >= 600.0 && user.find("Seed").is_none());
    user.sees("Each is happy when between 30% and 99%");
    user.presses(Key::P);
    for zoom in [1.1, 1.25, 1.5, 2.0] {
        user.window.set_size(WINDOW / zoom);
        user.looks();
        assert!(user.widget(BOARD).rect().size().min_elem() * zoom >= 500.0, "at {zoom}");
    }
}

#[test]
fn the_longest_stuck_is_all_in_sight() {
    let mut user = User::in_town("groups = 3\ndensity = 100\nsize = 201\nrule = [30, 45]");
    for _ in 0..2 {
        let words = user.sees("Nobody can move");
        assert_eq!(words.matches(" have ").count(), 6);
        let rect = rect_of(&user, &words);
        assert!(rect.bottom() < WINDOW.y - 22.0, "{rect:?}");
        user.presses(Key::P);
    }
}

#[test]
fn a_step_says_why_and_can_be_taken_back() {
    let mut user = User::in_town("size = 12");
    user.sees("Speed: 100 rounds a second");
    user.clicks("Next move");
    let told = user.sees("and now has");
    assert!(told.contains("It had") && told.contains("The move upset"), "{told}");
    user.clicks("Step back");
    user.sees("and 0 moves");
    user.clicks("One round");
    user.sees(&told);
    user.clicks("One round");
    while user.find("was happy, and stayed").is_none() {
        user.clicks("One round");
    }
    user.sees("Most rounds move nobody");
    run_at_once(&mut user);
    user.sees("Everyone is happy");
    assert!(user.platform.state().spoken.starts_with("Settled after"));
}

#[test]
fn a_plot_is_read_and_opened_by_keyboard() {
    let mut user = User::in_town("size = 10");
    user.clicks_each(&["Experiment", "Run the experiment"]);
    user.sees("runs at");
    for _ in 0..60 {
        if !user.widget("Curves").is_focused() {
            user.presses(Key::Tab);
        }
    }
    user.presses_repeatedly(Key::ArrowRight, 3);
    user.presses(Key::ArrowLeft);
    user.sees("Fewest alike wanted: 10");
    user.presses(Key::Enter);
    user.sees("at fewest alike wanted: 10");
}

#[test]
fn a_long_warning_leaves_the_top_bar_free() {
    let mut user = User::new();
    user.opens("a scenario with a long name.toml", "format = 1\n[schelling]\nmove = \"sideways\"");
    let words = user.sees("sideways");
    user.looks();
    let warning = rect_of(&user, &words);
    assert!(warning.top() > user.widget("Present").rect().bottom(), "{warning:?}");
}

#[test]
fn the_titles_of_a_presented_comparison_stand_on_their_boards() {
    let mut user = User::in_town("");
    user.clicks("Compare both, side by side");
    user.waits_for_board();
    user.presses(Key::P);
    user.window.set_size(vec2(1024.0, 1400.0));
    user.looks();
    let canvas = user.widget("Board: Version 1").rect();
    let title = rect_of(&user, "Version 1");
    let top_of_board = canvas.center().y - side_of_board(&user, "Board: Version 1") / 2.0;
    assert!((top_of_board - title.bottom()).abs() < 4.0, "{title:?} over {canvas:?}");
}

#[test]
fn the_first_ship_leaves_the_fleets_button_where_it_was() {
    let mut user = User::new();
    let before = rect_of(&user, "Fly the fleet");
    user.clicks("Start");
    user.sees("Escaped in");
    user.looks();
    assert_eq!(rect_of(&user, "Fly the fleet"), before);
}
