//! The results as a picture: its panels, its legend, and the point under the pointer.

use egui::{ScrollArea, Ui, vec2};
use wanderlab_present::schelling::sweep_charts::Plot;
use wanderlab_present::schelling::text;
use wanderlab_present::words::listed;
use wanderlab_study::Value;
use wanderlab_study::schelling::figures::{ROUNDS, SAME_PERCENT};
use wanderlab_study::schelling::sweep::{Collected, Form, Overview, Panel, Pick, Statistic, Sweep};

use crate::plot;
use crate::theme::bold;
use crate::widgets::{self, GAP};

pub struct Panels {
    statistic: Statistic,
    is_over_time: bool,
    /// The replicate that a click opens, counted from 0. `None` is one with the commonest outcome.
    replicate: Option<u32>,
}

impl Default for Panels {
    fn default() -> Self {
        Self { statistic: Statistic::Mean(&SAME_PERCENT), is_over_time: false, replicate: None }
    }
}

impl Panels {
    /// What is chosen, over time if that is asked for and can be had.
    pub fn plotted(&self, sweep: &Sweep) -> Statistic {
        self.over_time(sweep).filter(|_| self.is_over_time).unwrap_or(self.statistic)
    }

    fn over_time(&self, sweep: &Sweep) -> Option<Statistic> {
        let has_courses = sweep.plan().every.is_some() && sweep.points() <= Overview::MAX_DETAILED;
        match self.statistic {
            Statistic::Mean(figure) if has_courses && *figure != ROUNDS => Some(Statistic::OverTime(figure)),
            _ => None,
        }
    }

    /// Gives the run that the user clicked.
    pub fn show(&mut self, ui: &mut Ui, results: &Collected) -> Option<(Pick, String)> {
        ui.horizontal_wrapped(|ui| self.show_choices(ui, &results.overview.sweep));
        let plot = Plot::new(&results.overview, self.plotted(&results.overview.sweep));
        let (panels, first) = (&plot.panels, plot.panels.first()?);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            plot::show_legend(ui, &plot.chart(first));
        });
        widgets::small(ui, plot.caption());
        let (space, columns) =
            (ui.available_size(), panels.len().min(if widgets::is_narrow(ui) { 1 } else { 2 }));
        let rows = panels.len().div_ceil(columns);
        let height = if rows > 1 { (space.y / 2.0 - GAP).max(190.0) } else { space.y };
        let size = vec2((space.x + GAP) / columns as f32 - GAP, height);
        let mut picked = None;
        ScrollArea::vertical().id_salt("panels").show_rows(ui, height, rows, |ui, visible| {
            for row in panels.chunks(columns).take(visible.end).skip(visible.start) {
                ui.horizontal_top(|ui| {
                    for panel in row {
                        let pick = widgets::boxed(ui, size, |ui| self.show_panel(ui, &plot, panel, results));
                        picked = picked.take().or(pick);
                    }
                });
            }
        });
        picked.map(|pick| {
            let values = listed(&results.overview.sweep.labels(pick.point), "and").to_lowercase();
            let place = if values.is_empty() { values } else { format!(" at {values}") };
            let title = format!("Replicate {}{place} ({})", pick.replicate + 1, pick.outcome.name());
            (pick, title)
        })
    }

    fn show_choices(&mut self, ui: &mut Ui, sweep: &Sweep) {
        let replicates = sweep.plan().replicates;
        if Statistic::all(sweep.colours()).all(|statistic| statistic != self.statistic) {
            self.statistic = Self::default().statistic;
        }
        ui.label("Show");
        let options: Vec<_> = Statistic::all(sweep.colours())
            .map(|statistic| (statistic, text::title(statistic), text::about(statistic).1))
            .collect();
        self.statistic =
            widgets::choice(ui, "Reading", self.statistic, &options, 210.0).unwrap_or(self.statistic);
        if self.over_time(sweep).is_some() {
            ui.checkbox(&mut self.is_over_time, "Over time");
        }
        if widgets::is_narrow(ui) {
            ui.end_row();
        }
        widgets::at_right(ui, |ui| {
            self.replicate.take_if(|replicate| *replicate >= replicates);
            let shown = self.replicate.map_or("typical".to_owned(), |replicate| (replicate + 1).to_string());
            if let Some(text) = widgets::field(ui, "Replicate to open", &shown, 70.0) {
                let number = Value::from(&*text).count::<u32>().ok();
                self.replicate = number.map(|number| number.clamp(1, replicates) - 1);
            }
            ui.label(if ui.available_width() > 180.0 { "A click opens replicate" } else { "Replicate" }).on_hover_text(format!(
                "A number from 1 to {replicates}. Empty the field for a typical one, which had the point's commonest outcome"
            ));
        });
    }

    fn show_panel(&self, ui: &mut Ui, plot: &Plot, panel: &Panel, results: &Collected) -> Option<Pick> {
        ui.spacing_mut().item_spacing.y = 2.0;
        let chart = plot.chart(panel);
        let [x_title, y_title] = &chart.axes;
        let up = if y_title.is_empty() { text::title(plot.statistic) } else { y_title.clone() };
        ui.label(bold(if panel.title.is_empty() { up } else { format!("{up}  ({})", panel.title) }, 14.0));
        let kind = if panel.form == Form::Diagram { "Phase diagram" } else { "Curves" };
        let name = format!(
            "{kind} {}{}",
            panel.title,
            if panel.form == Form::Scatter { x_title.as_str() } else { "" }
        );
        let size = ui.available_size() - vec2(0.0, 22.0);
        let pointed = widgets::boxed(ui, size, |ui| plot::show(ui, name.trim(), &chart));
        ui.vertical_centered(|ui| ui.label(bold(x_title, 14.0)));

        let pointed = pointed?;
        let point = pointed.number;
        let (summary, pick) =
            (results.overview.points.get(point as usize), results.pick(point, self.replicate));
        pointed.tip(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.label(bold(results.overview.sweep.labels(point).join("\n"), 15.0));
            let Some(summary) = summary else { return drop(ui.weak("Not run yet")) };
            if self.statistic != Statistic::Outcomes {
                let (label, ..) = text::about(self.statistic);
                ui.label(format!("{label}: {}", text::describe(self.statistic, summary)));
            }
            ui.label(text::describe(Statistic::Outcomes, summary));
            ui.weak(if pick.is_some() {
                "Click, or press Enter, to watch a run"
            } else {
                "That replicate has not run yet"
            });
        });
        pick.filter(|_| pointed.is_opened)
    }
}
