//! Maps, boards and plots in a few words, for someone who cannot see them.

use egui::Response;
use wanderlab_present::chart::{Chart, Ink, Mark, Point};
use wanderlab_present::schelling::text::in_unit;
use wanderlab_present::words::{amount, counted, listed, thousands};
use wanderlab_schelling::{Board, Cell as Holding};
use wanderlab_study::schelling::Moment;
use wanderlab_study::schelling::figures::Unit;
use wanderlab_wormhole::{Cell, Map, Position};

const MOST_ENDS_PLACED: usize = 6;
const MOST_LINES_TOLD: usize = 4;
const X: usize = 0;
const Y: usize = 1;

/// `words` is called only where a screen reader may be listening.
pub fn attach(picture: &Response, words: impl FnOnce() -> String) {
    if picture.ctx.has_accesskit_node(picture.id) {
        let words = words();
        picture.ctx.accesskit_node_builder(picture.id, |node| node.set_description(words));
    }
}

/// `ends` are the exits and the antimatter, if they are few.
pub fn of_map(map: &Map, ends: &[(Position, Cell)]) -> String {
    let mut words = format!("{} rows of {} cells.", thousands(map.rows()), thousands(map.columns()));
    if let Ok(start) = map.start() {
        words += &format!(" The ship starts at {start}.");
    }
    for (kind, name) in [(Cell::Exit, "Exits"), (Cell::Antimatter, "Antimatter")] {
        let places: Vec<_> =
            ends.iter().filter(|&&(_, cell)| cell == kind).map(|(at, _)| at.to_string()).collect();
        match places.len() {
            0 => {}
            1..=MOST_ENDS_PLACED => words += &format!(" {name}: {}.", places.join("; ")),
            many => words += &format!(" {name}: {}.", counted(many as u64, "cell")),
        }
    }
    words
}

pub fn of_board(board: &Board, moment: &Moment) -> String {
    let mut contents = Vec::new();
    for holding in Holding::all().filter(|&holding| board.holding(holding) > 0) {
        let noun = match holding {
            Holding::Home(colour) => colour.name(),
            Holding::Empty => "empty place",
            _ => "blocked place",
        };
        contents.push(counted(board.holding(holding), noun));
    }
    format!(
        "{} of {}, with {}. Unhappy: {}. Alike neighbours: {}.",
        counted(board.rows(), "row"),
        counted(board.columns(), "place"),
        listed(&contents, "and"),
        thousands(moment.sample.unhappy()),
        in_unit(moment.sample.figures.same_percent(), Unit::Percent)
    )
}

/// Its axes, and how its first lines run or where its tallest bar stands.
pub fn of_chart(chart: &Chart) -> String {
    let titles: Vec<&str> = [Y, X].iter().map(|&axis| chart.axis_titles[axis].as_str()).collect();
    let mut words = format!("{}.", titles.join(" by ").trim_start_matches(" by "));
    let lines = chart.marks.iter().filter_map(|(mark, ink)| match mark {
        Mark::Line(points) | Mark::Thin(points) if !points.is_empty() => Some(of_line(chart, points, *ink)),
        _ => None,
    });
    words.extend(lines.take(MOST_LINES_TOLD));
    if let Some([from, to]) = tallest_bar(chart) {
        words += &format!(" The tallest bar is from {} to {}.", value(chart, X, from), value(chart, X, to));
    }
    words
}

/// Boxes of several colours are a diagram or stacks, and no histogram.
fn tallest_bar(chart: &Chart) -> Option<[Point; 2]> {
    let bars = chart.marks.iter().filter_map(|(mark, ink)| match mark {
        Mark::Box(corners) => Some((*corners, *ink)),
        _ => None,
    });
    let height = |corners: &[Point; 2]| corners[0][Y].max(corners[1][Y]);
    let (tallest, its_ink) =
        bars.clone().max_by(|(one, _), (other, _)| height(one).total_cmp(&height(other)))?;
    bars.clone().all(|(_, ink)| ink == its_ink).then_some(tallest)
}

fn of_line(chart: &Chart, points: &[Point], ink: Ink) -> String {
    let name = chart.legend.iter().find(|entry| entry.ink == ink).map_or("A line", |entry| &entry.name);
    let told = |point: Point| format!("{} at {}", value(chart, Y, point), value(chart, X, point));
    let first = points[0];
    let last = points[points.len() - 1];
    let highest = points.iter().copied().max_by(|one, other| one[Y].total_cmp(&other[Y])).unwrap_or(first);
    let has_peak = highest[Y] > first[Y].max(last[Y]);
    let peak = if has_peak { format!(", with a peak of {}", told(highest)) } else { String::new() };
    format!(" {name}: from {} to {}{peak}.", told(first), told(last))
}

fn value(chart: &Chart, axis: usize, point: Point) -> String {
    if chart.categories[axis].is_empty() {
        amount(chart.scales[axis].value(point[axis]))
    } else {
        chart.label_at(axis, point[axis].round())
    }
}
