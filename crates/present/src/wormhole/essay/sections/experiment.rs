//! The map, the rules and the settings.

use wanderlab_wormhole::{Cell, OnAntimatter};

use crate::words::WIDTH;
use crate::words::{counted, listed, thousands};
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::Fates;
use crate::wormhole::essay::page::{Essay, INDENT};
use crate::wormhole::essay::phrases::{kind, row, spelled};
use wanderlab_study::VERSION;

const MAX_PRINTED_ROWS: u32 = 100;
const MAX_PRINTED_COLUMNS: u32 = (WIDTH - INDENT.len()) as u32;

pub fn write(evidence: &Evidence, page: &mut Essay) {
    let map = &evidence.settings.map;
    page.heading("The map and the rules");
    let size =
        format!("The map has {} and {}.", counted(map.rows(), "row"), counted(map.columns(), "column"));
    if map.rows() <= MAX_PRINTED_ROWS && map.columns() <= MAX_PRINTED_COLUMNS {
        page.paragraph(&format!(
            "{size} S marks the start, a dot open space, X a wall, E an exit and A antimatter."
        ));
        page.block(&map.to_string());
    } else {
        page.paragraph(&format!(
            "{size} It is too large to print here, where the limit is {MAX_PRINTED_ROWS} rows and \
             {MAX_PRINTED_COLUMNS} columns."
        ));
    }
    page.paragraph(&reach(evidence));
    page.paragraph(&rules(evidence));
}

fn cells_of(evidence: &Evidence, wanted: Cell) -> usize {
    evidence.settings.map.cells().filter(|&(_, cell)| cell == wanted).count()
}

fn reach(evidence: &Evidence) -> String {
    let Evidence { settings, layout, .. } = evidence;
    let mut kinds = vec![(Cell::Open, "open cell", layout.open_cells)];
    kinds.push((Cell::Exit, kind(true), layout.of_kind(true).count()));
    if settings.fleet_antimatter() == OnAntimatter::Explode {
        kinds.push((Cell::Antimatter, kind(false), layout.of_kind(false).count()));
    }
    let mut reached: Vec<String> = kinds.iter().map(|&(_, noun, count)| spelled(count, noun)).collect();
    reached[0] += " (counting the start)";
    let cut_off: Vec<String> = (kinds.iter())
        .map(|&(cell, noun, count)| (cells_of(evidence, cell) - count, noun))
        .filter(|&(count, _)| count > 0)
        .map(|(count, noun)| spelled(count, noun))
        .collect();
    let starts: Vec<String> = settings.map.starts().iter().map(ToString::to_string).collect();
    let mut text = format!(
        "Rows and columns count from 0 at the top left, and every ship starts at {}. From there it can \
         reach {}.",
        starts.concat(),
        listed(&reached, "and")
    );
    if !cut_off.is_empty() {
        text += &format!(" The map also has {} that no ship can reach.", listed(&cut_off, "and"));
    }
    text
}

fn rules(evidence: &Evidence) -> String {
    let bounces = evidence.settings.fleet_antimatter() == OnAntimatter::Bounce;
    let ending = match evidence.layout.fates {
        Fates::Both => "A move onto an exit is an escape, and a move onto antimatter destroys the ship.",
        Fates::ExplosionOnly => "A move onto antimatter destroys the ship.",
        Fates::EscapeOnly if bounces && cells_of(evidence, Cell::Antimatter) > 0 => {
            "A move onto an exit is an escape. Antimatter is set to act as a wall, so no ship can explode."
        }
        Fates::EscapeOnly => "A move onto an exit is an escape. Nothing within reach can destroy a ship.",
    };
    format!(
        "On each move a ship goes up, down, left or right, each with a chance of one in four, whatever it \
         did before. This is called a random walk. A move takes {}, even if it runs into a wall or the edge \
         of the map, which leaves the ship where it was. {ending}",
        seconds(evidence)
    )
}

fn seconds(evidence: &Evidence) -> String {
    let seconds = evidence.settings.seconds_per_move;
    if seconds.fract() == 0.0 { counted(seconds as u64, "second") } else { format!("{seconds} seconds") }
}

pub fn write_settings(evidence: &Evidence, page: &mut Essay) {
    let bounces = evidence.settings.fleet_antimatter() == OnAntimatter::Bounce;
    page.heading("How to repeat this");
    page.paragraph(
        "The random numbers all follow from one number, the seed. The same map, settings and seed \
         give the same results again, and a fleet of the same size flown with a run's seed repeats that run.",
    );
    let rows = [
        row(["Version", &format!("Wanderlab {VERSION}")]),
        row(["Seed", &evidence.seed.to_string()]),
        row(["Runs", &thousands(evidence.record.runs.len() as u64)]),
        row(["Ships in a run", &thousands(evidence.settings.ships)]),
        row(["Time for a move", &seconds(evidence)]),
        row(["On antimatter", if bounces { "bounce" } else { "explode" }]),
    ];
    page.table(&rows, 2);
}
