//! The picture of the wormhole, on which the map is also edited.

use std::time::Duration;

use egui::{CursorIcon, Key, Modifiers, PointerButton, StrokeKind, Ui, vec2};
use wanderlab_present::words::percent;
use wanderlab_present::wormhole::picture::{Scene, few_ends};
use wanderlab_wormhole::{Cell, Position};

use super::editor::{Editor, Piece};
use super::examples::Examples;
use super::legend;
use super::map_tools::{MapTools, PIECES};
use super::overlay::Overlay;
use super::setup::Setup;
use super::ship_card::ShipCard;
use crate::canvas::{Camera, Canvas, Picture, Shown};
use crate::commands::Wish;
use crate::widgets;

#[derive(Default)]
pub struct MapCard {
    pub editor: Editor,
    pub overlay: Overlay,
    examples: Examples,
    tools: MapTools,
    pub shows_tools: bool,
    canvas: Canvas,
    camera: Camera,
    /// Where the piece that is being dragged came from.
    dragged: Option<Position>,
    /// With the revision that they are for.
    few_ends: Option<(u64, Vec<(Position, Cell)>)>,
}

impl MapCard {
    pub fn show(&mut self, ui: &mut Ui, setup: &mut Setup, ship: &ShipCard) -> Option<Wish> {
        self.take_keys(ui, setup);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.heading("The wormhole");
            widgets::at_right(ui, |ui| {
                self.camera.show_buttons(ui);
                if ui.add(egui::Button::new("Edit the map").selected(self.shows_tools)).clicked() {
                    (self.shows_tools, self.tools.brush) = (!self.shows_tools, None);
                }
            });
        });
        let request = self
            .shows_tools
            .then(|| ui.scope(|ui| self.tools.show(ui, &mut self.editor, setup)).inner)
            .flatten();
        if self.examples.show_surprise(ui, setup, self.editor.can_undo()) {
            self.editor.undo(setup);
        }
        self.overlay.follow(ui.ctx(), setup);

        let (map, revision) = (&setup.settings().map, setup.revision());
        self.few_ends.take_if(|(known, _)| *known != revision);
        let (_, few_ends) = self.few_ends.get_or_insert_with(|| (revision, few_ends(map)));
        let scene =
            Scene { map, few_ends, voyage: ship.voyage(), heat: self.overlay.heat().map(AsRef::as_ref) };
        let revision = egui::util::hash((revision, ship.picture_key(), self.overlay.picture_key()));
        let subject =
            Picture { name: "Picture of the wormhole", rows: map.rows(), columns: map.columns(), revision };
        // The foot keeps its height, so that a message does not move the map under the brush.
        let size = ui.available_size() - vec2(0.0, if self.overlay.is_on() { 106.0 } else { 76.0 });
        let shown = self.canvas.show(ui, size, &mut self.camera, subject, |view| scene.draw(view));
        self.take_pointer(&shown, setup);

        ui.horizontal(|ui| {
            self.overlay.show_chooser(ui);
            widgets::at_right(ui, |ui| {
                if Examples::show_menu(ui, &mut self.editor, setup) {
                    self.camera = Camera::default();
                }
                show_stage(ui, setup);
            });
        });
        ui.scope(|ui| self.show_legend(ui, setup));
        request
    }

    fn show_legend(&self, ui: &mut Ui, setup: &Setup) {
        let problem = setup.answers().and_then(|answers| answers.fleet_problem.as_ref());
        match (problem.or_else(|| self.overlay.current(setup)?.as_ref().err()), self.overlay.heat()) {
            (Some(problem), _) => widgets::problem(ui, problem),
            (None, Some(heat)) => legend::show_heat(ui, heat),
            (None, None) => legend::show_symbols(ui),
        }
    }

    fn take_keys(&mut self, ui: &Ui, setup: &mut Setup) {
        let pressed = |modifiers, key| {
            !ui.ctx().text_edit_focused() && ui.input_mut(|input| input.consume_key(modifiers, key))
        };
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) || pressed(Modifiers::COMMAND, Key::Y) {
            self.editor.redo(setup);
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            self.editor.undo(setup);
        }
    }

    fn take_pointer(&mut self, shown: &Shown, setup: &mut Setup) {
        let (response, position) = (&shown.response, |(row, column)| Position::new(row, column));
        let can_drag =
            |at: &Position| Piece::at(&setup.settings().map, *at).is_some_and(Piece::can_be_dragged);
        if let Some(at) = shown.hovered_cell().map(position) {
            if self.tools.brush.is_some() || can_drag(&at) {
                let cell = shown.cell_rect(at.row, at.column);
                shown.painter.rect_stroke(cell, 3, (2.0, egui::Color32::WHITE), StrokeKind::Inside);
                response
                    .ctx
                    .set_cursor_icon(self.tools.brush.map_or(CursorIcon::Grab, |_| CursorIcon::Crosshair));
            }
            response.clone().on_hover_text_at_pointer(describe(setup, &self.overlay, at));
        }
        if response.drag_started_by(PointerButton::Primary) && self.tools.brush.is_none() {
            let pressed = response.ctx.input(|input| input.pointer.press_origin());
            self.dragged = pressed.and_then(|point| shown.cell_at(point)).map(position).filter(can_drag);
        }
        let stroked: Vec<Position> = shown.stroked_cells().into_iter().map(position).collect();
        match (self.tools.brush, self.dragged.zip(stroked.last())) {
            (Some(piece), _) => self.editor.paint(setup, piece, &stroked),
            (None, Some((from, &to))) => self.editor.drag(setup, from, to),
            (None, None) => {}
        }
        shown.pan(&mut self.camera, self.tools.brush.is_some() || self.dragged.is_some());
        if !response.is_pointer_button_down_on() {
            self.dragged = None;
            self.editor.end_stroke();
        }
        if !stroked.is_empty() {
            response.ctx.request_repaint();
        }
    }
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
