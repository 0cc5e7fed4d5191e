//! How inhabitants look. Reds are dark discs and greens light squares, so that hue is never the only clue.

use wanderlab_schelling::Colour;

use crate::picture::Rgb;
use crate::picture::pen::{Pen, circle, curves, opaque};

/// Below this many pixels a shape cannot be made out, and a place is one flat colour.
const SHAPES_FROM: f64 = 5.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub ground: Rgb,
    /// Reds, then greens.
    pub happy: [Rgb; 2],
    /// The mark on the unhappy, and their flat colour.
    pub mark: [Rgb; 2],
}

impl Palette {
    pub const LIGHT: Self = Self {
        ground: [244, 241, 233],
        happy: [[186, 36, 48], [110, 200, 140]],
        mark: [[255, 226, 110], [16, 44, 70]],
    };
    pub const DARK: Self = Self {
        ground: [11, 13, 20],
        happy: [[200, 50, 62], [126, 220, 156]],
        mark: [[255, 226, 110], [20, 66, 130]],
    };
}

/// The empty place, then each colour happy and unhappy.
pub(super) const COUNT: usize = 5;

pub(super) fn tile(inhabitant: Option<Colour>, is_unhappy: bool) -> usize {
    inhabitant.map_or(0, |colour| 1 + 2 * colour as usize + usize::from(is_unhappy))
}

pub(super) fn draw(tile: usize, pen: &mut Pen, palette: &Palette, cell: f64) {
    pen.fill(circle([0.5; 2], 2.0), opaque(palette.ground));
    let Some(kind) = tile.checked_sub(1) else { return };
    let (side, is_unhappy) = (kind / 2, kind % 2 == 1);
    if cell < SHAPES_FROM {
        return pen.fill(
            circle([0.5; 2], 2.0),
            opaque(if is_unhappy { palette.mark } else { palette.happy }[side]),
        );
    }
    match Colour::BOTH[side] {
        Colour::Red => pen.fill(circle([0.5; 2], 0.47), opaque(palette.happy[side])),
        Colour::Green => pen.block(0.07, 0.1, palette.happy[side]),
    }
    if is_unhappy && cell < 14.0 {
        pen.fill(circle([0.5; 2], 0.25), opaque(palette.mark[side]));
    } else if is_unhappy {
        let ink = opaque(palette.mark[side]);
        [0.36, 0.64].into_iter().for_each(|x| pen.fill(circle([x, 0.38], 0.07), ink));
        pen.stroke(curves([0.32, 0.7], &[[0.42, 0.54, 0.58, 0.54, 0.68, 0.7]]), 0.09, ink);
    }
}
