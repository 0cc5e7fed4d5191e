//! How the things in a wormhole look.

use std::sync::LazyLock;

use crate::picture::Rgb;
use crate::picture::pen::{Pen, circle, curves, opaque, polyline, square};

/// Letters are drawn on cells of at least this many pixels.
const LETTERS_FROM: f64 = 14.0;
/// Below this, a cell is one flat colour.
const SHAPES_FROM: f64 = 7.0;
/// A wall as one flat colour, and that in a heat map: a grey that the colour scale does not have.
pub(super) const WALL: Rgb = [122, 132, 158];
pub(super) const PALE_WALL: Rgb = [208, 211, 220];
/// Open cells differ in their stars.
pub(super) const SKIES: usize = 11;

pub(super) fn open(sky: usize, pen: &mut Pen, cell: f64) {
    if cell < LETTERS_FROM {
        return;
    }
    pen.stroke(square(0.0), 1.0 / cell as f32, [190, 200, 255, 34]);
    for star in 0..sky % 4 {
        let scatter =
            |step: usize| 0.12 + 0.76 * ((sky * step + star * (step * step + 17)) % 53) as f32 / 53.0;
        let radius = (0.008 + 0.012 * scatter(7)).min(1.4 / cell as f32);
        pen.fill(
            circle([scatter(19), scatter(31)], radius),
            [235, 240, 255, 110 + (120.0 * scatter(5)) as u8],
        );
    }
}

pub(super) fn wall(pen: &mut Pen, cell: f64) {
    if cell < SHAPES_FROM {
        return pen.fill(circle([0.5; 2], 2.0), opaque(WALL));
    }
    pen.fill(circle([0.5; 2], 2.0), [20, 23, 38, 255]);
    pen.block(0.03, 0.1, [84, 94, 122]);
    pen.block(0.075, 0.07, [62, 71, 96]);
    if cell >= LETTERS_FROM {
        pen.letter('X', [0.5; 2], 0.24, [140, 152, 184, 255]);
    }
}

pub(super) fn pale_wall(pen: &mut Pen, cell: f64) {
    pen.fill(circle([0.5; 2], 2.0), opaque(PALE_WALL));
    if cell >= LETTERS_FROM {
        pen.letter('X', [0.5; 2], 0.24, [140, 146, 164, 255]);
    }
}

/// A wall that has a colour of its own.
pub(super) fn wall_outline(pen: &mut Pen, cell: f64) {
    if cell >= SHAPES_FROM {
        pen.stroke(square(0.0), 0.2, opaque(PALE_WALL));
    }
    if cell >= LETTERS_FROM {
        pen.letter('X', [0.5; 2], 0.24, opaque(PALE_WALL));
    }
}

/// A ring of light.
pub(super) fn exit(pen: &mut Pen, cell: f64) {
    let light = [80, 235, 215];
    let [r, g, b] = light;
    if cell < SHAPES_FROM {
        return pen.fill(circle([0.5; 2], 2.0), [r, g, b, 255]);
    }
    pen.glow(square(0.0), 0.56, &[(0.5, [r, g, b, 210]), (1.0, [r, g, b, 0])]);
    pen.glow(
        circle([0.5; 2], 0.34),
        0.34,
        &[(0.0, [250, 255, 255, 255]), (0.6, [190, 255, 244, 255]), (1.0, [r, g, b, 255])],
    );
    pen.stroke(circle([0.5; 2], 0.4), 0.035, [214, 255, 248, 255]);
    if cell >= LETTERS_FROM {
        pen.letter('E', [0.5; 2], 0.3, [6, 66, 72, 255]);
    }
}

