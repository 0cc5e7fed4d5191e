//! Why an escape takes as long as it does, and how the times lie about their mean.

use crate::words::{counted, thousands};
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::page::Essay;
use crate::wormhole::essay::phrases::{figure, rough, share};

pub fn write(evidence: &Evidence, page: &mut Essay) {
    let (Some(mean), Some(shortest)) = (evidence.record.mean_escape(), evidence.layout.nearest(true)) else {
        return;
    };
    page.heading("How long an escape takes");
    if evidence.layout.ends_at_once() {
        return page.paragraph(
            "All four moves from the start end the voyage, so every escape takes exactly one move. No ship \
             is quicker than the mean, and none is slower.",
        );
    }
    page.paragraph(&detours(evidence, mean, shortest));
    page.paragraph(&about_the_mean(evidence, mean, shortest));
}

fn detours(evidence: &Evidence, mean: f64, shortest: u32) -> String {
    let best = format!(
        "The shortest way out takes {}, or {}.",
        counted(shortest, "move"),
        evidence.time(shortest.into())
    );
    let ratio = mean / f64::from(shortest);
    let subject = if evidence.record.escaped == 1 { "The one escape" } else { "The mean escape" };
    let length = match ratio {
        1.0 => return format!("{best} By luck, no escape in this simulation took longer."),
        ..1.01 => "only a little longer".to_owned(),
        _ => format!("{} times as long", figure(ratio)),
    };
    format!(
        "{best} {subject} took {length}, because a ship does not steer. It never favours the \
         way to an exit, and it does not remember where it has been."
    )
}

fn about_the_mean(evidence: &Evidence, mean: f64, shortest: u32) -> String {
    let record = evidence.record;
    let escaped = record.escaped;
    if escaped == 1 {
        return "One escape cannot show how the times lie about their mean.".to_owned();
    }
    let ranked = |rank| match record.escape_ranked(rank).unwrap_or_default() {
        (first, last) if first == last => evidence.time(first as f64),
        (first, last) => {
            format!("about {} minutes", rough(evidence.settings.minutes(first.midpoint(last) as f64)))
        }
    };
    if record.sd_escape() == Some(0.0) {
        return "Every escape happened to take the same time, so none was quicker than the mean.".to_owned();
    }
    // Of an even number of times, no single one is in the middle.
    let middle = if escaped > 2 {
        format!(", at least half were out within {},", ranked(escaped.div_ceil(2)))
    } else {
        String::new()
    };
    let range =
        format!("The quickest escape took {}{middle} and the slowest took {}.", ranked(1), ranked(escaped));
    let [fewest, most] = record.quicker_than_mean();
    let count = |bound: &str, ships| {
        let bound = if fewest == most { "" } else { bound };
        format!("{bound}{} of the {} ({})", thousands(ships), thousands(escaped), share(ships, escaped))
    };
    let mean = evidence.time(mean);
    if 2 * fewest > escaped {
        format!(
            "Most of the ships that escaped took less than the mean of {mean}: {}. {range} The times are \
             lopsided because no escape can take less than {}, while nothing limits how long an unlucky ship \
             can wander. The slow ships are fewer, but on average they lie farther from the mean, so they \
             pull it above the time of a typical ship.",
            count("at least ", fewest),
            evidence.time(shortest.into())
        )
    } else if 2 * most <= escaped {
        format!(
            "In a random walk a few very long voyages often pull the mean above the time of most ships. That \
             did not happen here: the escapes quicker than the mean of {mean} numbered {}. {range}",
            count("at most ", most)
        )
    } else {
        format!("Too many escapes lie close to the mean of {mean} to say whether most were quicker. {range}")
    }
}
