//! A ship and a fleet flown on the letters, one move at a time, with the engine's random streams.

use std::collections::BTreeMap;
use std::iter::{repeat_n, repeat_with};

use wanderlab_grid::instructions::Instructions;
use wanderlab_grid::random::{Purpose, Stream, WideStream};
use wanderlab_wormhole::{Histogram, OnAntimatter, Position, Ship};

use crate::letters::Letters;
use crate::support::{assert_close, corridor, fly_fleet, fly_ship};

/// The cell that a ship is on after each of its moves.
fn voyage(map: &Letters, seed: u64) -> impl Iterator<Item = Position> {
    let mut stream = Stream::new(seed, Purpose::Ship, 0);
    let directions =
        repeat_with(move || stream.bits()).flat_map(|bits| (0..32).map(move |n| bits >> (2 * n) & 3));
    directions.scan(map.start(), |at, direction| {
        (!map.is_end(*at)).then(|| {
            *at = map.step(*at, direction as usize);
            *at
        })
    })
}

/// Where each ship of a fleet ends, and after how many moves.
fn fleet(map: &Letters, ships: u64, seed: u64) -> Vec<(Position, u64)> {
    let mut fleet = vec![(map.start(), 0); ships as usize];
    for (number, squadron) in (0..).zip(fleet.chunks_mut(ships.div_ceil(32).clamp(16, 32_768) as usize)) {
        let mut stream = WideStream::new(seed, Purpose::Squadron, number);
        let mut bytes = repeat_with(|| stream.batch()).flatten();
        while squadron.iter().any(|&(at, _)| !map.is_end(at)) {
            for (at, moves) in squadron.iter_mut().filter(|(at, _)| !map.is_end(*at)) {
                let byte = usize::from(bytes.next().unwrap());
                for direction in [byte % 4, byte / 4 % 4, byte / 16 % 4, byte / 64] {
                    if !map.is_end(*at) {
                        *at = map.step(*at, direction);
                        *moves += 1;
                    }
                }
            }
        }
    }
    fleet
}

fn assert_holds(histogram: &Histogram, mut lengths: Vec<u64>) {
    assert_eq!((histogram.ships(), histogram.total_moves()), (lengths.len() as u64, lengths.iter().sum()));
    lengths.sort_unstable();
    let bins: Vec<_> = histogram.bins().flat_map(|(bin, ships)| repeat_n(bin, ships as usize)).collect();
    assert_eq!(bins.len(), lengths.len());
    assert!(bins.iter().zip(&lengths).all(|(bin, length)| bin.contains(length)));
    if lengths.len() > 1 {
        let mean = lengths.iter().sum::<u64>() as f64 / lengths.len() as f64;
        let squares: f64 = lengths.iter().map(|&length| (length as f64 - mean).powi(2)).sum();
        assert_close(histogram.sd().unwrap(), (squares / (lengths.len() - 1) as f64).sqrt(), "sd");
    }
}

fn assert_same_fleet(map: &Letters, ships: u64, seed: u64) {
    let walk = map.walk().unwrap();
    let twin = fleet(map, ships, seed);
    let tallies: Vec<_> =
        Instructions::available().map(|set| set.force(|| fly_fleet(&walk, ships, seed))).collect();
    let tally = &tallies[0];
    assert!(tallies.iter().all(|other| other == tally), "the instruction sets disagree on {map:?}");
    let mut by_end: BTreeMap<Position, u64> = walk.ends().iter().map(|end| (end.position, 0)).collect();
    twin.iter().for_each(|(end, _)| *by_end.entry(*end).or_default() += 1);
    assert_eq!(tally.ships_by_end(), Vec::from_iter(by_end.into_values()), "{map:?}");
    for (histogram, escaped) in [(tally.escapes(), true), (tally.explosions(), false)] {
        let of_kind = twin.iter().filter(|&&(end, _)| map.is_exit(end) == escaped);
        assert_holds(histogram, of_kind.map(|&(_, moves)| moves).collect());
    }
}

