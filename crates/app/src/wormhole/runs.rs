//! The table of the fleets flown so far.

use std::collections::{BTreeSet, VecDeque};

use egui::{Align, Layout, RichText, ScrollArea, Ui, vec2};
use wanderlab_present::words::{amount, percent, thousands};
use wanderlab_study::wormhole::{ExactResult, FleetResult, FleetRow};
use wanderlab_study::{Error, Result, table};
use wanderlab_wormhole::Tally;

use super::setup::Setup;
use crate::widgets;

const MOST_KEPT: usize = 10_000;
const MOST_ANALYSED: usize = 100;
/// Each column's heading, and its share of the width.
const COLUMNS: [(&str, f32); 5] =
    [("Run", 0.09), ("Ships", 0.2), ("Minutes", 0.2), ("Exploded", 0.22), ("Seed", 0.29)];

struct FleetLine {
    revision: u64,
    cells: [String; 5],
    row: FleetRow,
    has_exact: bool,
    /// Kept for the analysis, while it may need it.
    tally: Option<Tally>,
}

#[derive(Default)]
pub struct Runs(VecDeque<FleetLine>);

impl Runs {
    pub fn add(&mut self, fleet: &FleetResult, revision: u64) {
        let number = self.0.front().map_or(1, |run| run.row.run + 1);
        let (mean, exploded) =
            (fleet.mean_escape_minutes().map(|mean| mean.value), fleet.exploded_percent().value);
        let mean_text = mean.map_or("none".to_owned(), amount);
        let cells = [
            number.to_string(),
            thousands(fleet.tally.ships()),
            mean_text,
            percent(exploded),
            fleet.seed.to_string(),
        ];
        self.0.truncate(MOST_KEPT - 1);
        let older = self
            .0
            .iter_mut()
            .enumerate()
            .filter(|(age, run)| *age >= MOST_ANALYSED || run.revision != revision);
        older.for_each(|(_, run)| run.tally = None);
        self.0.push_front(FleetLine {
            revision,
            cells,
            row: fleet.row(number),
            has_exact: false,
            tally: Some(fleet.tally.clone()),
        });
    }

    /// Fills in the rows of that revision which still lack it.
    pub fn add_exact(&mut self, answer: &ExactResult, revision: u64) {
        for run in self.0.iter_mut().filter(|run| run.revision == revision && !run.has_exact) {
            run.row.set_exact(answer);
            run.has_exact = true;
        }
    }

    /// The fleets of this map, these rules and this size, oldest first. One seed gives one fleet.
    pub fn flown(&self, setup: &Setup) -> Vec<(u64, Tally)> {
        let (mut seeds, ships) = (BTreeSet::new(), setup.settings().ships);
        let alike =
            self.0.iter().rev().filter(|run| run.revision == setup.revision() && run.row.ships == ships);
        alike
            .filter_map(|run| Some((run.row.seed, run.tally.clone()?)))
            .filter(|(seed, _)| seeds.insert(*seed))
            .collect()
    }

    pub fn csv(&self) -> Result<String> {
        if self.0.is_empty() {
            return Err(Error::input("there are no figures to export yet; fly a fleet first"));
        }
        Ok(table::with_header(self.0.iter().rev().map(|run| run.row.clone())))
    }

    /// The newest run is at the top.
    pub fn show(&self, ui: &mut Ui, setup: &Setup) {
        const ROW: f32 = 20.0;
        let width = ui.available_width() - 10.0;
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        let row = |ui: &mut Ui, cells: [RichText; 5]| {
            let cells = |ui: &mut Ui| {
                for (cell, (_, share)) in cells.into_iter().zip(COLUMNS) {
                    let is_figure = cell.text().starts_with(|first: char| first.is_ascii_digit());
                    let room = if is_figure { share * width - 4.0 } else { f32::INFINITY };
                    let size = widgets::size_to_fit(cell.text(), room, 9.0..=14.0);
                    let label =
                        |ui: &mut Ui| ui.add(egui::Label::new(cell.size(size)).truncate().selectable(true));
                    widgets::boxed(ui, vec2(share * width, ROW), |ui| {
                        ui.with_layout(Layout::right_to_left(Align::Center), label)
                    });
                }
            };
            ui.allocate_ui_with_layout(vec2(width, ROW), Layout::left_to_right(Align::Center), cells).response
        };
        row(ui, COLUMNS.map(|(heading, _)| RichText::new(heading).weak()));
        if self.0.is_empty() {
            ui.add_space(8.0);
            ui.vertical_centered(|ui| widgets::small(ui, "Each fleet adds a row here."));
        }
        let area = ScrollArea::vertical().id_salt("runs").auto_shrink(false);
        area.show_rows(ui, ROW, self.0.len(), |ui, shown| {
            for run in self.0.range(shown) {
                if run.revision == setup.revision() {
                    row(ui, run.cells.clone().map(RichText::new));
                } else {
                    row(ui, run.cells.clone().map(|cell| RichText::new(cell).weak().italics()))
                        .on_hover_text("Flown before the last edit");
                }
            }
        });
    }
}
