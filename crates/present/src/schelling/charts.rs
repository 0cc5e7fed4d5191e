//! A run's figures over time, and a sweep's curves and phase diagrams.

use wanderlab_schelling::general::Colour;
use wanderlab_schelling::measures::Basics;
use wanderlab_study::Result;
use wanderlab_study::schelling::figures::Unit;
use wanderlab_study::schelling::sweep::{Axis, OUTCOMES, Overview, Panel, Statistic};
use wanderlab_study::schelling::{Moment, in_plain_words};

use super::text;
use crate::chart::{Chart, Ink, Mark, Point};
use crate::picture::{Rgb, colours};
use crate::svg::svg;
use crate::words::thousands;

/// The colours, which differ in lightness as they do on the board.
const INHABITANTS: [Ink; 8] = [
    Ink([156, 24, 36], [224, 68, 80]),
    Ink([76, 187, 122], [166, 240, 190]),
    Ink([44, 116, 220], [96, 164, 250]),
    Ink([222, 182, 20], [255, 230, 96]),
    Ink([70, 28, 120], [146, 98, 220]),
    Ink([236, 128, 20], [255, 168, 72]),
    Ink([0, 116, 120], [20, 160, 164]),
    Ink([226, 80, 186], [244, 124, 214]),
];
/// Settled, stuck and limit, which differ in lightness too.
const OUTCOME_COLOURS: [Rgb; 3] = [[86, 180, 233], [245, 200, 90], [110, 40, 110]];
/// With more values than this, dots would run together.
const MOST_DOTS: usize = 60;
pub(super) const MOST_PANELS: usize = 8;

/// The share of each colour that is unhappy, and its same-colour share, against a random board's. Each town
/// has a name and its moments, and a second is drawn thin. `changes` are the rounds to mark.
pub fn over_time(towns: &[(String, Vec<Moment>)], changes: &[u64]) -> [Chart; 2] {
    let unhappy = |basics: &Basics, side: usize, count: f64| {
        (count > 0.0).then(|| 100.0 * basics.unhappy[side] / count)
    };
    [
        shares_over_time("Unhappy, %", [0.0, 5.0], towns, changes, unhappy),
        shares_over_time("Same-colour neighbours, %", [45.0, 55.0], towns, changes, |basics, side, _| {
            basics.same_percent_of[side]
        }),
    ]
}

/// `share` is given the figures, a colour's index and its number of inhabitants.
fn shares_over_time(
    title: &str,
    least_range: [f64; 2],
    towns: &[(String, Vec<Moment>)],
    changes: &[u64],
    share: fn(&Basics, usize, f64) -> Option<f64>,
) -> Chart {
    let (mut chart, mut names) = (Chart::new("Round", title), Vec::new());
    chart.includes = [vec![0.0], least_range.to_vec()];
    let longest = towns
        .iter()
        .map(|(_, moments)| &moments[..])
        .max_by_key(|moments| moments.last().map(|last| last.sample.round));
    let moments = || towns.iter().flat_map(|(_, moments)| moments);
    let is_there = |&colour: &Colour| {
        colour <= Colour::Green || moments().any(|at| at.sample.figures.inhabitants(colour) > 0)
    };
    for colour in Colour::ALL.into_iter().filter(is_there) {
        let ink = INHABITANTS[colour];
        let points = |moments: &[Moment], basics: fn(&Moment) -> Basics| -> Vec<Point> {
            let point = |moment: &Moment| {
                let count = moment.sample.figures.inhabitants(colour).into();
                Some([moment.sample.round as f64, share(&basics(moment), colour as usize, count)?])
            };
            moments.iter().filter_map(point).collect()
        };
        let mut baseline = corners(&points(longest.unwrap_or_default(), |moment| moment.chance));
        baseline.extend(baseline.last().map(|&[round, value]| [round.max(10.0), value]));
        chart.marks.push((Mark::Dashes(baseline), ink));
        for (index, (name, moments)) in towns.iter().enumerate() {
            let line = points(moments, |moment| Basics::of(&moment.sample.figures));
            chart.spots.extend(line.iter().map(|&at| (at, names.len() as u64)));
            names.push(format!("{name}, {}s", colour.name()));
            chart.marks.push((if index == 0 { Mark::curve(line) } else { Mark::Thin(line) }, ink));
        }
        chart.legend.push((format!("{}s", colour.name()), ink));
    }
    chart.marks.extend(
        changes.iter().map(|&round| (Mark::Upright { x: round as f64, is_dashed: false }, Ink::MARK)),
    );
    chart.tip = Some(Box::new(move |[round, share], line| {
        format!("{}\n{share:.1}% at round {}", names[line as usize], thousands(round as u64))
    }));
    chart
}

/// The points at which a line of level stretches bends. Dashes between many close points would run together.
fn corners(points: &[Point]) -> Vec<Point> {
    let is_level = |at: usize| {
        at > 0
            && points.get(at - 1..=at + 1).is_some_and(|near| near.iter().all(|point| point[1] == near[0][1]))
    };
    (0..points.len()).filter(|&at| !is_level(at)).map(|at| points[at]).collect()
}

