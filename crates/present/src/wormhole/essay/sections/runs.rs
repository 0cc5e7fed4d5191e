//! Each run's figures.

use crate::words::{counted, thousands};
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::{figure, row, share, spelled};

pub fn write(&Evidence { settings, record, .. }: &Evidence, page: &mut Essay) {
    page.heading("The results");
    let runs = record.runs.len();
    let flown = match runs {
        1 => "was flown once, which makes one run".to_owned(),
        2 => "was flown twice, with fresh random numbers for each run".to_owned(),
        _ => format!("was flown {}, with fresh random numbers for each run", spelled(runs, "time")),
    };
    let means = if record.runs.iter().any(|run| run.escaped == 0) {
        " A run in which no ship escaped has no mean escape time."
    } else if record.exploded > 0 {
        " The mean escape time counts only the ships that escaped."
    } else {
        ""
    };
    page.paragraph(&format!("A fleet of {} {flown}.{means}", counted(settings.ships, "ship")));

    let line = |run: &str, seed: &str, escaped: u64, exploded: u64, mean: Option<f64>| {
        let mean = mean.map_or_else(|| "none".to_owned(), |moves| figure(settings.minutes(moves)));
        row([
            run,
            seed,
            &thousands(escaped),
            &thousands(exploded),
            &share(exploded, escaped + exploded),
            &mean,
        ])
    };
    let mut rows = vec![
        row(["", "", "Ships", "Ships", "Percentage", "Mean escape"]),
        row(["Run", "Seed", "escaped", "exploded", "exploded", "(minutes)"]),
    ];
    for (number, run) in (1u32..).zip(&record.runs) {
        rows.push(line(
            &number.to_string(),
            &run.seed.to_string(),
            run.escaped,
            run.exploded,
            run.mean_escape,
        ));
    }
    if runs > 1 {
        rows.push(line("All", "", record.escaped, record.exploded, record.mean_escape()));
    }
    page.table(&rows, 0);
}
