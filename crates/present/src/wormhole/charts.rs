//! The histogram of voyages' times, and a fleet's estimates as ships are added.

use wanderlab_study::Result;
use wanderlab_study::wormhole::times::{Bars, COVERED, ExactTimes, Fate};
use wanderlab_study::wormhole::{Convergence, Findings, FleetResult};
use wanderlab_wormhole::{Settings, Tally};

use crate::chart::{Chart, Ink, Mark};
use crate::svg::svg;
use crate::words::{amount, counted};

/// The ships flown under the exact curve, without the long thin tail. `None` if neither has this fate.
pub fn histogram(
    settings: &Settings,
    fate: Fate,
    tally: Option<&Tally>,
    times: Option<&ExactTimes>,
) -> Option<Chart> {
    let flown = tally.map(|tally| fate.histogram(tally));
    let longest = flown
        .and_then(|flown| flown.quantile(COVERED))
        .max(times.and_then(|times| times.quantile(fate, COVERED)))?;
    let (bars, a_move) = (Bars::new(flown, longest, 56), settings.minutes(1.0));
    let minutes = |bar: usize, along: f64| a_move * ((bar as f64 + along) * bars.width as f64 - 0.5).max(0.0);
    let mut chart = Chart::new(&format!("Minutes to {}", fate.name()), "Percentage of all ships");
    chart.includes = [vec![0.0], vec![0.0]];
    if let Some(tally) = tally {
        for (bar, &ships) in bars.ships.iter().enumerate().filter(|&(_, &ships)| ships > 0) {
            let height = 100.0 * ships as f64 / tally.ships() as f64;
            chart
                .marks
                .push((Mark::Box([[minutes(bar, 0.08), 0.0], [minutes(bar, 0.92), height]]), Ink::ESTIMATE));
            chart.spots.push(([minutes(bar, 0.5), height], bar as u64));
        }
        chart.legend.push((format!("{} flown", counted(tally.ships(), "ship")), Ink::ESTIMATE));
    }
    if let Some(times) = times {
        let chances = times.chances_of(fate, &bars).into_iter().enumerate();
        let curve = chances.map(|(bar, chance)| [minutes(bar, 0.5), 100.0 * chance]);
        chart.marks.push((Mark::Line(curve.collect()), Ink::MARK));
        chart.legend.push(("exact".to_owned(), Ink::MARK));
    }
    let mean = flown.and_then(|flown| flown.mean()).map(|moves| moves * a_move);
    let median = times.map_or_else(|| flown?.quantile(0.5), |times| times.quantile(fate, 0.5));
    for (x, is_dashed) in [(mean, false), (median.map(|moves| moves as f64 * a_move), true)] {
        chart.marks.extend(x.map(|x| (Mark::Upright { x, is_dashed }, Ink::TEXT)));
    }
    chart.tip = Some(Box::new(move |_, bar| {
        let [first, last] =
            [bar * bars.width, (bar + 1) * bars.width - 1].map(|moves| amount(a_move * moves as f64));
        format!("{} took {first} to {last} minutes", counted(bars.ships[bar as usize], "ship"))
    }));
    Some(chart)
}

/// The histograms of both fates as SVG, if any times are known.
pub fn times_svg(findings: &Findings) -> Result<Option<Vec<u8>>> {
    let (tally, times) = (findings.flown().map(|(tally, _)| tally), findings.exact_times());
    let charts: Vec<_> =
        Fate::BOTH.iter().filter_map(|&fate| histogram(&findings.settings, fate, tally, times)).collect();
    (!charts.is_empty()).then(|| svg(&charts)).transpose()
}

/// The losses, after the mean escape time if any ship escaped.
pub fn convergence(fleet: &FleetResult) -> Vec<Chart> {
    let chart = |(title, Convergence { estimates, exact, band }): (&str, Convergence)| {
        let (mut chart, last) = (Chart::new("Ships", title), *estimates.last()?);
        chart.includes[0].push(0.0);
        chart.spots = estimates.iter().map(|&at| (at, at[0] as u64)).collect();
        chart.tip =
            Some(Box::new(|[_, value], ships| format!("{} after {}", amount(value), counted(ships, "ship"))));
        chart.marks.push((Mark::Band(band), Ink::MARK));
        chart.marks.extend(exact.map(|exact| (Mark::Thin(vec![[0.0, exact], [last[0], exact]]), Ink::MARK)));
        chart.marks.extend([Mark::Line(estimates), Mark::Dots(vec![last])].map(|mark| (mark, Ink::ESTIMATE)));
        Some(chart)
    };
    let courses = [
        ("Mean escape time, minutes", fleet.convergence_of_time()),
        ("Exploded, %", fleet.convergence_of_losses()),
    ];
    courses.into_iter().filter_map(chart).collect()
}
