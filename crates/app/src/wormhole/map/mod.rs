//! The card with the picture of the wormhole, on which the map is also edited.

mod edits;
mod examples;
mod heat_map;
mod keys;
mod legend;
mod paste_dialog;
mod picture;
mod piece;
mod tools;

use egui::{Button, Label, RichText, Ui, vec2};
use wanderlab_present::wormhole::picture::Ships;
use wanderlab_wormhole::Map;

use self::examples::Surprise;
use self::heat_map::HeatMap;
pub use self::legend::show_symbols;
use self::picture::MapPicture;
use self::tools::MapTools;
use super::setup::Setup;
use crate::canvas::{Camera, Dragging};
use crate::commands::FileRequest;
use crate::task::PROGRESS_INTERVAL;
use crate::widgets;

/// The footer keeps its height, so that a message does not move the map under the brush.
const FOOTER_HEIGHT: f32 = 76.0;
const FOOTER_HEIGHT_WITH_HEAT_MAP: f32 = 106.0;
const WIDTH_FOR_HEADING: f32 = 370.0;

#[derive(Default)]
pub struct MapCard {
    /// Whether the user has just asked for the map from before an example.
    pub wants_last_map: bool,
    pub heat_map: HeatMap,
    picture: MapPicture,
    tools: MapTools,
    shows_tools: bool,
    surprise: Surprise,
}

impl MapCard {
    pub fn set_chances_hidden(&mut self, are_hidden: bool) {
        self.picture.hides_chances = are_hidden;
    }

    /// Brings the tools out for a map that still needs a start.
    pub fn offer_tools_if_unfinished(&mut self, map: &Map) {
        if map.start().is_err() {
            self.shows_tools = true;
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        setup: &mut Setup,
        ships: Ships,
        can_undo: bool,
    ) -> Option<FileRequest> {
        let request = self.show_header(ui, setup, can_undo);
        let footer_height = if self.heat_map.is_on() { FOOTER_HEIGHT_WITH_HEAT_MAP } else { FOOTER_HEIGHT };
        let size = ui.available_size() - vec2(0.0, footer_height);
        widgets::boxed(ui, size, |ui| self.show_picture(ui, setup, ships, Dragging::Allowed));
        self.show_footer(ui, setup);
        request
    }

    pub fn show_header(&mut self, ui: &mut Ui, setup: &mut Setup, can_undo: bool) -> Option<FileRequest> {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            if ui.available_width() > WIDTH_FOR_HEADING {
                widgets::heading(ui, "The wormhole", 18.0);
            }
            widgets::at_right(ui, |ui| {
                self.picture.camera.show_buttons(ui);
                if ui.add(Button::new("Edit the map").selected(self.shows_tools)).clicked() {
                    self.shows_tools = !self.shows_tools;
                    self.tools.brush = None;
                }
            });
        });
        let request = if self.shows_tools { ui.scope(|ui| self.tools.show(ui, setup)).inner } else { None };
        self.wants_last_map = self.surprise.show(ui, setup, can_undo);
        request
    }

    pub fn show_picture(&mut self, ui: &mut Ui, setup: &mut Setup, ships: Ships, dragging: Dragging) {
        self.heat_map.update(ui.ctx(), setup);
        self.picture.show(ui, setup, ships, &self.heat_map, self.tools.brush, dragging);
    }

    pub fn show_footer(&mut self, ui: &mut Ui, setup: &mut Setup) {
        ui.horizontal(|ui| {
            self.heat_map.show_chooser(ui);
            widgets::at_right(ui, |ui| {
                if let Some(example) = examples::show_menu(ui) {
                    setup.replace_course(example);
                    self.picture.camera = Camera::default();
                }
                show_solver_stage(ui, setup);
            });
        });
        ui.scope(|ui| self.show_legend(ui, setup));
    }

    fn show_legend(&self, ui: &mut Ui, setup: &Setup) {
        if let Some(problem) = setup.fleet_problem() {
            widgets::show_error(ui, problem);
        } else if let Some(Err(error)) = self.heat_map.current(setup) {
            widgets::show_error(ui, error);
        } else if let Some(heat) = self.heat_map.to_draw() {
            legend::show_heat(ui, heat);
        } else {
            show_symbols(ui, Dragging::Allowed);
        }
    }
}

fn show_solver_stage(ui: &mut Ui, setup: &Setup) {
    if let Some(stage) = setup.solver().stage() {
        ui.add(Label::new(RichText::new(format!("{stage}…")).small().weak()).truncate());
        ui.ctx().request_repaint_after(PROGRESS_INTERVAL);
    }
}
