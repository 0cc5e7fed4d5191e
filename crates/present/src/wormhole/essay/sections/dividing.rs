//! Why the escapers' time is divided by the escapers, and not by all ships.

use crate::words::{counted, thousands};
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::share;

pub fn write(evidence: &Evidence, page: &mut Essay) {
    let record = evidence.record;
    page.heading("Which ships the mean should count");
    let total = record.escape_moves as f64;
    page.paragraph(&match record.mean_escape() {
        None => "The mean escape time is the total time of the ships that escaped, divided by their number. \
                 No ship escaped, so there is nothing to divide by. Dividing by all ships instead would give \
                 0 minutes, which is wrong: it would report an instant escape where there was none."
            .to_owned(),
        Some(_) if record.exploded == 0 => {
            "The mean escape time is the total time of the ships that escaped, divided by their number. No \
             ship exploded here, so dividing by all ships gives the same answer. Once any ship explodes it \
             gives too small an answer, because that ship is counted as if it had escaped in no time."
                .to_owned()
        }
        Some(mean) => format!(
            "The time spent by the {} that escaped comes to {}. Dividing it by {} gives the mean escape \
             time, {}. It is tempting to divide by all {} instead, which gives {}. That is wrong, because \
             it counts each ship that exploded as if it had escaped in no time. The result is too low by \
             {}, exactly the share that exploded, so losing ships would make escape look quicker than it \
             is.",
            if record.escaped == 1 { "one ship".to_owned() } else { counted(record.escaped, "ship") },
            evidence.time(total),
            thousands(record.escaped),
            evidence.time(mean),
            counted(record.ships(), "ship"),
            evidence.time(total / record.ships() as f64),
            share(record.exploded, record.ships())
        ),
    });
}
