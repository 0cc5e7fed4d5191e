//! The spread of the runs, beside the spread that chance predicts.

use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::Fates;
use crate::wormhole::essay::measure::{Comparison, Luck, Quantity, usual_spread};
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::{figure, spelled};
use wanderlab_study::stats::Moments;

pub fn write(evidence: &Evidence, page: &mut Essay) {
    page.heading("How much the runs vary");
    let measures = Comparison::all(evidence);
    if measures.is_empty() {
        let reason = match evidence.layout.fates {
            Fates::ExplosionOnly => "every ship must explode",
            _ => "every ship must escape on its first move",
        };
        return page.paragraph(&format!(
            "On this map {reason}. Every run must therefore give the same figures in the table above, and \
             chance predicts no spread between runs."
        ));
    }
    page.paragraph(
        "Runs on one map can differ only by luck. Their spread is measured by the standard deviation, which \
         is roughly how far a typical run lies from the average of the runs. Probability theory predicts \
         how large that spread should be.",
    );
    for measure in &measures {
        let sentences = [Some(observed(evidence, measure)), predicted(evidence, measure)];
        page.paragraph(&sentences.into_iter().flatten().collect::<Vec<_>>().join(" "));
    }
    if evidence.layout.ends_at_once() {
        page.paragraph("The mean escape time cannot vary, because every voyage ends on its first move.");
    }
    let predictions: Vec<&str> = (measures.iter().filter(|measure| measure.luck_of_run.is_some()))
        .map(|measure| formula(measure.quantity))
        .collect();
    if !predictions.is_empty() {
        let source = match evidence.exact {
            Some(_) => "the exact answer in the next section",
            None => "the ships themselves",
        };
        page.paragraph(&format!(
            "{} The figures put in come from {source}. Because of the square root, luck averages out \
             slowly: it takes four times as many ships to halve the spread.",
            predictions.join(" ")
        ));
    }
}

fn formula(quantity: Quantity) -> &'static str {
    match quantity {
        Quantity::PercentExploded => {
            "To predict the spread of the percentage, multiply the chance of exploding by the chance of \
             escaping, divide by the ships in a run, take the square root and multiply by 100."
        }
        Quantity::MeanEscapeMinutes => {
            "To predict the spread of the mean, divide the standard deviation of single escape times by the \
             square root of the number of escapes in a run."
        }
    }
}

fn observed(evidence: &Evidence, Comparison { quantity, by_run, .. }: &Comparison) -> String {
    let (name, runs) = (quantity.name(), evidence.record.runs.len());
    let Some(spread) = Moments::from_iter(by_run.iter().copied()).sd() else {
        let reason = if runs == 1 { "There was only one run" } else { "Only one run had an escape" };
        return format!("{reason}, so the {name} has no spread to measure.");
    };
    let low = quantity.value(by_run.iter().copied().fold(f64::INFINITY, f64::min));
    let high = quantity.value(by_run.iter().copied().fold(0.0, f64::max));
    let scope = if by_run.len() < runs { " that had an escape" } else { "" };
    let (runs, measured) = (spelled(by_run.len(), "run"), quantity.difference(spread));
    if spread == 0.0 {
        format!("The {name} was {low} in each of the {runs}{scope}, so its spread was zero.")
    } else if low == high {
        format!("Over the {runs}{scope}, the {name} had a spread of {measured}.")
    } else {
        format!(
            "Over the {runs}{scope}, the {name} ranged from {low} to {high}, with a spread of {measured}."
        )
    }
}

fn predicted(evidence: &Evidence, measure: &Comparison) -> Option<String> {
    let Some(luck) = measure.luck_of_run else {
        return evidence.exact.map(|_| "Chance predicts a spread too small to work out.".to_owned());
    };
    let expected = measure.quantity.difference(luck.sd);
    Some(match Moments::from_iter(measure.by_run.iter().copied()).sd() {
        Some(spread) => format!("Chance predicts {expected}. {}", verdict(measure, luck, spread)),
        None => format!("Between more runs like it, chance predicts a spread of {expected}."),
    })
}

fn verdict(measure: &Comparison, luck: Luck, spread: f64) -> String {
    if !luck.is_bell_shaped {
        return "On this map, runs of this size are too small for a fair test of that prediction.".to_owned();
    }
    let [low, high] = usual_spread(measure.by_run.len()).map(|multiple| multiple * luck.sd);
    let range = format!(
        "With this many runs the measured spread falls between {} and {} about 19 times in 20",
        figure(low),
        figure(high)
    );
    if (low..=high).contains(&spread) {
        return format!("{range}, so luck is enough to explain it.");
    }
    let size = if spread < low { "smaller" } else { "larger" };
    format!("{range}, so this one is {size} than usual. Another seed would show whether that was a fluke.")
}
