//! The essay's sections, in their order.

mod conclusion;
mod dividing;
mod ends;
mod exact;
mod experiment;
mod opening;
mod ranking;
mod reasons;
mod runs;
mod spread;
mod times;
mod what_if;

use super::evidence::Evidence;
use super::page::Essay;

pub fn essay(evidence: &Evidence) -> String {
    let mut page = Essay::titled("Lost in a wormhole: what the simulation shows, and why");
    let sections = [
        opening::write,
        experiment::write,
        runs::write,
        spread::write,
        exact::write,
        ends::write,
        times::write,
        dividing::write,
        what_if::write,
        conclusion::write,
        experiment::write_settings,
    ];
    for write in sections {
        write(evidence, &mut page);
    }
    page.finish()
}
