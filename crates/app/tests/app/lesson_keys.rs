//! Each figure of an answer key can be brought to the screen with its step's own tools.

use egui::Key;
use wanderlab_lesson::{BUILT_IN, Lesson, Step, Subject, Tool};

use crate::support::user::User;

/// More than the first lesson's small town needs to come to rest.
const ENOUGH_MOVES: usize = 30;

/// The figures among these words, as they are printed.
fn figures_in(text: &str) -> Vec<&str> {
    let words = text.split_whitespace().map(|word| word.trim_matches(['.', ',', '(', ')']));
    words.filter(|word| word.starts_with(|letter: char| letter.is_ascii_digit())).collect()
}

/// The paragraphs of a step's part of the key that report a town or a flight, without their seeds.
fn reports_in(section: &str) -> Vec<&str> {
    let paragraphs = section.split("<p>").skip(1).filter_map(|rest| Some(rest.split_once("</p>")?.0));
    let reports = paragraphs.filter(|text| text.contains("(Seed") || text.contains("is not run"));
    reports.filter_map(|text| text.split(" (Seed").next()).collect()
}

#[track_caller]
fn sees_figures_of(user: &mut User, report: &str) {
    let figures = figures_in(report);
    if figures.is_empty() {
        user.sees(report.trim_start_matches("This town is not run. "));
    }
    user.waits_until(report, |user| {
        let screen = user.texts().join(" ");
        figures.iter().all(|figure| figures_in(&screen).contains(figure))
    });
}

/// With whichever tool the step has for it.
fn play(user: &mut User, step: &Step) {
    match &step.subject {
        Subject::Map(_) if step.offers(Tool::Fleet) => user.reaches("Fly the fleet"),
        Subject::Map(_) => user.reaches("Start"),
        Subject::Town(town) if town.given.preview().restless > 0.0 => user.reaches("Run"),
        Subject::Town(_) if step.offers(Tool::Run) => user.reaches("Run until convergence"),
        Subject::Town(_) if step.offers(Tool::Step) => user.presses_repeatedly(Key::N, ENOUGH_MOVES),
        Subject::Town(_) => {}
    }
}

fn take_step(user: &mut User, step: &Step, reports: &[&str]) {
    if let Some(prediction) = &step.prediction {
        user.reaches(&prediction.choices[0]);
    }
    if step.rules_to_try.is_empty() {
        assert_eq!(reports.len(), 1, "{}", step.title);
        play(user, step);
        return sees_figures_of(user, reports[0]);
    }
    assert_eq!(reports.len(), step.rules_to_try.len());
    for (rule, report) in step.rules_to_try.iter().zip(reports) {
        for colour in ["Red", "Green"] {
            user.enters(&format!("{colour} lower bound"), &rule.min().to_string());
            user.enters(&format!("{colour} upper bound"), &rule.max().to_string());
        }
        play(user, step);
        let (_rule, figures) = report.split_once("alike.").unwrap();
        sees_figures_of(user, figures);
    }
}

#[test]
fn the_class_sees_every_figure_of_every_key() {
    for file in BUILT_IN {
        let (lesson, _notes) = Lesson::read(file.as_bytes()).unwrap();
        let mut user = User::new();
        user.presses_ctrl(Key::Num3);
        user.reaches(&lesson.title);
        let key = user.exports_text("Save the answer key…", &lesson.file_name("answer-key", "html"));
        let sections: Vec<&str> = key.split("<h2>").skip(1).collect();
        assert_eq!(sections.len(), lesson.steps.len());
        for (step, section) in lesson.steps.iter().zip(sections) {
            user.sees(&step.paragraphs[0]);
            take_step(&mut user, step, &reports_in(section));
            user.presses(Key::PageDown);
        }
    }
}
