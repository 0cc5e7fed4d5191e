//! The title and the legend over an SVG chart.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::style::{Area, Drawn, LEFT_MARGIN, PLOT_WIDTH, colour, label_font, label_width, title_font};
use crate::chart::{Chart, Key, LegendEntry};

const LINE_HEIGHT: i32 = 22;
const MIDDLE_OF_FIRST_LINE: i32 = 14;
const PADDING: i32 = 10;
const SWATCH_SIDE: i32 = 12;
const DOT_SIDE: i32 = 2;
const DOT_SPACING: usize = 5;
/// From the start of a legend's entry to its name.
const NAME_INDENT: i32 = 16;
const GAP_BETWEEN_ENTRIES: i32 = 12;

/// Where an entry of a legend begins.
struct EntryPlace {
    x: i32,
    /// Within the legend, from 0.
    line: i32,
}

/// The pixels that the tallest head of these charts takes.
pub fn height(charts: &[Chart]) -> i32 {
    let lines = charts.iter().map(|chart| title_lines(chart) + legend_lines(chart)).max().unwrap_or(0);
    PADDING + LINE_HEIGHT * lines
}

fn title_lines(chart: &Chart) -> i32 {
    if chart.title.is_empty() { 0 } else { 1 }
}

fn legend_lines(chart: &Chart) -> i32 {
    entry_places(chart).last().map_or(0, |last| last.line + 1)
}

/// The entries follow the legend's title, and go on in a new line where one is full.
fn entry_places(chart: &Chart) -> Vec<EntryPlace> {
    let mut x = LEFT_MARGIN;
    if !chart.legend_title.is_empty() {
        x += label_width(&chart.legend_title) + GAP_BETWEEN_ENTRIES;
    }
    let mut line = 0;
    let mut places = Vec::new();
    for LegendEntry { name, .. } in &chart.legend {
        let width = NAME_INDENT + label_width(name) + GAP_BETWEEN_ENTRIES;
        if x + width > PLOT_WIDTH && x > LEFT_MARGIN {
            x = LEFT_MARGIN;
            line += 1;
        }
        places.push(EntryPlace { x, line });
        x += width;
    }
    places
}

pub fn draw(chart: &Chart, area: &Area) -> Drawn {
    area.draw(&Text::new(chart.title.as_str(), (LEFT_MARGIN, MIDDLE_OF_FIRST_LINE), title_font()))?;

    let legend_y = MIDDLE_OF_FIRST_LINE + LINE_HEIGHT * title_lines(chart);
    area.draw(&Text::new(chart.legend_title.as_str(), (LEFT_MARGIN, legend_y), label_font(HPos::Left)))?;
    for (LegendEntry { name, ink, key }, EntryPlace { x, line }) in
        chart.legend.iter().zip(entry_places(chart))
    {
        let y = legend_y + LINE_HEIGHT * line;
        // A pixel above the middle, as the letters are.
        for corners in boxes_of_key(*key, x, y - 1) {
            area.draw(&Rectangle::new(corners, colour(*ink).filled()))?;
        }
        area.draw(&Text::new(name.as_str(), (x + NAME_INDENT, y), label_font(HPos::Left)))?;
    }
    Ok(())
}

/// One square or a row of dots, each by two opposite corners.
fn boxes_of_key(key: Key, left: i32, middle: i32) -> Vec<[(i32, i32); 2]> {
    let square = |x: i32, side: i32| [(x, middle - side / 2), (x + side, middle + side / 2)];
    match key {
        Key::Square => vec![square(left, SWATCH_SIDE)],
        Key::Dots => (left..left + SWATCH_SIDE).step_by(DOT_SPACING).map(|x| square(x, DOT_SIDE)).collect(),
    }
}
