//! Which exits and antimatter cells take the ships.

use super::ranking::{Ranked, Ranking};
use super::reasons;
use crate::words::{counted, thousands};
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::{Fates, Site};
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::{
    TINY, capitalised, chance, kind, name, open_sides, row, share, spelled,
};

pub fn write(evidence: &Evidence, page: &mut Essay) {
    page.heading("Where the voyages end, and why");
    if let [only] = &evidence.layout.sites[..] {
        return page.paragraph(&only_end(only));
    }
    let ranking = Ranking::of(evidence);
    let ends = match evidence.layout.fates {
        Fates::EscapeOnly => "exit",
        Fates::ExplosionOnly => "antimatter cell",
        Fates::Both => "exit or antimatter cell",
    };
    page.paragraph(&format!(
        "Call each {ends} within reach an end. An end's distance is the fewest moves that lead to it from \
         the start, and its open sides are the neighbouring cells from which a ship can enter it."
    ));
    page.table(&table(evidence, &ranking), 1);
    page.paragraph(
        "Each time a ship is about to move from one of an end's open sides, it has one chance in four of \
         going in. An end's chance therefore depends on two things: how many open sides it has, and how \
         often ships visit them. Ends also compete, because a ship that one of them takes can never reach \
         another.",
    );
    page.paragraph(&reasons::leaders(evidence, &ranking));
    if evidence.exact.is_some() {
        for comparison in reasons::comparisons(&ranking.shown, &evidence.layout.sites) {
            page.paragraph(&comparison);
        }
    }
    if evidence.layout.fates == Fates::Both && evidence.layout.sites.len() > 2 {
        page.paragraph(&format!("{} {}", one_kind(evidence, true), one_kind(evidence, false)));
    }
    if evidence.layout.fates == Fates::Both
        && let Some(reason) = reasons::rare_escape(evidence)
    {
        page.paragraph(&reason);
    }
}

fn only_end(site: &Site) -> String {
    format!(
        "Only one cell can end a voyage, so it takes every ship: {}. It is {} from the start by the shortest \
         path, and it has {} from which a ship can enter it.",
        name(site),
        counted(site.distance, "move"),
        open_sides(site.open_sides)
    )
}

fn table(evidence: &Evidence, ranking: &Ranking) -> Vec<Vec<String>> {
    let line = |label: &str, distance: &str, sides: &str, ends: &[Ranked]| {
        let ships = ends.iter().map(|end| end.ships).sum();
        let weight: f64 = ends.iter().map(|end| end.weight).sum();
        let exact = if weight < TINY { "under 0.01%".to_owned() } else { chance(weight) };
        row([label, distance, sides, &thousands(ships), &share(ships, evidence.record.ships()), &exact])
    };
    let mut rows = vec![
        row(["", "", "Open", "", "Share of", "Exact"]),
        row(["End (row, column)", "Distance", "sides", "Ships", "ships", "chance"]),
    ];
    for &end in &ranking.shown {
        let Site { position, is_exit, distance, open_sides } = *end.site;
        let label = format!(
            "{} ({}, {})",
            if is_exit { "Exit" } else { "Antimatter" },
            position.row,
            position.column
        );
        rows.push(line(&label, &thousands(distance), &open_sides.to_string(), &[end]));
    }
    if !ranking.others.is_empty() {
        rows.push(line(&counted(ranking.others.len() as u64, "other end"), "", "", &ranking.others));
    }
    if evidence.exact.is_none() {
        rows.iter_mut().for_each(|row| row.truncate(5));
    }
    rows
}

/// The exits together, or else the antimatter cells.
fn one_kind(&Evidence { layout, record, .. }: &Evidence, is_exit: bool) -> String {
    let count = layout.of_kind(is_exit).count();
    let sides = open_sides(layout.of_kind(is_exit).map(|site| site.open_sides).sum());
    let nearest = counted(layout.nearest(is_exit).unwrap_or(0), "move");
    let taken = match if is_exit { record.escaped } else { record.exploded } {
        0 => "no ship".to_owned(),
        ships if ships == record.ships() => "every ship".to_owned(),
        ships => format!("{} of the ships", share(ships, record.ships())),
    };
    let subject = capitalised(&format!("the {}", spelled(count, kind(is_exit))));
    if count == 1 {
        format!("{subject}, with {sides} and {nearest} from the start, took {taken}.")
    } else {
        format!("{subject}, with {sides} in all and the nearest {nearest} from the start, took {taken}.")
    }
}
