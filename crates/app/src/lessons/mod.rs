//! The Lessons tab: the list, and the lesson being taken.

mod taking;

use egui::{Button, TextFormat, Ui, text::LayoutJob, vec2};
use serde::{Deserialize, Serialize};
use wanderlab_lesson::{BUILT_IN, Lesson, answer_key, worksheet};
use wanderlab_study::{Error, Job, Result};

use self::taking::{Leave, Taking};
use crate::commands::Wish;
use crate::platform::Export;
use crate::theme::{bold, bold_font, colours};
use crate::{stage, widgets};

const LIST_WIDTH: f32 = 680.0;

/// How far the user has come, which outlasts a restart.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// Its place in the list.
    lesson: usize,
    step: usize,
    /// Each step's prediction, counted from 1, or 0.
    guesses: Vec<usize>,
}

#[derive(Default)]
pub struct LessonsTab {
    /// The built-in ones, and then the last that the user opened.
    lessons: Vec<Lesson>,
    taking: Option<(usize, Taking)>,
}

impl LessonsTab {
    pub fn recalled(own: Option<Lesson>, bookmark: Option<Bookmark>) -> Self {
        let built_in = BUILT_IN.iter().filter_map(|file| Some(Lesson::read(file.as_bytes()).ok()?.0));
        let mut tab = Self { lessons: built_in.chain(own).collect(), taking: None };
        bookmark.into_iter().for_each(|bookmark| tab.begin(bookmark));
        tab
    }

    fn begin(&mut self, Bookmark { lesson, step, guesses }: Bookmark) {
        let guesses = guesses.into_iter().map(|guess| guess.checked_sub(1)).collect();
        self.taking = self.lessons.get(lesson).map(|own| (lesson, Taking::new(own.clone(), step, guesses)));
    }

    pub fn use_lesson(&mut self, lesson: Lesson) {
        let known = self.lessons.iter().position(|known| known.file == lesson.file);
        if known.is_none() {
            self.lessons.truncate(BUILT_IN.len());
            self.lessons.push(lesson);
        }
        self.begin(Bookmark { lesson: known.unwrap_or(self.lessons.len() - 1), ..Bookmark::default() });
    }

    pub fn own(&self) -> Option<&Lesson> {
        self.lessons.get(BUILT_IN.len())
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        let (lesson, Taking { step, guesses, .. }) = self.taking.as_ref()?;
        let guesses = guesses.iter().map(|guess| guess.map_or(0, |choice| choice + 1)).collect();
        Some(Bookmark { lesson: *lesson, step: *step, guesses })
    }

    pub fn current(&self) -> Result<&Lesson> {
        self.taking
            .as_ref()
            .map(|(_, taking)| &taking.lesson)
            .ok_or_else(|| Error::input("choose a lesson first"))
    }

    pub fn worksheet(&self) -> Result<Export> {
        let lesson = self.current()?.clone();
        Ok(Export::of("worksheet.html", Job::once(move |_| worksheet(&lesson))))
    }

    pub fn answer_key(&self) -> Result<Export> {
        Ok(Export::of("answer-key.html", answer_key(self.current()?)))
    }

    pub fn spoken(&self) -> String {
        self.taking.as_ref().map_or("Lessons. Choose one.".to_owned(), |(_, taking)| taking.spoken())
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<Wish> {
        let Some((index, taking)) = &mut self.taking else {
            return stage::scrolling(ui, "lessons", |ui| self.show_list(ui));
        };
        let next = *index + 1;
        match taking.show(ui, next < BUILT_IN.len()) {
            Some(Leave::ForTheList) => self.taking = None,
            Some(Leave::ForTheNext) => self.begin(Bookmark { lesson: next, ..Bookmark::default() }),
            None => {}
        }
        None
    }

    fn show_list(&mut self, ui: &mut Ui) -> Option<Wish> {
        let width = ui.available_width().min(LIST_WIDTH);
        let (mut chosen, mut wish) = (None, None);
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.add_space((ui.available_width() - width) / 2.0);
            ui.allocate_ui(vec2(width, 0.0), |ui| {
                widgets::card(ui, |ui| {
                    ui.label(bold("Lessons", 22.0));
                    ui.label("Each takes about ten minutes. Predict what will happen, and then try it.");
                    for (index, lesson) in self.lessons.iter().enumerate() {
                        chosen = chosen.or(show_entry(ui, index, lesson).then_some(index));
                    }
                    ui.separator();
                    ui.weak(
                        "For teachers: within a lesson, the menu saves its worksheet, its answer key and the lesson \
                         itself. That is a plain text file, which you can alter and open again.",
                    );
                    wish = ui.button("Open a lesson…").clicked().then_some(Wish::Open);
                });
            });
        });
        chosen.into_iter().for_each(|lesson| self.begin(Bookmark { lesson, ..Bookmark::default() }));
        wish
    }
}

/// Returns whether it was chosen.
fn show_entry(ui: &mut Ui, index: usize, lesson: &Lesson) -> bool {
    let number = if index < BUILT_IN.len() { format!("{}. ", index + 1) } else { "Yours: ".to_owned() };
    let mut words = LayoutJob::default();
    words.append(&(number + &lesson.title), 0.0, TextFormat::simple(bold_font(17.0), colours(ui).text));
    words.append(
        &format!("\n{}", lesson.about),
        0.0,
        TextFormat::simple(egui::FontId::proportional(15.0), colours(ui).weak),
    );
    let button = Button::new((words, egui::Atom::grow())).wrap().min_size(vec2(ui.available_width(), 64.0));
    ui.add(button).accessible_name(&lesson.title).clicked()
}
