//! What to vary and how often, as the user has typed it.

use egui::Ui;
use wanderlab_present::words::{counted, thousands};
use wanderlab_schelling::general::Settings;
use wanderlab_study::Result;
use wanderlab_study::request::Varied;
use wanderlab_study::schelling::sweep::{Axis, Plan, Variable};

use crate::widgets;

/// More come only from a scenario.
const MOST_OFFERED: usize = 2;

#[derive(Clone, PartialEq)]
struct Line {
    variable: Variable,
    /// `None` follows what is suggested for the town and the other lines.
    typed: Option<String>,
}

#[derive(Clone, PartialEq)]
pub struct PlanForm {
    lines: Vec<Line>,
    replicates: String,
}

impl Default for PlanForm {
    fn default() -> Self {
        let lines = Variable::all().take(1).map(|variable| Line { variable, typed: None }).collect();
        Self { lines, replicates: Plan::default().replicates.to_string() }
    }
}

impl PlanForm {
    pub fn of(plan: &Plan, base: &Settings) -> Self {
        let lines = plan.axes.iter().map(|axis| Line { variable: axis.variable, typed: None }).collect();
        let mut form = Self { lines, replicates: thousands(plan.replicates) };
        for (index, axis) in plan.axes.iter().enumerate() {
            if form.axis(index, base).as_ref() != Ok(axis) {
                form.lines[index].typed = Some(axis.text());
            }
        }
        form
    }

    pub fn varied(&self) -> Vec<&'static str> {
        self.lines.iter().map(|line| line.variable.name).collect()
    }

    fn values(&self, index: usize, base: &Settings) -> String {
        let line = &self.lines[index];
        line.typed.clone().unwrap_or_else(|| Plan::suggest(line.variable, base, &self.varied()))
    }

    fn axis(&self, index: usize, base: &Settings) -> Result<Axis> {
        Axis::new(self.lines[index].variable.name, &Varied::Typed(self.values(index, base)))
    }

    pub fn plan(&self, base: &Settings) -> Result<Plan> {
        let axes = (0..self.lines.len()).map(|index| self.axis(index, base)).collect::<Result<_, _>>()?;
        let mut plan = Plan { axes, ..Plan::default() };
        plan.set_replicates(&self.replicates.as_str().into()).map(|()| plan)
    }

    pub fn show_axes(&mut self, ui: &mut Ui, base: &Settings) {
        let mut index = 0;
        while index < self.lines.len() || (index == self.lines.len() && index < MOST_OFFERED) {
            ui.horizontal(|ui| {
                widgets::boxed(ui, egui::vec2(36.0, 20.0), |ui| {
                    ui.label(if index == 0 { "Vary" } else { "and" })
                });
                self.show_name(ui, index, base);
                if index < self.lines.len() {
                    self.show_values(ui, index, base);
                }
            });
            index += 1;
        }
    }

    fn show_name(&mut self, ui: &mut Ui, index: usize, base: &Settings) {
        let current = self.lines.get(index).map(|line| line.variable);
        let is_free = |variable: &Variable| {
            Some(*variable) == current || (variable.suits(base) && !self.varied().contains(&variable.name))
        };
        let names = Variable::all()
            .filter(is_free)
            .map(|variable| (Some(variable), variable.label.to_owned(), variable.help));
        let nothing =
            (None, if index == 0 { "Nothing" } else { "Nothing else" }.to_owned(), "Vary one setting fewer");
        let options: Vec<_> = names.chain([nothing]).collect();
        if let Some(name) = widgets::choice(ui, &format!("Setting {}", index + 1), current, &options, 210.0) {
            let replaced = index..self.lines.len().min(index + 1);
            self.lines.splice(replaced, name.map(|variable| Line { variable, typed: None }));
        }
    }

    fn show_values(&mut self, ui: &mut Ui, index: usize, base: &Settings) {
        ui.label("over").on_hover_text(
            "A list, like 10,20,50, or FIRST:LAST:STEP, like 10:70:5. Empty the field for the usual values",
        );
        let (name, width) =
            (format!("Values {}", index + 1), (0.4 * ui.available_width()).clamp(110.0, 240.0));
        if let Some(text) = widgets::field(ui, &name, &self.values(index, base), width) {
            self.lines[index].typed = Some(text).filter(|text| !text.trim().is_empty());
        }
        match self.axis(index, base) {
            Ok(axis) => {
                let (count, last) = (counted(axis.count(), "value"), axis.value(axis.count() - 1));
                let span = if axis.text().contains(':') {
                    format!(", from {} to {last}", axis.value(0))
                } else {
                    String::new()
                };
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                widgets::small(ui, count + &span);
            }
            Err(error) => widgets::problem(ui, &error),
        }
    }

    pub fn show_replicates(&mut self, ui: &mut Ui) {
        ui.label("Replicates").on_hover_text(Plan::REPLICATES_HELP);
        if let Some(text) = widgets::field(ui, "Replicates", &self.replicates, 64.0) {
            self.replicates = text;
        }
        if let Err(error) = Plan::default().set_replicates(&self.replicates.as_str().into()) {
            widgets::problem(ui, &error);
        }
    }
}
