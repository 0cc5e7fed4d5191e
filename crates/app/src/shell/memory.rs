//! Edits that survive a restart. Each tab is kept as an ordinary scenario file.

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
use crate::platform::Platform;

const WINDOW: &str = "window.toml";
const THEMES: [(&str, ThemePreference); 3] =
    [("system", ThemePreference::System), ("dark", ThemePreference::Dark), ("light", ThemePreference::Light)];
/// How long the user must leave the app alone before it writes.
const QUIET: Duration = Duration::from_millis(800);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Window {
    pub tab: Tab,
    pub view: View,
    theme: String,
    zoom: f32,
}

impl Window {
    pub fn of(ctx: &Context, tab: Tab, view: View) -> Self {
        let chosen = ctx.options(|options| options.theme_preference);
        let theme = THEMES.iter().filter(|(_, theme)| *theme == chosen).map(|&(name, _)| name).collect();
        Self { tab, view, theme, zoom: ctx.zoom_factor() }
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

fn file_name<T: Table>() -> &'static str {
    if T::NAME == Settings::NAME { "wormhole.toml" } else { "schellingdale.toml" }
}

/// One that cannot be read is set aside, and the user is told.
pub fn recall<T: Table>(platform: &dyn Platform, notice: &mut Notice) -> Option<Scenario<T>> {
    let bytes = platform.recall(file_name::<T>())?;
    let set_aside = |error: Error| {
        let copy = format!("{}.damaged", file_name::<T>());
        let kept =
            platform.remember(&copy, &bytes).map_or(String::new(), |()| format!(", and kept as {copy}"));
        notice
            .warn(&error.within(format_args!("your last settings could not be read. They were reset{kept}")));
    };
    Scenario::read(&bytes).map(|(scenario, _)| scenario).map_err(set_aside).ok()
}

/// What was last written.
#[derive(Default)]
pub struct Memory {
    wormhole: Option<Scenario<Settings>>,
    schelling: Option<Scenario<SchellingTable>>,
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
        wormhole: Scenario<Settings>,
        schelling: Scenario<SchellingTable>,
        window: Window,
        notice: &mut Notice,
    ) {
        let written = update(platform, file_name::<Settings>(), &mut self.wormhole, wormhole)
            .and(update(platform, file_name::<SchellingTable>(), &mut self.schelling, schelling))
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
        self.due.take_if(|due| *due <= Instant::now()).is_some()
    }
}