/// The first panels of a sweep as SVG.
pub fn sweep_svg(overview: &Overview, statistic: Statistic) -> Result<Vec<u8>> {
    let (panels, extent) = (overview.panels(), overview.extent(statistic));
    let chart = |panel: &Panel| {
        let mut chart = of_panel(panel, statistic, extent);
        if !panel.title.is_empty() {
            chart.axes[0] += &format!("  ({})", panel.title);
        }
        chart
    };
    svg(&panels.iter().take(MOST_PANELS).map(chart).collect::<Vec<_>>())
}

/// Curves or a phase diagram, whose scale spans `extent`. A spot's number is its point's.
pub fn of_panel(panel: &Panel, statistic: Statistic, extent: [f64; 2]) -> Chart {
    let [x_title, y_title] = panel.axes.map(|axis| axis.map_or("", |axis| axis.variable.label));
    let names = |axis: &Axis| axis.values().map(|value| in_plain_words(axis.name(), &value)).collect();
    let mut chart = Chart::new(x_title, y_title);
    chart.categories = panel.axes.map(|axis| axis.map_or(vec![String::new()], names));
    if panel.is_curves(statistic) {
        chart.includes[1] = extent.to_vec();
        add_curves(&mut chart, panel, statistic);
    } else {
        add_cells(&mut chart, panel, statistic, extent);
    }
    chart
}

fn add_cells(chart: &mut Chart, panel: &Panel, statistic: Statistic, extent @ [low, high]: [f64; 2]) {
    let (ink, is_outcome) = (|rgb| Ink(rgb, rgb), statistic == Statistic::CommonestOutcome);
    let [columns, rows] = [0, 1].map(|axis| chart.categories[axis].len());
    for (x, y) in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))) {
        let colour = panel.summary(x, y).and_then(|point| match is_outcome {
            true => Some(OUTCOME_COLOURS[point.commonest_outcome()? as usize]),
            false => Some(colours::scale(point.estimate(statistic)?.value, extent)),
        });
        let corners = [-0.5, 0.5].map(|half| [x as f64 + half, y as f64 + half]);
        chart.marks.extend(colour.map(|colour| (Mark::Box(corners), ink(colour))));
        chart.spots.push(([x as f64, y as f64], panel.point(x, y)));
    }
    let (.., unit) = text::about(statistic);
    let key = |step: u8| {
        let value = low + (high - low) * f64::from(step) / 4.0;
        let shown = if unit == Unit::Count && high - low > 20.0 { value.round() } else { value };
        (text::in_unit(Some(shown), unit), ink(colours::scale(value, extent)))
    };
    chart.legend = match is_outcome {
        true => {
            OUTCOMES.iter().map(|outcome| outcome.name().to_owned()).zip(OUTCOME_COLOURS.map(ink)).collect()
        }
        false => (0..if high > low { 5 } else { 1 }).map(key).collect(),
    };
}

/// A curve for each value of y. Values of x that are numbers take their own places along the axis.
fn add_curves(chart: &mut Chart, panel: &Panel, statistic: Statistic) {
    let numbers: Option<Vec<f64>> = chart.categories[0].iter().map(|name| name.parse().ok()).collect();
    let is_numeric = numbers.is_some();
    chart.includes[0] = numbers.unwrap_or_else(|| (0..chart.categories[0].len()).map(|x| x as f64).collect());
    chart.categories[0].retain(|_| !is_numeric);
    chart.legend_title = std::mem::replace(&mut chart.axes[1], text::title(statistic));
    for (y, (name, ink)) in std::mem::take(&mut chart.categories[1]).into_iter().zip(Ink::SERIES).enumerate()
    {
        let estimate = |(x, &at): (usize, &f64)| {
            Some((at, panel.summary(x, y)?.estimate(statistic)?, panel.point(x, y)))
        };
        let mut curve: Vec<_> = chart.includes[0].iter().enumerate().filter_map(estimate).collect();
        curve.sort_by(|a, b| a.0.total_cmp(&b.0));
        let means: Vec<Point> = curve.iter().map(|&(x, mean, _)| [x, mean.value]).collect();
        let intervals = curve.iter().filter_map(|&(x, mean, _)| Some((x, mean.interval?)));
        if is_numeric && curve.len() > 1 {
            chart.marks.extend([(Mark::Band(intervals.collect()), ink), (Mark::Line(means.clone()), ink)]);
        } else {
            chart
                .marks
                .extend(intervals.map(|(x, ends)| (Mark::Line(ends.map(|end| [x, end]).to_vec()), ink)));
        }
        chart.spots.extend(curve.iter().map(|&(x, mean, point)| ([x, mean.value], point)));
        chart.marks.extend((means.len() <= MOST_DOTS).then_some((Mark::Dots(means), ink)));
        chart.legend.extend(panel.axes[1].map(|_| (name, ink)));
    }
}