/// A burst of spikes.
pub(super) fn antimatter(pen: &mut Pen, cell: f64) {
    let [r, g, b] = [255, 96, 56];
    if cell < SHAPES_FROM {
        return pen.fill(circle([0.5; 2], 2.0), [r, g, b, 255]);
    }
    pen.glow(square(0.0), 0.56, &[(0.4, [255, 40, 110, 190]), (1.0, [255, 40, 110, 0])]);
    let point = |index: u8| {
        let (angle, radius) =
            (f32::from(index) * std::f32::consts::PI / 10.0, [0.48, 0.27][usize::from(index % 2)]);
        [0.5 + radius * libm::sinf(angle), 0.5 - radius * libm::cosf(angle)]
    };
    let colours = [(0.0, [255, 244, 190, 255]), (0.45, [255, 190, 70, 255]), (0.8, [r, g, b, 255])];
    pen.glow(polyline((0..20).map(point), true), 0.48, &colours);
    if cell >= LETTERS_FROM {
        pen.letter('A', [0.5, 0.485], 0.26, [96, 10, 30, 255]);
    }
}

pub(super) fn ship(pen: &mut Pen, cell: f64) {
    pen.glow(circle([0.5; 2], 0.5), 0.5, &[(0.3, [150, 190, 255, 120]), (1.0, [150, 190, 255, 0])]);
    pen.fill(
        curves([0.41, 0.76], &[[0.41, 0.86, 0.46, 0.9, 0.5, 0.98], [0.54, 0.9, 0.59, 0.86, 0.59, 0.76]]),
        [255, 190, 70, 255],
    );
    for side in [-1.0, 1.0] {
        let fin = [[0.15, 0.48], [0.33, 0.68], [0.33, 0.83], [0.12, 0.73]];
        pen.fill(polyline(fin.map(|[x, y]| [0.5 + side * x, y]), true), [74, 144, 255, 255]);
    }
    let hull = [
        [0.72, 0.2, 0.74, 0.5, 0.64, 0.77],
        [0.64, 0.77, 0.36, 0.77, 0.36, 0.77],
        [0.26, 0.5, 0.28, 0.2, 0.5, 0.04],
    ];
    pen.fill(curves([0.5, 0.04], &hull), [244, 247, 255, 255]);
    if cell >= LETTERS_FROM {
        pen.letter('S', [0.5, 0.46], 0.26, [24, 52, 130, 255]);
    }
}

/// Where the ship began, once it has left.
pub(super) fn launch_pad(pen: &mut Pen, cell: f64) {
    pen.fill(circle([0.5; 2], 0.27), [24, 40, 104, 235]);
    pen.stroke(circle([0.5; 2], 0.27), 0.035, [190, 210, 255, 255]);
    if cell >= LETTERS_FROM {
        pen.letter('S', [0.5; 2], 0.26, [240, 245, 255, 255]);
    }
}

/// A frame round the cell where the voyage ended.
pub(super) fn arrival(pen: &mut Pen, _: f64) {
    pen.stroke(square(0.04), 0.06, [255, 220, 120, 255]);
}

pub(super) const NEBULA_SIDE: usize = 384;

/// The spiral of gas behind the open cells, in rows.
pub(super) static NEBULA: LazyLock<Vec<Rgb>> = LazyLock::new(|| {
    let colour = |index: usize| {
        let [x, y] =
            [index % NEBULA_SIDE, index / NEBULA_SIDE].map(|at| 2.0 * at as f32 / NEBULA_SIDE as f32 - 1.0);
        let radius = (x * x + y * y).sqrt();
        let arms = 0.5 + 0.5 * libm::sinf(2.0 * libm::atan2f(y, x) + 4.5 * libm::logf(radius + 0.06));
        let (gas, core) =
            (arms * arms * libm::expf(-1.7 * radius) * (6.0 * radius).min(1.0), libm::expf(-5.0 * radius));
        [(11.0, 104.0, 36.0), (13.0, 44.0, 74.0), (38.0, 150.0, 120.0)]
            .map(|(night, arm, glow)| (night + arm * gas + glow * core) as u8)
    };
    (0..NEBULA_SIDE * NEBULA_SIDE).map(colour).collect()
});
