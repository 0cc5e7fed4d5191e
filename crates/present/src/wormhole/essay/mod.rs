//! The written analysis: an essay on several fleets flown on one map.
//!
//! The map and the rules can be anything, so each sentence is true of all of them or guarded by the figures.

mod answer;
mod ends;
mod phrases;
mod runs;
mod times;

use wanderlab_study::VERSION;
use wanderlab_study::wormhole::Analysis;

use self::phrases::{paragraph, section};
use super::rules;
use crate::words::{WIDTH, counted};

const TITLE: &str = "Lost in a wormhole: what the simulation shows, and why";
const MOST_PRINTED_ROWS: u32 = 40;

pub fn essay(analysis: &Analysis) -> String {
    let sections =
        [answer::answer, map, answer::two_parts, runs::runs, ends::ends, times::skew, times::average, source];
    let text =
        format!("{TITLE}\n{}\n", "=".repeat(TITLE.len())) + &sections.map(|write| write(analysis)).concat();
    let has_exponent =
        text.split("e-").skip(1).any(|rest| rest.starts_with(|digit: char| digit.is_ascii_digit()));
    let note = "In a number like 5e-9, the point belongs nine places further left.";
    text + &if has_exponent { paragraph(note) } else { String::new() }
}

fn map(Analysis { settings, .. }: &Analysis) -> String {
    let map = &settings.map;
    let drawing = if map.rows() <= MOST_PRINTED_ROWS && map.columns() as usize <= WIDTH - 2 {
        phrases::block(&map.to_string())
    } else {
        let size = format!("{} and {}", counted(map.rows(), "row"), counted(map.columns(), "column"));
        paragraph(&format!("The map has {size}, which is too large to print here."))
    };
    let rules = format!("Ships start at S. {} {}", rules::of_moving(settings), rules::of_ending(settings));
    section("The map and the rules", drawing + &paragraph(&rules))
}

fn source(Analysis { seed, own_runs, record, .. }: &Analysis) -> String {
    let seed = if *own_runs < record.runs.len() { format!(" from seed {seed}") } else { String::new() };
    paragraph(&format!(
        "Written by Wanderlab {VERSION}{seed}. A fleet flown with a run's seed repeats that run."
    ))
}
