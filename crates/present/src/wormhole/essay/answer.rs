//! The answer, and part 1 of the assignment beside part 2.

use wanderlab_study::wormhole::{Analysis, Record};
use wanderlab_wormhole::OnAntimatter;

use super::phrases::{minutes, paragraph, section, share, share_of};
use crate::words::{counted, listed, rough};

pub fn answer(analysis @ Analysis { settings, record, .. }: &Analysis) -> String {
    let Record { escaped, exploded, timed_out, .. } = *record;
    let fates = [(escaped, "escaped"), (exploded, "exploded"), (timed_out, "timed out")];
    let told = |(ships, fate)| match ships == record.ships() {
        true => format!("every ship {fate}"),
        false => format!("{} {fate}", share_of(ships, record.ships())),
    };
    let fates: Vec<String> = fates.into_iter().filter(|&(ships, _)| ships > 0).map(told).collect();
    let time = match record.mean_escape() {
        Some(moves) => format!("The mean escape time was {}.", minutes(settings, moves)),
        None => format!("With no escape, there is no mean escape time. {}", why_none_escaped(analysis)),
    };
    let flown =
        format!("{} of {}", counted(record.runs.len() as u64, "run"), counted(settings.ships, "ship"));
    let lesson = if super::runs::can_vary(analysis) {
        "The simulation shows that one voyage is a matter of luck, while the average of many can be predicted. The \
         more ships fly, the closer their figures tend to come to values that the map and the rules decide. This is \
         called the law of large numbers."
    } else {
        "Here luck has no say in these figures: the map and the rules decide them."
    };
    section(
        "The answer",
        paragraph(&format!("In {flown}, {}. {time}", listed(&fates, "and"))) + &paragraph(lesson),
    )
}

fn why_none_escaped(Analysis { settings, walk, exact, .. }: &Analysis) -> String {
    match exact.as_ref().map(|exact| exact.escape_probability()) {
        _ if !walk.can_escape() => {
            format!("No exit can be reached{}.", if settings.max_moves.is_some() { " in time" } else { "" })
        }
        None => "Escape is possible, though.".to_owned(),
        Some(0.0) => "Escape is possible, but its chance is below what a float holds.".to_owned(),
        Some(chance) if chance < 1e-8 => {
            format!("Escape is possible, but its chance is only {}.", rough(chance))
        }
        Some(chance) => format!("Escape is possible, though: its chance is {}.", share(chance)),
    }
}

pub fn two_parts(Analysis { settings, walk, exact, one_ship, .. }: &Analysis) -> String {
    let is_exposed =
        settings.fleet_antimatter() == OnAntimatter::Explode && walk.ends().iter().any(|end| !end.is_exit);
    let differ = is_exposed && settings.ship_antimatter() == OnAntimatter::Bounce;
    let [alone, together] =
        [one_ship, exact].map(|exact| exact.as_ref().and_then(|exact| exact.mean_escape_moves()));
    let rule = if differ {
        "Part 1 flies one ship, for which antimatter is only a wall. In part 2 it destroys a fleet's ships."
    } else {
        "Part 1 flies one ship and part 2 a fleet, and here the same rules decide their voyages."
    };
    let comparison = match (
        alone.map(|moves| minutes(settings, moves)),
        together.map(|moves| minutes(settings, moves)),
    ) {
        (Some(first), _) if !differ => {
            format!("Worked out exactly, an escape takes {first} on average in both.")
        }
        (Some(first), Some(second)) if first != second && alone > together => format!(
            "Worked out exactly, an escape takes {first} on average in part 1, but only {second} in part 2. \
             Antimatter does not make a ship faster. A voyage that would have bounced off it and gone on now ends \
             there, and drops out of the average, which therefore counts another set of voyages."
        ),
        (Some(first), Some(second)) => {
            format!(
                "Worked out exactly, an escape takes {first} on average in part 1, and {second} in part 2."
            )
        }
        (Some(first), None) => format!("Worked out exactly, an escape takes {first} on average in part 1."),
        (None, _) => String::new(),
    };
    section("Part 1 beside part 2", paragraph(&format!("{rule} {comparison}")))
}
