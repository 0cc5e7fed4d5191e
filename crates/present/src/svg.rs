//! Charts as SVG.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use wanderlab_study::{Error, Result};

use crate::chart::{Chart, ColourBar, Ink, Mark};

/// Of a plot with its axes. A title, a legend and a colour bar add to it.
const SIZE: (i32, i32) = (480, 330);
const LINE: i32 = 22;
const BAR_WIDTH: i32 = 84;
/// From the left, and from the bottom, to the plot.
const MARGINS: (i32, i32) = (70, 52);
const INK: RGBColor = RGBColor(40, 46, 66);
const RULE: RGBColor = RGBColor(228, 232, 241);

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

fn colour(Ink([r, g, b], _): Ink) -> RGBColor {
    RGBColor(r, g, b)
}

fn font(size: u32, across: HPos) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK).pos(Pos::new(across, VPos::Center))
}

fn upright(size: u32) -> TextStyle<'static> {
    font(size, HPos::Center).transform(FontTransform::Rotate270)
}

/// About the pixels that a label takes.
fn width(text: &str) -> i32 {
    13 * text.chars().count() as i32 / 2
}

/// Where the legend's title and each of its entries begin: x, and the line.
fn legend_places(chart: &Chart) -> Vec<(i32, i32)> {
    let title = if chart.legend_title.is_empty() { 0 } else { width(&chart.legend_title) + 12 };
    let (mut x, mut line) = (MARGINS.0, 0);
    let place = |width: i32| {
        if x + width > SIZE.0 && x > MARGINS.0 {
            (x, line) = (MARGINS.0, line + 1);
        }
        x += width;
        (x - width, line)
    };
    std::iter::once(title).chain(chart.legend.iter().map(|(name, _)| width(name) + 28)).map(place).collect()
}

/// The lines above a plot.
fn head_lines(chart: &Chart) -> i32 {
    let legend =
        legend_places(chart).last().filter(|_| !chart.legend.is_empty()).map_or(0, |&(_, line)| line + 1);
    legend + i32::from(!chart.title.is_empty())
}

/// Charts in rows of two, as one file.
pub fn svg(charts: &[Chart]) -> Result<Vec<u8>> {
    let (columns, rows) = (charts.len().clamp(1, 2), charts.len().div_ceil(2).max(1));
    let head = 10 + LINE * charts.iter().map(head_lines).max().unwrap_or(0);
    let bar = if charts.iter().any(|chart| chart.colour_bar.is_some()) { BAR_WIDTH } else { 0 };
    let mut file = String::new();
    let draw = |file: &mut String| {
        let size = ((SIZE.0 + bar) as u32 * columns as u32, (SIZE.1 + head) as u32 * rows as u32);
        let sheet = SVGBackend::with_string(file, size).into_drawing_area();
        sheet.fill(&WHITE)?;
        for (chart, area) in charts.iter().zip(sheet.split_evenly((rows, columns))) {
            draw_head(chart, &area)?;
            draw_plot(chart, &area, head, bar)?;
            chart.colour_bar.iter().try_for_each(|bar| draw_bar(bar, &area, head))?;
        }
        sheet.present()
    };
    draw(&mut file).map_err(|cause| Error::failure(format!("cannot draw the plot: {cause}")))?;
    Ok(file.into_bytes())
}

fn draw_head(chart: &Chart, area: &Area) -> Drawn {
    let title =
        ("sans-serif", 16, FontStyle::Bold).into_font().color(&INK).pos(Pos::new(HPos::Left, VPos::Center));
    area.draw(&Text::new(chart.title.as_str(), (MARGINS.0, 14), title))?;
    let middle = |line: i32| 14 + LINE * (line + i32::from(!chart.title.is_empty()));
    area.draw(&Text::new(chart.legend_title.as_str(), (MARGINS.0, middle(0)), font(15, HPos::Left)))?;
    for ((name, ink), &(x, line)) in chart.legend.iter().zip(&legend_places(chart)[1..]) {
        area.draw(&Rectangle::new(
            [(x, middle(line) - 7), (x + 12, middle(line) + 5)],
            colour(*ink).filled(),
        ))?;
        area.draw(&Text::new(name.as_str(), (x + 16, middle(line)), font(15, HPos::Left)))?;
    }
    Ok(())
}

