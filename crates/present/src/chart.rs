//! A chart, described once. `svg` draws it for files, and the app for its window.

use std::ops::Range;

use crate::axis::Y;
use crate::picture::{Rgb, colours};
pub use crate::scale::Scale;

/// x, then y.
pub type Point = [f64; 2];
/// What to say of one of a chart's spots when the pointer is near it.
pub type Tip = Box<dyn Fn(Spot) -> String>;

/// A place on a chart that can be pointed at.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Point,
    /// What it stands for, as the chart's maker numbers those things.
    pub number: u64,
}

/// A colour on a light ground and on a dark one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    pub on_light: Rgb,
    pub on_dark: Rgb,
}

impl Ink {
    pub const ESTIMATE: Self = Self { on_light: [59, 79, 208], on_dark: [124, 140, 250] };
    /// Gold, for exact values and for changes.
    pub const MARK: Self = Self { on_light: [196, 124, 0], on_dark: [245, 196, 94] };
    pub const TEXT: Self = Self { on_light: [23, 28, 44], on_dark: [236, 239, 247] };
    /// For curves, from Okabe and Ito's palette.
    pub const SERIES: [Self; 8] = [
        Self { on_light: [0, 114, 178], on_dark: [77, 156, 201] },
        Self { on_light: [230, 159, 0], on_dark: [238, 188, 77] },
        Self { on_light: [204, 121, 167], on_dark: [219, 161, 193] },
        Self { on_light: [0, 158, 115], on_dark: [77, 187, 157] },
        Self { on_light: [213, 94, 0], on_dark: [236, 132, 60] },
        Self { on_light: [86, 180, 233], on_dark: [150, 210, 245] },
        Self { on_light: [40, 40, 40], on_dark: [225, 225, 225] },
        Self { on_light: [150, 140, 20], on_dark: [240, 228, 66] },
    ];

    /// The same colour on either ground.
    pub(crate) fn solid(colour: Rgb) -> Self {
        Self { on_light: colour, on_dark: colour }
    }
}

/// What one of a chart's colours stands for.
#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    pub name: String,
    pub ink: Ink,
    pub key: Key,
}

/// How a legend shows a colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Square,
    Dots,
}

pub enum Mark {
    Line(Vec<Point>),
    Thin(Vec<Point>),
    Dashes(Vec<Point>),
    Dots(Vec<Point>),
    /// Small, see-through dots, as for single runs.
    Specks(Vec<Point>),
    /// Small and see-through too.
    Crosses(Vec<Point>),
    /// See-through, between two heights at each x.
    Band(Vec<(f64, [f64; 2])>),
    /// By two opposite corners.
    Box([Point; 2]),
    /// Dotted, across the whole plot at this y.
    Level(f64),
    /// Across the whole plot, at this x.
    Upright {
        x: f64,
        is_dashed: bool,
    },
}

impl Mark {
    /// A lone point makes no line, and is shown as a dot.
    pub(crate) fn curve(points: Vec<Point>) -> Self {
        if points.len() > 1 { Self::Line(points) } else { Self::Dots(points) }
    }

    fn points(&self) -> Vec<Point> {
        match self {
            Self::Line(points)
            | Self::Thin(points)
            | Self::Dashes(points)
            | Self::Dots(points)
            | Self::Specks(points)
            | Self::Crosses(points) => points.clone(),
            Self::Band(intervals) => intervals.iter().flat_map(|&(x, ends)| ends.map(|y| [x, y])).collect(),
            Self::Box(corners) => corners.to_vec(),
            Self::Level(_) | Self::Upright { .. } => Vec::new(),
        }
    }
}

/// The key to colours that stand for numbers.
pub struct ColourBar {
    pub title: String,
    /// The lowest and the highest position on the scale.
    pub extent: [f64; 2],
    pub scale: Scale,
}

impl ColourBar {
    pub fn colour(&self, position: f64) -> Rgb {
        colours::scale(position, self.extent)
    }

