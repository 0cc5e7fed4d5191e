//! A statistic against x: a curve for each value of y, with its intervals and the single runs behind it.

use wanderlab_schelling::Outcome;
use wanderlab_study::schelling::figures::Figure;
use wanderlab_study::schelling::sweep::{Form, Panel, Statistic};
use wanderlab_study::stats::Estimate;

use super::layout::{empty_chart, place_values, title_of, value_names};
use super::value_axis::ValueAxis;
use crate::axis::{X, Y};
use crate::chart::{Chart, Ink, Mark, Point, Spot};

/// With more values than this, dots would run together.
const MOST_DOTS: usize = 60;
/// The runs at one value of x take at most this share of the x axis.
const MOST_ROOM_FOR_RUNS: f64 = 0.09;
/// The share of a strip that its runs are spread over.
const STRIP_FILL: f64 = 0.8;
/// The fractional parts of its multiples spread evenly, however many are taken.
const GOLDEN_RATIO: f64 = 0.618_034;

pub fn chart(panel: &Panel, values: &ValueAxis) -> Chart {
    let mut chart = empty_chart(panel);
    values.use_as_y_axis(&mut chart);
    chart.legend_title = title_of(panel, Y);
    let xs = place_values(&mut chart, panel, X);
    let names = value_names(panel, Y);

    // Around each value of x, each curve has a strip of its own for its runs.
    let x_range = chart.range(X);
    let room_for_runs = (0.5 / xs.len() as f64).min(MOST_ROOM_FOR_RUNS);
    let strip_width = (x_range.end - x_range.start) * room_for_runs / names.len() as f64;
    let middle_curve = (names.len() - 1) as f64 / 2.0;
    // Neither categories nor chosen points have anything between them.
    let is_joined = chart.categories[X].is_empty() && panel.form == Form::Curves;

    for (y, (name, ink)) in names.into_iter().zip(Ink::SERIES).enumerate() {
        if panel.axes[Y].is_some() {
            chart.explain(name, ink);
        }
        let strip_offset = strip_width * (y as f64 - middle_curve);
        let means = means_along_x(panel, values.statistic, &xs, y, strip_offset, is_joined);
        Curve { panel, values, ink, means, strip_width, is_joined }.add_to(&mut chart);
    }
    chart
}

/// The estimate at one point of the sweep.
struct Mean {
    point: u64,
    estimate: Estimate,
    x: f64,
    /// The middle of the strip that has its runs.
    strip_x: f64,
}

/// Those of the `y`th curve, from left to right.
fn means_along_x(
    panel: &Panel,
    statistic: Statistic,
    xs: &[f64],
    y: usize,
    strip_offset: f64,
    is_joined: bool,
) -> Vec<Mean> {
    let mut means = Vec::new();
    for (index, &x) in xs.iter().enumerate() {
        let Some((point, summary)) = panel.summary(index, y) else { continue };
        let Some(estimate) = summary.estimate(statistic) else { continue };
        let strip_x = x + strip_offset;
        // A mean that is on no line stands among its runs.
        means.push(Mean { point, estimate, x: if is_joined { x } else { strip_x }, strip_x });
    }
    means.sort_by(|a, b| a.x.total_cmp(&b.x));
    means
}

struct Curve<'a> {
    panel: &'a Panel<'a>,
    values: &'a ValueAxis,
    ink: Ink,
    means: Vec<Mean>,
    strip_width: f64,
    is_joined: bool,
}

impl Curve<'_> {
    fn add_to(&self, chart: &mut Chart) {
        for mean in &self.means {
            chart.spots.push(Spot { at: self.place(mean), number: mean.point });
        }
        let has_room_for_dots = self.means.len() <= MOST_DOTS;
        if self.panel.form == Form::Scatter {
            let mark =
                if has_room_for_dots { Mark::Dots(self.places()) } else { Mark::Specks(self.places()) };
            chart.add(mark, self.ink);
            return;
        }

        if let Statistic::Mean(figure) = self.values.statistic {
            self.add_runs(chart, figure);
        }
        if self.is_joined && self.means.len() > 1 {
            self.add_line_with_band(chart);
        } else {
            self.add_error_bars(chart);
        }
        if has_room_for_dots {
            chart.add(Mark::Dots(self.places()), self.ink);
        }
    }

    fn place(&self, mean: &Mean) -> Point {
        [mean.x, self.values.position(mean.estimate.value)]
    }

    fn places(&self) -> Vec<Point> {
        self.means.iter().map(|mean| self.place(mean)).collect()
    }

    fn add_runs(&self, chart: &mut Chart, figure: &Figure) {
        let mut settled = Vec::new();
        let mut unsettled = Vec::new();
        for mean in &self.means {
            for (run, (outcome, value)) in self.panel.overview.runs(mean.point, figure).enumerate() {
                let across_strip = (0.5 + run as f64 * GOLDEN_RATIO).fract() - 0.5;
                let x = mean.strip_x + STRIP_FILL * self.strip_width * across_strip;
                let place = [x, self.values.position(value)];
                if outcome == Outcome::Settled {
                    settled.push(place);
                } else {
                    unsettled.push(place);
                }
            }
        }
        // Runs go behind every curve, the earlier ones too.
        chart.marks.insert(0, (Mark::Crosses(unsettled), self.ink));
        chart.marks.insert(0, (Mark::Specks(settled), self.ink));
    }

    fn add_line_with_band(&self, chart: &mut Chart) {
        let means: Vec<_> = self.means.iter().map(|mean| (mean.x, mean.estimate)).collect();
        self.values.add_band(chart, &means, self.ink);
        chart.add(Mark::Line(self.places()), self.ink);
    }

    fn add_error_bars(&self, chart: &mut Chart) {
        for mean in &self.means {
            self.values.add_band(chart, &[(mean.x, mean.estimate)], self.ink);
        }
    }
}
