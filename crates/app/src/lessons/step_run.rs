//! One step as it is being taken: predict, try it, and read the verdict.

use egui::{Frame, Key, Rect, Ui};
use wanderlab_lesson::{Answer, Attempt, Prediction, Step};

use super::step_model::StepModel;
use crate::theme::{bold, colours};
use crate::widgets;

const WHY_FINAL: &str = "A prediction stays once you have tried it. To begin afresh, see All lessons";

pub struct StepRun<'a> {
    pub step: &'a Step,
    pub model: &'a mut StepModel,
    pub attempt: &'a mut Attempt,
}

impl StepRun<'_> {
    /// Gives where the verdict is, if it shows. `scale` is how much larger than usual the type is.
    pub fn show(&mut self, ui: &mut Ui, scale: f32) -> Option<Rect> {
        widgets::heading(ui, &self.step.title, 20.0 * scale);
        for paragraph in &self.step.paragraphs {
            ui.label(paragraph);
        }
        let was_tried = self.attempt.is_tried;
        match &self.step.prediction {
            Some(prediction) => {
                self.show_question(ui, prediction, scale);
                self.show_trial(ui, prediction);
            }
            None => self.model.show_tools(ui, &self.step.tools),
        }
        if self.attempt.is_tried && !was_tried {
            // The verdict waits a frame, for the controls that come with it.
            ui.ctx().request_repaint();
            return None;
        }

        let verdict = verdict(self.step, self.model, self.attempt);
        (!verdict.is_empty()).then(|| show_verdict(ui, &verdict))
    }

    fn show_question(&mut self, ui: &mut Ui, prediction: &Prediction, scale: f32) {
        ui.label(bold(&prediction.question, 15.0 * scale));
        for (choice, words) in prediction.choices.iter().enumerate() {
            ui.add_enabled_ui(!self.attempt.is_tried, |ui| {
                ui.radio_value(&mut self.attempt.guess, Some(choice), words)
                    .on_disabled_hover_text(WHY_FINAL);
            });
        }
    }

    /// The controls that put a prediction to the test.
    fn show_trial(&mut self, ui: &mut Ui, prediction: &Prediction) {
        if self.attempt.guess.is_none() {
            ui.weak("Choose an answer, and then you can try it.");
        } else if !self.attempt.is_tried && self.model.starts_at_rest() {
            // Such a town's real controls would give its answer away.
            let run = widgets::primary_button(ui, "Run until convergence");
            self.attempt.is_tried = run.clicked() || widgets::key_pressed(ui, Key::Space);
        } else {
            self.model.show_tools(ui, &self.step.tools);
            self.attempt.is_tried |= self.model.has_shown_a_run();
        }
        if let Some(run) = self.model.finished()
            && self.attempt.is_tried
        {
            self.attempt.answer = Some(prediction.answer(run));
        }
    }
}

/// How the prediction fared, and the step's last words. It is empty until there is a result to show.
pub fn verdict(step: &Step, model: &StepModel, attempt: &Attempt) -> Vec<String> {
    let is_run_on_screen = model.finished().is_some();
    match (&step.prediction, &attempt.answer) {
        (Some(prediction), Some(answer)) => {
            let which_run = if is_run_on_screen { "" } else { "Your last run: " };
            let judgement = format!("{which_run}{}", judge(prediction, attempt.guess, answer));
            [vec![judgement], step.afterwards.clone()].concat()
        }
        (None, _) if is_run_on_screen => step.afterwards.clone(),
        _ => Vec::new(),
    }
}

fn judge(prediction: &Prediction, guess: Option<usize>, answer: &Answer) -> String {
    if answer.choice == guess {
        return format!("As you predicted. {}", answer.found);
    }
    match answer.choice {
        Some(choice) => {
            format!(
                "Not what you predicted. The answer is “{}”. {}",
                prediction.choices[choice], answer.found
            )
        }
        None => format!("Not what you predicted. {}", answer.found),
    }
}

fn show_verdict(ui: &mut Ui, paragraphs: &[String]) -> Rect {
    let frame =
        Frame::new().fill(colours(ui).accent_wash).corner_radius(8).inner_margin(10.0).show(ui, |ui| {
            ui.set_width(ui.available_width());
            for paragraph in paragraphs {
                ui.label(paragraph);
            }
        });
    frame.response.rect
}
