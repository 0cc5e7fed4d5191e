//! One lesson, a step at a time.

use egui::{Align, Button, Frame, Ui, vec2};
use wanderlab_lesson::{Finished, Lesson, Step, Subject, Tool};
use wanderlab_study::scenario::Scenario;

use crate::schelling::SchellingTab;
use crate::stage::{self, Part};
use crate::theme::{bold, colours};
use crate::widgets;
use crate::wormhole::WormholeTab;

/// The height of the row that leads from step to step.
const FOOT: f32 = 43.0;

pub enum Leave {
    ForTheList,
    ForTheNext,
}

/// A step's own town or map. The user's work on the other tabs is left alone.
enum Live {
    Town(Box<SchellingTab>),
    Map(Box<WormholeTab>),
}

pub struct Taking {
    pub lesson: Lesson,
    pub step: usize,
    /// For each step.
    pub guesses: Vec<Option<usize>>,
    live: Live,
    /// The run that has ended, with a number that differs for any other.
    finished: Option<(u64, Finished)>,
    /// Whether a result has been shown, which settles the prediction.
    is_revealed: bool,
    /// How often a step has been begun. Each time, its words start from the top.
    visits: u64,
}

impl Live {
    fn of(step: &Step) -> Self {
        match step.subject.clone() {
            Subject::Town(table) => {
                let mut town = Box::<SchellingTab>::default();
                town.use_scenario(Scenario::new(*table, Some(step.seed)));
                Self::Town(town)
            }
            Subject::Map(settings) => {
                let mut map = Box::<WormholeTab>::default();
                map.use_scenario(Scenario::new(settings, Some(step.seed)));
                Self::Map(map)
            }
        }
    }
}

impl Taking {
    pub fn new(lesson: Lesson, step: usize, mut guesses: Vec<Option<usize>>) -> Self {
        let step = step.min(lesson.steps.len() - 1);
        guesses.resize(lesson.steps.len(), None);
        Self {
            live: Live::of(&lesson.steps[step]),
            lesson,
            step,
            guesses,
            finished: None,
            is_revealed: false,
            visits: 0,
        }
    }

    fn go_to(&mut self, step: usize) {
        *self = Self {
            visits: self.visits + 1,
            ..Self::new(self.lesson.clone(), step, std::mem::take(&mut self.guesses))
        };
    }

    pub fn show(&mut self, ui: &mut Ui, has_next_lesson: bool) -> Option<Leave> {
        let (aspect, mut leave) = (self.follow(ui), None);
        let can_drag = self.lesson.steps[self.step].tools.contains(&Tool::Drag);
        // The words need the room more than the picture does: under it on a phone, and beside it elsewhere.
        let aspect = if widgets::is_narrow(ui) { aspect.max(1.3) } else { aspect.min(1.0) };
        let least = (0.32 * ui.available_width()).max(*stage::PANEL.start());
        stage::split(ui, aspect, least..=stage::PANEL.end().max(least), |ui, part| {
            match (part, &mut self.live) {
                (Part::Picture, Live::Town(town)) => town.show_picture(ui, can_drag),
                (Part::Picture, Live::Map(map)) => map.show_picture(ui, can_drag),
                (Part::Panel, _) => widgets::full_card(ui, |ui| {
                    widgets::boxed(ui, ui.available_size() - vec2(0.0, FOOT), |ui| {
                        stage::scrolling(ui, (self.lesson.title.clone(), self.visits), |ui| {
                            self.show_step(ui)
                        });
                    });
                    leave = ui.horizontal(|ui| self.show_foot(ui, has_next_lesson)).inner;
                }),
            }
        });
        leave
    }

    /// Keeps the run going and notes its end. Gives the picture's aspect.
    fn follow(&mut self, ui: &Ui) -> f32 {
        match &mut self.live {
            Live::Town(live) => {
                live.work_on(ui);
                self.finished = live.finished_town().map(|(revision, town)| {
                    let known = self.finished.take().filter(|&(known, _)| known == revision);
                    known.unwrap_or_else(|| (revision, Finished::of_town(town)))
                });
                live.aspect()
            }
            Live::Map(live) => {
                self.finished =
                    live.finished(self.lesson.steps[self.step].is_of_one_ship()).map(|run| (0, run));
                live.aspect()
            }
        }
    }

