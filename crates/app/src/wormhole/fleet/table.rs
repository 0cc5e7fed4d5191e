//! The fleets flown so far, on the screen. The newest is at the top.

use egui::{Align, Label, Layout, Response, RichText, ScrollArea, Ui, vec2};
use wanderlab_present::words::{amount, percent, thousands};
use wanderlab_present::wormhole::rules;
use wanderlab_study::wormhole::{Course, FleetLog, LoggedFleet};

use crate::widgets::{self, KeyScrolling};

const ROW_HEIGHT: f32 = 20.0;
const FONT_SIZE: f32 = 14.0;
const SCROLL_BAR_WIDTH: f32 = 10.0;

struct FleetColumn {
    heading: &'static str,
    /// Of the table's width, when that has only the usual columns.
    share: f32,
    text: fn(&LoggedFleet) -> String,
}

const RUN: FleetColumn = FleetColumn { heading: "Run", share: 0.09, text: |fleet| fleet.number.to_string() };
const SHIPS: FleetColumn = FleetColumn { heading: "Ships", share: 0.2, text: |fleet| thousands(fleet.ships) };
const MINUTES: FleetColumn = FleetColumn {
    heading: "Minutes",
    share: 0.2,
    text: |fleet| fleet.mean_escape_minutes.map_or("none".to_owned(), amount),
};
const EXPLODED: FleetColumn =
    FleetColumn { heading: "Exploded", share: 0.22, text: |fleet| percent(fleet.exploded_percent) };
const TIMED_OUT: FleetColumn = FleetColumn {
    heading: "Timed out",
    share: 0.24,
    text: |fleet| fleet.timed_out_percent.map_or("no limit".to_owned(), percent),
};
const SEED: FleetColumn = FleetColumn { heading: "Seed", share: 0.29, text: |fleet| fleet.seed.to_string() };

/// Fleets on another course than this one are greyed.
pub fn show(ui: &mut Ui, log: &FleetLog, course: &Course) {
    let width = ui.available_width() - SCROLL_BAR_WIDTH;
    let fleets = log.newest_first();
    let columns: &[FleetColumn] = if log.has_limits() {
        &[RUN, SHIPS, MINUTES, EXPLODED, TIMED_OUT, SEED]
    } else {
        &[RUN, SHIPS, MINUTES, EXPLODED, SEED]
    };
    ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
    let layout = TableLayout::new(columns, width);
    layout.with_type_for_headings().show_row(ui, |column| RichText::new(column.heading).weak());
    if fleets.is_empty() {
        ui.add_space(8.0);
        ui.vertical_centered(|ui| widgets::small(ui, "Each fleet adds a row here."));
    }
    let area = ScrollArea::vertical().id_salt("runs").auto_shrink(false);
    area.show_rows_with_keys(ui, ROW_HEIGHT, fleets.len(), |ui, in_sight| {
        for fleet in fleets.range(in_sight) {
            let text = |column: &FleetColumn| RichText::new((column.text)(fleet));
            if fleet.course == *course {
                layout.show_row(ui, text);
            } else {
                let row = layout.show_row(ui, |column| text(column).weak().italics());
                row.on_hover_ui(|ui| describe_other(ui, &fleet.course, course));
            }
        }
    });
}

fn describe_other(ui: &mut Ui, flown: &Course, shown: &Course) {
    let is_same_map = flown.settings().map == shown.settings().map;
    ui.label(if is_same_map { "Flown on this map, under other rules." } else { "Flown on another map." });
    ui.label(rules::unusual(flown.settings()).unwrap_or("The rules were the assignment's.".to_owned()));
}

#[derive(Clone, Copy)]
struct TableLayout<'a> {
    columns: &'a [FleetColumn],
    width: f32,
    all_shares: f32,
    font_size: f32,
}

impl<'a> TableLayout<'a> {
    fn new(columns: &'a [FleetColumn], width: f32) -> Self {
        let all_shares = columns.iter().map(|column| column.share).sum();
        // A further column makes the others narrower, and their text smaller.
        Self { columns, width, all_shares, font_size: f32::round(FONT_SIZE / all_shares) }
    }

    /// They are all of one size, at which none runs into the next.
    fn with_type_for_headings(self) -> Self {
        let sizes = self.columns.iter().map(|column| self.size_to_fit(column.heading, column));
        Self { font_size: sizes.fold(self.font_size, f32::min), ..self }
    }

    fn width_of(self, column: &FleetColumn) -> f32 {
        self.width * column.share / self.all_shares
    }

    fn size_to_fit(self, text: &str, column: &FleetColumn) -> f32 {
        widgets::size_to_fit(text, self.width_of(column) - 4.0, 9.0..=self.font_size)
    }

    /// A text shrinks to fit, since a number must be seen whole.
    fn show_row(self, ui: &mut Ui, text_in: impl Fn(&FleetColumn) -> RichText) -> Response {
        let layout = Layout::left_to_right(Align::Center);
        let row = ui.allocate_ui_with_layout(vec2(self.width, ROW_HEIGHT), layout, |ui| {
            for column in self.columns {
                let text = text_in(column);
                let size = self.size_to_fit(text.text(), column);
                let label = Label::new(text.size(size)).truncate().selectable(true);
                let cell = vec2(self.width_of(column), ROW_HEIGHT);
                widgets::boxed(ui, cell, |ui| widgets::at_right(ui, |ui| ui.add(label)));
            }
        });
        row.response
    }
}
