//! Charts as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use wanderlab_study::{Error, Result};

use crate::chart::{Chart, Ink, Mark};

const SIZE: (u32, u32) = (480, 340);
const INK: RGBColor = RGBColor(40, 46, 66);
const RULE: RGBColor = RGBColor(228, 232, 241);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

fn colour(Ink([r, g, b], _): Ink) -> RGBColor {
    RGBColor(r, g, b)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

/// Charts in rows of two, as one file.
pub fn svg(charts: &[Chart]) -> Result<Vec<u8>> {
    let (columns, rows) = (charts.len().clamp(1, 2), charts.len().div_ceil(2).max(1));
    let mut file = String::new();
    let draw = |file: &mut String| {
        let sheet = SVGBackend::with_string(file, (SIZE.0 * columns as u32, SIZE.1 * rows as u32))
            .into_drawing_area();
        sheet.fill(&WHITE)?;
        charts
            .iter()
            .zip(sheet.split_evenly((rows, columns)))
            .try_for_each(|(chart, area)| draw_chart(chart, &area))?;
        sheet.present()
    };
    draw(&mut file).map_err(|cause| Error::failure(format!("cannot draw the plot: {cause}")))?;
    Ok(file.into_bytes())
}

fn draw_chart(chart: &Chart, area: &Area) -> Drawn {
    let mut left = 62;
    area.draw(&Text::new(chart.legend_title.as_str(), (left, 11), font(15)))?;
    left +=
        7 * chart.legend_title.chars().count() as i32 + if chart.legend_title.is_empty() { 0 } else { 10 };
    for (name, ink) in &chart.legend {
        area.draw(&Rectangle::new([(left, 10), (left + 12, 22)], colour(*ink).filled()))?;
        area.draw(&Text::new(name.as_str(), (left + 16, 11), font(15)))?;
        left += 26 + 15 * name.chars().count() as i32 / 2;
    }
    let mut plot = ChartBuilder::on(area)
        .margin(14)
        .margin_top(32)
        .x_label_area_size(40)
        .y_label_area_size(56)
        .build_cartesian_2d(chart.range(0), chart.range(1))?;
    let ticks = |axis: usize| {
        if chart.categories[axis].is_empty() { 8 } else { chart.categories[axis].len().min(12) }
    };
    plot.configure_mesh()
        .max_light_lines(0)
        .bold_line_style(RULE)
        .axis_style(INK.mix(0.5))
        .label_style(font(15))
        .axis_desc_style(font(17))
        .x_desc(&chart.axes[0])
        .y_desc(&chart.axes[1])
        .x_labels(ticks(0))
        .y_labels(ticks(1))
        .x_label_formatter(&|&at| chart.tick(0, at))
        .y_label_formatter(&|&at| chart.tick(1, at))
        .draw()?;
    let pairs = |points: &[[f64; 2]]| points.iter().map(|&[x, y]| (x, y)).collect::<Vec<_>>();
    let heights = chart.range(1);
    let upright = |x: f64| vec![(x, heights.start), (x, heights.end)];
    for (mark, ink) in &chart.marks {
        let ink = colour(*ink);
        let dashes = |points| DashedLineSeries::new(points, 6, 5, ink.stroke_width(1));
        match mark {
            Mark::Line(points) => plot.draw_series([PathElement::new(pairs(points), ink.stroke_width(2))]),
            Mark::Thin(points) => plot.draw_series([PathElement::new(pairs(points), ink)]),
            Mark::Dashes(points) => plot.draw_series(dashes(pairs(points))),
            Mark::Dots(points) => {
                plot.draw_series(points.iter().map(|&[x, y]| Circle::new((x, y), 3, ink.filled())))
            }
            Mark::Band(intervals) => {
                let edge = |end: usize| intervals.iter().map(move |(x, ends)| (*x, ends[end]));
                plot.draw_series([Polygon::new(
                    edge(0).chain(edge(1).rev()).collect::<Vec<_>>(),
                    ink.mix(0.22),
                )])
            }
            Mark::Box(corners) => {
                plot.draw_series([Rectangle::new(corners.map(|[x, y]| (x, y)), ink.filled())])
            }
            Mark::Upright { x, is_dashed: true } => plot.draw_series(dashes(upright(*x))),
            Mark::Upright { x, .. } => plot.draw_series([PathElement::new(upright(*x), ink)]),
        }?;
    }
    Ok(())
}
