//! The list of lessons to choose from.

use egui::{Atom, Button, Response, Ui, vec2};
use wanderlab_lesson::{BUILT_IN, Lesson};

use super::open_lesson::OpenLesson;
use crate::theme::bold;
use crate::widgets;

const WIDEST: f32 = 680.0;

pub enum ListChoice {
    /// By its place in the list.
    Lesson(usize),
    /// The same, without its step and predictions.
    StartAgain(usize),
    OpenFile,
}

/// A card in the middle of the page.
pub fn show(ui: &mut Ui, lessons: &[OpenLesson]) -> Option<ListChoice> {
    let width = ui.available_width().min(WIDEST);
    let row = ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.add_space((ui.available_width() - width) / 2.0);
        ui.allocate_ui(vec2(width, 0.0), |ui| widgets::card(ui, |ui| show_contents(ui, lessons))).inner
    });
    row.inner
}

fn show_contents(ui: &mut Ui, lessons: &[OpenLesson]) -> Option<ListChoice> {
    let mut choice = None;
    ui.label(bold("Lessons", 22.0));
    ui.label("Each takes about ten minutes. Predict what will happen, and then try it.");
    for (index, open) in lessons.iter().enumerate() {
        if lesson_button(ui, index, &open.lesson).clicked() {
            choice = Some(ListChoice::Lesson(index));
        }
        if open.progress.is_begun() && show_place(ui, open).clicked() {
            choice = Some(ListChoice::StartAgain(index));
        }
    }
    ui.separator();
    ui.weak(
        "For teachers: within a lesson, the menu saves its worksheet, its answer key and the lesson \
         itself. That is a plain text file, which you can alter and open again.",
    );
    if ui.button("Open a lesson…").clicked() {
        choice = Some(ListChoice::OpenFile);
    }
    choice
}

fn lesson_button(ui: &mut Ui, index: usize, lesson: &Lesson) -> Response {
    let title = if index < BUILT_IN.len() {
        format!("{}. {}", index + 1, lesson.title)
    } else {
        format!("Yours: {}", lesson.title)
    };
    let words = widgets::title_over_detail(ui, &title, &lesson.about, 17.0);
    let button = Button::new((words, Atom::grow())).wrap().min_size(vec2(ui.available_width(), 64.0));
    ui.add(button).accessible_name(&lesson.title)
}

/// Where the user left the lesson. Gives the button that starts it again.
fn show_place(ui: &mut Ui, open: &OpenLesson) -> Response {
    let row = ui.horizontal(|ui| {
        ui.weak(format!("You are at {}.", open.place()));
        ui.add_space(widgets::GAP);
        ui.button("Start again").accessible_name(format!("Start again: {}", open.lesson.title))
    });
    row.inner.on_hover_text("Forget your predictions, and go to step 1. Undo brings them back")
}
