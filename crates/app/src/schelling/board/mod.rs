//! The board, or the two of a comparison, and what the pointer does on it.

mod destinations;
mod icons;
mod inspector;
mod keys;
mod legend;
mod marks;
mod titled;

use std::collections::BTreeSet;

use egui::{Button, CursorIcon, Label, PointerButton, Rect, Ui, Vec2, vec2};
use wanderlab_schelling::{Cell, Change, Colour, Place};
use wanderlab_study::schelling::by_hand;

use self::destinations::{Destinations, SearchBudget};
use self::icons::Icons;
use self::keys::{BoardKeys, Tools};
pub use self::titled::TitledBoard;
use self::titled::{BoardOnScreen, Detail};
use super::player::TownPlayer;
use crate::canvas::{Camera, Canvas, Dragging};
use crate::theme::bold;
use crate::widgets::{self, GAP};

/// On smaller cells a drag moves the view, since nobody could be picked out.
const SMALLEST_DRAGGED_CELL: f32 = 6.0;
const SMALLEST_CARRIED_ICON: f32 = 20.0;
const TITLE_HEIGHT: f32 = 22.0;
const INSET_TITLE_HEIGHT: f32 = 24.0;
const LEAST_HEIGHT_FOR_INSET: f32 = 110.0;
/// Less than twice as wide as one board, since two have titles over them.
const ASPECT_OF_TWO_BOARDS: f32 = 1.88;

#[derive(Default)]
pub struct Boards {
    /// The second is for a comparison.
    canvases: [Canvas; 2],
    keys: [BoardKeys; 2],
    inset_canvas: Canvas,
    camera: Camera,
    destinations: Destinations,
    /// What a stroke puts on the board, while painting.
    brush: Option<Cell>,
    /// The places that the present stroke has passed. New land scatters the people anew, also under the brush.
    stroked: BTreeSet<Place>,
    /// The home of whoever is being dragged.
    carried: Option<Place>,
    /// Whether the large board of a single town is its start.
    shows_start: bool,
    /// The round in the last frame.
    last_round: u64,
}

/// The picture's width over its height.
pub fn aspect(player: &TownPlayer) -> f32 {
    let [rows, columns] = player.timeline().map_or([1; 2], |timeline| timeline.settings().shape());
    let of_one_board = columns as f32 / rows as f32;
    if player.is_comparing() { of_one_board * ASPECT_OF_TWO_BOARDS } else { of_one_board }
}

impl Boards {
    pub fn show(&mut self, ui: &mut Ui, player: &mut TownPlayer, dragging: Dragging) {
        if player.problem().is_some() {
            ui.disable();
        }
        if player.is_playing() || player.round() != self.last_round {
            // A run is there to be watched.
            self.shows_start = false;
        }
        self.last_round = player.round();
        let mut boards = TitledBoard::both(player);
        if player.towns().len() == 1 {
            boards.retain(|board| board.is_start() == self.shows_start);
        }

        let space = ui.available_size();
        let size = vec2(widgets::column_width(space.x, boards.len().max(1)), space.y);
        let mut changes = Vec::new();
        ui.horizontal_top(|ui| {
            ui.spacing_mut().item_spacing = vec2(GAP, 2.0);
            for (side, board) in boards.iter().enumerate() {
                widgets::boxed(ui, size, |ui| {
                    let on_screen = self.draw(ui, side, board, player);
                    let tools = self.tools(board, player, dragging);
                    let keys = &mut self.keys[side];
                    changes.extend(match keys.follow(&on_screen, &mut self.camera) {
                        Some(keyed) => keys.take(&keyed, &on_screen, player, tools, &mut self.destinations),
                        None => self.take_pointer(ui, &on_screen, player, tools),
                    });
                });
            }
        });
        for change in changes {
            // The places come from the board itself, so none is off it.
            let _ = player.change_by_hand(change);
            ui.ctx().request_repaint();
        }
        if !widgets::is_pointer_down(ui) {
            self.stroked.clear();
        }
    }

    /// For a screen that has no buttons for the brush and for the start.
    pub fn put_down_tools(&mut self) {
        self.brush = None;
        self.shows_start = false;
    }

