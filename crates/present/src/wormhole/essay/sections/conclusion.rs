//! What the simulation demonstrates.

use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::Fates;
use crate::wormhole::essay::measure::Comparison;
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::chance;

pub fn write(evidence: &Evidence, page: &mut Essay) {
    page.heading("Conclusion");
    page.paragraph(&format!("{} {}", about_the_map(evidence), about_the_method(evidence)));
}

fn about_the_map(evidence: &Evidence) -> String {
    let Evidence { layout, record, exact, .. } = *evidence;
    let odds = match (layout.fates, exact.map(|exact| exact.escape_probability())) {
        (Fates::ExplosionOnly, _) => {
            return "With no exit within reach, no amount of luck can save a ship.".to_owned();
        }
        (Fates::EscapeOnly, _) => "every ship gets out in the end".to_owned(),
        (Fates::Both, Some(escape)) => format!("a ship's chance of getting out is {}", chance(escape)),
        (Fates::Both, None) => "a ship can escape or explode".to_owned(),
    };
    let time = match exact.and_then(|exact| exact.mean_escape_moves()) {
        Some(mean) => format!(", and an escape takes {} on average", evidence.time(mean)),
        None => String::new(),
    };
    let caution = if 2 * record.quicker_than_mean()[0] > record.escaped {
        " The mean escape time alone can mislead, since most of the simulated escapes were quicker."
    } else {
        ""
    };
    format!("On this map {odds}{time}.{caution}")
}

fn about_the_method(evidence: &Evidence) -> &'static str {
    let Evidence { layout, record, exact, .. } = *evidence;
    let measures = Comparison::all(evidence);
    let verdicts: Vec<Option<bool>> = measures.iter().map(Comparison::agrees).collect();
    if measures.is_empty() {
        "The simulation shows that random moves can have a certain result: luck chooses the route, but the \
         map decides the outcome."
    } else if verdicts.contains(&Some(false)) {
        "The simulation demonstrates that an average of many voyages is an estimate, not a certainty. It \
         missed the exact answer by more than luck usually allows. That is bound to happen \
         now and then, which is why a simulated figure should be given with its margin and checked with \
         another seed."
    } else if layout.fates == Fates::Both && (record.escaped == 0 || record.exploded == 0) {
        "Both escape and explosion are possible, yet the simulation saw only one of them. It shows a limit \
         of the method: never seeing something does not prove that it cannot happen."
    } else if measures.iter().any(|measure| measure.margin().is_none()) {
        "Averages become predictable only when many voyages lie behind them. This simulation was too small \
         for a fair test of at least one of its figures, and a larger fleet would be more reliable."
    } else if exact.is_none() {
        "Although one voyage cannot be predicted, many voyages together give figures with a known margin of \
         error, even where no exact answer is to be had."
    } else {
        "The simulation demonstrates the law of large numbers: one voyage cannot be predicted, but the \
         average of many can. Taken together, ships that moved purely at random agreed with the \
         calculation to within the margin that luck allows."
    }
}
