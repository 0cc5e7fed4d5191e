//! Plots as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;

use crate::Error;
use crate::picture::Rgb;
use crate::words::brief;

const SIZE: (u32, u32) = (480, 340);
const INK: RGBColor = RGBColor(40, 46, 66);
const RULE: RGBColor = RGBColor(228, 232, 241);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// One plot.
#[derive(Default)]
pub struct Chart {
    /// What the x axis and the y axis measure.
    pub axes: [String; 2],
    /// Names for the positions 0, 1, 2… along an axis, in place of numbers.
    pub categories: [Vec<String>; 2],
    /// Points that the plot must reach, beside its marks.
    pub includes: Vec<[f64; 2]>,
    pub marks: Vec<Mark>,
    pub legend: Vec<(String, Rgb)>,
}

pub enum Mark {
    Line(Vec<[f64; 2]>, Rgb),
    Dashes(Vec<[f64; 2]>, Rgb),
    /// A see-through polygon.
    Band(Vec<[f64; 2]>, Rgb),
    Dots(Vec<[f64; 2]>, Rgb),
    /// By two opposite corners.
    Box([[f64; 2]; 2], Rgb),
    /// Across the whole plot, at this x.
    Upright(f64, Rgb),
}

fn colour([r, g, b]: Rgb) -> RGBColor {
    RGBColor(r, g, b)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

/// Charts in rows of two, as one file.
pub fn svg(charts: &[Chart]) -> Result<Vec<u8>, Error> {
    let (columns, rows) = (charts.len().clamp(1, 2), charts.len().div_ceil(2).max(1));
    let mut file = String::new();
    let draw = |file: &mut String| {
        let sheet = SVGBackend::with_string(file, (SIZE.0 * columns as u32, SIZE.1 * rows as u32))
            .into_drawing_area();
        sheet.fill(&WHITE)?;
        charts
            .iter()
            .zip(sheet.split_evenly((rows, columns)))
            .try_for_each(|(chart, area)| chart.draw(&area))?;
        sheet.present()
    };
    draw(&mut file).map_err(|cause| Error::failure(format!("cannot draw the plot: {cause}")))?;
    Ok(file.into_bytes())
}

impl Chart {
    fn range(&self, axis: usize) -> std::ops::Range<f64> {
        if !self.categories[axis].is_empty() {
            return -0.5..self.categories[axis].len() as f64 - 0.5;
        }
        let points = self.marks.iter().flat_map(|mark| match mark {
            Mark::Line(points, _)
            | Mark::Dashes(points, _)
            | Mark::Band(points, _)
            | Mark::Dots(points, _) => &points[..],
            Mark::Box(corners, _) => &corners[..],
            Mark::Upright(..) => &[],
        });
        let values = points.chain(&self.includes).map(|point| point[axis]);
        let (low, high) =
            (values.clone().reduce(f64::min).unwrap_or(0.0), values.reduce(f64::max).unwrap_or(1.0));
        let margin =
            if high - low > 1e-9 * high.abs() { 0.03 * (high - low) } else { (0.05 * high.abs()).max(0.5) };
        (if low == 0.0 { 0.0 } else { low - margin })..high + margin
    }

    fn tick(&self, axis: usize, at: f64) -> String {
        match &self.categories[axis][..] {
            [] => brief(at),
            names => names
                .get(at.round() as usize)
                .filter(|_| (at - at.round()).abs() < 1e-6)
                .cloned()
                .unwrap_or_default(),
        }
    }

    fn draw(&self, area: &Area) -> Drawn {
        let mut left = 62;
        for (name, rgb) in &self.legend {
            area.draw(&Rectangle::new([(left, 10), (left + 12, 22)], colour(*rgb).filled()))?;
            area.draw(&Text::new(name.as_str(), (left + 16, 11), font(15)))?;
            left += 26 + 15 * name.chars().count() as i32 / 2;
        }
        let mut plot = ChartBuilder::on(area)
            .margin(14)
            .margin_top(32)
            .x_label_area_size(40)
            .y_label_area_size(56)
            .build_cartesian_2d(self.range(0), self.range(1))?;
        let ticks = |axis: usize| {
            if self.categories[axis].is_empty() { 8 } else { self.categories[axis].len().min(12) }
        };
        plot.configure_mesh()
            .max_light_lines(0)
            .bold_line_style(RULE)
            .axis_style(INK.mix(0.5))
            .label_style(font(15))
            .axis_desc_style(font(17))
            .x_desc(&self.axes[0])
            .y_desc(&self.axes[1])
            .x_labels(ticks(0))
            .y_labels(ticks(1))
            .x_label_formatter(&|&at| self.tick(0, at))
            .y_label_formatter(&|&at| self.tick(1, at))
            .draw()?;
        let (pairs, heights) =
            (|points: &[[f64; 2]]| points.iter().map(|&[x, y]| (x, y)).collect::<Vec<_>>(), self.range(1));
        for mark in &self.marks {
            match mark {
                Mark::Line(points, rgb) => {
                    plot.draw_series([PathElement::new(pairs(points), colour(*rgb).stroke_width(2))])
                }
                Mark::Dashes(points, rgb) => {
                    plot.draw_series(DashedLineSeries::new(pairs(points), 6, 5, colour(*rgb).stroke_width(1)))
                }
                Mark::Band(points, rgb) => {
                    plot.draw_series([Polygon::new(pairs(points), colour(*rgb).mix(0.22))])
                }
                Mark::Dots(points, rgb) => plot.draw_series(
                    pairs(points).into_iter().map(|at| Circle::new(at, 3, colour(*rgb).filled())),
                ),
                Mark::Box(corners, rgb) => {
                    plot.draw_series([Rectangle::new(corners.map(|[x, y]| (x, y)), colour(*rgb).filled())])
                }
                Mark::Upright(x, rgb) => plot
                    .draw_series([PathElement::new([(*x, heights.start), (*x, heights.end)], colour(*rgb))]),
            }?;
        }
        Ok(())
    }
}
