//! Edits that survive a restart. Each tab is kept as an ordinary scenario file.

use std::time::Duration;

use egui::{ThemePreference, Ui};
use wanderlab_study::Error;
use wanderlab_study::scenario::Scenario;
use web_time::Instant;

use super::{Tab, Wanderlab};
use crate::schelling::View;

const SCENARIOS: [&str; 2] = ["wormhole.toml", "schellingdale.toml"];
const WINDOW: &str = "window.toml";
/// How long the user must leave the app alone before it writes.
const QUIET: Duration = Duration::from_millis(800);

#[derive(Default)]
pub struct Memory {
    scenarios: [Scenario; 2],
    window: String,
    due: Option<Instant>,
    has_failed: bool,
}

impl Wanderlab {
    fn scenarios_to_keep(&self) -> [Scenario; 2] {
        [self.wormhole.scenario_to_keep(), self.schelling.scenario_to_keep()]
    }

    fn window_to_keep(&self) -> String {
        let theme = match self.ctx.options(|options| options.theme_preference) {
            ThemePreference::Dark => "dark",
            ThemePreference::Light => "light",
            ThemePreference::System => "system",
        };
        let tab = if self.tab == Tab::Schelling { "schelling" } else { "wormhole" };
        let view = if self.schelling.view() == View::Town { "town" } else { "experiment" };
        format!(
            "tab = \"{tab}\"\nview = \"{view}\"\ntheme = \"{theme}\"\nzoom = {:?}\n",
            self.ctx.zoom_factor()
        )
    }

    pub(super) fn recall(&mut self) {
        for key in SCENARIOS {
            let Some(bytes) = self.desk.recall(key) else { continue };
            match Scenario::read(&bytes) {
                Ok((scenario, _)) => self.use_scenario(scenario),
                Err(error) => {
                    let copy = format!("{key}.damaged");
                    let kept = self
                        .desk
                        .remember(&copy, &bytes)
                        .map_or(String::new(), |()| format!(", and kept as {copy}"));
                    self.notice.warn(
                        &error.within(format_args!(
                            "your last settings could not be read. They were reset{kept}"
                        )),
                    );
                }
            }
        }
        let text = String::from_utf8(self.desk.recall(WINDOW).unwrap_or_default()).unwrap_or_default();
        let window: toml::Table = text.parse().unwrap_or_default();
        let word = |key| window.get(key).and_then(toml::Value::as_str);
        self.tab = if word("tab") == Some("schelling") { Tab::Schelling } else { Tab::Wormhole };
        self.schelling.set_view(if word("view") == Some("experiment") {
            View::Experiment
        } else {
            View::Town
        });
        match word("theme") {
            Some("dark") => self.ctx.set_theme(ThemePreference::Dark),
            Some("light") => self.ctx.set_theme(ThemePreference::Light),
            _ => {}
        }
        if let Some(zoom) =
            window.get("zoom").and_then(toml::Value::as_float).filter(|zoom| (0.5..=3.0).contains(zoom))
        {
            self.ctx.set_zoom_factor(zoom as f32);
        }
    }

    /// Writes what has changed since it was last written.
    pub fn remember(&mut self) {
        let (scenarios, window) = (self.scenarios_to_keep(), self.window_to_keep());
        let changed = SCENARIOS
            .into_iter()
            .zip(&scenarios)
            .zip(&self.memory.scenarios)
            .filter(|((_, now), kept)| now != kept);
        let mut files: Vec<_> = changed.map(|((key, scenario), _)| (key, scenario.to_string())).collect();
        files.extend((window != self.memory.window).then(|| (WINDOW, window.clone())));
        let written: Result<(), Error> =
            files.iter().try_for_each(|(key, text)| self.desk.remember(key, text.as_bytes()));
        match written {
            Ok(()) => (self.memory.scenarios, self.memory.window) = (scenarios, window),
            Err(error) if !std::mem::replace(&mut self.memory.has_failed, true) => {
                self.notice.warn(&error.within("your edits will not survive a restart"));
            }
            Err(_) => {}
        }
    }

    /// Notes that something may have changed.
    pub(super) fn remember_soon(&mut self) {
        self.memory.due = Some(Instant::now() + QUIET);
    }

    pub(super) fn remember_when_quiet(&mut self, ui: &Ui) {
        let is_edit =
            |event: &egui::Event| !matches!(event, egui::Event::PointerMoved(_) | egui::Event::MouseMoved(_));
        if ui.input(|input| input.pointer.any_down() || input.events.iter().any(is_edit)) {
            self.remember_soon();
        }
        match self.memory.due.map(|due| due.saturating_duration_since(Instant::now())) {
            Some(Duration::ZERO) => {
                self.memory.due = None;
                self.remember();
            }
            Some(wait) => ui.ctx().request_repaint_after(wait),
            None => {}
        }
    }
}
