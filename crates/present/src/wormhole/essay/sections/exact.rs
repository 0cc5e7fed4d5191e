//! The exact answer, and how near the simulation came to it.

use wanderlab_wormhole::Exact;

use crate::words::{counted, thousands};
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::Fates;
use crate::wormhole::essay::measure::{Comparison, Quantity};
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::{TINY, chance, figure, rough};

pub fn write(evidence: &Evidence, page: &mut Essay) {
    page.heading("The exact answer");
    page.paragraph(
        "The answer can also be calculated, with no random numbers. A ship has no memory, so what lies ahead \
         of it depends only on the cell it is in; such a process is called a Markov chain. The outlook from \
         any open cell is the average of the outlooks after its four possible moves. That gives an equation \
         for each cell, and solving them all together gives what an endless fleet would show.",
    );
    let measures = Comparison::all(evidence);
    let Some(exact) = evidence.exact else {
        let margins = measures.iter().filter_map(uncertainty);
        return page
            .paragraph(&[unsolved(evidence)].into_iter().chain(margins).collect::<Vec<_>>().join(" "));
    };
    page.paragraph(&format!("{} {}", chances(evidence, exact), times(evidence, exact)));
    let comparisons: Vec<String> =
        measures.iter().filter_map(|measure| comparison(evidence, exact, measure)).collect();
    if !comparisons.is_empty() {
        page.paragraph(&comparisons.join(" "));
    }
}

fn unsolved(evidence: &Evidence) -> String {
    let cells = evidence.layout.open_cells;
    let reason = if cells > Exact::MAX_CELLS {
        let (cells, limit) = (counted(cells as u64, "open cell"), thousands(Exact::MAX_CELLS as u64));
        format!("This map is past the solver's limit: the start reaches {cells}, and the limit is {limit}.")
    } else {
        "The solver could not do that for this map.".to_owned()
    };
    format!("{reason} There is therefore no exact answer here, and the simulation has to stand alone.")
}

fn uncertainty(measure: &Comparison) -> Option<String> {
    let Comparison { quantity, pooled, .. } = *measure;
    let (name, margin) = (quantity.name(), quantity.difference(measure.margin()?));
    Some(format!(
        "It puts the {name} at {}, give or take {margin}, a margin that holds the true figure about 19 \
         times in 20.",
        quantity.value(pooled)
    ))
}

fn chances(evidence: &Evidence, exact: &Exact) -> String {
    let (escape, explode) = (exact.escape_probability(), exact.explode_probability());
    let underflow = |outcome: &str| {
        format!(
            "{outcome} is possible, but its chance is below what a float holds. A float is the kind of \
             number that the computer calculates with, and it loses its accuracy below about 2e-308."
        )
    };
    match evidence.layout.fates {
        Fates::EscapeOnly => "On this map every ship escapes in the end.".to_owned(),
        Fates::ExplosionOnly => "On this map every ship explodes in the end.".to_owned(),
        Fates::Both if escape == 0.0 => underflow("Escape"),
        Fates::Both if explode == 0.0 => underflow("An explosion"),
        Fates::Both => format!(
            "On this map the chance of escaping is {} and the chance of exploding is {}.",
            chance(escape),
            chance(explode)
        ),
    }
}

fn times(evidence: &Evidence, exact: &Exact) -> String {
    if evidence.layout.ends_at_once() {
        return format!("Every voyage lasts exactly one move, or {}.", evidence.time(1.0));
    }
    match exact.mean_escape_moves().zip(exact.sd_escape_moves()) {
        Some((mean, sd)) => format!(
            "The mean escape time is {} ({} moves), and single escape times have a standard deviation of {}.",
            evidence.time(mean),
            figure(mean),
            evidence.time(sd)
        ),
        None => format!("A voyage lasts a mean of {}.", evidence.time(exact.mean_moves())),
    }
}

fn comparison(evidence: &Evidence, exact: &Exact, measure: &Comparison) -> Option<String> {
    let Comparison { quantity, pooled, .. } = *measure;
    if quantity == Quantity::PercentExploded && measure.margin().is_none() {
        return rarer_outcome(evidence, exact);
    }
    let gap = (pooled - measure.exact?).abs();
    // An exact figure can be off in its last digits, which is no gap worth printing.
    let distance = if gap <= 1e-9 * pooled {
        "matches the exact figure".to_owned()
    } else {
        format!("is {} from the exact figure", quantity.difference(gap))
    };
    let verdict = match measure.margin().map(|margin| quantity.difference(margin)).zip(measure.agrees()) {
        Some((margin, true)) => {
            format!("Luck keeps the gap within {margin} about 19 times in 20, so the two agree.")
        }
        Some((margin, false)) => {
            format!(
                "Luck keeps the gap within {margin} about 19 times in 20, so this gap is unusually large."
            )
        }
        None => "Given how much single times vary, too few ships escaped to test that gap fairly.".to_owned(),
    };
    Some(format!("The simulated {}, {}, {distance}. {verdict}", quantity.name(), quantity.value(pooled)))
}

/// Where one outcome is too rare for a margin of error, its count says more than a percentage.
fn rarer_outcome(Evidence { record, .. }: &Evidence, exact: &Exact) -> Option<String> {
    let (outcome, probability, seen) = if exact.escape_probability() <= exact.explode_probability() {
        ("escape", exact.escape_probability(), record.escaped)
    } else {
        ("explosion", exact.explode_probability(), record.exploded)
    };
    let expected = probability * record.ships() as f64;
    if probability == 0.0 {
        None
    } else if seen == 0 && expected < 1.0 && probability < TINY {
        Some(format!(
            "It takes about {} ships, on average, to see one {outcome}, so it is no surprise that the \
             simulation saw none.",
            rough(1.0 / probability)
        ))
    } else {
        Some(format!(
            "A simulation of this size sees {} {outcome}s on average, and this one saw {}. Numbers that \
             small are too few for a fair test.",
            figure(expected),
            if seen == 0 { "none".to_owned() } else { thousands(seen) }
        ))
    }
}
