//! The stored form of all that is not a model's work: where the user was, and their preferences.

use std::fmt;
use std::ops::RangeInclusive;

use egui::{Context, ThemePreference};
use serde::{Deserialize, Serialize};

use crate::commands::{Tab, View};
use crate::lessons::Bookmark;
use crate::shell::tabs::Tabs;

/// A stored zoom outside these is ignored.
const USABLE_ZOOMS: RangeInclusive<f32> = 0.5..=3.0;

/// The fields' names are the keys of the stored file.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct WindowState {
    pub tab: Tab,
    pub view: View,
    pub town_round: u64,
    theme: String,
    zoom: f32,
    pub decimal_commas: bool,
    sweeps_changes: Option<bool>,
    pub lesson: Option<Bookmark>,
}

impl WindowState {
    pub fn of(ctx: &Context, tabs: &Tabs, decimal_commas: bool) -> Self {
        let theme = match ctx.options(|options| options.theme_preference) {
            ThemePreference::System => "system",
            ThemePreference::Dark => "dark",
            ThemePreference::Light => "light",
        };
        Self {
            tab: tabs.current,
            view: tabs.schelling.view(),
            town_round: tabs.schelling.round_to_store(),
            theme: theme.to_owned(),
            zoom: ctx.zoom_factor(),
            decimal_commas,
            sweeps_changes: Some(tabs.schelling.sweeps_changes()),
            lesson: tabs.lessons.bookmark(),
        }
    }

    /// A damaged file gives the defaults.
    pub fn read(file: &[u8]) -> Self {
        toml::from_slice(file).unwrap_or_default()
    }

    pub fn apply_theme_and_zoom(&self, ctx: &Context) {
        match self.theme.as_str() {
            "dark" => ctx.set_theme(ThemePreference::Dark),
            "light" => ctx.set_theme(ThemePreference::Light),
            _ => {}
        }
        if USABLE_ZOOMS.contains(&self.zoom) {
            ctx.set_zoom_factor(self.zoom);
        }
    }

    /// Whether an experiment makes the town's changes in mid-run. Files from 0.1.0 do not say.
    pub fn sweeps_changes(&self) -> bool {
        self.sweeps_changes.unwrap_or(self.view == View::Experiment)
    }
}

impl fmt::Display for WindowState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&toml::to_string(self).map_err(|_| fmt::Error)?)
    }
}
