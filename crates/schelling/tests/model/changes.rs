//! Rules changed and places painted in the middle of a run.

use wanderlab_schelling::{Cell, Change, Colour, Outcome, Place, Rule, Settings, Town, Turns, Until};

use crate::arbitrary::Dice;
use crate::support::{RED_AND_GREEN, finished, moves_to_the_end, places, rule, scattered, snapshot, start};

fn play_to(town: &mut Town, round: u64) {
    town.advance_until(Until::Round(round), u64::MAX, &mut |_| {});
}

fn meddle(town: &mut Town, dice: &mut Dice) {
    if dice.one_in(2) {
        let rule = dice.rule(town.settings());
        town.set_rule(dice.pick(&RED_AND_GREEN), rule).unwrap();
    } else {
        town.paint(&dice.strokes(town.board().rows())).unwrap();
    }
}

#[test]
fn changes_replay_from_the_settings_and_the_seed() {
    let mut revived = 0;
    let mut twice_in_a_round = 0;
    let mut within_a_pass = 0;
    let mut at_the_limit = 0;
    for seed in 0..1500 {
        let mut dice = Dice::new(seed);
        let settings = dice.eventful_settings();
        let mut town = start(&settings, seed);
        let mut moves = Vec::new();
        let mut last_change = None;
        for _ in 0..dice.within(1..=5) {
            let soon = town.rounds() + dice.pick(&[0, 1, 5, 40, 300]);
            let until =
                dice.pick(&[Until::Round(soon), Until::Round(soon), Until::EndOfPass, Until::NextMove]);
            town.advance_until(until, u64::MAX, &mut |round| moves.push(round));
            let before = town.outcome();
            let mut ahead = town.clone();
            within_a_pass += u32::from(
                settings.turns != Turns::Random && ahead.step().is_some() && ahead.passes() == town.passes(),
            );
            twice_in_a_round += u32::from(last_change.replace(town.rounds()) == Some(town.rounds()));
            meddle(&mut town, &mut dice);
            revived += u32::from(before.is_some() && town.outcome().is_none());
            if before == Some(Outcome::Limit) {
                town.set_max_rounds(town.rounds() + 100);
                at_the_limit += 1;
            }
        }
        moves.extend(moves_to_the_end(&mut town));

        let mut replay = start(town.settings(), seed);
        assert_eq!(moves_to_the_end(&mut replay), moves, "seed {seed}");
        assert_eq!(snapshot(&replay), snapshot(&town), "seed {seed}");
    }
    let reached = [revived, twice_in_a_round, within_a_pass, at_the_limit];
    assert!(reached.iter().all(|&times| times >= 100), "{reached:?}");
}

#[test]
fn a_stricter_rule_wakes_a_settled_town() {
    let mut town = finished(&scattered(20, 150, 150, rule(30, 100)), 1);
    let rounds = town.rounds();
    let board = town.board().clone();
    assert_eq!(town.outcome(), Some(Outcome::Settled));
    town.set_rule(Colour::Green, rule(60, 100)).unwrap();
    assert_eq!((town.outcome(), town.rounds(), town.board()), (None, rounds, &board));
    assert_eq!(RED_AND_GREEN.map(|colour| town.rule(colour)), [rule(30, 100), rule(60, 100)]);
    assert_eq!(town.settings().rule_of(Colour::Green), rule(30, 100));
    assert_eq!(town.step().unwrap().number, rounds + 1);
}

#[test]
fn painting_everyone_out_settles_the_town_there() {
    let mut town = start(&scattered(8, 24, 24, rule(50, 99)), 1);
    play_to(&mut town, 10);
    town.paint(&places(8).map(|place| (place, Cell::Empty)).collect::<Vec<_>>()).unwrap();
    assert_eq!((town.outcome(), town.rounds()), (Some(Outcome::Settled), 10));
    assert_eq!(RED_AND_GREEN.map(|colour| town.figures().inhabitants(colour)), [0, 0]);
}

#[test]
fn a_new_change_drops_those_still_to_come() {
    let mut town = start(&scattered(20, 150, 150, rule(50, 100)), 1);
    for round in [10, 50] {
        play_to(&mut town, round);
        town.set_rule(Colour::Red, rule(round as u32, 100)).unwrap();
    }
    let mut replay = start(town.settings(), 1);
    play_to(&mut replay, 30);
    replay.set_rule(Colour::Green, rule(40, 100)).unwrap();
    replay.advance(u64::MAX);
    assert_eq!(Vec::from_iter(replay.settings().changes.iter().map(|change| change.after_round)), [10, 30]);
    assert_eq!(replay.rule(Colour::Red), rule(10, 100));
}

#[test]
fn a_refused_change_leaves_no_trace() {
    let settings = scattered(8, 24, 24, rule(30, 99));
    let mut town = start(&settings, 1);
    play_to(&mut town, 10);
    assert!(town.set_rule(Colour::Red, rule(0, 101)).is_err());
    assert!(
        town.paint(&[(Place::new(0, 0), Cell::Home(Colour::Red)), (Place::new(8, 0), Cell::Empty)]).is_err()
    );
    town.advance(u64::MAX);
    assert_eq!(town.settings(), &settings);
    assert_eq!(snapshot(&town), snapshot(&finished(&settings, 1)));
}

/// The rule of each place's inhabitant.
fn personal_rules(town: &Town) -> Vec<Option<Rule>> {
    town.board().places().map(|place| Some(town.inhabitant(place)?.rule)).collect()
}

#[test]
fn the_carried_keep_their_rules_however_often_they_are_moved_in_one_round() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut settings = Settings::default();
        settings.size = 4;
        settings.spread = 20.0;
        settings.exceptions = 30.0;
        settings.exception_rule = Some(Rule::new(60.0, 90.0).unwrap());
        let mut town = start(&settings, seed);
        for _ in 0..30 {
            let [from, to] = [dice.place(4), dice.place(4)];
            let (Some(carried), None) = (town.inhabitant(from), town.inhabitant(to)) else {
                town.paint(&[(to, dice.pick(&[Cell::Empty, Cell::Home(Colour::Red)]))]).unwrap();
                continue;
            };
            let mut change = Change::default();
            change.after_round = town.rounds();
            change.painted = vec![(from, Cell::Empty), (to, Cell::Home(carried.colour))];
            change.carried = vec![[from, to]];
            town.change(change).unwrap();
            assert_eq!(town.inhabitant(to).unwrap().rule, carried.rule, "seed {seed}");
        }
        assert_eq!(town.settings().changes.len(), 1);
        assert_eq!(personal_rules(&start(town.settings(), seed)), personal_rules(&town), "seed {seed}");
    }
}
