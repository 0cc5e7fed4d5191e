//! Brings the app back after a restart as the user left it.

mod results_file;
mod stored_file;
mod window_state;
mod work_files;

use std::time::Duration;

use egui::{Context, Event, Ui};
use wanderlab_lesson::Lesson;
use wanderlab_study::schelling::SchellingTable;
use wanderlab_wormhole::Settings;
use web_time::Instant;

use self::results_file::ResultsFile;
use self::stored_file::StoredFile;
use self::window_state::WindowState;
use self::work_files::WorkFiles;
use super::notice::Notice;
use super::tabs::Tabs;
use crate::lessons::{AllProgress, LessonsTab};
use crate::platform::Platform;
use crate::schelling::SchellingTab;
use crate::widgets;
use crate::wormhole::{Photo, WormholeTab};

/// How long the user must leave the app alone before it writes. A page may be left without warning.
const WRITE_DELAY: Duration = Duration::from_millis(if cfg!(target_family = "wasm") { 0 } else { 800 });

pub struct Memory {
    wormhole: WorkFiles<Settings>,
    schelling: WorkFiles<SchellingTable>,
    results: ResultsFile,
    /// The last lesson that the user opened.
    lesson: StoredFile<String>,
    progress: StoredFile<AllProgress>,
    /// The picture on the wormhole's form.
    photo: StoredFile<String>,
    window: StoredFile<WindowState>,
    next_write: Option<Instant>,
    /// A failure to write is told only once.
    has_warned: bool,
}

/// The app as it was left.
pub struct Recalled {
    pub tabs: Tabs,
    pub decimal_commas: bool,
}

impl Default for Memory {
    fn default() -> Self {
        Self {
            wormhole: WorkFiles::new("wormhole"),
            schelling: WorkFiles::new("schellingdale"),
            results: ResultsFile::default(),
            lesson: StoredFile::new("lesson.toml"),
            progress: StoredFile::new("lesson-progress.toml"),
            photo: StoredFile::new("picture.txt"),
            window: StoredFile::new("window.toml"),
            next_write: None,
            has_warned: false,
        }
    }
}

impl Memory {
    /// This also puts the stored theme and zoom in force.
    pub fn recall(&mut self, platform: &dyn Platform, ctx: &Context, notice: &mut Notice) -> Recalled {
        let window = match self.window.read(platform) {
            Some(file) => WindowState::read(&file),
            None => {
                // This is the first start.
                notice.offer_lessons();
                WindowState::default()
            }
        };
        window.apply_theme_and_zoom(ctx);
        let mut tabs = Tabs {
            current: window.tab,
            wormhole: self.recall_wormhole(platform, notice),
            schelling: self.recall_schelling(platform, &window, notice),
            lessons: LessonsTab::recalled(
                self.recall_lesson(platform),
                window.lesson,
                self.recall_progress(platform),
            ),
        };
        self.results.recall(platform, ctx, &mut tabs.schelling, notice);
        // A link that comes with the page must find the work that it replaces.
        tabs.record_undo_steps();
        Recalled { tabs, decimal_commas: window.decimal_commas }
    }

    fn recall_wormhole(&mut self, platform: &dyn Platform, notice: &mut Notice) -> WormholeTab {
        let mut tab = WormholeTab::default();
        if let Some(work) = self.wormhole.read(platform, notice) {
            tab = WormholeTab::recalled(work);
            self.wormhole.assume_stored(tab.to_store());
        }
        tab.photo = Photo::recalled(&self.photo.read(platform).unwrap_or_default());
        self.photo.assume_stored(tab.photo.to_store().to_owned());
        tab
    }

    fn recall_schelling(
        &mut self,
        platform: &dyn Platform,
        window: &WindowState,
        notice: &mut Notice,
    ) -> SchellingTab {
        let work = self.schelling.read(platform, notice);
        let was_stored = work.is_some();
        let mut tab = SchellingTab::recalled(work.unwrap_or_default(), window.view, window.sweeps_changes());
        if was_stored {
            tab.recall_round(window.town_round);
            self.schelling.assume_stored(tab.to_store());
        }
        tab
    }

    fn recall_lesson(&mut self, platform: &dyn Platform) -> Option<Lesson> {
        let (lesson, _notes) = Lesson::read(&self.lesson.read(platform)?).ok()?;
        self.lesson.assume_stored(lesson.file.clone());
        Some(lesson)
    }

    fn recall_progress(&mut self, platform: &dyn Platform) -> AllProgress {
        let progress = AllProgress::read(&self.progress.read(platform).unwrap_or_default());
        self.progress.assume_stored(progress.clone());
        progress
    }

    /// Writes each file whose content has changed, even if another fails.
    pub fn write(
        &mut self,
        platform: &dyn Platform,
        ctx: &Context,
        tabs: &Tabs,
        decimal_commas: bool,
        notice: &mut Notice,
    ) {
        let mut outcomes = vec![
            self.wormhole.write(platform, tabs.wormhole.to_store()),
            self.schelling.write(platform, tabs.schelling.to_store()),
        ];
        if let Some(lesson) = tabs.lessons.own_lesson() {
            outcomes.push(self.lesson.write(platform, lesson.file.clone()));
        }
        outcomes.push(self.progress.write(platform, tabs.lessons.all_progress().clone()));
        outcomes.push(self.photo.write(platform, tabs.wormhole.photo.to_store().to_owned()));
        outcomes.push(self.window.write(platform, WindowState::of(ctx, tabs, decimal_commas)));
        // Last, as they take the most room and can be made again.
        outcomes.push(self.results.write(platform, &tabs.schelling));

        if let Some(error) = outcomes.into_iter().find_map(Result::err)
            && !self.has_warned
        {
            self.has_warned = true;
            notice.warn(&error.within("your edits will not survive a restart"));
        }
    }

    /// Notes that something may have changed.
    pub fn write_soon(&mut self) {
        self.next_write = Some(Instant::now() + WRITE_DELAY);
    }

    /// Whether the user has done something, and then left the app alone, or an experiment has ended.
    pub fn is_due(&mut self, ui: &Ui, tabs: &Tabs) -> bool {
        if self.results.is_behind(&tabs.schelling) {
            return true;
        }
        let is_in_stroke = widgets::is_pointer_down(ui);
        if is_in_stroke || ui.input(|input| input.events.iter().any(may_edit)) {
            self.write_soon();
        }
        let Some(next_write) = self.next_write else { return false };
        let time_left = next_write.saturating_duration_since(Instant::now());
        ui.ctx().request_repaint_after(time_left);
        let is_due = time_left.is_zero() && !is_in_stroke;
        if is_due {
            self.next_write = None;
        }
        is_due
    }
}

fn may_edit(event: &Event) -> bool {
    !matches!(event, Event::PointerMoved(_) | Event::MouseMoved(_))
}
