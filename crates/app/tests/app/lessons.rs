//! Taking a lesson, and teaching with one.

use egui::{Key, Modifiers};
use wanderlab_lesson::{BUILT_IN, Lesson, Subject, Tool};
use wanderlab_study::Control;

use crate::layout::{PHONE, assert_tidy};
use crate::user::{User, WINDOW};

fn leaked(text: &str) -> &'static str {
    text.to_owned().leak()
}

fn in_first_lesson() -> User {
    let mut user = User::new();
    ["Try a lesson", "Schelling's story"].into_iter().for_each(|name| user.clicks(name));
    user
}

#[test]
fn every_step_can_be_done_on_a_laptop_and_on_a_phone_and_gives_the_keys_answer() {
    for (size, file) in [WINDOW, PHONE].into_iter().flat_map(|size| BUILT_IN.map(|file| (size, file))) {
        let (mut user, lesson) = (User::new(), Lesson::read(file.as_bytes()).unwrap().0);
        user.window.set_size(size);
        user.presses_with(Modifiers::COMMAND, Key::Num3);
        user.reaches(leaked(&lesson.title));
        for (index, step) in lesson.steps.iter().enumerate() {
            user.sees(&step.paragraphs[0]);
            if let Some(prediction) = &step.prediction {
                let answer = prediction.answer(&step.play().finish(&Control::default()).unwrap());
                assert_eq!(
                    ["Exact:", "Settled after", "Run until"].map(|spoiler| user.find(spoiler)),
                    [None, None, None]
                );
                user.reaches(leaked(&prediction.choices[answer.choice.unwrap()]));
                match &step.subject {
                    Subject::Map(_) => user.reaches("Fly the fleet"),
                    Subject::Town(town) if town.settings.restless > 0.0 => user.reaches("Run"),
                    _ if step.tools.contains(&Tool::Run) => user.reaches("Run until convergence"),
                    _ => (0..30).for_each(|_| user.presses(Key::N)),
                }
                user.sees(&format!("As you predicted. {}", answer.found));
                user.sees(&step.then[0]);
            }
            assert_tidy(&mut user, &step.title);
            if index + 1 < lesson.steps.len() {
                user.clicks("Next");
            }
        }
    }
}

#[test]
fn the_unhappy_one_is_dragged_and_reset_brings_it_back() {
    let mut user = in_first_lesson();
    user.clicks("Next");
    let mood_at = |user: &mut User, cell| {
        user.window.hover_at(user.cell("Board: Now", 8, cell));
        user.looks();
        user.sees(&format!("at row {}, column {}", cell[0], cell[1]))
    };
    user.sees("1 of 55 is unhappy");
    user.drags(user.cell("Board: Now", 8, [2, 3]), user.cell("Board: Now", 8, [0, 3]));
    user.looks();
    assert!(
        mood_at(&mut user, [0, 3]).starts_with("A green")
            && mood_at(&mut user, [2, 3]).starts_with("An empty")
    );
    user.clicks("Reset");
    user.sees("1 of 55 is unhappy");
}

#[test]
fn a_wrong_prediction_is_told_the_answer_and_a_restart_keeps_the_place() {
    let mut user = in_first_lesson();
    ["Next", "Next", "Just one"].into_iter().for_each(|name| user.clicks(name));
    let mut user = user.restarts();
    assert_eq!(user.find("Try a lesson"), None);
    user.waits_for_board();
    (0..30).for_each(|_| user.presses(Key::N));
    user.sees("Not what you predicted. The answer is “Five or more”");
    assert!(!user.can_use("Five or more"));
    assert!(user.platform.0.borrow().spoken.starts_with("Not what you predicted"));
    user.clicks("Schellingdale");
    assert_eq!(user.value("Size"), "50");
}

#[test]
fn a_teacher_alters_a_lesson_opens_it_and_shares_it() {
    let mut user = in_first_lesson();
    let file = String::from_utf8(user.exports("Save the lesson…", "lesson.toml")).unwrap();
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
        ("Save the worksheet…", "worksheet.html", "What happened, and why?"),
        ("Save the answer key…", "answer-key.html", "C. Five or more"),
    ] {
        let page = String::from_utf8(user.exports(command, name)).unwrap();
        assert!(page.contains("Period 4") && page.contains(words));
    }
    user.clicks("All lessons");
    assert!(user.can_use("Period 4") && user.can_use("Schelling's story"));
}
