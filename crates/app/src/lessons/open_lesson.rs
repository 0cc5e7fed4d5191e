//! A lesson as it is being taken: its page, and the way from step to step.

use std::collections::BTreeMap;

use egui::{Align, Button, Rect, Ui, vec2};
use wanderlab_lesson::{Lesson, Progress};

use super::clicker::{self, Direction};
use super::step_model::StepModel;
use super::step_run::{self, StepRun};
use crate::stage::{self, PANEL_WIDTHS, Part};
use crate::widgets;

/// The height of the row that leads from step to step.
const NAVIGATION_HEIGHT: f32 = 43.0;
/// The least share of the page's width that the words get.
const LEAST_PANEL_SHARE: f32 = 0.32;
/// The most of the page's height that the picture gets there.
const PICTURE_SHARE_ON_A_PHONE: f32 = 0.36;

/// Where the user goes on leaving a lesson.
pub enum Exit {
    ToList,
    ToNextLesson,
}

pub struct OpenLesson {
    pub lesson: Lesson,
    pub progress: Progress,
    /// The town or the map of each step that has been shown, as the user left it.
    models: BTreeMap<usize, StepModel>,
    /// How often the user has turned to a step. Each time, its words start from the top.
    turns: u64,
}

/// How much of a step shows, in the order in which its parts appear.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct ShownParts {
    has_guess: bool,
    has_verdict: bool,
}

impl OpenLesson {
    pub fn new(lesson: Lesson, progress: Progress) -> Self {
        Self { progress: progress.fitted_to(&lesson), lesson, models: BTreeMap::new(), turns: 0 }
    }

