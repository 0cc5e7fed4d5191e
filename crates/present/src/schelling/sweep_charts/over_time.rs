//! A figure against the rounds: a curve for each value of x, with its intervals.

use wanderlab_schelling::Outcome;
use wanderlab_study::schelling::figures::Figure;
use wanderlab_study::schelling::sweep::{Axis, Overview, Panel};

use super::layout::{empty_chart, title_of, value_names};
use super::value_axis::ValueAxis;
use crate::axis::X;
use crate::chart::{Chart, Ink, Mark, Scale, Spot};
use crate::schelling::text::in_unit;
use crate::words::thousands;

pub fn chart(panel: &Panel, values: &ValueAxis, figure: &'static Figure) -> Chart {
    let mut chart = empty_chart(panel);
    let rounds = RoundAxis::new(panel.overview, figure);
    rounds.use_as_x_axis(&mut chart);
    values.use_as_y_axis(&mut chart);
    chart.legend_title = legend_title(panel);

    let names = value_names(panel, X);
    for (x, ink) in evenly_spaced(names.len(), Ink::SERIES.len()).zip(Ink::SERIES) {
        // Every panel has the whole legend, whichever of its points are left out.
        if panel.axes[X].is_some() {
            let name = chosen_values(panel, x).unwrap_or_else(|| names[x].clone());
            chart.explain(name, ink);
        }
        let Some((point, summary)) = panel.summary(x, 0) else { continue };
        let Some(history) = panel.overview.histories.get(point as usize) else { continue };
        // Runs at rest stay as they are, but those at their limit would have gone on.
        let is_at_rest = summary.outcomes[Outcome::Limit as usize] == 0;
        let means = history.estimates(&panel.overview.sweep, figure, is_at_rest.then_some(rounds.last));

        let mut line = Vec::new();
        let mut band = Vec::new();
        for (round, mean) in means {
            let place = [rounds.position(round), values.position(mean.value)];
            chart.spots.push(Spot { at: place, number: point });
            chart.spot_values.push(format!(
                "{} at round {}",
                in_unit(Some(mean.value), figure.unit),
                thousands(round)
            ));
            line.push(place);
            band.push((place[X], mean));
        }
        values.add_band(&mut chart, &band, ink);
        chart.add(Mark::curve(line), ink);
    }
    chart
}

/// At most `most` of the indexes below `count`, with the first and the last among them.
fn evenly_spaced(count: usize, most: usize) -> impl Iterator<Item = usize> {
    let taken = count.min(most);
    (0..taken).map(move |index| index * (count - 1) / (taken - 1).max(1))
}

/// The columns of a table of chosen points, if it takes several to name a point.
fn chosen_columns<'a>(panel: &Panel<'a>) -> Option<&'a [Axis]> {
    let columns = &panel.overview.sweep.plan().chosen;
    if columns.len() > 1 { Some(columns) } else { None }
}

fn legend_title(panel: &Panel) -> String {
    match chosen_columns(panel) {
        Some(columns) => columns.iter().map(Axis::name).collect::<Vec<_>>().join(", "),
        None => title_of(panel, X),
    }
}

fn chosen_values(panel: &Panel, row: usize) -> Option<String> {
    let columns = chosen_columns(panel)?;
    let values: Vec<_> = columns.iter().map(|column| column.value(row as u64).to_string()).collect();
    Some(values.join(", "))
}

/// The x axis, which all the panels share.
struct RoundAxis {
    scale: Scale,
    /// The round at whose position the start stands.
    first: f64,
    /// That of the longest history.
    last: u64,
}

impl RoundAxis {
    fn new(overview: &Overview, figure: &'static Figure) -> Self {
        let mut lengths = Vec::new();
        for history in &overview.histories {
            if let Some(&(round, _)) = history.estimates(&overview.sweep, figure, None).last() {
                lengths.push(round);
            }
        }
        let last = lengths.iter().copied().max().unwrap_or(0);
        let short_ones = lengths.iter().filter(|&&length| length > 0 && length < last.div_ceil(10)).count();
        let most_are_short = 2 * short_ones > overview.histories.len();
        match overview.sweep.plan().every {
            // A few long runs would otherwise squeeze all others against the axis.
            Some(every) if most_are_short => {
                Self { scale: Scale::Logarithmic, first: every as f64 / 2.0, last }
            }
            _ => Self { scale: Scale::Linear, first: 0.0, last },
        }
    }

    fn position(&self, round: u64) -> f64 {
        self.scale.position((round as f64).max(self.first))
    }

    fn use_as_x_axis(&self, chart: &mut Chart) {
        chart.axis_titles[X] = "Round".to_owned();
        chart.scales[X] = self.scale;
        chart.includes[X] = vec![self.position(0), self.position(self.last)];
    }
}
