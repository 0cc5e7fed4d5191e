//! The question and the finding.

use crate::words::{counted, thousands};
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::Fates;
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::{TINY, chance, share};

pub fn write(evidence: &Evidence, page: &mut Essay) {
    let ending = match evidence.layout.fates {
        Fates::EscapeOnly => "finds an exit",
        Fates::ExplosionOnly => "hits antimatter",
        Fates::Both => "finds an exit or hits antimatter",
    };
    let ships = match evidence.record.ships() {
        1 => "a single ship".to_owned(),
        ships => counted(ships, "ship"),
    };
    page.paragraph(&format!(
        "A starship lost in a wormhole moves at random until it {ending}. What becomes of such a ship, and \
         why? To find out, the simulation flew {ships}. {} {}",
        observed(evidence),
        calculated(evidence).unwrap_or_default()
    ));
}

fn observed(evidence: &Evidence) -> String {
    let record = evidence.record;
    let Some(mean) = record.mean_escape().map(|moves| evidence.time(moves)) else {
        let subject = if record.ships() == 1 { "It" } else { "Every ship" };
        return format!("{subject} exploded, so the simulation gives no mean escape time.");
    };
    let lost = format!("{} ({})", thousands(record.exploded), share(record.exploded, record.ships()));
    match (record.escaped, record.exploded) {
        (1, 0) => format!("It escaped after {mean}."),
        (_, 0) => format!("Every ship escaped, in a mean time of {mean}."),
        (1, _) => format!("Of these, {lost} exploded, and the one that escaped took {mean}."),
        (escaped, _) => format!(
            "Of these, {lost} exploded, and the {} that escaped took a mean of {mean}.",
            thousands(escaped)
        ),
    }
}

fn calculated(evidence: &Evidence) -> Option<String> {
    if evidence.layout.fates == Fates::ExplosionOnly {
        return Some("That was certain, because no exit can be reached from the start.".to_owned());
    }
    let exact = evidence.exact?;
    let escape = exact.escape_probability();
    if escape < TINY {
        return Some(format!("Escape is possible, but its chance is {}.", chance(escape)));
    }
    let mean = evidence.time(exact.mean_escape_moves()?);
    Some(if evidence.layout.fates == Fates::EscapeOnly {
        format!("The exact mean, found by calculation, is {mean}.")
    } else {
        let explode = chance(exact.explode_probability());
        format!(
            "By exact calculation, the mean escape time is {mean} and the chance of exploding is {explode}."
        )
    })
}