    fn step_run(&mut self) -> StepRun<'_> {
        let index = self.progress.step;
        let step = &self.lesson.steps[index];
        let model = self.models.entry(index).or_insert_with(|| StepModel::of(step));
        StepRun { step, model, attempt: &mut self.progress.attempts[index] }
    }

    /// The index of the step in that direction, if there is one.
    fn neighbour(&self, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Back => self.progress.step.checked_sub(1),
            Direction::Forward => Some(self.progress.step + 1).filter(|&next| next < self.lesson.steps.len()),
        }
    }

    fn turn(&mut self, direction: Direction) {
        if let Some(step) = self.neighbour(direction) {
            self.progress.step = step;
            self.turns += 1;
        }
    }

    /// `has_next_lesson` is whether its last step leads on to another.
    pub fn show(&mut self, ui: &mut Ui, has_next_lesson: bool) -> Option<Exit> {
        if let Some(direction) = clicker::pressed(ui) {
            self.turn(direction);
        }
        let StepRun { step, model, .. } = self.step_run();
        model.update(ui, step);

        // The words need the room more than the picture does: under it on a phone, and beside it elsewhere.
        let aspect = model.aspect();
        let space = ui.available_size();
        let aspect_on_phone = aspect.max(space.x / (PICTURE_SHARE_ON_A_PHONE * space.y));
        let aspect = if widgets::is_narrow(ui) { aspect_on_phone } else { aspect.min(1.0) };
        let least_width = (LEAST_PANEL_SHARE * ui.available_width()).max(*PANEL_WIDTHS.start());
        let most_width = PANEL_WIDTHS.end().max(least_width);

        let mut exit = None;
        stage::split(ui, aspect, least_width..=most_width, |ui, part| match part {
            Part::Picture => {
                let StepRun { step, model, attempt } = self.step_run();
                model.show_picture(ui, step, attempt);
            }
            Part::Panel => exit = widgets::full_card(ui, |ui| self.show_panel(ui, has_next_lesson)),
        });
        exit
    }

    fn show_panel(&mut self, ui: &mut Ui, has_next_lesson: bool) -> Option<Exit> {
        let scroll_name = (self.lesson.title.clone(), self.progress.step, self.turns);
        widgets::boxed(ui, ui.available_size() - vec2(0.0, NAVIGATION_HEIGHT), |ui| {
            if widgets::is_narrow(ui) {
                widgets::scrolling_with_dock(ui, scroll_name, |ui| self.show_step(ui));
            } else {
                widgets::scrolling(ui, scroll_name, |ui| self.show_step(ui));
            }
        });
        ui.horizontal(|ui| self.show_navigation(ui, has_next_lesson)).inner
    }

    fn show_step(&mut self, ui: &mut Ui) {
        let scale = stage::enlarge_type(ui);
        widgets::small(ui, format!("{} · {}", self.lesson.title, self.place()));
        let mut run = self.step_run();
        let verdict = run.show(ui, scale);
        let parts = ShownParts { has_guess: run.attempt.guess.is_some(), has_verdict: verdict.is_some() };
        self.scroll_to_what_appeared(ui, parts, verdict);
    }

    /// `step 2 of 5`.
    pub fn place(&self) -> String {
        format!("step {} of {}", self.progress.step + 1, self.lesson.steps.len())
    }

    fn scroll_to_what_appeared(&self, ui: &Ui, parts: ShownParts, verdict: Option<Rect>) {
        let id = ui.scope_id().with("shown parts");
        let last_frame = ui.data(|data| data.get_temp::<(u64, ShownParts)>(id));
        ui.data_mut(|data| data.insert_temp(id, (self.turns, parts)));
        if let Some((turns, earlier_parts)) = last_frame
            && turns == self.turns
            && parts > earlier_parts
        {
            match verdict.filter(|verdict| verdict.height() > ui.clip_rect().height() - NAVIGATION_HEIGHT) {
                Some(long_verdict) => ui.scroll_to_rect(long_verdict, Some(Align::TOP)),
                None => ui.scroll_to_cursor(Some(Align::BOTTOM)),
            }
        }
    }

    fn show_navigation(&mut self, ui: &mut Ui, has_next_lesson: bool) -> Option<Exit> {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let mut exit = None;
        if ui.add(navigation_button("All lessons")).clicked() {
            exit = Some(Exit::ToList);
        }
        let help = "Put this step's town or map back as it began. Your prediction stays";
        if ui.add(navigation_button("Reset")).on_hover_text(help).clicked() {
            self.models.remove(&self.progress.step);
            self.turns += 1;
        }
        widgets::at_right(ui, |ui| {
            if let Some(onward) = self.show_forward_button(ui, has_next_lesson) {
                exit = Some(onward);
            }
            let can_go_back = self.neighbour(Direction::Back).is_some();
            if ui.add_enabled(can_go_back, navigation_button("Back")).clicked() {
                self.turn(Direction::Back);
            }
        });
        exit
    }

    fn show_forward_button(&mut self, ui: &mut Ui, has_next_lesson: bool) -> Option<Exit> {
        let mut is_clicked = |name| ui.add(navigation_button(name).selected(true)).clicked();
        if self.neighbour(Direction::Forward).is_some() {
            if is_clicked("Next") {
                self.turn(Direction::Forward);
            }
            None
        } else if has_next_lesson {
            is_clicked("Next lesson").then_some(Exit::ToNextLesson)
        } else {
            is_clicked("Finish").then_some(Exit::ToList)
        }
    }

    /// What a screen reader is told: the verdict once there is one, and until then the step.
    pub fn spoken(&self) -> String {
        let index = self.progress.step;
        let step = &self.lesson.steps[index];
        // The verdict of an earlier run is no news.
        if let Some(model) = self.models.get(&index).filter(|model| model.finished().is_some()) {
            let verdict = step_run::verdict(step, model, &self.progress.attempts[index]);
            if !verdict.is_empty() {
                return verdict.join(" ");
            }
        }
        let mut words = format!("Step {}: {}. {}", index + 1, step.title, step.paragraphs.join(" "));
        if let Some(prediction) = &step.prediction {
            words += &format!(" {} {}.", prediction.question, prediction.choices.join("; "));
        }
        words
    }
}

fn navigation_button(name: &str) -> Button<'_> {
    Button::new(name).min_size(vec2(0.0, 36.0))
}