#[test]
fn the_walk_reaches_what_the_letters_reach() {
    let mut sealed = 0;
    for map in (0..1000).map(Letters::random) {
        let (open, ends) = map.reachable();
        let expected = ends.iter().map(|&end| (end, map.is_exit(end))).collect::<Vec<_>>();
        let found = map.walk().ok().map(|walk| {
            (walk.open_cells(), walk.ends().iter().map(|end| (end.position, end.is_exit)).collect())
        });
        assert_eq!(found, (!ends.is_empty()).then_some((open.len(), expected)), "{map:?}");
        sealed += u32::from(ends.is_empty());
    }
    assert!((50..500).contains(&sealed), "{sealed} sealed maps leave one of the cases barely tested");
}

#[test]
fn a_ship_follows_its_twin_move_by_move() {
    for (seed, map) in Letters::flyable(500) {
        let mut ship = Ship::new(&map.walk().unwrap(), seed);
        assert_eq!((ship.position(), ship.moves(), ship.end()), (map.start(), 0, None));
        for (moves, at) in (1..).zip(voyage(&map, seed)) {
            let over = ship.advance(1);
            assert_eq!((ship.position(), ship.moves(), over), (at, moves, map.is_end(at)), "{map:?}");
            assert_eq!(ship.end().map(|end| end.is_exit), over.then(|| map.is_exit(at)));
        }
    }
}

#[test]
fn a_voyage_of_millions_of_moves_is_flown_to_its_end() {
    let map = Letters::new(&corridor(1999), OnAntimatter::Explode);
    let moves = fly_ship(&map.walk().unwrap(), 1).moves();
    assert_eq!(moves, voyage(&map, 1).count() as u64);
    assert!(moves > 2_000_000, "{moves}");
}

#[test]
fn a_fleet_equals_its_twin() {
    for (seed, map) in Letters::flyable(300) {
        assert_same_fleet(&map, [1, 2, 16, 17, 100, 513, 1000][seed as usize % 7], seed);
    }
}

#[test]
fn a_fleet_of_full_squadrons_equals_its_twin() {
    assert_same_fleet(&Letters::new("ES./A.A", OnAntimatter::Explode), 1_100_000, 1);
}

#[test]
fn a_fleet_on_long_voyages_equals_its_twin() {
    assert_same_fleet(&Letters::new(&corridor(399), OnAntimatter::Explode), 20, 1);
}

#[test]
fn a_fleet_equals_its_twin_where_one_kernel_gives_way_to_the_next() {
    // With its two ends, a row has 32 and 64 states at these lengths, and fills a byte at 248.
    for open in [29, 30, 31, 61, 62, 63, 247, 248, 249, 65_535] {
        let (near, far) = (".".repeat(20), ".".repeat(open - 21));
        let row = if open < 1000 { format!("E{near}S{far}A") } else { format!("A{far}{near}SE") };
        let map = Letters::new(&row, OnAntimatter::Explode);
        assert_same_fleet(&map, if open < 1000 { 700 } else { 40 }, 1);
    }
}

#[test]
fn a_fleet_equals_its_twin_in_every_kind_of_surroundings() {
    // Antimatter on one cell in ten gives the most kinds; on one in a thousand, voyages long enough to cruise.
    for (side, one_in) in [(400, 10), (90, 1000)] {
        let mut dice = Stream::new(1, Purpose::Placement, side);
        let mut letter = |row, column| match (row - side as i64 / 2, column - side as i64 / 2) {
            (0, 0) => 'S',
            (-2..=2, -2..=2) => '.',
            _ if dice.below(one_in) == 0 => 'A',
            _ if dice.below(4) == 0 => 'X',
            _ => '.',
        };
        let rows: Vec<String> = (0..side as i64)
            .map(|row| (0..side as i64).map(|column| letter(row, column)).collect())
            .collect();
        let map = Letters::new(&rows.join("/"), OnAntimatter::Explode);
        assert!(map.walk().unwrap().open_cells() as u64 > side * side / 2);
        assert_same_fleet(&map, 300, 1);
    }
}
