//! Converts between a grid's cells and the points of the screen. Every pair here is x, then y.

use egui::{Painter, PointerButton, Pos2, Rect, Response, Vec2, pos2};
use wanderlab_present::picture::Viewport;

use super::camera::{Camera, Extent};
use super::cell::GridCell;

/// A stroke is sampled this often in each cell that it crosses, so that it misses none.
const SAMPLES_PER_CELL: f64 = 2.0;
const MOST_SAMPLES: f64 = 20_000.0;

/// A canvas as it stands on the screen in this frame.
pub struct GridOnScreen {
    pub response: Response,
    pub painter: Painter,
    pub view: Viewport,
    /// The number of columns and of rows.
    pub(super) cells: [f64; 2],
    /// The grid's top left corner, in points.
    corner: [f64; 2],
    /// In points.
    cell_size: [f64; 2],
}

impl GridOnScreen {
    pub(super) fn new(
        response: Response,
        painter: Painter,
        picture_corner: Pos2,
        view: Viewport,
        extent: &Extent,
    ) -> Self {
        let in_points = |pixels: f64| pixels / extent.pixels_per_point;
        Self {
            response,
            painter,
            view,
            cells: extent.cells,
            corner: [0, 1].map(|axis| f64::from(picture_corner[axis]) + in_points(view.origin[axis])),
            cell_size: [0, 1].map(|axis| in_points(view.along(axis))),
        }
    }

    /// In points.
    pub fn cell_width(&self) -> f32 {
        self.cell_size[0] as f32
    }

    pub fn cell_at(&self, point: Pos2) -> Option<GridCell> {
        let column = (f64::from(point.x) - self.corner[0]) / self.cell_size[0];
        let row = (f64::from(point.y) - self.corner[1]) / self.cell_size[1];
        let is_on_grid = (0.0..self.cells[0]).contains(&column) && (0.0..self.cells[1]).contains(&row);
        let is_in_sight = self.response.rect.contains(point);
        (is_on_grid && is_in_sight).then_some(GridCell { row: row as u32, column: column as u32 })
    }

    pub fn hovered_cell(&self) -> Option<GridCell> {
        self.cell_at(self.response.hover_pos()?)
    }

    /// The picture's pixel at a point of the screen.
    pub fn pixel_at(&self, point: Pos2) -> [f32; 2] {
        ((point - self.response.rect.min) * self.response.ctx.pixels_per_point()).into()
    }

    pub fn cell_rect(&self, cell: impl Into<GridCell>) -> Rect {
        let cell = cell.into();
        let column = f64::from(cell.column);
        let row = f64::from(cell.row);
        Rect::from_min_max(self.point_at(column, row), self.point_at(column + 1.0, row + 1.0))
    }

    /// The whole grid, with any part that is out of sight.
    pub fn grid_rect(&self) -> Rect {
        Rect::from_min_max(self.point_at(0.0, 0.0), self.point_at(self.cells[0], self.cells[1]))
    }

    fn point_at(&self, column: f64, row: f64) -> Pos2 {
        let x = self.corner[0] + column * self.cell_size[0];
        let y = self.corner[1] + row * self.cell_size[1];
        pos2(x as f32, y as f32)
    }

    /// The cells that the pointer crossed in this frame with its main button down, leaving no gaps.
    pub fn stroked_cells(&self) -> Vec<GridCell> {
        let ctx = &self.response.ctx;
        let is_main_button =
            ctx.input(|input| input.pointer.primary_down() || input.pointer.primary_released());
        let Some(end) = self.response.interact_pointer_pos().filter(|_| is_main_button) else {
            return Vec::new();
        };
        // The way to the point where the button went down is no part of the stroke.
        let travel = ctx
            .input(|input| if input.pointer.primary_pressed() { Vec2::ZERO } else { input.pointer.delta() });
        let cells_crossed = f64::from(travel.length()) / self.cell_size[0].min(self.cell_size[1]);
        let samples = (SAMPLES_PER_CELL * cells_crossed).ceil().clamp(1.0, MOST_SAMPLES) as u32;
        let points = (0..=samples).rev().map(|back| end - travel * back as f32 / samples as f32);
        let mut cells: Vec<_> = points.filter_map(|point| self.cell_at(point)).collect();
        cells.dedup();
        cells
    }

    /// Moves the camera with a drag. While the user `is_editing`, the main button and a lone finger do not.
    pub fn pan(&self, camera: &mut Camera, is_editing: bool) {
        let has_two_fingers = self.response.ctx.multi_touch().is_some();
        let is_edit = is_editing && !has_two_fingers && self.response.dragged_by(PointerButton::Primary);
        if !self.response.dragged() || is_edit {
            return;
        }
        for axis in 0..2 {
            let cells_dragged = f64::from(self.response.drag_delta()[axis]) / self.cell_size[axis];
            camera.drag(axis, cells_dragged / self.cells[axis]);
        }
    }
}
