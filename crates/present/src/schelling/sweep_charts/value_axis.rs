//! The scale on which all the panels of a plot show its statistic, as a height or as a colour.

use wanderlab_study::schelling::figures::Unit;
use wanderlab_study::schelling::sweep::{Form, Overview, Statistic};
use wanderlab_study::stats::Estimate;

use crate::axis::Y;
use crate::chart::{Chart, ColourBar, Ink, Mark, Scale};
use crate::schelling::text;

/// Counts whose highest is so many times their lowest get a logarithmic scale.
const WIDE_RATIO: f64 = 10.0;

pub struct ValueAxis {
    pub statistic: Statistic,
    pub scale: Scale,
    /// Whether any mean is drawn with its interval.
    pub has_intervals: bool,
    pub remark_on_intervals: Option<String>,
    /// That of a drawn board which is placed afresh.
    pub observed: Option<f64>,
    /// The lowest and the highest position on the scale.
    extent: [f64; 2],
}

impl ValueAxis {
    /// `form` is that of the panels, if there are any.
    pub fn new(overview: &Overview, statistic: Statistic, form: Option<Form>) -> Self {
        let means = means_with_bands(overview, statistic, form);
        let observed = observed_value(overview, statistic);
        let mut values = values_shown(overview, statistic, form, &means);
        values.extend(observed);
        let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
        let high = values.iter().copied().reduce(f64::max).unwrap_or(0.0);
        let is_count = text::unit(statistic) == Unit::Count && statistic != Statistic::Outcomes;
        let is_wide = high >= WIDE_RATIO * low.max(1.0);
        let scale = if is_count && is_wide { Scale::Logarithmic } else { Scale::Linear };
        Self {
            statistic,
            scale,
            observed,
            has_intervals: means.iter().any(|mean| mean.interval.is_ok()),
            remark_on_intervals: text::remark_on_intervals(&means, overview.sweep.plan().replicates),
            extent: [scale.position(low), scale.position(high)],
        }
    }

    pub fn position(&self, value: f64) -> f64 {
        self.scale.position(value)
    }

    /// The intervals of `estimates`, each at its x. The band breaks where one has none, and a lone one is a bar.
    pub fn add_band(&self, chart: &mut Chart, estimates: &[(f64, Estimate)], ink: Ink) {
        let placed = |&(x, estimate): &(f64, Estimate)| Some((x, self.positions(estimate.interval.ok()?)));
        for unbroken in estimates.split(|(_, estimate)| estimate.interval.is_err()) {
            let band: Vec<_> = unbroken.iter().filter_map(placed).collect();
            match band[..] {
                [] => {}
                [(x, [low, high])] => chart.add(Mark::Line(vec![[x, low], [x, high]]), ink),
                _ => chart.add(Mark::Band(band), ink),
            }
        }
    }

    /// They are cut at the scale's ends, so that the panels keep one scale.
    fn positions(&self, ends: [f64; 2]) -> [f64; 2] {
        let [low, high] = self.extent;
        ends.map(|end| self.position(end).clamp(low, high))
    }

    pub fn use_as_y_axis(&self, chart: &mut Chart) {
        chart.axis_titles[Y] = text::title(self.statistic);
        chart.scales[Y] = self.scale;
        chart.includes[Y] = self.extent.to_vec();
    }

    /// For a chart that has this as its y axis.
    pub fn with_observed_line(&self, mut chart: Chart) -> Chart {
        if let Some(observed) = self.observed {
            chart.add_observed(self.position(observed), Ink::TEXT);
        }
        chart
    }

    pub fn colour_bar(&self) -> ColourBar {
        ColourBar { title: text::title(self.statistic), extent: self.extent, scale: self.scale }
    }
}

fn observed_value(overview: &Overview, statistic: Statistic) -> Option<f64> {
    let (Statistic::Mean(figure) | Statistic::OverTime(figure)) = statistic else { return None };
    overview.observed.as_ref()?.value(figure)
}

/// The means that are drawn with their intervals.
fn means_with_bands(overview: &Overview, statistic: Statistic, form: Option<Form>) -> Vec<Estimate> {
    match statistic {
        Statistic::OverTime(figure) => {
            let by_round = overview
                .histories
                .iter()
                .flat_map(|history| history.estimates(&overview.sweep, figure, None));
            by_round.map(|(_round, mean)| mean).collect()
        }
        Statistic::Mean(_) if form == Some(Form::Curves) => {
            overview.points.iter().filter_map(|point| point.estimate(statistic)).collect()
        }
        _ => Vec::new(),
    }
}

/// Every value that the scale must reach, given the means that have `bands`.
fn values_shown(
    overview: &Overview,
    statistic: Statistic,
    form: Option<Form>,
    bands: &[Estimate],
) -> Vec<f64> {
    let mut values: Vec<f64> =
        bands.iter().flat_map(|mean| mean.interval.unwrap_or([mean.value; 2])).collect();
    match statistic {
        Statistic::OverTime(_) => {}
        Statistic::Mean(figure) if form == Some(Form::Curves) => {
            for point in 0..overview.points.len() as u64 {
                values.extend(overview.runs(point, figure).map(|(_outcome, value)| value));
            }
        }
        Statistic::Mean(_) => {
            values.extend(overview.points.iter().filter_map(|point| point.value(statistic)))
        }
        Statistic::Outcomes | Statistic::PercentThat(_) => values.extend([0.0, 100.0]),
    }
    values
}