fn draw_bar(bar: &ColourBar, area: &Area, top: i32) -> Drawn {
    let (left, height, [low, high]) = (SIZE.0, SIZE.1 - MARGINS.1, bar.extent);
    let y = |share: f64| top + ((1.0 - share) * f64::from(height)) as i32;
    for shares in (0..64).map(|step| [step, step + 1].map(|step| f64::from(step) / 64.0)) {
        let [r, g, b] = bar.colour(low + (high - low) * shares[0].midpoint(shares[1]));
        area.draw(&Rectangle::new(
            [(left, (y(shares[1]) - 1).max(top)), (left + 14, y(shares[0]))],
            RGBColor(r, g, b).filled(),
        ))?;
    }
    for (share, label) in bar.ticks() {
        area.draw(&PathElement::new([(left + 14, y(share)), (left + 18, y(share))], INK))?;
        area.draw(&Text::new(label, (left + 21, y(share)), font(15, HPos::Left)))?;
    }
    area.draw(&Text::new(bar.title.as_str(), (left + 68, y(0.5)), upright(17)))
}

fn draw_plot(chart: &Chart, area: &Area, top: i32, bar: i32) -> Drawn {
    let mut plot = ChartBuilder::on(area)
        .margin_top(top)
        .margin_left(MARGINS.0)
        .margin_right(bar + 16)
        .margin_bottom(MARGINS.1)
        .build_cartesian_2d(chart.range(0), chart.range(1))?;
    let ([across, heights], (origin_x, origin_y)) =
        ([0, 1].map(|axis| chart.range(axis)), area.get_base_pixel());
    let (left, right, bottom) = (MARGINS.0, SIZE.0 - 16, top + SIZE.1 - MARGINS.1);
    let widest = chart.categories[0].iter().map(|name| width(name) + 12).max().unwrap_or(46);
    for at in chart.ticks(0, ((right - left) / widest) as usize) {
        let x = plot.backend_coord(&(at, heights.start)).0 - origin_x;
        let rule = if chart.categories[0].is_empty() { top } else { bottom };
        area.draw(&PathElement::new([(x, rule), (x, bottom)], RULE))?;
        area.draw(&PathElement::new([(x, bottom), (x, bottom + 5)], INK))?;
        area.draw(&Text::new(chart.tick(0, at), (x, bottom + 15), font(15, HPos::Center)))?;
    }
    for at in chart.ticks(1, if chart.categories[1].is_empty() { 8 } else { 13 }) {
        let y = plot.backend_coord(&(across.start, at)).1 - origin_y;
        area.draw(&PathElement::new(
            [(left, y), (if chart.categories[1].is_empty() { right } else { left }, y)],
            RULE,
        ))?;
        area.draw(&PathElement::new([(left - 5, y), (left, y)], INK))?;
        area.draw(&Text::new(chart.tick(1, at), (left - 8, y), font(15, HPos::Right)))?;
    }
    area.draw(&PathElement::new([(left, top), (left, bottom), (right, bottom)], INK))?;
    area.draw(&Text::new(
        chart.axes[0].as_str(),
        (left.midpoint(right), bottom + 37),
        font(17, HPos::Center),
    ))?;
    area.draw(&Text::new(chart.axes[1].as_str(), (16, top.midpoint(bottom)), upright(17)))?;

    let pairs = |points: &[[f64; 2]]| points.iter().map(|&[x, y]| (x, y)).collect::<Vec<_>>();
    let across_plot = |x: f64| vec![(x, heights.start), (x, heights.end)];
    for (mark, ink) in &chart.marks {
        let ink = colour(*ink);
        let dashes = |points| DashedLineSeries::new(points, 6, 5, ink.stroke_width(1));
        let discs = |points, radius, style: ShapeStyle| {
            pairs(points).into_iter().map(move |at| Circle::new(at, radius, style))
        };
        match mark {
            Mark::Line(points) => plot.draw_series([PathElement::new(pairs(points), ink.stroke_width(2))]),
            Mark::Thin(points) => plot.draw_series([PathElement::new(pairs(points), ink)]),
            Mark::Dashes(points) => plot.draw_series(dashes(pairs(points))),
            Mark::Dots(points) => plot.draw_series(discs(points, 4, ink.filled())),
            Mark::Specks(points) => plot.draw_series(discs(points, 2, ink.mix(0.4).filled())),
            Mark::Crosses(points) => {
                plot.draw_series(pairs(points).into_iter().map(|at| Cross::new(at, 3, ink.mix(0.75))))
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
            Mark::Upright { x, is_dashed: true } => plot.draw_series(dashes(across_plot(*x))),
            Mark::Upright { x, .. } => plot.draw_series([PathElement::new(across_plot(*x), ink)]),
        }?;
    }
    Ok(())
}
