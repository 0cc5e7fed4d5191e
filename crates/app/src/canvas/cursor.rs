//! A cell cursor, with which the keyboard does on a picture what the pointer can.

use egui::{Color32, Event, EventFilter, FocusDirection, Key, Rect, Response, StrokeKind, Vec2};

use super::camera::Camera;
use super::cell::GridCell;
use super::on_screen::GridOnScreen;

/// How many cells an arrow moves with Ctrl.
const LEAP: usize = 10;
/// In points. Around a smaller cell the frame is larger than the cell, so that it can be found.
const SMALLEST_FRAME: f32 = 12.0;

#[derive(Default)]
pub struct CellCursor {
    /// `None` until the picture first has the keyboard.
    cell: Option<GridCell>,
    /// Where the thing that was picked up still stands.
    carried: Option<GridCell>,
    had_focus: bool,
}

/// What the keys did on a picture in this frame.
pub struct Keyed {
    /// Where the cursor now is.
    pub cell: GridCell,
    /// The cells for a brush: those entered, and those passed with Shift.
    pub stroke: Vec<GridCell>,
    /// The cells on which Enter or Space was pressed.
    entered: Vec<GridCell>,
}

/// What can be moved on a picture, and to where.
pub struct Cargo<'a> {
    pub can_pick_up: &'a dyn Fn(GridCell) -> bool,
    pub can_put_down: &'a dyn Fn(GridCell) -> bool,
}

impl CellCursor {
    /// Moves and draws the cursor, which begins at `home`. `None` unless the picture has the keyboard.
    pub fn show(&mut self, grid: &GridOnScreen, camera: &mut Camera, home: GridCell) -> Option<Keyed> {
        let picture = &grid.response;
        if picture.is_pointer_button_down_on() {
            picture.surrender_focus();
        }
        let has_focus = picture.ctx.memory(|memory| memory.has_focus(picture.id));
        let had_focus = std::mem::replace(&mut self.had_focus, has_focus);
        if !has_focus {
            self.carried = None;
            return None;
        }

        let cell = nearest_on_grid(grid, self.cell.unwrap_or(home));
        let mut keyed = Keyed { cell, stroke: Vec::new(), entered: Vec::new() };
        // The key that led here is not meant for the picture.
        if had_focus {
            self.take_keys(grid, &mut keyed);
        }
        if !had_focus || self.cell != Some(keyed.cell) {
            bring_into_sight(grid, camera, keyed.cell);
        }
        self.cell = Some(keyed.cell);
        self.hold_keys(picture);
        if let Some(carried) = self.carried {
            grid.painter.rect_filled(grid.cell_rect(carried), 0, Color32::from_white_alpha(150));
        }
        draw_frame(grid, keyed.cell);
        Some(keyed)
    }

    /// Picks up or puts down what was entered. Gives the two ends of a move that is complete.
    pub fn carry(&mut self, keyed: &Keyed, cargo: &Cargo) -> Option<[GridCell; 2]> {
        // An undo or a round may have taken it away.
        self.carried = self.carried.filter(|&from| (cargo.can_pick_up)(from));
        for &cell in &keyed.entered {
            match self.carried {
                None if (cargo.can_pick_up)(cell) => self.carried = Some(cell),
                Some(from) if from == cell => self.carried = None,
                Some(from) if (cargo.can_put_down)(cell) => {
                    self.carried = None;
                    return Some([from, cell]);
                }
                _ => {}
            }
        }
        None
    }

    pub fn carried(&self) -> Option<GridCell> {
        self.carried
    }

