//! The board's size, and that nothing overlaps or is out of reach, from a phone to a projector.

use egui::accesskit::Role;
use egui::{Key, Modifiers, Rect, Vec2, vec2};
use egui_kittest::kittest::NodeT;
use wanderlab_present::picture::Viewport;

use crate::schelling_runs::run_at_once;
use crate::user::{User, WINDOW};

pub const PHONE: Vec2 = vec2(390.0, 720.0);
/// A phone, the same on its side, a laptop at 200% and at 125%, a tablet, a laptop and a projector.
const SIZES: [Vec2; 7] = [
    PHONE,
    vec2(720.0, 390.0),
    vec2(678.0, 345.0),
    vec2(1085.0, 552.0),
    vec2(820.0, 1100.0),
    WINDOW,
    vec2(1920.0, 1080.0),
];

/// Each control or text, with its name and where it stands.
fn parts(user: &User) -> Vec<(String, Rect)> {
    let shown =
        [Role::Button, Role::CheckBox, Role::RadioButton, Role::TextInput, Role::ComboBox, Role::Label];
    let nodes =
        user.window.root().children_recursive().filter(|node| shown.contains(&node.accesskit_node().role()));
    let name = |node: &egui_kittest::Node| node.accesskit_node().label().or(node.value()).unwrap_or_default();
    nodes.map(|node| (name(&node), node.rect())).filter(|(name, _)| !name.is_empty()).collect()
}

/// Nothing is too wide for the window, since only up and down scroll.
#[track_caller]
pub fn assert_tidy(user: &mut User, state: &str) {
    user.looks();
    let width = user.window.ctx.content_rect().width();
    let outside: Vec<_> =
        parts(user).into_iter().filter(|(_, rect)| rect.left() < 0.0 || rect.right() > width).collect();
    assert!(outside.is_empty(), "{state}, {width} wide: {outside:?}");
}

/// Controls on one line keep apart. Those that have scrolled under others are on other lines.
#[track_caller]
fn assert_apart(user: &User, state: &str) {
    let mut parts = parts(user);
    parts.retain(|(name, rect)| {
        !name.starts_with("Stop presenting") && rect.height() < 40.0 && rect.top() > 46.0
    });
    for (index, (name, rect)) in parts.iter().enumerate() {
        let overlaps = |other: &Rect| {
            (other.center().y - rect.center().y).abs() < 5.0 && other.shrink(1.0).intersects(*rect)
        };
        assert!(!parts[..index].iter().any(|(_, other)| overlaps(other)), "{state}: {name} at {rect:?}");
    }
}

fn board_height(user: &User) -> f64 {
    50.0 * Viewport::snap(f64::from(user.widget("Board: Now").rect().size().min_elem()) / 50.0)
}

#[test]
fn every_view_fits_every_size_with_its_first_button_in_sight() {
    for size in SIZES {
        let mut user = User::in_town("groups = 3\nrule = [50, 60]\nsize = 20");
        // Choosing a tab takes the notice away.
        user.presses_with(Modifiers::COMMAND, Key::Num2);
        user.window.set_size(size);
        let check = |user: &mut User, state: &str, first| {
            assert_tidy(user, state);
            assert_apart(user, &format!("{state} at {size}"));
            assert!(user.widget(first).rect().bottom() < size.y, "{state} at {size}");
        };
        check(&mut user, "a town", "Run until convergence");
        user.presses(Key::P);
        check(&mut user, "a presented town", "Run until convergence");
        user.presses(Key::Escape);
        user.reaches("Variations");
        for topic in wanderlab_study::schelling::TOPICS {
            user.clicks(topic);
            assert_tidy(&mut user, topic);
        }
        user.clicks("Close");
        user.reaches("Experiment");
        user.reaches("Run the experiment");
        user.sees("runs at");
        assert_tidy(&mut user, "an experiment");
        user.presses_with(Modifiers::COMMAND, Key::Num1);
        [Key::S, Key::F].into_iter().for_each(|key| user.presses(key));
        user.sees("95% interval");
        check(&mut user, "the wormhole", "Start");
        user.presses(Key::P);
        check(&mut user, "the presented wormhole", "Start");
        user.presses(Key::P);
        ["Edit the map", "More settings"].into_iter().for_each(|name| user.reaches(name));
        assert_tidy(&mut user, "the wormhole's tools");
        user.presses(Key::F1);
        assert_tidy(&mut user, "the help");
    }
}

#[test]
fn the_board_is_large_and_larger_text_does_not_shrink_it() {
    let mut user = User::in_town("");
    assert!(board_height(&user) >= 480.0);
    user.presses(Key::P);
    assert!(board_height(&user) >= 600.0 && user.find("Seed").is_none());
    user.sees("Each is happy when between 30% and 99%");
    user.presses(Key::P);
    for zoom in [1.1, 1.25, 1.5, 2.0] {
        user.window.set_size(WINDOW / zoom);
        user.looks();
        assert!(user.widget("Board: Now").rect().size().min_elem() * zoom >= 500.0, "at {zoom}");
    }
}

#[test]
fn the_longest_stuck_is_all_in_sight() {
    let mut user = User::in_town("groups = 3\ndensity = 100\nsize = 201\nrule = [30, 45]");
    for _ in 0..2 {
        let words = user.sees("Nobody can move");
        assert_eq!(words.matches(" have ").count(), 6);
        let (_, rect) = parts(&user).into_iter().find(|(text, _)| *text == words).unwrap();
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
    assert!(user.platform.0.borrow().spoken.starts_with("Settled after"));
}

#[test]
fn a_plot_is_read_and_opened_by_keyboard() {
    let mut user = User::in_town("size = 10");
    ["Experiment", "Run the experiment"].into_iter().for_each(|name| user.clicks(name));
    user.sees("runs at");
    for _ in 0..60 {
        if !user.widget("Curves").is_focused() {
            user.presses(Key::Tab);
        }
    }
    [Key::ArrowRight; 3].into_iter().chain([Key::ArrowLeft]).for_each(|key| user.presses(key));
    user.sees("Fewest alike wanted: 10");
    user.presses(Key::Enter);
    user.sees("at fewest alike wanted: 10");
}

#[test]
fn a_long_warning_leaves_the_top_bar_free() {
    let mut user = User::new();
    user.opens("a scenario with a long name.toml", "format = 1\n[schelling]\nmove = \"sideways\"");
    user.sees("sideways");
    user.looks();
    let warning = parts(&user).into_iter().find(|(text, _)| text.contains("sideways")).unwrap().1;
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
    let title = parts(&user).into_iter().find(|(text, _)| text == "Version 1").unwrap().1;
    let side = 50.0 * Viewport::snap(f64::from(canvas.size().min_elem()) / 50.0) as f32;
    assert!((canvas.center().y - side / 2.0 - title.bottom()).abs() < 4.0, "{title:?} over {canvas:?}");
}
