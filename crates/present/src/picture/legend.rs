//! A colour scale with its numbers, drawn under a heat map.

use super::lettering::{self, INK};
use super::pen::{Pen, polyline};
use super::{Image, colours};

const HEIGHT: u32 = 84;
const NARROWEST: u32 = 640;
const TYPE_SIZE: f32 = 24.0;

/// `picture` on white, over the scale that has `labels` evenly along it.
pub fn under(picture: &Image, labels: &[String]) -> Image {
    let mut sheet = picture.on_sheet(NARROWEST, HEIGHT);
    let (width, margin, bar_top) = (sheet.0.width(), 60.0, picture.0.height() as f32 + 16.0);
    let length = width as f32 - 2.0 * margin;
    let mut pen = Pen::new(&mut sheet.0, [0.0; 2], 1.0);
    for step in (0..=length as u32).filter(|_| !labels.is_empty()) {
        let [r, g, b] =
            colours::scale(step.into(), [0.0, if labels.len() > 1 { length.into() } else { 0.0 }]);
        let x = margin + step as f32;
        let strip = [[x, bar_top], [x + 1.0, bar_top], [x + 1.0, bar_top + 22.0], [x, bar_top + 22.0]];
        pen.fill(polyline(strip, true), [r, g, b, 255]);
    }
    for (label, index) in labels.iter().zip(0u8..) {
        let x = margin
            + length * if labels.len() > 1 { f32::from(index) / (labels.len() - 1) as f32 } else { 0.5 };
        pen.stroke(polyline([[x, bar_top + 22.0], [x, bar_top + 29.0]], false), 1.5, INK);
        lettering::write(
            &mut pen,
            label,
            [x - lettering::width(label, TYPE_SIZE) / 2.0, bar_top + 55.0],
            TYPE_SIZE,
        );
    }
    sheet
}
