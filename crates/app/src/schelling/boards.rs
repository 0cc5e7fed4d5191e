//! The two boards, with the brush and the timeline.

use egui::{Button, Slider, Ui, vec2};
use wanderlab_present::schelling::picture::of_town;
use wanderlab_present::schelling::sentences::version;
use wanderlab_present::words::thousands;
use wanderlab_schelling::general::{Cell, Colour, Place, Town};
use wanderlab_study::Value;
use wanderlab_study::schelling::Lane;

use super::brushes::Icons;
use super::inspector::{self, Inspector};
use super::player::{Goal, TownPlayer};
use crate::canvas::{Camera, Canvas, Picture};
use crate::theme::{bold, colours};
use crate::widgets::{self, GAP};

/// The height of what stands under the boards.
const FOOT: f32 = 72.0;
/// That of the buttons beside the legend.
const TOOLS_WIDTH: f32 = 250.0;

#[derive(Default)]
pub struct Boards {
    canvases: [Canvas; 2],
    camera: Camera,
    inspector: Inspector,
    /// What a stroke puts on the board, while painting.
    brush: Option<Cell>,
}

/// The boards to show: each one's title and town, and its run unless it is the start.
pub fn shown(player: &TownPlayer) -> Vec<(String, &Town, Option<Lane<'_>>)> {
    match player.towns()[..] {
        [(lane, ..)] => {
            vec![("At the start".into(), lane.start, None), ("Now".into(), lane.town, Some(lane))]
        }
        ref towns => towns.iter().map(|&(lane, ..)| (version(lane.town).0, lane.town, Some(lane))).collect(),
    }
}

impl Boards {
    pub fn show(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        if player.problem().is_some() {
            ui.disable();
        }
        let space = ui.available_size() - vec2(0.0, FOOT);
        let size = vec2((space.x - GAP) / 2.0, space.y);
        let mut painted = Vec::new();
        ui.horizontal_top(|ui| {
            for (side, board) in shown(player).into_iter().enumerate() {
                widgets::boxed(ui, size, |ui| painted.extend(self.show_board(ui, side, board, player)));
            }
        });
        if !painted.is_empty() {
            // The places come from the board itself, so none is off it.
            let _ = player.paint(&painted);
            ui.ctx().request_repaint();
        }
        ui.horizontal(|ui| show_timeline(ui, player));
        ui.horizontal(|ui| self.show_tools(ui, player));
    }

    /// Returns what the user painted on it.
    fn show_board(
        &mut self,
        ui: &mut Ui,
        side: usize,
        (title, town, run): (String, &Town, Option<Lane>),
        player: &TownPlayer,
    ) -> Vec<(Place, Cell)> {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.vertical_centered(|ui| ui.label(bold(&title, 16.0)));
        let ([rows, columns], revision) = (
            town.settings().shape(),
            egui::util::hash((&title, player.revisions[usize::from(run.is_some())])),
        );
        let (name, palette) = (format!("Board: {title}"), colours(ui).board);
        let subject = Picture { name: &name, rows, columns, revision };
        let shown = self.canvases[side]
            .show(ui, ui.available_size(), &mut self.camera, subject, |view| of_town(town, view, &palette));
        if let Some(round) = run.and_then(|run| run.last_round) {
            inspector::mark_round(&shown, &round, colours(ui));
        }
        // The past cannot be painted.
        let brush = self.brush.filter(|_| run.is_some() || player.round() == 0);
        shown.pan(&mut self.camera, brush.is_some());
        let Some(cell) = brush else {
            self.inspector.show(&shown, town, revision, player.goal() == Goal::Rest, colours(ui));
            return Vec::new();
        };
        shown.response.clone().on_hover_cursor(egui::CursorIcon::Crosshair);
        let places = shown.stroked_cells().into_iter().map(|(row, column)| Place::new(row, column));
        // A stroke is the same on both towns, whichever of them already has that colour there.
        let towns = player.towns();
        let differs =
            |&place: &Place| towns.iter().any(|(lane, ..)| lane.town.board().get(place) != Some(cell));
        places.filter(differs).map(|place| (place, cell)).collect()
    }

    fn show_tools(&mut self, ui: &mut Ui, player: &TownPlayer) {
        ui.spacing_mut().item_spacing.x = 5.0;
        let icons = player.timeline().map(|timeline| Icons {
            town: timeline.chosen().town,
            cell_pixels: self.canvases[1].cell_pixels(),
        });
        widgets::boxed(ui, vec2((ui.available_width() - TOOLS_WIDTH).max(0.0), 28.0), |ui| {
            ui.horizontal(|ui| match (icons, &mut self.brush) {
                (Some(icons), Some(brush)) => icons.show_brushes(ui, brush),
                (icons, _) => icons.iter().for_each(|icons| icons.show_legend(ui)),
            })
        });
        widgets::at_right(ui, |ui| {
            self.camera.show_buttons(ui);
            let help = if player.round() == 0 {
                "Draw the starting board, or a river through it"
            } else {
                "Add or remove inhabitants in mid-run"
            };
            if ui
                .add(Button::new("Paint by hand").selected(self.brush.is_some()))
                .on_hover_text(help)
                .clicked()
            {
                self.brush = self.brush.is_none().then_some(Cell::Home(Colour::Red));
            }
        });
    }
}

fn show_timeline(ui: &mut Ui, player: &mut TownPlayer) {
    let Some(timeline) = player.timeline() else { return };
    let furthest = timeline.furthest();
    let mut round = if let Goal::Round(round) = player.goal() { round } else { player.round() };
    let has_changes = !player.settings().changes.is_empty();
    ui.label("Round");
    let can_seek = furthest > 0 && player.is_ready();
    ui.spacing_mut().slider_width = ui.available_width() - if has_changes { 276.0 } else { 120.0 };
    let slider = Slider::new(&mut round, 0..=furthest.max(1));
    let slider = ui.add_enabled_ui(can_seek, |ui| widgets::slider(ui, "Timeline", slider)).inner;
    let rail = slider.rect.shrink2(vec2(slider.rect.height() / 2.5, 0.0));
    for due in timeline.change_rounds().into_iter().filter(|&due| due != round) {
        let x = egui::lerp(rail.x_range(), due as f32 / furthest.max(1) as f32);
        ui.painter().vline(x, rail.y_range().shrink(5.0), (2.0, colours(ui).gold));
    }
    let slid = slider.on_hover_text("Drag to rewind, or to go forward again").changed().then_some(round);
    let typed = ui
        .add_enabled_ui(player.is_ready(), |ui| widgets::field(ui, "Go to round", &thousands(round), 104.0))
        .inner
        .and_then(|text| Value::from(&*text).count().ok());
    let help = "Start again with the rules shown now, and without the changes in mid-run";
    if has_changes && ui.button("Drop the changes").on_hover_text(help).clicked() {
        player.drop_changes();
    } else if let Some(round) = slid.or(typed) {
        player.seek(round);
        ui.ctx().request_repaint();
    }
}
