//! The histogram of voyages' times, and a fleet's estimates as ships are added.

use wanderlab_study::Result;
use wanderlab_study::wormhole::times::{Bars, COVERED, ExactTimes};
use wanderlab_study::wormhole::{Convergence, Fate, Findings, FleetResult};
use wanderlab_wormhole::{Settings, Tally};

use crate::axis::{X, Y};
use crate::chart::{Chart, Ink, Mark, Spot};
use crate::svg::svg;
use crate::words::{amount, counted};

const MOST_BARS: u64 = 56;
/// The shares of its room at which a bar begins, has its middle and ends.
const BAR_START: f64 = 0.08;
const BAR_MIDDLE: f64 = 0.5;
const BAR_END: f64 = 0.92;

/// The histograms of both fates as SVG, if any times are known.
pub fn times_svg(findings: &Findings) -> Result<Option<Vec<u8>>> {
    let tally = findings.flown().map(|(tally, _seed)| tally);
    let times = findings.exact_times();
    let charts: Vec<_> =
        Fate::BOTH.iter().filter_map(|&fate| histogram(&findings.settings, fate, tally, times)).collect();
    if charts.is_empty() { Ok(None) } else { Ok(Some(svg(&charts)?)) }
}

/// The ships flown under the exact curve, without the long thin tail. `None` if neither has this fate.
pub fn histogram(
    settings: &Settings,
    fate: Fate,
    tally: Option<&Tally>,
    times: Option<&ExactTimes>,
) -> Option<Chart> {
    let flown = tally.map(|tally| fate.histogram(tally));
    let longest_flown = flown.and_then(|flown| flown.quantile(COVERED));
    let longest_exact = times.and_then(|times| times.quantile(fate, COVERED));
    let longest = longest_flown.max(longest_exact)?;
    let axis =
        TimeAxis { bars: Bars::new(flown, longest, MOST_BARS), minutes_per_move: settings.minutes(1.0) };

    let mut chart = Chart::new(&format!("Minutes to {}", fate.name()), "Percentage of all ships");
    chart.includes[X] = vec![0.0];
    chart.includes[Y] = vec![0.0];
    if let Some(tally) = tally {
        add_bars(&mut chart, &axis, tally.ships());
    }
    if let Some(times) = times {
        add_exact_curve(&mut chart, &axis, &times.chances_of(fate, &axis.bars));
    }
    if let Some(mean) = flown.and_then(|flown| flown.mean()) {
        chart.add(Mark::Upright { x: axis.minutes(mean), is_dashed: false }, Ink::TEXT);
    }
    let median = match times {
        Some(times) => times.quantile(fate, 0.5),
        None => flown.and_then(|flown| flown.quantile(0.5)),
    };
    if let Some(median) = median {
        chart.add(Mark::Upright { x: axis.minutes(median as f64), is_dashed: true }, Ink::TEXT);
    }
    chart.tip = Some(Box::new(move |spot| axis.describe(spot.number)));
    Some(chart)
}

/// A histogram's x axis, in minutes.
struct TimeAxis {
    bars: Bars,
    minutes_per_move: f64,
}

impl TimeAxis {
    fn minutes(&self, moves: f64) -> f64 {
        self.minutes_per_move * moves
    }

    /// The x that lies a `share` of the way across a bar's room. That starts half a move before its first.
    fn across_bar(&self, bar: usize, share: f64) -> f64 {
        let moves = (bar as f64 + share) * self.bars.width as f64 - 0.5;
        self.minutes(moves.max(0.0))
    }

    fn describe(&self, bar: u64) -> String {
        let fewest_moves = bar * self.bars.width;
        let most_moves = fewest_moves + self.bars.width - 1;
        format!(
            "{} took {} to {} minutes",
            counted(self.bars.ships[bar as usize], "ship"),
            amount(self.minutes(fewest_moves as f64)),
            amount(self.minutes(most_moves as f64))
        )
    }
}

/// The number of each spot is that of its bar.
fn add_bars(chart: &mut Chart, axis: &TimeAxis, all_ships: u64) {
    for (bar, &ships) in axis.bars.ships.iter().enumerate() {
        if ships > 0 {
            let height = 100.0 * ships as f64 / all_ships as f64;
            let corners = [[axis.across_bar(bar, BAR_START), 0.0], [axis.across_bar(bar, BAR_END), height]];
            chart.add(Mark::Box(corners), Ink::ESTIMATE);
            chart.spots.push(Spot { at: [axis.across_bar(bar, BAR_MIDDLE), height], number: bar as u64 });
        }
    }
    chart.explain(format!("{} flown", counted(all_ships, "ship")), Ink::ESTIMATE);
}

/// `chances` has one for each bar.
fn add_exact_curve(chart: &mut Chart, axis: &TimeAxis, chances: &[f64]) {
    let point = |(bar, chance): (usize, &f64)| [axis.across_bar(bar, BAR_MIDDLE), 100.0 * chance];
    chart.add(Mark::Line(chances.iter().enumerate().map(point).collect()), Ink::MARK);
    chart.explain("exact".to_owned(), Ink::MARK);
}

/// The losses, after the mean escape time if any ship escaped.
pub fn convergence(fleet: &FleetResult) -> Vec<Chart> {
    let time = convergence_chart("Mean escape time, minutes", fleet.convergence_of_time());
    let losses = convergence_chart("Exploded, %", fleet.convergence_of_losses());
    [time, losses].into_iter().flatten().collect()
}

/// `None` without any estimate. The number of each spot is that of the ships so far.
fn convergence_chart(title: &str, convergence: Convergence) -> Option<Chart> {
    let Convergence { estimates, exact, band } = convergence;
    let last = *estimates.last()?;
    let mut chart = Chart::new("Ships", title);
    chart.includes[X] = vec![0.0];
    chart.spots = estimates.iter().map(|&at| Spot { at, number: at[X] as u64 }).collect();
    chart.tip =
        Some(Box::new(|spot| format!("{} after {}", amount(spot.at[Y]), counted(spot.number, "ship"))));

    chart.add(Mark::Band(band), Ink::MARK);
    if let Some(exact) = exact {
        chart.add(Mark::Thin(vec![[0.0, exact], [last[X], exact]]), Ink::MARK);
    }
    chart.add(Mark::Line(estimates), Ink::ESTIMATE);
    chart.add(Mark::Dots(vec![last]), Ink::ESTIMATE);
    Some(chart)
}
