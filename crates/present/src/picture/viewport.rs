//! Which part of a grid a picture shows, and how large.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// The picture's size in pixels.
    pub width: u32,
    pub height: u32,
    /// The side of a cell in pixels, which may be less than one.
    pub cell: f64,
    /// The least width and height of a cell, where the grid would otherwise be a hairline.
    pub least: [f64; 2],
    /// The pixel, x then y, of the grid's top left corner.
    pub origin: [f64; 2],
}

impl Viewport {
    /// From this size up, cells are a whole number of pixels, so that their shapes are crisp.
    const CRISP: f64 = 5.0;

    /// A grid of flat cells is drawn at least this many pixels across.
    const THINNEST: f64 = 32.0;

    /// A view at its origin of so many columns and rows, whose size is still to be set.
    pub fn new(cell: f64, cells: [f64; 2]) -> Self {
        let least = cells.map(|cells| if cell < Self::CRISP { Self::THINNEST / cells } else { 0.0 });
        Self { width: 0, height: 0, cell, least, origin: [0.0; 2] }
    }

    /// A cell's width (0) or height (1) in pixels.
    pub fn along(&self, axis: usize) -> f64 {
        self.cell.max(self.least[axis])
    }

    /// The cells along an axis that share a pixel with `cell`, up to 16.
    pub(crate) fn sharing(&self, axis: usize, cell: u32) -> impl Iterator<Item = u32> + Clone + use<> {
        let (size, origin) = (self.along(axis), self.origin[axis]);
        let pixel = (origin + (f64::from(cell) + 0.5) * size).floor();
        let [first, end] =
            [pixel, pixel + 1.0].map(|edge| ((edge - origin) / size - 0.5).ceil().max(0.0) as u32);
        let (first, end) = (first.min(cell), end.max(cell + 1));
        (first..end).step_by((end - first).div_ceil(16) as usize)
    }

    /// The largest cell that is no larger than `cell` and draws well.
    pub fn snap(cell: f64) -> f64 {
        if cell >= Self::CRISP { cell.floor() } else { cell }
    }

    /// The whole grid, about `longest` pixels along its longer side, or a pixel a cell up to 4,096.
    pub fn whole(rows: u32, columns: u32, longest: u32) -> Self {
        let cells = f64::from(rows.max(columns));
        Self::at_scale(
            rows,
            columns,
            (f64::from(longest) / cells).floor().clamp(1.0, 160.0).min(4096.0 / cells),
        )
    }

    /// The whole grid, with cells of `cell` pixels.
    pub(crate) fn at_scale(rows: u32, columns: u32, cell: f64) -> Self {
        let cells = [columns, rows].map(f64::from);
        let view = Self::new(cell, cells);
        let [width, height] = [0, 1].map(|axis| (cells[axis] * view.along(axis)).round() as u32);
        Self { width, height, ..view }
    }

    /// The pixel, x then y, at a point of the grid given in cells.
    pub fn pixel(&self, row: f64, column: f64) -> [f32; 2] {
        [(self.origin[0] + column * self.along(0)) as f32, (self.origin[1] + row * self.along(1)) as f32]
    }

    /// Along one axis, 0 for x and 1 for y: each cell that shows, with its pixels and its first pixel's
    /// offset within it. Where several cells share a pixel, the middle one stands for them.
    pub(crate) fn runs(&self, axis: usize, cells: u32) -> Vec<(u32, Range<usize>, usize)> {
        let (origin, pixels, size) = (self.origin[axis], [self.width, self.height][axis], self.along(axis));
        let last_pixel = (origin + f64::from(cells) * size).round().max(origin.round() + 1.0);
        let mut runs: Vec<(u32, Range<usize>, usize)> = Vec::new();
        for pixel in origin.round().max(0.0) as usize..last_pixel.min(pixels.into()) as usize {
            let along = (pixel as f64 + 0.5 - origin).max(0.0);
            let cell = ((along / size) as u32).min(cells - 1);
            match runs.last_mut() {
                Some((last, run, _)) if *last == cell => run.end += 1,
                _ => runs.push((cell, pixel..pixel + 1, (along - f64::from(cell) * size) as usize)),
            }
        }
        runs
    }
}