    fn show_step(&mut self, ui: &mut Ui) {
        let step = &self.lesson.steps[self.step];
        let scale = stage::enlarge(ui);
        widgets::small(
            ui,
            format!("{} · step {} of {}", self.lesson.title, self.step + 1, self.lesson.steps.len()),
        );
        ui.label(bold(&step.title, 20.0 * scale));
        step.paragraphs.iter().for_each(|paragraph| drop(ui.label(paragraph)));
        let guess = &mut self.guesses[self.step];
        if let Some(prediction) = &step.prediction {
            ui.label(bold(&prediction.question, 15.0 * scale));
            for (choice, words) in prediction.choices.iter().enumerate() {
                ui.add_enabled_ui(!self.is_revealed, |ui| ui.radio_value(guess, Some(choice), words));
            }
        }
        let (was_revealed, is_ready) = (self.is_revealed, guess.is_some() || step.prediction.is_none());
        match &mut self.live {
            _ if !is_ready => drop(ui.weak("Choose an answer, and then you can try it.")),
            // A town that starts at rest would give its answer away.
            Live::Town(live)
                if step.prediction.is_some()
                    && !was_revealed
                    && live.finished_town().is_some_and(|(_, town)| town.rounds() == 0) =>
            {
                self.is_revealed = widgets::primary(ui, "Run until convergence", true).clicked()
                    || widgets::key_pressed(ui, egui::Key::Space);
            }
            Live::Town(live) => {
                live.show_tools(ui, &step.tools);
                live.show_standing(ui, &step.tools);
                self.is_revealed |= self.finished.is_some();
            }
            Live::Map(live) => {
                live.show_tools(ui, &step.tools);
                self.is_revealed |= self.finished.is_some();
            }
        }
        // It waits a frame, for the controls that come with it.
        let verdict = if was_revealed { self.verdict() } else { Vec::new() };
        if self.is_revealed != was_revealed {
            ui.ctx().request_repaint();
        }
        if !verdict.is_empty() {
            Frame::new().fill(colours(ui).accent_wash).corner_radius(8).inner_margin(10.0).show(ui, |ui| {
                ui.set_width(ui.available_width());
                verdict.iter().for_each(|paragraph| drop(ui.label(paragraph)));
            });
        }
        // What has just appeared comes into sight.
        let stage = (self.visits, self.guesses[self.step].is_some(), !verdict.is_empty());
        let before = ui.data_mut(|data| {
            std::mem::replace(data.get_temp_mut_or(ui.scope_id().with("stage"), stage), stage)
        });
        if before.0 == stage.0 && ((stage.1, stage.2) > (before.1, before.2)) {
            ui.scroll_to_cursor(Some(Align::BOTTOM));
        }
    }

    /// How the prediction fared, and the step's last words.
    fn verdict(&self) -> Vec<String> {
        let step = &self.lesson.steps[self.step];
        let Some((_, run)) = self.finished.as_ref().filter(|_| self.is_revealed) else { return Vec::new() };
        let told = step.prediction.as_ref().map(|prediction| match prediction.answer(run) {
            answer if answer.choice == self.guesses[self.step] => {
                format!("As you predicted. {}", answer.found)
            }
            answer => {
                let right = answer.choice.map_or(String::new(), |choice| {
                    format!(" The answer is “{}”.", prediction.choices[choice])
                });
                format!("Not what you predicted.{right} {}", answer.found)
            }
        });
        told.into_iter().chain(step.then.iter().cloned()).collect()
    }

    fn show_foot(&mut self, ui: &mut Ui, has_next_lesson: bool) -> Option<Leave> {
        ui.spacing_mut().item_spacing.x = 5.0;
        ui.spacing_mut().button_padding.x = 7.0;
        let button = |name| Button::new(name).min_size(vec2(0.0, 36.0));
        let mut leave = ui.add(button("All lessons")).clicked().then_some(Leave::ForTheList);
        if ui.add(button("Reset")).on_hover_text("Begin this step again").clicked() {
            self.guesses[self.step] = None;
            self.go_to(self.step);
        }
        widgets::at_right(ui, |ui| {
            let is_last = self.step + 1 == self.lesson.steps.len();
            let name = if !is_last {
                "Next"
            } else if has_next_lesson {
                "Next lesson"
            } else {
                "Finish"
            };
            if ui.add(button(name).selected(true)).clicked() {
                match () {
                    () if !is_last => self.go_to(self.step + 1),
                    () => leave = Some(if has_next_lesson { Leave::ForTheNext } else { Leave::ForTheList }),
                }
            }
            if ui.add_enabled(self.step > 0, button("Back")).clicked() {
                self.go_to(self.step - 1);
            }
        });
        leave
    }

    pub fn spoken(&self) -> String {
        let (step, verdict) = (&self.lesson.steps[self.step], self.verdict());
        if !verdict.is_empty() {
            return verdict.join(" ");
        }
        let asked = step
            .prediction
            .iter()
            .map(|prediction| format!(" {} {}.", prediction.question, prediction.choices.join("; ")));
        format!(
            "Step {}: {}. {}{}",
            self.step + 1,
            step.title,
            step.paragraphs.join(" "),
            asked.collect::<String>()
        )
    }
}
