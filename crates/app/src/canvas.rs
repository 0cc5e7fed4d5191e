//! A picture of a grid that can be zoomed and panned, and is drawn again only when it changes.

use egui::emath::GuiRounding;
use egui::{
    Color32, ColorImage, Painter, Pos2, Rect, Response, Role, Sense, TextureHandle, TextureOptions, Ui, Vec2,
    WidgetInfo, pos2,
};
use wanderlab_present::picture::{Image, Viewport};

/// Zooming stops at cells of this many points.
const LARGEST_CELL: f64 = 110.0;

pub fn to_texture_image(image: &Image) -> ColorImage {
    ColorImage::from_rgba_premultiplied(image.size(), image.rgba())
}

/// Which part of a grid shows. Pictures side by side share one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// 1 shows the whole grid.
    zoom: f64,
    /// The point in the middle, as fractions of the grid's width and height.
    centre: [f64; 2],
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, centre: [0.5; 2] }
    }
}

impl Camera {
    /// Buttons for those without a wheel, laid out from the right.
    pub fn show_buttons(&mut self, ui: &mut Ui) {
        if ui.add_enabled(self.zoom > 1.0, egui::Button::new("Fit")).on_hover_text("Show all of it").clicked()
        {
            *self = Self::default();
        }
        for (sign, name, factor) in [("+", "Zoom in", 1.6), ("−", "Zoom out", 1.0 / 1.6)] {
            let button = ui.button(sign).accessible_name(name);
            if button.on_hover_text(format!("{name}. The wheel zooms too")).clicked() {
                self.zoom *= factor;
            }
        }
    }

    /// The view of `cells` (columns, rows) in `pixels`. This also keeps the camera on the grid.
    fn view(&mut self, cells: [f64; 2], pixels: [f64; 2], scale: f64) -> Viewport {
        let fit = (pixels[0] / cells[0]).min(pixels[1] / cells[1]).min(LARGEST_CELL * scale);
        self.zoom = self.zoom.clamp(1.0, (LARGEST_CELL * scale / fit).max(1.0));
        let view = Viewport::new(Viewport::snap(fit * self.zoom), cells);
        let origin = [0, 1].map(|axis| {
            let length = cells[axis] * view.along(axis);
            let half_shown = (pixels[axis] / length / 2.0).min(0.5);
            self.centre[axis] = self.centre[axis].clamp(half_shown, 1.0 - half_shown);
            (pixels[axis] / 2.0 - self.centre[axis] * length).round()
        });
        Viewport { width: pixels[0] as u32, height: pixels[1] as u32, origin, ..view }
    }
}

#[derive(Default)]
pub struct Canvas {
    drawn: Option<(TextureHandle, Viewport, u64, bool)>,
}

/// A canvas as it stands on the screen in this frame.
pub struct Shown {
    pub response: Response,
    pub painter: Painter,
    /// Columns, then rows.
    cells: [f64; 2],
    /// Where the grid's corner is, and the width and height of a cell, in points.
    corner: [f64; 2],
    cell: [f64; 2],
    pub view: Viewport,
}

/// What a canvas shows.
pub struct Picture<'a> {
    pub name: &'a str,
    pub rows: u32,
    pub columns: u32,
    /// It differs whenever the picture would.
    pub revision: u64,
}

impl Canvas {
    /// The side of a cell as it was last drawn.
    pub fn cell_pixels(&self) -> f64 {
        self.drawn.as_ref().map_or(0.0, |(_, view, ..)| view.cell)
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        camera: &mut Camera,
        subject: Picture,
        draw: impl FnOnce(&Viewport) -> Image,
    ) -> Shown {
        let (rect, response) =
            ui.allocate_exact_size(size.max(Vec2::splat(40.0)), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, subject.name));
        let (rect, scale) = (rect.round_to_pixels(ui.pixels_per_point()), f64::from(ui.pixels_per_point()));
        let cells = [subject.columns, subject.rows].map(f64::from);
        let pixels = [rect.width(), rect.height()].map(|points| (f64::from(points) * scale).round());

