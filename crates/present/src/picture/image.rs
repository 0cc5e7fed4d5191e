//! A picture's pixels.

use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use super::colours::Rgba;

/// Pixels in rows, four bytes each. Those outside the grid are clear, and colours are multiplied by opacity.
#[derive(Clone, Debug, PartialEq)]
pub struct Image {
    pub(super) pixmap: Pixmap,
}

impl Image {
    pub(crate) fn clear(width: u32, height: u32) -> Self {
        let pixmap = Pixmap::new(width.max(1), height.max(1));
        Self { pixmap: pixmap.expect("a view is no larger than a screen or a board") }
    }

    pub(crate) fn width(&self) -> u32 {
        self.pixmap.width()
    }

    pub(crate) fn height(&self) -> u32 {
        self.pixmap.height()
    }

    /// The width and the height.
    pub fn size(&self) -> [usize; 2] {
        [self.width() as usize, self.height() as usize]
    }

    pub fn rgba(&self) -> &[u8] {
        self.pixmap.data()
    }

    /// The same, with colours that are not multiplied by opacity.
    pub fn straight_rgba(&self) -> Vec<u8> {
        self.pixmap.clone().take_demultiplied()
    }

    pub(super) fn pixels(&self) -> &[Rgba] {
        let (pixels, _no_rest) = self.pixmap.data().as_chunks();
        pixels
    }

    pub(super) fn pixels_mut(&mut self) -> &mut [Rgba] {
        let (pixels, _no_rest) = self.pixmap.data_mut().as_chunks_mut();
        pixels
    }

    /// The images side by side, `gap` pixels apart.
    pub fn beside(images: &[Self], gap: u32) -> Self {
        let width = images.iter().map(|image| image.width() + gap).sum::<u32>().saturating_sub(gap);
        let height = images.iter().map(Self::height).max().unwrap_or(0);
        let mut joined = Self::clear(width, height);
        let mut left = 0;
        for image in images {
            let own_width = image.width() as usize;
            let rows = joined.pixels_mut().chunks_mut(width as usize);
            for (row, own_row) in rows.zip(image.pixels().chunks(own_width)) {
                row[left..left + own_width].copy_from_slice(own_row);
            }
            left += own_width + gap as usize;
        }
        joined
    }

    /// A long picture in pieces of `length` pixels, `gap` apart: under each other, or side by side if it is upright.
    pub(crate) fn in_strips(&self, length: u32, gap: u32) -> Self {
        let is_upright = self.height() > self.width();
        let strips = self.width().max(self.height()).div_ceil(length);
        let pitch = self.width().min(self.height()) + gap;
        let breadth = strips * pitch - gap;
        let mut cut = if is_upright { Self::clear(breadth, length) } else { Self::clear(length, breadth) };
        for strip in 0..strips {
            let along = -((strip * length) as i32);
            let across = (strip * pitch) as i32;
            let (x, y) = if is_upright { (across, along) } else { (along, across) };
            cut.pixmap.draw_pixmap(
                x,
                y,
                self.pixmap.as_ref(),
                &PixmapPaint::default(),
                Transform::identity(),
                None,
            );
        }
        cut
    }

    /// The picture at the top and in the middle of a white sheet, with so many pixels of room under it.
    pub(super) fn on_sheet(&self, least_width: u32, room: u32) -> Self {
        let mut sheet = Self::clear(self.width().max(least_width), self.height() + room);
        sheet.pixmap.fill(Color::WHITE);
        let sheet_width = sheet.width() as usize;
        let own_width = self.width() as usize;
        let left = (sheet_width - own_width) / 2;
        for (row, own_row) in sheet.pixels_mut().chunks_mut(sheet_width).zip(self.pixels().chunks(own_width))
        {
            for (pixel, &own) in row[left..].iter_mut().zip(own_row) {
                *pixel = over_white(own);
            }
        }
        sheet
    }
}

fn over_white([red, green, blue, opacity]: Rgba) -> Rgba {
    let white = u8::MAX - opacity;
    [red.saturating_add(white), green.saturating_add(white), blue.saturating_add(white), u8::MAX]
}
