//! What seed 42 means. People publish seeds, so a change to these values breaks their results.

use wanderlab_schelling::{Movement, Outcome, Settings, Town, Turns};

use crate::support::{finished, rule, scattered, start};

fn rows(town: &Town) -> String {
    town.board().to_string().trim_end().replace('\n', "/")
}

#[test]
fn a_small_board_keeps_its_start_and_its_end() {
    let settings = scattered(8, 24, 24, rule(30, 99));
    let (first, last) = (rows(&start(&settings, 42)), rows(&finished(&settings, 42)));
    assert_eq!(first, "GG.RRRGG/R..GRG.R/GRGGRRGR/GGG.R.../GRGGRGGR/R.GRGRGR/RR.R.GG./R.G.R.R.");
    assert_eq!(last, "GGGRRRGG/..GGR.GG/..GGRRRG/..GRR.RG/.GG.RGG./GGRR.G.G/RRRRRRR./RGG..RRR");
}

#[test]
fn the_default_town_keeps_its_end() {
    for (movement, turns, outcome, rounds, moves, same_percent) in [
        (Movement::Random, Turns::Random, Outcome::Settled, 47_440, 1517, 62.560317),
        (Movement::Closest, Turns::Random, Outcome::Settled, 29_194, 924, 60.907447),
        (Movement::Anywhere, Turns::Random, Outcome::Settled, 260_825, 5997, 62.154617),
        (Movement::Random, Turns::Shuffled, Outcome::Stuck, 14_606, 1434, 63.573906),
        (Movement::Closest, Turns::Shuffled, Outcome::Settled, 14_146, 942, 60.251218),
        (Movement::Anywhere, Turns::Shuffled, Outcome::Settled, 160_324, 4855, 61.484387),
        (Movement::Random, Turns::Listed, Outcome::Settled, 1800, 1800, 62.056644),
        (Movement::Closest, Turns::Listed, Outcome::Settled, 1001, 1001, 59.952570),
        (Movement::Anywhere, Turns::Listed, Outcome::Settled, 5984, 5984, 61.827221),
    ] {
        let mut settings = Settings::default();
        (settings.movement, settings.turns) = (movement, turns);
        let town = finished(&settings, 42);
        assert_eq!((town.outcome(), town.rounds(), town.moves()), (Some(outcome), rounds, moves));
        assert!((town.figures().same_percent().unwrap() - same_percent).abs() < 1e-6);
    }
}
