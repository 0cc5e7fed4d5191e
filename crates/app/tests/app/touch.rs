//! The app under a finger, on phones from 320 points wide.

use egui::accesskit::Role;
use egui::{Rect, Vec2, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::platform::FakePlatform;
use crate::support::screen::{all_placed, assert_fits_width, rect_of};
use crate::support::town::BOARD;
use crate::support::user::User;

const PHONES: [Vec2; 3] = [vec2(320.0, 568.0), vec2(360.0, 640.0), vec2(390.0, 720.0)];
const MAP: &str = "Picture of the wormhole";

fn on_phone(mut user: User, size: Vec2) -> User {
    user.window.set_size(size);
    user.window.run_steps(6);
    user
}

fn scrolled_to(user: &mut User, name: &str) -> Rect {
    user.widget(name).scroll_to_me();
    user.window.run_steps(12);
    user.widget(name).rect()
}

#[test]
fn the_first_swipe_scrolls_from_any_slider_and_leaves_it_alone() {
    for slider in ["Speed", "Size slider", "Red rule"] {
        let mut user = on_phone(User::in_town(""), PHONES[0]);
        let before = scrolled_to(&mut user, slider);
        let texts = user.texts();
        let start = before.lerp_inside(vec2(0.8, 0.5));
        user.swipes(start, start + vec2(15.0, -60.0));
        let moved = before.top() - user.widget(slider).rect().top();
        assert!((moved - 60.0).abs() < 2.0, "{slider} moved by {moved}");
        assert_eq!(user.texts(), texts, "{slider}");
    }
}

#[test]
fn a_finger_moves_a_slider_sideways_or_by_a_tap() {
    let mut user = on_phone(User::in_town(""), PHONES[0]);
    let rail = scrolled_to(&mut user, "Speed");
    user.swipes(rail.center(), rail.right_center());
    assert!(user.find("Speed: instant").is_some());
    user.taps_at(rail.center());
    assert!(user.find("Speed: instant").is_none());
}

#[test]
fn a_swipe_over_a_plot_scrolls() {
    let mut user = on_phone(User::in_town(""), PHONES[0]);
    let plot = |user: &User| user.window.query_all_by_role(Role::Image).last().unwrap().rect();
    user.window.query_all_by_role(Role::Image).last().unwrap().scroll_to_me();
    user.window.run_steps(12);
    let before = plot(&user);
    assert_ne!(before, user.widget(BOARD).rect());
    user.swipes(before.center(), before.center() + vec2(0.0, 50.0));
    assert!((plot(&user).top() - before.top() - 50.0).abs() < 2.0);
}

#[test]
fn a_tap_tells_what_hovering_would() {
    let mut user = on_phone(User::new(), PHONES[0]);
    user.taps_at(user.cell(MAP, 7, [0, 5]));
    assert!(user.find("ships end here").is_some(), "{:?}", user.texts());

    let mut user = on_phone(User::in_town("size = 8"), PHONES[0]);
    user.taps_at(user.cell(BOARD, 8, [2, 2]));
    assert!(user.find(" at row").is_some(), "{:?}", user.texts());
    assert_fits_width(&mut user, "an inhabitant's tip");
}

#[test]
fn a_finger_that_rests_on_a_button_reads_its_help_and_presses_nothing() {
    let mut user = on_phone(User::in_town("size = 8"), PHONES[0]);
    let button = user.widget("Run until convergence").rect().center();
    user.lands(button);
    user.window.run_steps(20);
    user.lifts(button);
    assert!(user.find("Play rounds until nobody can move").is_some());
    assert!(user.find("Ready to start").is_some());
    assert_fits_width(&mut user, "a help text");
    user.taps_at(button);
    assert!(user.find("Ready to start").is_none());
}

#[test]
fn one_finger_drags_a_piece_and_two_leave_the_map_alone() {
    let mut user = on_phone(User::new(), PHONES[2]);
    let [start, below] = [[3, 2], [5, 2]].map(|cell| user.cell(MAP, 7, cell));
    let map = |user: &mut User| {
        user.presses_ctrl(egui::Key::S);
        String::from_utf8(user.saved("wormhole.toml")).unwrap()
    };
    let before = map(&mut user);
    user.swipes(start, below);
    let after = map(&mut user);
    assert_ne!(after, before);
    user.swipes_with_two_fingers(below, start);
    assert_eq!(map(&mut user), after);
}

#[test]
fn the_top_bar_and_a_towns_result_fit_every_phone() {
    for size in PHONES {
        let mut user = on_phone(User::in_town(""), size);
        assert!(user.widget("Lessons").rect().right() <= user.widget("Menu").rect().left(), "{size}");
        assert!(rect_of(&user, &user.find("Ready to start").unwrap()).bottom() < size.y - 60.0, "{size}");
        assert_fits_width(&mut user, "a town");
    }
}

#[test]
fn a_lessons_main_button_is_always_in_sight() {
    for (size, lesson) in PHONES.into_iter().cycle().zip(wanderlab_lesson::BUILT_IN) {
        let mut user = on_phone(User::new(), size);
        user.opens("lesson.toml", lesson);
        user.sees("step 1 of");
        loop {
            if let Some(choice) = user.window.query_all_by_role(Role::RadioButton).next() {
                choice.click_accesskit();
            }
            user.window.run_steps(12);
            let foot = user.widget("All lessons").rect().top();
            let main_buttons = ["Start", "Fly the fleet", "Run", "Run until convergence"];
            let main = all_placed(&user).into_iter().find(|placed| main_buttons.contains(&&*placed.name));
            if let Some(main) = main {
                assert!(main.rect.top() > 0.3 * size.y && main.rect.bottom() < foot, "{size}: {main:?}");
            }
            assert_fits_width(&mut user, "a lesson");
            let Some(next) = user.window.query_by_label("Next") else { break };
            next.click_accesskit();
            user.looks();
        }
    }
}

#[test]
fn a_map_is_pasted_without_a_keyboard() {
    let platform = FakePlatform::default();
    platform.state().clipboard = Some("S.E".to_owned());
    let mut user = on_phone(User::at(platform), PHONES[0]);
    user.reaches("Edit the map");
    user.reaches("Paste…");
    user.taps("Paste from the clipboard");
    assert_eq!(user.value("The map's text"), "S.E");
    assert_fits_width(&mut user, "the dialog");
}

#[test]
fn what_was_typed_counts_before_a_tapped_button_acts() {
    let mut user = on_phone(User::new(), PHONES[2]);
    let field = user.window.query_all_by_role(Role::TextInput).next().unwrap().rect();
    user.taps_at(field.center());
    user.window.event(egui::Event::Text("123".to_owned()));
    user.looks();
    user.taps("Fly the fleet");
    user.sees("Over all voyages");
    user.presses_ctrl(egui::Key::E);
    let figures = String::from_utf8(user.saved_file().content).unwrap();
    assert!(figures.contains(",123,"), "{figures}");
}

#[test]
fn an_experiments_plot_has_room_and_a_second_tap_opens_its_point() {
    let mut user = User::new();
    let plan = "[schelling.sweep]\nreplicates = 2\nvary = { min = [10, 30, 50] }";
    user.opens("sweep.toml", &format!("seed = 1\n[schelling]\nsize = 10\n{plan}"));
    user.sees("Run the experiment");
    user.clicks("Run the experiment");
    user.sees("6 runs at 3 points");
    let mut user = on_phone(user, PHONES[0]);
    user.swipes(egui::pos2(160.0, 520.0), egui::pos2(160.0, 120.0));
    let plot = user.widget("Curves").rect();
    assert!(plot.height() > 150.0 && plot.center().y < PHONES[0].y, "{plot:?}");
    user.taps_at(plot.center());
    user.sees("Fewest alike wanted: 30");
    assert_eq!(user.find("Back to the experiment"), None);
    user.taps_at(plot.center());
    user.sees("Back to the experiment");
}