    /// Each label, with its share of the way along the bar.
    pub fn ticks(&self) -> Vec<(f64, String)> {
        const MOST_LABELS: usize = 6;
        let [low, high] = self.extent;
        let positions = self.scale.ticks(low..high, MOST_LABELS);
        positions
            .into_iter()
            .map(|at| (colours::share_along(at, self.extent), self.scale.label(at)))
            .collect()
    }
}

/// Its pairs have a value for the x axis, and then one for the y axis.
#[derive(Default)]
pub struct Chart {
    pub title: String,
    /// Marks stand at positions on these, and not at values.
    pub scales: [Scale; 2],
    pub colour_bar: Option<ColourBar>,
    /// What the x axis and the y axis measure.
    pub axis_titles: [String; 2],
    /// Names for the positions 0, 1, 2… along an axis, in place of numbers.
    pub categories: [Vec<String>; 2],
    /// Values that each axis must reach, beside those of the marks.
    pub includes: [Vec<f64>; 2],
    pub marks: Vec<(Mark, Ink)>,
    /// What the legend's entries are values of, if that needs saying.
    pub legend_title: String,
    pub legend: Vec<LegendEntry>,
    pub spots: Vec<Spot>,
    /// Each spot's value in words, where its number does not tell that.
    pub spot_values: Vec<String>,
    pub tip: Option<Tip>,
}

impl Chart {
    pub(crate) fn new(x_title: &str, y_title: &str) -> Self {
        Self { axis_titles: [x_title.to_owned(), y_title.to_owned()], ..Self::default() }
    }

    /// Adds a mark over those that are there.
    pub(crate) fn add(&mut self, mark: Mark, ink: Ink) {
        self.marks.push((mark, ink));
    }

    /// Says in the legend what an `ink` stands for.
    pub(crate) fn explain(&mut self, name: String, ink: Ink) {
        self.legend.push(LegendEntry { name, ink, key: Key::Square });
    }

    /// Marks what was observed, at a position on the y axis.
    pub(crate) fn add_observed(&mut self, y: f64, ink: Ink) {
        let entry = LegendEntry { name: "observed (dotted)".to_owned(), ink: Ink::TEXT, key: Key::Dots };
        self.legend.retain(|other| *other != entry);
        self.legend.push(entry);
        self.includes[Y].push(y);
        self.add(Mark::Level(y), ink);
    }

    /// What the x axis (0) or the y axis (1) spans.
    pub fn range(&self, axis: usize) -> Range<f64> {
        let categories = &self.categories[axis];
        if !categories.is_empty() {
            return -0.5..categories.len() as f64 - 0.5;
        }
        let marked = self.marks.iter().flat_map(|(mark, _)| mark.points()).map(|point| point[axis]);
        let values = marked.chain(self.includes[axis].iter().copied());
        let low = values.clone().reduce(f64::min).unwrap_or(0.0);
        let high = values.reduce(f64::max).unwrap_or(1.0);

        let values_differ = high - low > 1e-9 * high.abs();
        let margin = if values_differ { 0.03 * (high - low) } else { (0.05 * high.abs()).max(0.5) };
        let start = if low == 0.0 { 0.0 } else { low - margin };
        start..high + margin
    }

    /// Where an axis has its labels, of which there is room for `most`.
    pub fn ticks(&self, axis: usize, most: usize) -> Vec<f64> {
        let categories = self.categories[axis].len();
        if categories == 0 {
            return self.scales[axis].ticks(self.range(axis), most);
        }
        let step = categories.div_ceil(most.max(1));
        (0..categories).step_by(step).map(|at| at as f64).collect()
    }

    /// The label at a position on an axis.
    pub fn label_at(&self, axis: usize, at: f64) -> String {
        let categories = &self.categories[axis];
        if categories.is_empty() {
            return self.scales[axis].label(at);
        }
        let is_between_categories = (at - at.round()).abs() > 1e-6;
        if is_between_categories {
            return String::new();
        }
        categories.get(at.round() as usize).cloned().unwrap_or_default()
    }
}
