//! Shapes drawn in a square whose side is 1, at any size.

use tiny_skia::{
    Color, FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point,
    RadialGradient, SpreadMode, Stroke, Transform,
};

pub(crate) type Rgba = [u8; 4];

pub(crate) struct Pen<'a> {
    pixels: &'a mut Pixmap,
    transform: Transform,
}

pub(crate) fn opaque([r, g, b]: [u8; 3]) -> Rgba {
    [r, g, b, 255]
}

fn paint([r, g, b, a]: Rgba) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

pub(crate) fn polyline(points: impl IntoIterator<Item = [f32; 2]>, closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for [x, y] in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    if closed {
        path.close();
    }
    path.finish()
}

/// Cubic curves on from `start`, each as two control points and an end.
pub(crate) fn curves(start: [f32; 2], curves: &[[f32; 6]]) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(start[0], start[1]);
    curves.iter().for_each(|&[a, b, c, d, x, y]| path.cubic_to(a, b, c, d, x, y));
    path.finish()
}

pub(crate) fn circle([x, y]: [f32; 2], radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

pub(crate) fn square(inset: f32) -> Option<Path> {
    let (near, far) = (inset, 1.0 - inset);
    polyline([[near, near], [far, near], [far, far], [near, far]], true)
}

impl<'a> Pen<'a> {
    /// The square has its top left corner at `corner`, and `side` pixels.
    pub fn new(pixels: &'a mut Pixmap, corner: [f32; 2], side: f32) -> Self {
        Self { pixels, transform: Transform::from_row(side, 0.0, 0.0, side, corner[0], corner[1]) }
    }

    /// A pen for the smaller square that has its middle at `[x, y]`.
    pub fn within(&mut self, [x, y]: [f32; 2], side: f32) -> Pen<'_> {
        let inner = Transform::from_row(side, 0.0, 0.0, side, x - side / 2.0, y - side / 2.0);
        Pen { pixels: self.pixels, transform: self.transform.pre_concat(inner) }
    }

    pub fn fill(&mut self, path: Option<Path>, colour: Rgba) {
        self.fill_with(path, &paint(colour));
    }

    fn fill_with(&mut self, path: Option<Path>, paint: &Paint) {
        if let Some(path) = path {
            self.pixels.fill_path(&path, paint, FillRule::Winding, self.transform, None);
        }
    }

    pub fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgba) {
        let stroke =
            Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path {
            self.pixels.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    /// A square with round corners.
    pub fn block(&mut self, inset: f32, corner: f32, [r, g, b]: [u8; 3]) {
        self.stroke(square(inset + corner), 2.0 * corner, [r, g, b, 255]);
        self.fill(square(inset + corner / 2.0), [r, g, b, 255]);
    }

    /// Fills `path` with colours that change from the middle of the square out to `radius`.
    pub fn glow(&mut self, path: Option<Path>, radius: f32, stops: &[(f32, Rgba)]) {
        let stops = stops
            .iter()
            .map(|&(at, [r, g, b, a])| GradientStop::new(at, Color::from_rgba8(r, g, b, a)))
            .collect();
        let middle = Point::from_xy(0.5, 0.5);
        if let Some(shader) =
            RadialGradient::new(middle, 0.0, middle, radius, stops, SpreadMode::Pad, Transform::identity())
        {
            self.fill_with(path, &Paint { shader, ..Paint::default() });
        }
    }

    /// One of the map's letters, `height` tall. They are strokes, so pictures need no font.
    pub fn letter(&mut self, letter: char, [x, y]: [f32; 2], height: f32, colour: Rgba) {
        let line = |points: &[[f32; 2]]| polyline(points.iter().copied(), false);
        let strokes = match letter {
            'X' => vec![line(&[[-0.38, -0.5], [0.38, 0.5]]), line(&[[0.38, -0.5], [-0.38, 0.5]])],
            'E' => vec![
                line(&[[0.32, -0.5], [-0.28, -0.5], [-0.28, 0.5], [0.32, 0.5]]),
                line(&[[-0.28, 0.0], [0.24, 0.0]]),
            ],
            'A' => {
                vec![line(&[[-0.42, 0.5], [0.0, -0.5], [0.42, 0.5]]), line(&[[-0.27, 0.18], [0.27, 0.18]])]
            }
            _ => vec![curves(
                [0.3, -0.34],
                &[
                    [0.15, -0.6, -0.33, -0.54, -0.31, -0.24],
                    [-0.3, 0.04, 0.32, -0.06, 0.33, 0.24],
                    [0.33, 0.56, -0.2, 0.6, -0.34, 0.32],
                ],
            )],
        };
        let place = Transform::from_row(height, 0.0, 0.0, height, x, y);
        strokes
            .into_iter()
            .for_each(|path| self.stroke(path.and_then(|path| path.transform(place)), 0.19 * height, colour));
    }
}