    /// The board with its title, and the marks of its last round.
    fn draw<'a>(
        &mut self,
        ui: &mut Ui,
        side: usize,
        board: &TitledBoard<'a>,
        player: &TownPlayer,
    ) -> BoardOnScreen<'a> {
        let has_title = player.is_comparing() || board.is_start();
        ui.add_space(if has_title { TITLE_HEIGHT } else { 0.0 });
        let canvas = &mut self.canvases[side];
        let on_screen = board.draw(ui, canvas, ui.available_size(), &mut self.camera, Detail::WithFaces);
        if has_title {
            // A board that does not fill its height keeps its title right over it.
            let frame = on_screen.grid.response.rect;
            let top = on_screen.grid.grid_rect().top().max(frame.top());
            let line = Rect::from_x_y_ranges(frame.x_range(), top - TITLE_HEIGHT..=top);
            ui.place(line, Label::new(bold(&board.title, 16.0)).truncate());
        }
        if let Some(played) = &board.played
            && let Some(round) = &played.run.last_round
        {
            marks::mark_round(&on_screen, round, &played.last_round.upset);
        }
        on_screen
    }

    fn tools(&self, board: &TitledBoard, player: &TownPlayer, dragging: Dragging) -> Tools {
        let is_past = board.is_start() && player.round() > 0;
        let brush = if is_past { None } else { self.brush };
        // The same two places may hold other people in the other version.
        let can_move_people = dragging == Dragging::Allowed && !is_past && !player.is_comparing();
        Tools { brush, can_move_people }
    }

    /// Paints, drags someone, moves the view or tells of a place.
    fn take_pointer(
        &mut self,
        ui: &Ui,
        on_screen: &BoardOnScreen,
        player: &TownPlayer,
        tools: Tools,
    ) -> Option<Change> {
        let Tools { brush, can_move_people } = tools;
        let carrying = if can_move_people && brush.is_none() { self.carry(ui, on_screen) } else { None };
        let is_editing = brush.is_some() || self.carried.is_some();
        on_screen.grid.pan(&mut self.camera, is_editing);
        if let Some(cell) = brush {
            return self.stroke(on_screen, player, cell);
        }
        let budget = if player.is_playing() { SearchBudget::InMotion } else { SearchBudget::AtRest };
        inspector::show_pointed(on_screen, &mut self.destinations, budget);
        carrying
    }

    /// Paints the places under this frame's stroke that do not hold `cell` yet.
    fn stroke(&mut self, on_screen: &BoardOnScreen, player: &TownPlayer, cell: Cell) -> Option<Change> {
        on_screen.grid.response.clone().on_hover_cursor(CursorIcon::Crosshair);
        // A stroke is the same on both towns, whichever of them already has that colour there.
        let towns = player.towns();
        let would_change = |place| towns.iter().any(|played| played.town().board().get(place) != Some(cell));
        let mut painted = Vec::new();
        for place in on_screen.grid.stroked_cells().into_iter().map(Place::from) {
            if self.stroked.insert(place) && would_change(place) {
                painted.push((place, cell));
            }
        }
        (!painted.is_empty()).then(|| by_hand::painting(painted))
    }

    /// Lets an inhabitant be dragged. Gives the change, once it is dropped on an empty place.
    fn carry(&mut self, ui: &Ui, on_screen: &BoardOnScreen) -> Option<Change> {
        let BoardOnScreen { grid, town, colours, .. } = on_screen;
        let place_at = |point| grid.cell_at(point).map(Place::from);
        if grid.response.drag_started_by(PointerButton::Primary) && grid.cell_width() >= SMALLEST_DRAGGED_CELL
        {
            self.carried = ui.input(|input| input.pointer.press_origin()).and_then(place_at);
        }

        // Each early return from here on lets go of the inhabitant.
        let from = self.carried.take()?;
        if ui.ctx().multi_touch().is_some() {
            return None;
        }
        let pointer = grid.response.interact_pointer_pos()?;
        let inhabitant = Cell::Home(town.inhabitant(from)?.colour);
        if grid.response.drag_stopped() {
            return by_hand::carrying(town, from, place_at(pointer)?);
        }

        self.carried = Some(from);
        self.destinations.mark(on_screen, from, SearchBudget::AtRest);
        let home = grid.cell_rect(from);
        grid.painter.rect_filled(home, 0, colours.card.gamma_multiply(0.7));
        let side = home.width().max(SMALLEST_CARRIED_ICON);
        icons::draw_carried(ui, inhabitant, Rect::from_center_size(pointer, Vec2::splat(side)));
        ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        None
    }

    /// Whichever of the start and the present is not shown large. A click exchanges them.
    pub fn show_inset(&mut self, ui: &mut Ui, player: &TownPlayer) {
        let space = ui.available_size();
        if player.is_comparing() || space.y <= LEAST_HEIGHT_FOR_INSET {
            return;
        }
        let [start, present] = &TitledBoard::both(player)[..] else { return };
        let board = if self.shows_start { present } else { start };
        let side = (space.y - INSET_TITLE_HEIGHT).min(space.x);
        ui.add_space(space.y - side - INSET_TITLE_HEIGHT);
        widgets::small(ui, &board.title);
        let mut camera = Camera::default();
        let inset =
            board.draw(ui, &mut self.inset_canvas, Vec2::splat(side), &mut camera, Detail::ColoursOnly);
        if inset.grid.response.on_hover_text("Click to see it large").clicked() {
            self.shows_start = !self.shows_start;
        }
    }

    pub fn show_legend_or_brushes(&mut self, ui: &mut Ui, player: &TownPlayer) {
        let Some(timeline) = player.timeline() else { return };
        let icons = Icons { town: timeline.chosen().town, cell_pixels: self.canvases[0].cell_pixels() };
        ui.horizontal_wrapped(|ui| match &mut self.brush {
            Some(brush) => legend::show_brushes(ui, &icons, brush),
            None => legend::show_legend(ui, &icons),
        });
    }

    pub fn show_paint_button(&mut self, ui: &mut Ui, player: &TownPlayer) {
        let help = if player.round() == 0 {
            "Draw the starting board, or a river through it"
        } else {
            "Add or remove inhabitants in mid-run"
        };
        let is_painting = self.brush.is_some();
        if ui.add(Button::new("Paint by hand").selected(is_painting)).on_hover_text(help).clicked() {
            self.brush = if is_painting { None } else { Some(Cell::Home(Colour::Red)) };
        }
    }

    pub fn show_tools(&mut self, ui: &mut Ui, player: &TownPlayer) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 5.0;
            ui.spacing_mut().button_padding.x = 8.0;
            let start =
                ui.add_enabled(!player.is_comparing(), Button::new("The start").selected(self.shows_start));
            if start.on_hover_text("Show the starting board").clicked() {
                self.shows_start = !self.shows_start;
            }
            widgets::boxed(ui, vec2(108.0, 26.0), |ui| {
                widgets::at_right(ui, |ui| self.camera.show_buttons(ui))
            });
            self.show_paint_button(ui, player);
        });
    }
}