        let mut view = camera.view(cells, pixels, scale);
        let zoom = ui.input(|input| input.zoom_delta() * (input.smooth_scroll_delta.y / 250.0).exp());
        if let Some(pointer) = response.hover_pos().filter(|_| zoom != 1.0) {
            // The cell under the pointer stays under it.
            let before = view;
            camera.zoom *= f64::from(zoom);
            let after = camera.view(cells, pixels, scale);
            for axis in 0..2 {
                let at = f64::from((pointer - rect.min)[axis]) * scale;
                camera.centre[axis] = ((at - before.origin[axis]) / before.along(axis)
                    + (pixels[axis] / 2.0 - at) / after.along(axis))
                    / cells[axis];
            }
            view = camera.view(cells, pixels, scale);
            ui.input_mut(|input| input.smooth_scroll_delta = Vec2::ZERO);
        }

        let wanted = (view, subject.revision, ui.visuals().dark_mode);
        let texture = match self.drawn.take() {
            Some((texture, view, revision, is_dark)) if (view, revision, is_dark) == wanted => texture,
            Some((mut texture, ..)) => {
                texture.set(to_texture_image(&draw(&view)), TextureOptions::NEAREST);
                texture
            }
            None => {
                ui.ctx().load_texture(subject.name, to_texture_image(&draw(&view)), TextureOptions::NEAREST)
            }
        };
        let painter = ui.painter_at(rect);
        painter.image(texture.id(), rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        self.drawn = Some((texture, wanted.0, wanted.1, wanted.2));
        let corner = [0, 1].map(|axis| f64::from(rect.min[axis]) + view.origin[axis] / scale);
        Shown { response, painter, cells, corner, cell: [0, 1].map(|axis| view.along(axis) / scale), view }
    }
}

impl Shown {
    /// The row and column at a point of the screen.
    pub fn cell_at(&self, point: Pos2) -> Option<(u32, u32)> {
        let [column, row] = [0, 1].map(|axis| (f64::from(point[axis]) - self.corner[axis]) / self.cell[axis]);
        let is_inside = (0.0..self.cells[0]).contains(&column) && (0.0..self.cells[1]).contains(&row);
        (is_inside && self.response.rect.contains(point)).then_some((row as u32, column as u32))
    }

    /// The width of a cell on the screen.
    pub fn cell_width(&self) -> f32 {
        self.cell[0] as f32
    }

    /// The picture's pixel at a point of the screen.
    pub fn pixel_at(&self, point: Pos2) -> [f32; 2] {
        ((point - self.response.rect.min) * self.response.ctx.pixels_per_point()).into()
    }

    pub fn hovered_cell(&self) -> Option<(u32, u32)> {
        self.cell_at(self.response.hover_pos()?)
    }

    /// The screen's rectangle for a block of cells, which may reach off the grid.
    pub fn block(&self, row: i64, column: i64, rows: u32, columns: u32) -> Rect {
        let at = |row: i64, column: i64| {
            pos2(
                (self.corner[0] + column as f64 * self.cell[0]) as f32,
                (self.corner[1] + row as f64 * self.cell[1]) as f32,
            )
        };
        Rect::from_min_max(at(row, column), at(row + i64::from(rows), column + i64::from(columns)))
    }

    pub fn cell_rect(&self, row: u32, column: u32) -> Rect {
        self.block(row.into(), column.into(), 1, 1)
    }

    /// The cells that the pointer crossed in this frame with its main button down, leaving no gaps.
    pub fn stroked_cells(&self) -> Vec<(u32, u32)> {
        let (is_primary, step) = self.response.ctx.input(|input| {
            let pointer = &input.pointer;
            (
                pointer.primary_down() || pointer.primary_released(),
                if pointer.primary_pressed() { Vec2::ZERO } else { pointer.delta() },
            )
        });
        let Some(end) = self.response.interact_pointer_pos().filter(|_| is_primary) else {
            return Vec::new();
        };
        let steps = (2.0 * f64::from(step.length()) / self.cell[0].min(self.cell[1]))
            .ceil()
            .clamp(1.0, 20_000.0) as u32;
        let mut cells: Vec<_> = (0..=steps)
            .rev()
            .filter_map(|back| self.cell_at(end - step * back as f32 / steps as f32))
            .collect();
        cells.dedup();
        cells
    }

    /// Moves the camera with a drag of any button, or only of the others if the main one is painting.
    pub fn pan(&self, camera: &mut Camera, is_painting: bool) {
        let is_painting = is_painting && self.response.ctx.multi_touch().is_none();
        if self.response.dragged() && !(is_painting && self.response.dragged_by(egui::PointerButton::Primary))
        {
            for axis in 0..2 {
                camera.centre[axis] -=
                    f64::from(self.response.drag_delta()[axis]) / self.cell[axis] / self.cells[axis];
            }
        }
    }
}
