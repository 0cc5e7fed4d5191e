//! A grid drawn as copies of a few small pictures, in time that depends on the pixels and not on the cells.

use tiny_skia::Pixmap;

use super::pen::Pen;
use super::{Image, Rgb, Viewport};

/// The pictures that a grid is made of, at one size.
pub(crate) struct Tiles {
    side: usize,
    pictures: Vec<Pixmap>,
}

impl Tiles {
    /// `draw` is told which of the `count` tiles to draw.
    pub fn new(view: &Viewport, count: usize, draw: impl Fn(usize, &mut Pen)) -> Self {
        let side = view.cell.ceil().max(1.0) as u32;
        let picture = |tile| {
            let mut pixels = Pixmap::new(side, side)?;
            draw(tile, &mut Pen::new(&mut pixels, [0.0; 2], side as f32));
            Some(pixels)
        };
        Self { side: side as usize, pictures: (0..count).filter_map(picture).collect() }
    }

    /// `cell` gives each cell's tile, and the colour behind it. Where that is `None`, `backdrop` gives it
    /// for each pixel.
    pub(crate) fn lay(
        &self,
        view: &Viewport,
        [rows, columns]: [u32; 2],
        cell: impl Fn(u32, u32) -> (usize, Option<Rgb>),
        backdrop: impl Fn(usize, usize) -> Rgb,
    ) -> Image {
        let mut image = Image::clear(view.width, view.height);
        let (width, last) = (image.size()[0], self.side - 1);
        let pixels = image.0.data_mut().as_chunks_mut::<4>().0;
        let across = view.runs(0, columns);
        for (row, ys, top) in view.runs(1, rows) {
            for (column, xs, left) in &across {
                let (tile, behind) = cell(row, *column);
                let tile = self.pictures[tile].data().as_chunks::<4>().0;
                for (y, tile_y) in ys.clone().zip(top..) {
                    let tile_row = &tile[tile_y.min(last) * self.side..][..self.side];
                    for (x, tile_x) in xs.clone().zip(*left..) {
                        let front = tile_row[tile_x.min(last)];
                        pixels[y * width + x] = if front[3] == 255 {
                            front
                        } else {
                            over(front, behind.unwrap_or_else(|| backdrop(x, y)))
                        };
                    }
                }
            }
        }
        image
    }
}

/// `front` has its colours multiplied by its opacity already.
#[inline]
fn over(front: [u8; 4], behind: Rgb) -> [u8; 4] {
    let mix = |channel: usize| {
        front[channel] + (u16::from(behind[channel]) * u16::from(255 - front[3]) / 255) as u8
    };
    [mix(0), mix(1), mix(2), 255]
}
