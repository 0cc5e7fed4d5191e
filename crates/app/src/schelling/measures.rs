//! The researchers' measures, in a dialog: at the start, now, and under random placement.

use egui::{Grid, ScrollArea, Ui};
use wanderlab_study::Error;
use wanderlab_study::control::Control;
use wanderlab_study::measures::{MEASURES, Measures, of_board, under_random_placement};

use super::controls::{in_order, version};
use super::lab::Lab;
use crate::task::Task;
use crate::theme::bold;
use crate::widgets;

#[derive(Default)]
pub struct MeasuresDialog {
    is_open: bool,
    start: Columns,
    now: Columns,
    random: Columns,
}

/// Measures that follow a board, a little behind it.
#[derive(Default)]
struct Columns {
    revision: Option<u64>,
    task: Option<Task<Vec<Measures>>>,
    values: Option<Result<Vec<Measures>, Error>>,
}

impl Columns {
    /// One job runs at a time, so that a town in motion does not pile them up.
    fn follow<Job>(&mut self, ui: &Ui, revision: u64, prepare: impl FnOnce() -> Job)
    where
        Job: FnOnce(&Control) -> Result<Vec<Measures>, Error> + Send + 'static,
    {
        if self.task.is_none() && self.revision.replace(revision) != Some(revision) {
            self.task = Some(Task::in_steps(ui.ctx(), prepare(), |values| Ok(Some(std::mem::take(values)))));
        }
        if let Some(values) = Task::poll(&mut self.task) {
            self.values = Some(values);
            ui.ctx().request_repaint();
        }
    }

    fn text(&self, column: usize, measure: usize) -> String {
        let values = self.values.as_ref().and_then(|values| values.as_ref().ok()?.get(column));
        values.map_or("…".to_owned(), |values| MEASURES[measure].show(values[measure]))
    }
}

impl MeasuresDialog {
    pub fn show(&mut self, ui: &mut Ui, lab: &Lab) {
        let button = ui.add_enabled(lab.is_ready(), egui::Button::new("More measures"));
        if button.on_hover_text("Dissimilarity, Moran's I, clusters and others").clicked() {
            *self = Self { is_open: true, ..Self::default() };
        }
        if !self.is_open {
            return;
        }
        self.measure(ui, lab);
        let table = |ui: &mut Ui| ScrollArea::vertical().show(ui, |ui| self.show_table(ui, lab)).inner;
        if !widgets::dialog(ui, "Measures of segregation", 500.0, table) {
            *self = Self::default();
        }
    }

    fn measure(&mut self, ui: &Ui, lab: &Lab) {
        let start = || (lab.runs()[0].start().board().clone(), lab.settings().clone());
        self.start.follow(ui, lab.revisions[0], || {
            let (board, settings) = start();
            move |_: &Control| Ok(vec![of_board(&board, &settings)])
        });
        self.random.follow(ui, lab.revisions[0], || {
            let (board, settings) = start();
            move |control: &Control| Ok(vec![under_random_placement(&board, &settings, control)?])
        });
        self.now.follow(ui, lab.revisions[1], || {
            let boards: Vec<_> = in_order(lab).iter().map(|run| run.town().board().clone()).collect();
            let settings = lab.settings().clone();
            move |_: &Control| Ok(boards.iter().map(|board| of_board(board, &settings)).collect())
        });
    }

    fn show_table(&self, ui: &mut Ui, lab: &Lab) {
        let runs = in_order(lab);
        Grid::new("measures").striped(true).min_col_width(78.0).spacing([16.0, 4.0]).show(ui, |ui| {
            let now = runs.iter().map(|run| if runs.len() > 1 { version(run) } else { "Now" });
            for heading in ["", "Start"].into_iter().chain(now).chain(["Random placement"]) {
                ui.weak(heading);
            }
            ui.end_row();
            for (index, measure) in MEASURES.iter().enumerate() {
                ui.label(measure.label).on_hover_text(measure.definition);
                ui.label(self.start.text(0, index));
                for run in 0..runs.len() {
                    ui.label(bold(self.now.text(run, index), 15.0));
                }
                ui.weak(self.random.text(0, index));
                ui.end_row();
            }
        });
        if let Some(Err(error)) = &self.random.values {
            widgets::problem(ui, error);
        }
        let block = lab.settings().block;
        widgets::small(
            ui,
            format!("Point at a name for its definition. Blocks are {block} × {block} places."),
        );
    }
}
