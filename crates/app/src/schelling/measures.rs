//! The researchers' measures, in a dialog: at the start, now, and under random placement.

use egui::{Button, Grid, ScrollArea, Ui};
use wanderlab_present::schelling::text;
use wanderlab_schelling::measures::{Basics, Measures};
use wanderlab_schelling::{Board, Cell, Settings};
use wanderlab_study::Job;
use wanderlab_study::schelling::figures::{self, Figure, Readings};
use wanderlab_study::schelling::random_placement;

use super::player::{PlayedTown, TownPlayer};
use crate::task::Task;
use crate::theme::bold;
use crate::widgets::{self, KeyScrolling};

#[derive(Default)]
pub struct MeasuresDialog {
    is_open: bool,
    start: MeasuresColumn,
    /// The second is for a comparison.
    towns: [MeasuresColumn; 2],
    random: MeasuresColumn,
}

/// Measures that follow a board, a little behind it.
#[derive(Default)]
struct MeasuresColumn {
    /// That of the board which was last handed to a task.
    revision: Option<u64>,
    measuring: Option<Task<Measures>>,
    measures: Option<Measures>,
}

/// What a column works out from a board.
type Measuring = fn(&Board, &Settings) -> Job<'static, Measures>;

impl MeasuresColumn {
    /// One job runs at a time, so that a town in motion does not pile them up.
    fn update(&mut self, ui: &Ui, revision: u64, board: &Board, settings: &Settings, measuring: Measuring) {
        if self.measuring.is_none() && self.revision != Some(revision) {
            self.revision = Some(revision);
            let places = board.cells().len() as u64;
            self.measuring = Some(Task::start_sized(ui.ctx(), places, measuring(board, settings)));
        }
        if let Some(measures) = Task::poll(&mut self.measuring) {
            self.measures = measures.ok();
            ui.ctx().request_repaint();
        }
    }

    fn awaits_first_measures(&self) -> bool {
        self.measuring.is_some() && self.measures.is_none()
    }

    fn text(&self, figure: &Figure, basics: Basics) -> String {
        let Some(measures) = self.measures else { return "…".to_owned() };
        let readings = Readings { basics, measures, ..Readings::default() };
        text::in_unit((figure.read)(&readings), figure.unit)
    }
}

fn as_it_stands(board: &Board, settings: &Settings) -> Job<'static, Measures> {
    let board = board.clone();
    let settings = settings.clone();
    Job::once(move |_| Ok(Measures::of(&board, &settings)))
}

impl MeasuresDialog {
    /// The button, and the dialog while it is open.
    pub fn show(&mut self, ui: &mut Ui, player: &TownPlayer) {
        let button = ui.add_enabled(player.is_ready(), Button::new("More measures"));
        if button.on_hover_text("Dissimilarity, Moran's I, clusters and others").clicked() {
            *self = Self { is_open: true, ..Self::default() };
        }
        if !self.is_open {
            return;
        }
        self.update(ui, player);
        let is_still_open = widgets::dialog(ui, "Measures of segregation", 500.0, |ui| {
            ScrollArea::both().show_with_keys(ui, |ui| self.show_contents(ui, player));
        });
        if !is_still_open {
            *self = Self::default();
        }
    }

    fn update(&mut self, ui: &Ui, player: &TownPlayer) {
        let settings = player.settings();
        let towns = player.towns();
        let Some(first) = towns.first() else { return };
        self.start.update(ui, player.start_revision(), first.run.start.board(), settings, as_it_stands);

        // Moves do not change who there is to scatter, but painting does.
        let board = first.town().board();
        let population: Vec<_> = Cell::all().map(|cell| board.holding(cell)).collect();
        let revision = egui::util::hash((player.start_revision(), population));
        self.random.update(ui, revision, board, settings, random_placement);

        for (column, played) in self.towns.iter_mut().zip(&towns) {
            column.update(ui, player.present_revision(), played.town().board(), settings, as_it_stands);
        }
    }

    fn show_contents(&self, ui: &mut Ui, player: &TownPlayer) {
        let towns = player.towns();
        if towns.is_empty() {
            return;
        }
        Grid::new("measures").striped(true).min_col_width(44.0).spacing([12.0, 4.0]).show(ui, |ui| {
            show_headings(ui, &towns);
            for measure in figures::measures(&player.settings().colours()) {
                self.show_row(ui, measure, &towns);
            }
        });
        let mut columns = self.towns.iter().chain([&self.start, &self.random]);
        if columns.any(MeasuresColumn::awaits_first_measures) {
            ui.label("Measuring…");
        }
        let block = player.settings().block();
        let note = format!(
            "Random is what chance alone would give. Point at a name for its definition. \
             Blocks are {block} × {block} places."
        );
        widgets::small(ui, note);
    }

    fn show_row(&self, ui: &mut Ui, measure: &Figure, towns: &[PlayedTown]) {
        let first = &towns[0];
        ui.label(measure.label).on_hover_text(measure.definition);
        ui.label(self.start.text(measure, Basics::of(&first.at_start().sample.figures)));
        for (column, played) in self.towns.iter().zip(towns) {
            ui.label(bold(column.text(measure, Basics::of(&played.now.sample.figures)), 15.0));
        }
        ui.weak(self.random.text(measure, first.now.chance));
        ui.end_row();
    }
}

fn show_headings(ui: &mut Ui, towns: &[PlayedTown]) {
    ui.weak("");
    ui.weak("Start");
    for played in towns {
        ui.weak(if towns.len() > 1 { played.version_name() } else { "Now".to_owned() });
    }
    ui.weak("Random");
    ui.end_row();
}
