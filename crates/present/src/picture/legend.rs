//! A colour scale with its numbers, drawn under a heat map.

use super::pen::{Pen, polyline};
use super::{Image, colours};

const HEIGHT: u32 = 84;
const NARROWEST: u32 = 640;
const INK: [u8; 4] = [23, 28, 44, 255];

/// A glyph as strokes through the points of a grid 5 wide and 9 high, each point as two digits. Pictures
/// then need no font.
fn strokes(glyph: char) -> &'static str {
    match glyph {
        '0' => "103041473818070110",
        '1' => "022028",
        '2' => "01103041430848",
        '3' => "011030414334244547381807",
        '4' => "38300545",
        '5' => "40000413334447381807",
        '6' => "3010020718384745341405",
        '7' => "004018",
        '8' => "14030110304143341405071838474534",
        '9' => "1838464130100103143443",
        '.' => "2827",
        '-' => "1535",
        'e' => "064645341405071838",
        'k' => "0008|331538",
        'M' => "0800254048",
        'G' => "41301001071838474525",
        'T' => "0040|2028",
        '%' => "4008|0010110100|3747483837",
        _ => "",
    }
}

fn write(pen: &mut Pen, text: &str, [left, top]: [f32; 2], unit: f32) {
    for (glyph, place) in text.chars().zip(0u8..) {
        for stroke in strokes(glyph).split('|') {
            let digits: Vec<f32> =
                stroke.chars().filter_map(|digit| digit.to_digit(10)).map(|digit| digit as f32).collect();
            let points = digits
                .as_chunks::<2>()
                .0
                .iter()
                .map(|[x, y]| [left + (6.5 * f32::from(place) + x) * unit, top + y * unit]);
            pen.stroke(polyline(points, false), 0.95 * unit, INK);
        }
    }
}

/// `picture` on white, over the scale that has `labels` evenly along it.
pub fn under(picture: &Image, labels: &[String]) -> Image {
    let (width, top) = (picture.0.width().max(NARROWEST), picture.0.height());
    let mut sheet = Image::clear(width, top + HEIGHT);
    sheet.0.fill(tiny_skia::Color::WHITE);
    let left = (width - picture.0.width()) as i32 / 2;
    sheet.0.draw_pixmap(left, 0, picture.0.as_ref(), &Default::default(), Default::default(), None);

    let (margin, unit, bar_top) = (60.0, 2.4, top as f32 + 16.0);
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
        write(&mut pen, label, [x - (6.5 * label.len() as f32 - 2.5) * unit / 2.0, bar_top + 36.0], unit);
    }
    sheet
}
