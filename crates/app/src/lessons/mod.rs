//! The Lessons tab: the list, and the lesson being taken.

mod clicker;
mod list;
mod open_lesson;
mod step_model;
mod step_run;
mod stored;

use egui::Ui;
use wanderlab_lesson::{BUILT_IN, Lesson, Progress, answer_key, sent_at, worksheet};
use wanderlab_study::{Error, Job, Result};

use self::list::ListChoice;
use self::open_lesson::{Exit, OpenLesson};
pub use self::stored::{AllProgress, Bookmark};
use crate::commands::{FileRequest, LessonFile};
use crate::platform::Export;
use crate::widgets;

pub struct LessonsTab {
    /// The built-in ones, and then the last that the user opened. Each stays as the user left it.
    lessons: Vec<OpenLesson>,
    /// The place in the list of the one that shows. `None` while the list does.
    shown: Option<usize>,
    all_progress: AllProgress,
    has_new_progress: bool,
    /// The lesson that was last started again, as it was until then, with its place in the list.
    before_starting_again: Option<(usize, OpenLesson)>,
}

impl LessonsTab {
    pub fn recalled(
        own_lesson: Option<Lesson>,
        bookmark: Option<Bookmark>,
        all_progress: AllProgress,
    ) -> Self {
        let built_in = BUILT_IN.iter().filter_map(|file| Lesson::read(file.as_bytes()).ok());
        let mut lessons = Vec::new();
        for (index, lesson) in built_in.map(|(lesson, _notes)| lesson).chain(own_lesson).enumerate() {
            let bookmarked = bookmark.as_ref().filter(|bookmark| bookmark.lesson == index);
            let progress = all_progress.get(index, &lesson).or(bookmarked.map(Bookmark::progress));
            lessons.push(OpenLesson::new(lesson, progress.unwrap_or_default()));
        }
        let shown = bookmark.map(|bookmark| bookmark.lesson).filter(|&index| index < lessons.len());
        let mut tab =
            Self { lessons, shown, all_progress, has_new_progress: false, before_starting_again: None };
        tab.note_progress();
        tab
    }

    pub fn bookmark(&self) -> Option<Bookmark> {
        self.shown.map(Bookmark::at)
    }

    pub fn all_progress(&self) -> &AllProgress {
        &self.all_progress
    }

    /// Whether there has been any since the last call. A run brings some when it ends, with no input.
    pub fn take_has_new_progress(&mut self) -> bool {
        std::mem::take(&mut self.has_new_progress)
    }

    fn note_progress(&mut self) {
        if let Some(index) = self.shown {
            let OpenLesson { lesson, progress, .. } = &self.lessons[index];
            self.has_new_progress |= self.all_progress.set(index, lesson, progress);
        }
    }

    /// Shows a lesson from a file or a link. Unless the list has it, it takes the place of the user's last.
    pub fn use_lesson(&mut self, lesson: Lesson, sent_step: Option<usize>) {
        let known = self.lessons.iter().position(|known| known.lesson.file == lesson.file);
        let index = known.unwrap_or_else(|| self.replace_own_lesson(lesson));
        if let Some(step) = sent_step {
            self.lessons[index].progress.follow_link_to(step);
        }
        self.shown = Some(index);
        self.note_progress();
    }

    /// Gives its place in the list.
    fn replace_own_lesson(&mut self, lesson: Lesson) -> usize {
        self.before_starting_again = None;
        self.lessons.truncate(BUILT_IN.len());
        let index = self.lessons.len();
        let progress = self.all_progress.get(index, &lesson).unwrap_or_default();
        self.lessons.push(OpenLesson::new(lesson, progress));
        index
    }

    fn start_again(&mut self, index: usize) {
        let afresh = OpenLesson::new(self.lessons[index].lesson.clone(), Progress::default());
        self.before_starting_again = Some((index, std::mem::replace(&mut self.lessons[index], afresh)));
        self.shown = Some(index);
    }

    /// Starting again can be undone until the lesson has been begun anew.
    pub fn can_undo(&self) -> bool {
        self.before_starting_again
            .as_ref()
            .is_some_and(|(index, _)| !self.lessons[*index].progress.is_begun())
    }

    pub fn undo(&mut self) {
        if self.can_undo()
            && let Some((index, earlier)) = self.before_starting_again.take()
        {
            self.lessons[index] = earlier;
            self.shown = Some(index);
            self.note_progress();
        }
    }

    /// The last lesson that the user opened from a file.
    pub fn own_lesson(&self) -> Option<&Lesson> {
        self.lessons.get(BUILT_IN.len()).map(|own| &own.lesson)
    }

    fn current(&self) -> Result<&OpenLesson> {
        self.shown.map(|index| &self.lessons[index]).ok_or_else(|| Error::input("choose a lesson first"))
    }

    /// The lesson's file, with the step that shows.
    pub fn text_for_link(&self) -> Result<String> {
        let open = self.current()?;
        Ok(sent_at(&open.lesson, open.progress.step))
    }

    pub fn lesson_file(&self) -> Result<Export> {
        let lesson = &self.current()?.lesson;
        Ok(Export::text(&lesson.file_name("lesson", "toml"), lesson.file.clone()))
    }

    pub fn export(&self, file: LessonFile) -> Result<Export> {
        let lesson = self.current()?.lesson.clone();
        Ok(match file {
            LessonFile::Worksheet => {
                Export::of(&lesson.file_name("worksheet", "html"), Job::once(move |_| worksheet(&lesson)))
            }
            LessonFile::AnswerKey => Export::of(&lesson.file_name("answer-key", "html"), answer_key(&lesson)),
        })
    }

    /// What a screen reader is told.
    pub fn spoken(&self) -> String {
        self.current().map_or_else(|_| "Lessons. Choose one.".to_owned(), OpenLesson::spoken)
    }

    pub fn show(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        let Some(index) = self.shown else { return self.show_list(ui) };
        let exit = self.lessons[index].show(ui, index + 1 < BUILT_IN.len());
        self.note_progress();
        match exit? {
            Exit::ToList => self.shown = None,
            Exit::ToNextLesson => self.shown = Some(index + 1),
        }
        None
    }

    fn show_list(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        match widgets::scrolling(ui, "lessons", |ui| list::show(ui, &self.lessons))? {
            ListChoice::Lesson(index) => self.shown = Some(index),
            ListChoice::StartAgain(index) => self.start_again(index),
            ListChoice::OpenFile => return Some(FileRequest::Open),
        }
        self.note_progress();
        None
    }
}
