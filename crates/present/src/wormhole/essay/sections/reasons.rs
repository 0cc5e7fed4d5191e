//! Why some ends take more ships than others, in comparisons that are checked against the figures.

use std::cmp::Ordering;

use wanderlab_wormhole::Position;

use super::ranking::{Ranked, Ranking};
use crate::words::counted;
use crate::wormhole::essay::evidence::Evidence;
use crate::wormhole::essay::layout::Site;
use crate::wormhole::essay::phrases::{capitalised, chance, figure, name, open_sides, share, spelled};

/// One chance must be this many times another before the difference is worth explaining.
const CLEAR_LEAD: f64 = 1.05;
/// Below this chance, two decimals of a percentage may not show a lead.
const WORTH_COMPARING: f64 = 0.003;

/// The end that comes first, or the ends that tie for it.
pub fn leaders(evidence: &Evidence, ranking: &Ranking) -> String {
    let (sites, leaders) = (&evidence.layout.sites, &ranking.leaders);
    let first = leaders[0];
    let part = share(first.ships, evidence.record.ships());
    let mut text = match (leaders.len(), evidence.exact.is_some()) {
        (1, true) => {
            format!("The likeliest end is {}, with a chance of {}.", name(first.site), chance(first.weight))
        }
        (1, false) => format!("The end that took the most ships is {}, with {part}.", name(first.site)),
        (count, true) => {
            let ends = spelled(count, "end");
            let subject = if count == sites.len() {
                format!("The {ends} are equally likely")
            } else {
                format!("{} tie as the likeliest", capitalised(&ends))
            };
            format!("{subject}, with a chance of {} each.", chance(first.weight))
        }
        (count, false) => {
            format!("{} tied for the most ships, with {part} each.", capitalised(&spelled(count, "end")))
        }
    };
    if leaders.len() == 1 {
        text += &format!(" {}", advantages(first.site, sites));
    } else if leaders.iter().all(|end| shape(end.site) == shape(first.site)) {
        let (distance, sides) = (counted(first.site.distance, "move"), open_sides(first.site.open_sides));
        text += &format!(" Each is {distance} from the start and has {sides}.");
    }
    if evidence.exact.is_some() && evidence.record.ships() > 1 {
        if leaders.iter().any(|end| end.ships != first.ships) {
            text += " The differences between their counts are luck.";
        } else if evidence.record.ships_by_end.iter().any(|&ships| ships > first.ships) {
            text += " By luck, a less likely end took more ships in this simulation.";
        }
    }
    text
}

fn shape(site: &Site) -> (u32, u32) {
    (site.distance, site.open_sides)
}

fn advantages(leader: &Site, sites: &[Site]) -> String {
    let rivals = || sites.iter().filter(|site| site.position != leader.position);
    let (distance, sides) = (counted(leader.distance, "move"), open_sides(leader.open_sides));
    let nearness = match rivals().map(|site| site.distance).min().cmp(&Some(leader.distance)) {
        Ordering::Greater => format!("At {distance} from the start, it is the nearest end."),
        Ordering::Equal => format!("It is {distance} from the start, and no end is nearer."),
        Ordering::Less => format!("At {distance} from the start, it is not the nearest end."),
    };
    let openness = match rivals().map(|site| site.open_sides).max().cmp(&Some(leader.open_sides)) {
        Ordering::Less => format!("It has {sides}, more than any other."),
        _ if rivals().all(|site| site.open_sides == leader.open_sides) => {
            format!("Every end has {sides}, so only the visits set them apart.")
        }
        Ordering::Equal => format!("It has {sides}, and no end has more."),
        Ordering::Greater => format!("It has {sides}, although another end has more."),
    };
    format!("{nearness} {openness}")
}

/// A paragraph for each lesson that some pair of `ends` bears out. Their weights are exact chances.
pub fn comparisons(ends: &[Ranked], sites: &[Site]) -> Vec<String> {
    // The widest gaps come first, since they make the clearest examples.
    let pairs = || {
        let all = ends.iter().flat_map(|more| ends.iter().rev().map(move |less| (more, less)));
        all.filter(|(more, less)| less.weight >= WORTH_COMPARING && more.weight >= CLEAR_LEAD * less.weight)
    };
    let lessons = [
        pairs().find_map(|(more, less)| nearer_wins(more, less)),
        pairs().find_map(|(more, less)| more_sides_win(more, less)),
        pairs().find_map(|(more, less)| busier_wins(more, less, sites)),
    ];
    lessons.into_iter().flatten().collect()
}

fn nearer_wins(more: &Ranked, less: &Ranked) -> Option<String> {
    (more.site.distance < less.site.distance && more.site.open_sides <= less.site.open_sides).then(|| {
        format!(
            "Being near can help, because a ship that must go farther has more chances to end somewhere else \
             first. {} {}",
            contrast(more, less),
            visits(more, less)
        )
    })
}

fn more_sides_win(more: &Ranked, less: &Ranked) -> Option<String> {
    (more.site.distance >= less.site.distance && more.site.open_sides > less.site.open_sides).then(|| {
        let lesson = if more.site.distance > less.site.distance {
            "Here an end with more open sides beats a nearer one."
        } else {
            "Here, at the same distance, an end with more open sides wins."
        };
        format!("{lesson} {}", contrast(more, less))
    })
}

fn busier_wins(more: &Ranked, less: &Ranked, sites: &[Site]) -> Option<String> {
    (more.site.distance >= less.site.distance && more.site.open_sides <= less.site.open_sides).then(|| {
        let rival = match (touching(more.site, sites), touching(less.site, sites)) {
            (None, Some(rival)) => format!(" Only the second has a rival right beside it: {}.", name(rival)),
            _ => String::new(),
        };
        format!(
            "Distance and open sides do not settle everything. {} The shortest path is only one route, and \
             every route adds to the chance, so the shape of the whole map matters. {}{rival}",
            contrast(more, less),
            visits(more, less)
        )
    })
}

/// Another end in one of the eight cells around `site`.
fn touching<'a>(site: &Site, sites: &'a [Site]) -> Option<&'a Site> {
    let here = site.position;
    let gap = |there: Position| here.row.abs_diff(there.row).max(here.column.abs_diff(there.column));
    sites.iter().find(|other| gap(other.position) == 1)
}

fn contrast(more: &Ranked, less: &Ranked) -> String {
    let described = |end: &Ranked| {
        let (distance, sides) = (counted(end.site.distance, "move"), open_sides(end.site.open_sides));
        format!("{} ({distance} away, {sides}) has a chance of {}", name(end.site), chance(end.weight))
    };
    capitalised(&format!("{}, while {}.", described(more), described(less)))
}

/// An end's chance is a quarter of the moves expected from its open sides, so the chance gives the visits.
fn visits(more: &Ranked, less: &Ranked) -> String {
    let per_side = |end: &Ranked| figure(4.0 * end.weight / f64::from(end.site.open_sides));
    format!(
        "On average, an open side of the first gets {} visits per ship, against {} for the second.",
        per_side(more),
        per_side(less)
    )
}

/// Why so few ships escape, if antimatter is nearer than every exit.
pub fn rare_escape(&Evidence { layout, exact, .. }: &Evidence) -> Option<String> {
    let (exit, antimatter) = (layout.nearest(true)?, layout.nearest(false)?);
    (exact?.escape_probability() < 0.01 && antimatter < exit).then(|| {
        format!(
            "Escape is rare because a ship must make at least {} without once hitting antimatter. The chance \
             of surviving each risky move multiplies the chance of having survived those before it, so the \
             product shrinks with every risk.",
            counted(exit, "move")
        )
    })
}
