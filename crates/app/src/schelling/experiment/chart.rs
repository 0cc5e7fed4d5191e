//! The results as a picture: its panels, its legend, and the point under the pointer.

use egui::{Color32, ScrollArea, Sense, Ui, vec2};
use wanderlab_study::sweep::{Panel, Reading};
use wanderlab_study::typed;

use super::results::{Pick, Results};
use super::{curves, diagram, ink};
use crate::theme::bold;
use crate::widgets::{self, GAP};
use wanderlab_study::schelling::labels::{self, label};

const TYPICAL: &str = "typical";

pub struct Chart {
    pub reading: Reading,
    /// The replicate that a click opens, counted from 0. `None` is one with the commonest outcome.
    replicate: Option<u32>,
}

impl Default for Chart {
    fn default() -> Self {
        Self { reading: Reading::SAME_PERCENT, replicate: None }
    }
}

impl Chart {
    /// Gives the run that the user clicked.
    pub fn show(&mut self, ui: &mut Ui, results: &Results) -> Option<Pick> {
        ui.horizontal(|ui| self.show_choices(ui, results.overview.sweep.plan().replicates));
        let (panels, extent) = (results.overview.panels(), results.overview.extent(self.reading));
        let first = panels.first()?;
        ui.horizontal_wrapped(|ui| self.show_legend(ui, first, extent));
        let (space, columns) = (ui.available_size(), panels.len().min(2));
        let rows = panels.len().div_ceil(columns);
        let height = if rows > 1 { (space.y / 2.0 - GAP).max(190.0) } else { space.y };
        let size = vec2((space.x + GAP) / columns as f32 - GAP, height);
        let mut picked = None;
        ScrollArea::vertical().id_salt("panels").show_rows(ui, height, rows, |ui, visible| {
            for row in panels.chunks(columns).take(visible.end).skip(visible.start) {
                ui.horizontal_top(|ui| {
                    for panel in row {
                        let pick = widgets::boxed(ui, size, |ui| self.show_panel(ui, panel, extent, results));
                        picked = picked.take().or(pick);
                    }
                });
            }
        });
        picked
    }

    fn show_choices(&mut self, ui: &mut Ui, replicates: u32) {
        ui.label("Show");
        let options: Vec<_> =
            Reading::all().map(|reading| (reading, reading.title(), reading.measure().definition)).collect();
        self.reading = widgets::choice(ui, "Reading", self.reading, &options, 210.0).unwrap_or(self.reading);
        widgets::at_right(ui, |ui| {
            self.replicate.take_if(|replicate| *replicate >= replicates);
            let name = |replicate: u32| (replicate + 1).to_string();
            if let Some(text) = widgets::field(
                ui,
                "Replicate to open",
                &self.replicate.map_or(TYPICAL.to_owned(), name),
                70.0,
            ) {
                let number = typed::count::<u32>(&text).ok();
                self.replicate = number.map(|number| number.clamp(1, replicates) - 1);
            }
            ui.label(if ui.available_width() > 180.0 { "A click opens replicate" } else { "Replicate" }).on_hover_text(format!(
                "A number from 1 to {replicates}. Empty the field for a typical one, which had the point's commonest outcome"
            ));
        });
    }

    fn show_legend(&self, ui: &mut Ui, panel: &Panel, extent: [f64; 2]) {
        ui.spacing_mut().item_spacing.x = 5.0;
        let (y_name, ys) = &panel.axes[1];
        let (title, key): (String, Vec<(String, Color32)>) = match panel.is_curves(self.reading) {
            true if y_name.is_empty() => (String::new(), Vec::new()),
            true => (
                label(y_name).to_owned(),
                ys.iter()
                    .cloned()
                    .zip((0..ys.len()).map(|y| curves::curve_ink(y, ui.visuals().dark_mode)))
                    .collect(),
            ),
            false => (
                self.reading.title(),
                self.reading.key(extent).into_iter().map(|(name, rgb)| (name, ink(rgb))).collect(),
            ),
        };
        if !key.is_empty() {
            widgets::small(ui, title + ":");
        }
        for (name, colour) in key {
            let (swatch, _) = ui.allocate_exact_size(vec2(16.0, 16.0), Sense::hover());
            ui.painter().rect_filled(swatch, 3, colour);
            ui.label(name);
            ui.add_space(8.0);
        }
        if panel.is_curves(self.reading) {
            widgets::small(ui, "Each dot sums up how a point's runs ended, with its 95% interval.");
        }
    }

    fn show_panel(&self, ui: &mut Ui, panel: &Panel, extent: [f64; 2], results: &Results) -> Option<Pick> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let (is_curves, [x_title, y_title]) =
            (panel.is_curves(self.reading), [0, 1].map(|axis| label(panel.axes[axis].0)));
        let up = if is_curves || y_title.is_empty() { self.reading.title() } else { y_title.to_owned() };
        ui.label(bold(if panel.title.is_empty() { up } else { format!("{up}  ({})", panel.title) }, 14.0));
        let draw = if is_curves { curves::show } else { diagram::show };
        let size = ui.available_size() - vec2(0.0, 22.0);
        let (response, hovered) = widgets::boxed(ui, size, |ui| draw(ui, panel, self.reading, extent));
        ui.vertical_centered(|ui| ui.label(bold(x_title, 14.0)));

        let point = hovered?;
        let (summary, pick) =
            (results.overview.points.get(point as usize), results.pick(point, self.replicate));
        let is_clicked = response.clicked();
        response.on_hover_ui_at_pointer(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.label(bold(labels::of_point(&results.overview.sweep, point).join("\n"), 15.0));
            let Some(summary) = summary else { return drop(ui.weak("Not run yet")) };
            if self.reading != Reading::Outcome {
                ui.label(format!("{}: {}", self.reading.measure().label, self.reading.describe(summary)));
            }
            ui.label(Reading::Outcome.describe(summary));
            ui.weak(if pick.is_some() { "Click to watch a run" } else { "That replicate has not run yet" });
        });
        pick.filter(|_| is_clicked)
    }
}
