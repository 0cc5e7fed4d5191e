//! Words in pictures, in the app's own font.

use std::sync::LazyLock;

use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{PathBuilder, Transform};

use super::Image;
use super::pen::Pen;

pub(super) const INK: [u8; 4] = [23, 28, 44, 255];
/// A narrower picture gets margins, so that its caption has room.
const NARROWEST: u32 = 420;

static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::new(super::font::text()).expect("the built-in font is sound"));

struct Outline(PathBuilder);

impl OutlinePen for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, a: f32, b: f32, x: f32, y: f32) {
        self.0.quad_to(a, b, x, y);
    }

    fn curve_to(&mut self, a: f32, b: f32, c: f32, d: f32, x: f32, y: f32) {
        self.0.cubic_to(a, b, c, d, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

/// Each glyph, with its width in pixels.
fn glyphs(text: &str, size: f32) -> impl Iterator<Item = (GlyphId, f32)> {
    let (map, metrics) = (FONT.charmap(), FONT.glyph_metrics(Size::new(size), LocationRef::default()));
    text.chars().filter_map(move |letter| {
        map.map(letter).and_then(|glyph| Some((glyph, metrics.advance_width(glyph)?)))
    })
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    glyphs(text, size).map(|(_, width)| width).sum()
}

/// One line, from the left end of its baseline. The pen's unit is a pixel.
pub(super) fn write(pen: &mut Pen, text: &str, [mut x, y]: [f32; 2], size: f32) {
    let outlines = FONT.outline_glyphs();
    for (glyph, width) in glyphs(text, size) {
        let mut outline = Outline(PathBuilder::new());
        if outlines.get(glyph).is_some_and(|glyph| glyph.draw(Size::new(size), &mut outline).is_ok()) {
            let upright = Transform::from_row(1.0, 0.0, 0.0, -1.0, x, y);
            pen.fill(outline.0.finish().and_then(|path| path.transform(upright)), INK);
        }
        x += width;
    }
}

fn lines(paragraph: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split(' ') {
        match lines.last_mut().filter(|line| width(&format!("{line} {word}"), size) <= room) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

impl Image {
    /// The picture in the middle of a white sheet, with room under it.
    pub(super) fn on_sheet(&self, least_width: u32, room: u32) -> Self {
        let mut sheet = Self::clear(self.0.width().max(least_width), self.0.height() + room);
        sheet.0.fill(tiny_skia::Color::WHITE);
        let left = (sheet.0.width() - self.0.width()) as i32 / 2;
        sheet.0.draw_pixmap(left, 0, self.0.as_ref(), &Default::default(), Default::default(), None);
        sheet
    }

    /// The picture over a caption. Each of its lines begins a paragraph.
    pub fn captioned(&self, caption: &str) -> Self {
        let width = self.0.width().max(NARROWEST) as f32;
        let size = (width / 48.0).clamp(14.0, 34.0).round();
        let lines: Vec<_> =
            caption.lines().flat_map(|paragraph| lines(paragraph, size, width - 1.4 * size)).collect();
        let mut sheet = self.on_sheet(NARROWEST, (size * (1.4 * lines.len() as f32 + 0.9)) as u32);
        let mut pen = Pen::new(&mut sheet.0, [0.0; 2], 1.0);
        for (line, number) in lines.iter().zip(1u16..) {
            write(
                &mut pen,
                line,
                [0.7 * size, self.0.height() as f32 + (1.4 * size * f32::from(number)).round()],
                size,
            );
        }
        sheet
    }
}
