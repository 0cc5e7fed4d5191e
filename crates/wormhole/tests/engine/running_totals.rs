//! The totals that the plot of a converging estimate is drawn from.

use wanderlab_wormhole::{Fleet, Map, OnAntimatter, Walk};

use crate::support::fly_fleet;

#[test]
fn they_grow_to_the_whole_fleet_however_it_is_shared() {
    let walk = Walk::new(&Map::default(), OnAntimatter::Explode).unwrap();
    for ships in [1, 5000, 600_001] {
        let alone = fly_fleet(&walk, ships, 3);
        let totals: Vec<_> = alone.running_totals().collect();
        assert!(totals.len() <= 256 && totals.is_sorted_by(|a, b| a.ships < b.ships), "{totals:?}");
        let last = totals.last().unwrap();
        assert_eq!(
            [last.ships, last.escaped, last.escape_moves],
            [ships, alone.escaped(), alone.escapes().total_moves()]
        );

        let mut fleet = Fleet::new(&walk, ships, 3).unwrap();
        let mut shares = [(); 3].map(|()| fleet.share());
        std::thread::scope(|scope| {
            for share in &mut shares {
                scope.spawn(|| while !share.advance(777) {});
            }
        });
        shares.into_iter().for_each(|share| fleet.merge(share).unwrap());
        assert_eq!(fleet.tally().running_totals().collect::<Vec<_>>(), totals);
    }
}
