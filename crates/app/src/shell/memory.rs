//! Edits that survive a restart. Each tab is kept as an ordinary scenario file, and so is work that was
//! replaced whole.

use std::fmt;
use std::time::Duration;

use egui::{Context, ThemePreference, Ui};
use serde::{Deserialize, Serialize};
use wanderlab_study::scenario::{Scenario, Table};
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::{Error, Result};
use wanderlab_wormhole::Settings;
use web_time::Instant;

use super::notice::Notice;
use crate::commands::{Tab, View};
use crate::lessons::Bookmark;
use crate::platform::Platform;
use crate::undo::MOST_LANDMARKS;

const WINDOW: &str = "window.toml";
/// The last lesson that the user opened.
pub const LESSON: &str = "lesson.toml";
/// The picture on the wormhole's form.
pub const PHOTO: &str = "picture.txt";
const THEMES: [(&str, ThemePreference); 3] =
    [("system", ThemePreference::System), ("dark", ThemePreference::Dark), ("light", ThemePreference::Light)];
/// How long the user must leave the app alone before it writes. A page may be left without warning.
const QUIET: Duration = Duration::from_millis(if cfg!(target_family = "wasm") { 0 } else { 800 });

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Window {
    pub tab: Tab,
    pub view: View,
    theme: String,
    zoom: f32,
    pub decimal_commas: bool,
    /// Whether an experiment makes the town's changes in mid-run.
    pub sweeps_changes: Option<bool>,
    pub lesson: Option<Bookmark>,
}

impl Window {
    pub fn of(ctx: &Context, tab: Tab, view: View) -> Self {
        let chosen = ctx.options(|options| options.theme_preference);
        let theme = THEMES.iter().filter(|(_, theme)| *theme == chosen).map(|&(name, _)| name).collect();
        Self { tab, view, theme, zoom: ctx.zoom_factor(), ..Self::default() }
    }

    pub fn is_first_start(platform: &dyn Platform) -> bool {
        platform.recall(WINDOW).is_none()
    }

    /// Also puts its theme and its zoom in force.
    pub fn recall(platform: &dyn Platform, ctx: &Context) -> Self {
        let window: Self = toml::from_slice(&platform.recall(WINDOW).unwrap_or_default()).unwrap_or_default();
        THEMES[1..]
            .iter()
            .filter(|(name, _)| *name == window.theme)
            .for_each(|&(_, theme)| ctx.set_theme(theme));
        if (0.5..=3.0).contains(&window.zoom) {
            ctx.set_zoom_factor(window.zoom);
        }
        window
    }
}

impl fmt::Display for Window {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}

/// A tab's work, and the landmarks before it, the oldest first.
pub type Stored<T> = (Scenario<T>, Vec<Scenario<T>>);

/// The files of one tab, as this app last read or wrote them. It writes only what it has changed itself.
#[derive(Default)]
pub struct TabFiles<T> {
    now: Option<Scenario<T>>,
    earlier: Vec<Scenario<T>>,
}

impl<T: Table + PartialEq> TabFiles<T> {
    fn name(earlier: Option<usize>) -> String {
        let tab = if T::NAME == Settings::NAME { "wormhole" } else { "schellingdale" };
        format!("{tab}{}.toml", earlier.map_or(String::new(), |index| format!("-earlier-{}", index + 1)))
    }

    /// A file that cannot be read is set aside, and the user is told.
    pub fn recall(platform: &dyn Platform, notice: &mut Notice) -> Option<Stored<T>> {
        let name = Self::name(None);
        let bytes = platform.recall(&name)?;
        let set_aside = |error: Error| {
            let copy = format!("{name}.damaged");
            let kept =
                platform.remember(&copy, &bytes).map_or(String::new(), |()| format!(", and kept as {copy}"));
            notice.warn(
                &error.within(format_args!("your last settings could not be read. They were reset{kept}")),
            );
        };
        let (now, _) = Scenario::read(&bytes).map_err(set_aside).ok()?;
        let earlier = |index| Some(Scenario::read(&platform.recall(&Self::name(Some(index)))?).ok()?.0);
        Some((now, (0..MOST_LANDMARKS).map_while(earlier).collect()))
    }

    pub fn holding((now, earlier): Stored<T>) -> Self {
        Self { now: Some(now), earlier }
    }

    /// The landmarks go first, so that no work is ever in neither file.
    fn write(&mut self, platform: &dyn Platform, (now, earlier): Stored<T>) -> Result<()> {
        let changed = (0..MOST_LANDMARKS).filter(|&index| earlier.get(index) != self.earlier.get(index));
        for index in changed {
            let text = earlier.get(index).map_or(String::new(), Scenario::to_string);
            platform.remember(&Self::name(Some(index)), text.as_bytes())?;
        }
        self.earlier = earlier;
        update(platform, &Self::name(None), &mut self.now, now)
    }
}

#[derive(Default)]
pub struct Memory {
    pub wormhole: TabFiles<Settings>,
    pub schelling: TabFiles<SchellingTable>,
    pub lesson: Option<String>,
    pub photo: Option<String>,
    window: Option<Window>,
    due: Option<Instant>,
    has_failed: bool,
}

fn update<T: PartialEq + ToString>(
    platform: &dyn Platform,
    key: &str,
    kept: &mut Option<T>,
    now: T,
) -> Result<()> {
    if kept.as_ref() != Some(&now) {
        platform.remember(key, now.to_string().as_bytes())?;
        *kept = Some(now);
    }
    Ok(())
}

impl Memory {
    pub fn write(
        &mut self,
        platform: &dyn Platform,
        (wormhole, schelling): (Stored<Settings>, Stored<SchellingTable>),
        lesson: Option<String>,
        photo: &str,
        window: Window,
        notice: &mut Notice,
    ) {
        let written = (self.wormhole.write(platform, wormhole))
            .and(self.schelling.write(platform, schelling))
            .and(lesson.map_or(Ok(()), |lesson| update(platform, LESSON, &mut self.lesson, lesson)))
            .and(update(platform, PHOTO, &mut self.photo, photo.to_owned()))
            .and(update(platform, WINDOW, &mut self.window, window));
        if let Err(error) = written
            && !std::mem::replace(&mut self.has_failed, true)
        {
            notice.warn(&error.within("your edits will not survive a restart"));
        }
    }

    /// Notes that something may have changed.
    pub fn write_soon(&mut self) {
        self.due = Some(Instant::now() + QUIET);
    }

    /// Whether the user has done something, and then left the app alone.
    pub fn is_due(&mut self, ui: &Ui) -> bool {
        let is_edit =
            |event: &egui::Event| !matches!(event, egui::Event::PointerMoved(_) | egui::Event::MouseMoved(_));
        if ui.input(|input| input.pointer.any_down() || input.events.iter().any(is_edit)) {
            self.write_soon();
        }
        self.due.inspect(|due| ui.ctx().request_repaint_after(due.saturating_duration_since(Instant::now())));
        let is_in_stroke = ui.input(|input| input.pointer.any_down());
        self.due.take_if(|due| *due <= Instant::now() && !is_in_stroke).is_some()
    }
}
