//! The picture of the wormhole, on which the map is also edited.

use std::time::Duration;

use egui::{CursorIcon, PointerButton, StrokeKind, Ui, vec2};
use wanderlab_present::words::percent;
use wanderlab_present::wormhole::picture::{Fliers, Scene, few_ends};
use wanderlab_wormhole::{Cell, Map, Position};

use super::editor::{self, Piece};
use super::examples::Examples;
use super::legend;
use super::map_tools::{MapTools, PIECES};
use super::overlay::Overlay;
use super::setup::Setup;
use crate::canvas::{Camera, Canvas, Picture, Shown};
use crate::commands::Wish;
use crate::widgets;

#[derive(Default)]
pub struct MapCard {
    /// Whether the user has just asked for the map from before an example.
    pub wants_last_map: bool,
    pub overlay: Overlay,
    examples: Examples,
    tools: MapTools,
    pub shows_tools: bool,
    canvas: Canvas,
    camera: Camera,
    /// The map as it was before a piece was picked up, where that stood, and where it has been taken.
    dragged: Option<(Map, Position, Option<Position>)>,
    /// With the revision that they are for.
    few_ends: Option<(u64, Vec<(Position, Cell)>)>,
}

impl MapCard {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, fliers: Fliers, can_undo: bool) -> Option<Wish> {
        let request = self.show_head(ui, setup, can_undo);
        // The foot keeps its height, so that a message does not move the map under the brush.
        let size = ui.available_size() - vec2(0.0, if self.overlay.is_on() { 106.0 } else { 76.0 });
        widgets::boxed(ui, size, |ui| self.show_picture(ui, setup, fliers, true));
        self.show_foot(ui, setup);
        request
    }

    pub fn show_head(&mut self, ui: &mut Ui, setup: &mut Setup, can_undo: bool) -> Option<Wish> {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            if ui.available_width() > 370.0 {
                ui.heading("The wormhole");
            }
            widgets::at_right(ui, |ui| {
                self.camera.show_buttons(ui);
                if ui.add(egui::Button::new("Edit the map").selected(self.shows_tools)).clicked() {
                    (self.shows_tools, self.tools.brush) = (!self.shows_tools, None);
                }
            });
        });
        let request = self.shows_tools.then(|| ui.scope(|ui| self.tools.show(ui, setup)).inner).flatten();
        self.wants_last_map = self.examples.show_surprise(ui, setup, can_undo);
        request
    }

    pub fn show_picture(&mut self, ui: &mut Ui, setup: &mut Setup, fliers: Fliers, can_drag: bool) {
        self.overlay.follow(ui.ctx(), setup);
        let (map, revision) = (&setup.settings().map, setup.revision());
        self.few_ends.take_if(|(known, _)| *known != revision);
        let (_, few_ends) = self.few_ends.get_or_insert_with(|| (revision, few_ends(map)));
        let scene = Scene { map, few_ends, fliers, heat: self.overlay.heat().map(AsRef::as_ref) };
        let flight = match fliers {
            Fliers::None => None,
            Fliers::One(voyage) => {
                Some((voyage.ship().moves(), egui::util::hash(Vec::from_iter(voyage.trail()))))
            }
            Fliers::Many(swarm) => Some((swarm.moves(), swarm.flying())),
        };
        let revision = egui::util::hash((revision, flight, self.overlay.picture_key()));
        let subject =
            Picture { name: "Picture of the wormhole", rows: map.rows(), columns: map.columns(), revision };
        let shown =
            self.canvas.show(ui, ui.available_size(), &mut self.camera, subject, |view| scene.draw(view));
        let piece_at = |point| scene.mark_at(&shown.view, shown.pixel_at(point)).or(cell_at(&shown, point));
        let can_drag = |at: &Position| can_drag && Piece::at(map, *at).is_some_and(Piece::can_be_dragged);
        let points = [shown.response.hover_pos(), ui.input(|input| input.pointer.press_origin())];
        let pieces = points.map(|point| point.and_then(piece_at).filter(can_drag));
        self.take_pointer(&shown, setup, pieces);
    }

    pub fn show_foot(&mut self, ui: &mut Ui, setup: &mut Setup) {
        ui.horizontal(|ui| {
            self.overlay.show_chooser(ui);
            widgets::at_right(ui, |ui| {
                if Examples::show_menu(ui, setup) {
                    self.camera = Camera::default();
                }
                show_stage(ui, setup);
            });
        });
        ui.scope(|ui| self.show_legend(ui, setup));
    }

    fn show_legend(&self, ui: &mut Ui, setup: &Setup) {
        let problem = setup.answers().and_then(|answers| answers.fleet_problem.as_ref());
        match (problem.or_else(|| self.overlay.current(setup)?.as_ref().err()), self.overlay.heat()) {
            (Some(problem), _) => widgets::problem(ui, problem),
            (None, Some(heat)) => legend::show_heat(ui, heat),
            (None, None) => legend::show_symbols(ui, true),
        }
    }

    /// `hovered` and `pressed` are the S, E or A whose picture is under the pointer, and was when it went down.
    fn take_pointer(&mut self, shown: &Shown, setup: &mut Setup, [hovered, pressed]: [Option<Position>; 2]) {
        let (response, brush) = (&shown.response, self.tools.brush);
        let under_pointer = response.hover_pos().and_then(|point| cell_at(shown, point));
        if let Some(at) = hovered.filter(|_| brush.is_none()).or(under_pointer) {
            if brush.is_some() || hovered.is_some() {
                let cell = shown.cell_rect(at.row, at.column);
                shown.painter.rect_stroke(cell, 3, (2.0, egui::Color32::WHITE), StrokeKind::Inside);
                response.ctx.set_cursor_icon(brush.map_or(CursorIcon::Grab, |_| CursorIcon::Crosshair));
            }
            response.clone().on_hover_text_at_pointer(describe(setup, &self.overlay, at));
        }
        if response.drag_started_by(PointerButton::Primary) && brush.is_none() {
            self.dragged = pressed.map(|from| (setup.settings().map.clone(), from, Some(from)));
        }
        if let Some(piece) = brush {
            let stroked = shown.stroked_cells().into_iter().map(|(row, column)| Position::new(row, column));
            editor::paint(setup, piece, &stroked.collect::<Vec<_>>());
        } else if let Some(((before, from, last), point)) =
            self.dragged.as_mut().zip(response.interact_pointer_pos())
        {
            let to = cell_at(shown, point);
            if std::mem::replace(last, to) != to {
                setup.edit(|settings| settings.map = editor::moved(before, *from, to));
            }
        }
        shown.pan(&mut self.camera, brush.is_some() || self.dragged.is_some());
        if response.interact_pointer_pos().is_some() {
            response.ctx.request_repaint();
        }
        self.dragged.take_if(|_| !response.is_pointer_button_down_on());
    }
}

fn cell_at(shown: &Shown, point: egui::Pos2) -> Option<Position> {
    shown.cell_at(point).map(|(row, column)| Position::new(row, column))
}

fn describe(setup: &Setup, overlay: &Overlay, at: Position) -> String {
    let piece = Piece::at(&setup.settings().map, at);
    let name = PIECES.iter().find(|&&(known, _)| Some(known) == piece).map_or("", |&(_, name)| name);
    let heat = overlay.current(setup).and_then(|heat| heat.as_ref().ok());
    let value = heat.and_then(|heat| Some(format!("\n{}: {}", heat.layer.words().0, heat.describe(at)?)));
    let share = setup.answers().and_then(|answers| answers.share(at));
    let share = share.map(|share| format!("\n{} of the fleet's ships end here", percent(100.0 * share)));
    format!("{name} at {at}{}{}", value.unwrap_or_default(), share.unwrap_or_default())
}

fn show_stage(ui: &mut Ui, setup: &Setup) {
    if let Some(stage) = setup.stage() {
        ui.add(egui::Label::new(egui::RichText::new(format!("{stage}…")).small().weak()).truncate());
        ui.ctx().request_repaint_after(Duration::from_millis(100));
    }
}
