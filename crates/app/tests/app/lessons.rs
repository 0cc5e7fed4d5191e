//! Taking a lesson, and teaching with one.

use egui::{Key, Vec2};
use wanderlab_lesson::{BUILT_IN, Lesson, Prediction, Step, Subject, Tool};
use wanderlab_study::Control;

use crate::support::screen::{PHONE, assert_fits_width};
use crate::support::town::BOARD;
use crate::support::user::{User, WINDOW};
use crate::support::wormhole::MAP;

/// More than the first lesson's small town needs to come to rest.
const ENOUGH_MOVES: usize = 30;

fn in_first_lesson() -> User {
    let mut user = User::new();
    user.clicks_each(&["Try a lesson", "Schelling's story"]);
    user
}

fn take_lesson(lesson: &Lesson, window_size: Vec2) {
    let mut user = User::new();
    user.window.set_size(window_size);
    user.presses_ctrl(Key::Num3);
    user.reaches(&lesson.title);
    for (index, step) in lesson.steps.iter().enumerate() {
        user.sees(&step.paragraphs[0]);
        if let Some(prediction) = &step.prediction {
            predict_rightly_and_try(&mut user, step, prediction);
        }
        assert_fits_width(&mut user, &step.title);
        if index + 1 < lesson.steps.len() {
            user.clicks("Next");
        }
    }
}

fn predict_rightly_and_try(user: &mut User, step: &Step, prediction: &Prediction) {
    for spoiler in ["Exact:", "Settled after", "Run until"] {
        assert_eq!(user.find(spoiler), None);
    }
    let answer = prediction.answer(&step.play().finish(&Control::default()).unwrap());
    user.reaches(&prediction.choices[answer.choice.unwrap()]);
    match &step.subject {
        Subject::Map(_) => user.reaches("Fly the fleet"),
        Subject::Town(town) if town.given.preview().restless > 0.0 => user.reaches("Run"),
        Subject::Town(_) if step.tools.contains(&Tool::Run) => user.reaches("Run until convergence"),
        Subject::Town(_) => user.presses_repeatedly(Key::N, ENOUGH_MOVES),
    }
    user.sees(&format!("As you predicted. {}", answer.found));
    user.sees(&step.afterwards[0]);
}

#[test]
fn every_step_can_be_done_on_a_laptop_and_on_a_phone_and_gives_the_keys_answer() {
    for file in BUILT_IN {
        let (lesson, _notes) = Lesson::read(file.as_bytes()).unwrap();
        take_lesson(&lesson, WINDOW);
        take_lesson(&lesson, PHONE);
    }
}

#[test]
fn the_unhappy_one_is_dragged_and_reset_brings_it_back() {
    let mut user = in_first_lesson();
    user.clicks("Next");
    let tip_at = |user: &mut User, row, column| {
        user.points_at(BOARD, 8, [row, column]);
        user.sees(&format!("at row {row}, column {column}"))
    };
    user.sees("1 of 55 is unhappy");
    user.strokes(BOARD, 8, [2, 3], [0, 3]);
    user.looks();
    assert!(tip_at(&mut user, 0, 3).starts_with("A green"));
    assert!(tip_at(&mut user, 2, 3).starts_with("An empty"));
    user.clicks("Reset");
    user.sees("1 of 55 is unhappy");
}

#[test]
fn a_wrong_prediction_is_told_the_answer_and_a_restart_keeps_the_place() {
    let mut user = in_first_lesson();
    user.clicks_each(&["Next", "Next", "Just one"]);
    let mut user = user.restarts();
    assert_eq!(user.find("Try a lesson"), None);
    user.waits_for_board();
    user.presses_repeatedly(Key::N, ENOUGH_MOVES);
    user.sees("Not what you predicted. The answer is “Five or more”");
    assert!(!user.can_use("Five or more"));
    assert!(user.platform.state().spoken.starts_with("Not what you predicted"));
    user.clicks("Schellingdale");
    assert_eq!(user.value("Size"), "50");
}

#[test]
fn a_teacher_alters_a_lesson_opens_it_and_shares_it() {
    let mut user = in_first_lesson();
    let file = user.exports_text("Save the lesson…", "lesson-schellings-story.toml");
    assert_eq!(file, BUILT_IN[0]);
    let own = file.replace("Schelling's story", "Period 4");
    user.opens("mine.toml", &own.replace("size = 24", "sise = 24"));
    user.sees("did you mean size?");
    user.opens(
        "link.txt",
        &format!("https://school.example/#{}", wanderlab_app::link::encode(&own).unwrap()),
    );
    user.sees("Period 4 · step 1 of 5");
    let mut user = user.restarts();
    for (command, name, words) in [
        ("Save the worksheet…", "worksheet-period-4.html", "What happened, and why?"),
        ("Save the answer key…", "answer-key-period-4.html", "C. Five or more"),
    ] {
        let page = user.exports_text(command, name);
        assert!(page.contains("Period 4") && page.contains(words));
    }
    user.clicks("All lessons");
    assert!(user.can_use("Period 4") && user.can_use("Schelling's story"));
}

#[test]
fn an_exits_tip_keeps_its_share_of_the_ships_until_the_prediction_is_tried() {
    let mut user = User::new();
    user.opens(
        "exits.toml",
        r#"
        title = "Exits"
        [[step]]
        title = "Two"
        tools = ["fleet"]
        prediction = { question = "Which?", figure = "nearest_exit_percent", choices = ["Far", "Near"], cuts = [50] }
        wormhole = { map = ["S....", ".....", "..E..", ".....", "....E"] }
        "#,
    );
    user.sees("Exits · step 1 of 1");
    user.clicks("Far");
    let tip_of_exit = |user: &mut User| {
        // No tip shows just after a click.
        user.window.run_steps(20);
        for column in 0..=2 {
            user.points_at(MAP, 5, [2, column]);
        }
        user.sees("Exit at")
    };
    assert!(!tip_of_exit(&mut user).contains("ships end here"));
    user.clicks("Fly the fleet");
    user.sees("you predicted");
    tip_of_exit(&mut user);
    user.sees("ships end here");
}

#[test]
fn a_clicker_turns_the_steps_and_stops_at_both_ends() {
    let mut user = in_first_lesson();
    user.presses(Key::P);
    for (key, step) in [
        (Key::PageUp, 1),
        (Key::PageDown, 2),
        (Key::ArrowRight, 3),
        (Key::ArrowDown, 4),
        (Key::PageDown, 5),
        (Key::PageDown, 5),
        (Key::ArrowLeft, 4),
        (Key::ArrowUp, 3),
        (Key::Tab, 3),
        (Key::PageUp, 2),
    ] {
        user.presses(key);
        assert_eq!(user.sees(" · step "), format!("Schelling's story · step {step} of 5"), "{key:?}");
    }
}
