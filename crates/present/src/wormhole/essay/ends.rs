//! Which ends take the ships, and why.

use wanderlab_study::wormhole::Analysis;
use wanderlab_wormhole::{Directions, End};

use super::phrases::{block, paragraph, section, share, share_of};
use crate::words::{capitalised, counted, listed, row, table};

const MOST_LISTED: usize = 6;
/// A smaller share of the ships that an exit loses to antimatter is not worth telling.
const LEAST_LOSS_TOLD: f32 = 0.02;

/// An end, and how it fared.
struct EndFigures {
    end: End,
    /// The fewest moves from the start.
    distance: u32,
    ships: u64,
    /// The exact share, or else that of the ships flown. Ends that are equal by symmetry round to one value.
    share: f32,
}

pub fn where_voyages_end(analysis: &Analysis) -> String {
    let ranking = ranking(analysis);
    let body = match &ranking[..] {
        [only] => {
            let distance = counted(only.distance, "move");
            paragraph(&format!("Ships can reach only the {}, {distance} from the start.", name(&only.end)))
        }
        [first, ..] if first.share > 0.0 => listing(analysis, &ranking) + &reasons(analysis, &ranking),
        _ => return String::new(),
    };
    section("Where the voyages end", &body)
}

/// The ends by their shares, and the nearer first among equals.
fn ranking(analysis: &Analysis) -> Vec<EndFigures> {
    let Analysis { walk, record, .. } = analysis;
    let mut ranking = Vec::new();
    for (index, &end) in walk.ends().iter().enumerate() {
        let ships = record.ships_by_end[index];
        let share = match &analysis.exact {
            Some(exact) => exact.end_probabilities()[index],
            None => ships as f64 / record.ships() as f64,
        };
        ranking.push(EndFigures { end, distance: walk.distances()[index], ships, share: share as f32 });
    }
    ranking.sort_by(|a, b| b.share.total_cmp(&a.share).then(a.distance.cmp(&b.distance)));
    ranking
}

/// `exit at row 0, column 5`
fn name(end: &End) -> String {
    let kind = if end.is_exit { "exit" } else { "antimatter" };
    format!("{kind} at {}", end.position)
}

/// A table of the first few ends, with both kinds among them if there are both.
fn listing(analysis: &Analysis, ranking: &[EndFigures]) -> String {
    let mut ends: Vec<&EndFigures> = ranking.iter().collect();
    let first_of_other_kind = ends.iter().position(|other| other.end.is_exit != ends[0].end.is_exit);
    if let Some(rank) = first_of_other_kind
        && rank >= MOST_LISTED
    {
        ends.swap(MOST_LISTED - 1, rank);
    }
    let (first_few, others) = ends.split_at(ends.len().min(MOST_LISTED));

    let share_of_all = |ships| share_of(ships, analysis.record.ships());
    let mut rows = vec![row(["End (counted from 0)", "Fewest moves", "Ships"])];
    for figures in first_few {
        rows.push(vec![
            capitalised(&name(&figures.end)),
            figures.distance.to_string(),
            share_of_all(figures.ships),
        ]);
    }
    if !others.is_empty() {
        let ships = others.iter().map(|figures| figures.ships).sum();
        rows.push(row([&counted(others.len() as u64, "other"), "", &share_of_all(ships)]));
    }
    block(&table(&rows, 1))
}

fn reasons(analysis: &Analysis, ranking: &[EndFigures]) -> String {
    paragraph(&format!(
        "A ship does not steer, and stops at the first end that it meets, so an end's share is the chance of \
         all the paths that meet it first. {} {} {}",
        whether_nearness_wins(analysis, ranking),
        drift(&analysis.settings.directions),
        losses_to_antimatter(analysis)
    ))
}

/// `ranking` has two ends or more.
fn whether_nearness_wins(analysis: &Analysis, ranking: &[EndFigures]) -> String {
    let first = &ranking[0];
    if ranking.iter().all(|other| other.share == first.share) {
        return "Here no end is favoured over another.".to_owned();
    }
    let among = if ranking[1].share == first.share { "among " } else { "" };
    let best = if analysis.exact.is_some() { "the likeliest" } else { "the busiest" };
    let opening = format!("The {} is {among}{best}", name(&first.end));

    let nearest = ranking.iter().min_by_key(|other| other.distance).unwrap_or(first);
    if ranking.iter().all(|other| other.distance == first.distance) {
        format!("{opening}, though all are as near: more of the likely paths lead to it first.")
    } else if nearest.distance == first.distance {
        format!("{opening}, and no end is nearer: a near end can catch a ship before it has met the others.")
    } else {
        format!(
            "{opening}, though the {} is nearer. One short way counts for less than all the paths, however \
             winding, that reach an end first.",
            name(&nearest.end)
        )
    }
}

/// Empty where no way is likelier than its opposite.
fn drift(directions: &Directions) -> String {
    let mut ways = Vec::new();
    for (way, opposite) in [("up", "down"), ("down", "up"), ("left", "right"), ("right", "left")] {
        if weight_towards(way, directions) > weight_towards(opposite, directions) {
            ways.push(way);
        }
    }
    if ways.is_empty() {
        return String::new();
    }
    format!("The directions also make ships drift {}.", listed(&ways, "and"))
}

/// With the diagonals. It is rounded, so that equal sums compare as equal.
fn weight_towards(way: &str, directions: &Directions) -> f32 {
    let weights = Directions::NAMES.into_iter().zip(directions.weights());
    weights.filter(|(name, _)| name.contains(way)).map(|(_, weight)| weight).sum::<f64>() as f32
}

/// An exit's exact share of the ships, in each part of the assignment.
struct ExitShares {
    exit: End,
    if_antimatter_were_wall: f64,
    actual: f64,
}

impl ExitShares {
    /// Rounded, so that exits that are equal by symmetry stay in reading order.
    fn loss(&self) -> f32 {
        (self.if_antimatter_were_wall - self.actual) as f32
    }
}

/// Tells of the exit that loses the most ships to antimatter. Empty where none loses many.
fn losses_to_antimatter(analysis: &Analysis) -> String {
    let mut exits = exit_shares(analysis);
    exits.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
    match &exits[..] {
        // A lone exit would simply get every ship.
        [worst, _, ..] if worst.loss() >= LEAST_LOSS_TOLD => format!(
            "Ends also take ships from each other: in the long run the {} gets {} of them, and would get {} \
             if antimatter were a wall.",
            name(&worst.exit),
            share(worst.actual),
            share(worst.if_antimatter_were_wall)
        ),
        _ => String::new(),
    }
}

/// Empty unless both parts are solved, under their own rules, and reach the same exits.
fn exit_shares(analysis: &Analysis) -> Vec<ExitShares> {
    let Some(fleet) = &analysis.exact else { return Vec::new() };
    let Some(one_ship) = &analysis.one_ship else { return Vec::new() };
    let ends = analysis.walk.ends().iter().zip(fleet.end_probabilities());
    let exits: Vec<_> = ends.filter(|(end, _)| end.is_exit).collect();
    let shares_in_part_1 = one_ship.end_probabilities();
    if analysis.settings.on_antimatter.is_some() || shares_in_part_1.len() != exits.len() {
        return Vec::new();
    }
    let mut shares = Vec::new();
    for ((&exit, &actual), &if_antimatter_were_wall) in exits.into_iter().zip(shares_in_part_1) {
        shares.push(ExitShares { exit, if_antimatter_were_wall, actual });
    }
    shares
}
