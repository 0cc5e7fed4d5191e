//! A seed means one result, however the work is sliced or shared.

use wanderlab_wormhole::{Fleet, Map, OnAntimatter, Position, Ship, Walk};

use crate::letters::Letters;
use crate::support::{fly_fleet, fly_ship};

fn built_in(on_antimatter: OnAntimatter) -> Walk {
    Walk::new(&Map::default(), on_antimatter).unwrap()
}

/// If these change, saved seeds no longer repeat their results.
#[test]
fn seed_42_is_frozen() {
    let ship = fly_ship(&built_in(OnAntimatter::Bounce), 42);
    let tally = fly_fleet(&built_in(OnAntimatter::Explode), 5000, 42);
    assert_eq!((ship.moves(), ship.position()), (179, Position::new(0, 5)));
    assert_eq!(tally.ships_by_end(), [834, 985, 1308, 867, 1006]);
    assert_eq!((tally.escapes().total_moves(), tally.explosions().total_moves()), (96_572, 75_981));
}

#[test]
fn slicing_changes_nothing() {
    for (seed, map) in Letters::flyable(50) {
        let walk = map.walk().unwrap();
        let (whole_ship, whole_fleet) = (fly_ship(&walk, seed), fly_fleet(&walk, 700, seed));
        for slice in [1, 7, 33, 5000] {
            let (mut ship, mut fleet) = (Ship::new(&walk, seed), Fleet::new(&walk, 700, seed).unwrap());
            while !(ship.advance(0) || ship.advance(slice)) {}
            while !(fleet.advance(0) || fleet.advance(slice)) {}
            assert!(ship.advance(slice) && fleet.advance(slice), "a finished job stays finished");
            assert_eq!((ship.moves(), ship.end()), (whole_ship.moves(), whole_ship.end()));
            assert_eq!(fleet.tally(), &whole_fleet);
        }
    }
}

#[test]
fn threads_change_nothing() {
    let walk = built_in(OnAntimatter::Explode);
    for (ships, threads) in [(1, 3), (5000, 2), (100_000, 7)] {
        let mut fleet = Fleet::new(&walk, ships, 9).unwrap();
        let mut shares: Vec<Fleet> = (0..threads).map(|_| fleet.share()).collect();
        std::thread::scope(|scope| {
            for share in &mut shares {
                scope.spawn(|| while !share.advance(1000) {});
            }
        });
        shares.into_iter().for_each(|share| fleet.merge(share).unwrap());
        assert_eq!(fleet.tally(), &fly_fleet(&walk, ships, 9));
    }
}

#[test]
fn shares_merged_in_mid_flight_lose_no_ship() {
    let walk = built_in(OnAntimatter::Explode);
    let mut fleet = Fleet::new(&walk, 5000, 9).unwrap();
    let (mut first, mut second) = (fleet.share(), fleet.share());
    assert!(!first.advance(20_000) && !fleet.advance(100) && !second.advance(9000));
    fleet.merge(second).unwrap();
    fleet.merge(first).unwrap();
    while !fleet.advance(1000) {}
    assert_eq!(fleet.tally(), &fly_fleet(&walk, 5000, 9));
}

#[test]
fn another_fleet_cannot_be_merged() {
    let fleet = || Fleet::new(&built_in(OnAntimatter::Explode), 10, 9).unwrap();
    assert!(fleet().merge(fleet()).is_err());
}

#[test]
fn threads_change_no_digit_of_the_exact_answer() {
    let mut settings = wanderlab_wormhole::Settings::default();
    let rows = format!("A{}/", ".".repeat(229)).repeat(200);
    settings.map = crate::support::map(&format!("{rows}{}S{}E", ".".repeat(100), ".".repeat(128)));
    for on_wall in [wanderlab_wormhole::OnWall::Stay, wanderlab_wormhole::OnWall::Redraw] {
        settings.on_wall = on_wall;
        let walk = settings.walk(settings.fleet_antimatter()).unwrap();
        let [one, three] =
            [1, 3].map(|threads| wanderlab_wormhole::Solver::within(&walk, 0, threads).unwrap().exact());
        assert_eq!(one.unwrap(), three.unwrap());
    }
}