    /// What Enter would do on this cell. `is_painting` is whether there is a brush.
    pub fn hint(&self, cell: GridCell, cargo: &Cargo, is_painting: bool) -> Option<&'static str> {
        match self.carried {
            _ if is_painting => Some("Enter paints here, and Shift with an arrow paints a line"),
            None => (cargo.can_pick_up)(cell).then_some("Enter picks it up"),
            Some(from) if from == cell => Some("Picked up: the arrows choose its new place"),
            Some(_) if (cargo.can_put_down)(cell) => Some("Enter puts it down here, and Esc puts it back"),
            Some(_) => Some("It cannot go here. Esc puts it back"),
        }
    }

    fn take_keys(&mut self, grid: &GridOnScreen, keyed: &mut Keyed) {
        let ctx = &grid.response.ctx;
        for event in ctx.input(|input| input.events.clone()) {
            let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
            if let Some(direction) = direction_of(key).filter(|_| !modifiers.alt) {
                let steps = if modifiers.command { LEAP } else { 1 };
                keyed.walk(grid, direction, steps, modifiers.shift);
                // egui heeds `hold_keys` only from the second frame with the focus.
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            } else if matches!(key, Key::Enter | Key::Space) && !repeat {
                keyed.entered.push(keyed.cell);
                keyed.stroke.push(keyed.cell);
            } else if key == Key::Escape {
                self.carried = None;
            }
        }
    }

    /// The arrows stay within the picture, and Tab leaves it. So does Esc, once nothing is carried.
    fn hold_keys(&self, picture: &Response) {
        let escape = self.carried.is_some();
        let held =
            EventFilter { horizontal_arrows: true, vertical_arrows: true, escape, ..Default::default() };
        picture.ctx.memory_mut(|memory| memory.set_focus_lock_filter(picture.id, held));
    }
}

impl Keyed {
    fn walk(&mut self, grid: &GridOnScreen, [right, down]: [i32; 2], steps: usize, is_stroke: bool) {
        let mut way = vec![self.cell];
        for _ in 0..steps {
            let row = self.cell.row.saturating_add_signed(down);
            let column = self.cell.column.saturating_add_signed(right);
            self.cell = nearest_on_grid(grid, GridCell { row, column });
            way.push(self.cell);
        }
        if is_stroke {
            self.stroke.extend(way);
            self.stroke.dedup();
        }
    }
}

impl GridOnScreen {
    /// Makes the lines of the cursor's tip the picture's value, which a screen reader reads out.
    pub fn speak<'a>(&self, lines: impl IntoIterator<Item = &'a str>) {
        let sentences: Vec<_> = lines.into_iter().map(|line| line.trim_end_matches('.')).collect();
        let value = sentences.join(". ");
        self.response.ctx.accesskit_node_builder(self.response.id, |node| node.set_value(value));
    }
}

fn direction_of(key: Key) -> Option<[i32; 2]> {
    match key {
        Key::ArrowLeft => Some([-1, 0]),
        Key::ArrowRight => Some([1, 0]),
        Key::ArrowUp => Some([0, -1]),
        Key::ArrowDown => Some([0, 1]),
        _ => None,
    }
}

fn nearest_on_grid(grid: &GridOnScreen, cell: GridCell) -> GridCell {
    let [last_column, last_row] = grid.cells.map(|count| count as u32 - 1);
    GridCell { row: cell.row.min(last_row), column: cell.column.min(last_column) }
}

fn bring_into_sight(grid: &GridOnScreen, camera: &mut Camera, cell: GridCell) {
    let sight = grid.response.rect;
    let cell = grid.cell_rect(cell);
    let shift = (sight.min - cell.min).max(Vec2::ZERO) + (sight.max - cell.max).min(Vec2::ZERO);
    for axis in 0..2 {
        camera.drag(axis, f64::from(shift[axis] / grid.grid_rect().size()[axis]));
    }
    grid.response.ctx.request_repaint();
}

/// In black and white, so that it shows on any cell.
fn draw_frame(grid: &GridOnScreen, cell: GridCell) {
    let cell = grid.cell_rect(cell);
    let frame = Rect::from_center_size(cell.center(), cell.size().max(Vec2::splat(SMALLEST_FRAME)));
    grid.painter.rect_stroke(frame, 2, (5.0, Color32::BLACK), StrokeKind::Middle);
    grid.painter.rect_stroke(frame, 2, (2.0, Color32::WHITE), StrokeKind::Middle);
}
