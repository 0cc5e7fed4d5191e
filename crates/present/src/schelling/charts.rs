//! A run's figures over time.

use wanderlab_schelling::Colour;
use wanderlab_schelling::measures::Basics;
use wanderlab_study::schelling::Moment;
use wanderlab_study::schelling::figures::Readings;

use crate::axis::{X, Y};
use crate::chart::{Chart, Ink, Mark, Point, Spot};
use crate::words::thousands;

/// By colour. They differ in lightness as they do on the board.
const INKS: [Ink; 8] = [
    Ink { on_light: [156, 24, 36], on_dark: [224, 68, 80] },
    Ink { on_light: [76, 187, 122], on_dark: [166, 240, 190] },
    Ink { on_light: [44, 116, 220], on_dark: [96, 164, 250] },
    Ink { on_light: [222, 182, 20], on_dark: [255, 230, 96] },
    Ink { on_light: [70, 28, 120], on_dark: [146, 98, 220] },
    Ink { on_light: [236, 128, 20], on_dark: [255, 168, 72] },
    Ink { on_light: [0, 116, 120], on_dark: [20, 160, 164] },
    Ink { on_light: [226, 80, 186], on_dark: [244, 124, 214] },
];
/// The line of chance reaches at least this round, so that it shows before a run has begun.
const SHORTEST_BASELINE: f64 = 10.0;

/// The share of each colour that is unhappy, and its same-colour share, against a random board's. Each town
/// has a name and its moments, and a second is drawn thin. `changes` are the rounds to mark. `observed` is a drawn board
/// that was placed afresh.
pub fn over_time(
    towns: &[(String, Vec<Moment>)],
    changes: &[u64],
    observed: Option<&Readings>,
) -> [Chart; 2] {
    let mut same_colour = chart(Share::SameColour, towns, changes);
    for colour in Colour::ALL {
        if let Some(share) = observed.and_then(|observed| observed.basics.same_percent_of[colour]) {
            same_colour.add_observed(share, INKS[colour]);
        }
    }
    [chart(Share::Unhappy, towns, changes), same_colour]
}

/// A percentage that each colour has.
#[derive(Clone, Copy)]
enum Share {
    Unhappy,
    SameColour,
}

impl Share {
    fn empty_chart(self) -> Chart {
        let (title, least_range) = match self {
            Self::Unhappy => ("Unhappy, %", [0.0, 5.0]),
            Self::SameColour => ("Same-colour neighbours, %", [45.0, 55.0]),
        };
        let mut chart = Chart::new("Round", title);
        chart.includes[X] = vec![0.0];
        chart.includes[Y] = least_range.to_vec();
        chart
    }

    /// Its value by round. `basics` picks a moment's figures: the town's own, or those of chance.
    fn line(self, colour: Colour, moments: &[Moment], basics: fn(&Moment) -> Basics) -> Vec<Point> {
        let mut line = Vec::new();
        for moment in moments {
            let basics = basics(moment);
            let inhabitants = moment.sample.figures.inhabitants(colour);
            let share = match self {
                Self::Unhappy if inhabitants == 0 => None,
                Self::Unhappy => Some(100.0 * basics.unhappy[colour] / f64::from(inhabitants)),
                Self::SameColour => basics.same_percent_of[colour],
            };
            if let Some(share) = share {
                line.push([moment.sample.round as f64, share]);
            }
        }
        line
    }
}

/// The number of each of the chart's spots is that of its line.
fn chart(share: Share, towns: &[(String, Vec<Moment>)], changes: &[u64]) -> Chart {
    let mut chart = share.empty_chart();
    let mut line_names = Vec::new();
    for colour in colours_to_show(towns) {
        let ink = INKS[colour];
        let chance = share.line(colour, longest_history(towns), |moment| moment.chance);
        chart.add(Mark::Dashes(baseline(&chance)), ink);

        for (index, (town_name, moments)) in towns.iter().enumerate() {
            let line = share.line(colour, moments, |moment| Basics::of(&moment.sample.figures));
            let line_number = line_names.len() as u64;
            line_names.push(format!("{town_name}, {}s", colour.name()));
            chart.spots.extend(line.iter().map(|&at| Spot { at, number: line_number }));
            chart.add(if index == 0 { Mark::curve(line) } else { Mark::Thin(line) }, ink);
        }
        chart.explain(format!("{}s", colour.name()), ink);
    }
    for &round in changes {
        chart.add(Mark::Upright { x: round as f64, is_dashed: false }, Ink::MARK);
    }
    chart.tip = Some(Box::new(move |spot| {
        let [round, share] = spot.at;
        format!("{}\n{share:.1}% at round {}", line_names[spot.number as usize], thousands(round as u64))
    }));
    chart
}

/// Red, green, and any other that a town has ever had.
fn colours_to_show(towns: &[(String, Vec<Moment>)]) -> Vec<Colour> {
    let has_lived = |colour| {
        let mut moments = towns.iter().flat_map(|(_, moments)| moments);
        moments.any(|moment| moment.sample.figures.inhabitants(colour) > 0)
    };
    let is_shown = |&colour: &Colour| matches!(colour, Colour::Red | Colour::Green) || has_lived(colour);
    Colour::ALL.into_iter().filter(is_shown).collect()
}

fn longest_history(towns: &[(String, Vec<Moment>)]) -> &[Moment] {
    let histories = towns.iter().map(|(_, moments)| moments.as_slice());
    histories.max_by_key(|moments| moments.last().map(|last| last.sample.round)).unwrap_or_default()
}

/// Only the points at which the line of chance bends. Dashes between many close points would run together.
fn baseline(chance: &[Point]) -> Vec<Point> {
    let mut bends = Vec::new();
    for (index, &point) in chance.iter().enumerate() {
        let is_end = index == 0 || index == chance.len() - 1;
        if is_end || chance[index - 1][Y] != point[Y] || chance[index + 1][Y] != point[Y] {
            bends.push(point);
        }
    }
    if let Some(&[round, share]) = chance.last() {
        bends.push([round.max(SHORTEST_BASELINE), share]);
    }
    bends
}
