//! Weighted directions, redrawing and a limit on moves, against reference values, fractions and closed forms.

use std::collections::BTreeMap;

use num_rational::BigRational;
use num_traits::{One, ToPrimitive, Zero};
use serde_json::Value;
use wanderlab_grid::instructions::Instructions;
use wanderlab_grid::random::{Purpose, Stream};
use wanderlab_wormhole::{
    Directions, Distribution, Exact, Field, Fleet, OnWall, Position, Settings, Solver, Swarm, Walk,
};

use crate::letters::Letters;
use crate::rational::{dot, inverse};
use crate::support::{assert_close, corridor, fly_fleet, fly_ship, map};

fn under(rows: &str, weights: &[(&str, f64)]) -> Settings {
    let mut settings = Settings::default();
    let weight = |name| weights.iter().find(|(own, _)| *own == name).map_or(0.0, |&(_, weight)| weight);
    settings.map = map(rows);
    if !weights.is_empty() {
        settings.directions = Directions::new(Directions::NAMES.map(weight)).unwrap();
    }
    settings
}

fn walk(settings: &Settings) -> Walk {
    settings.walk(settings.fleet_antimatter()).unwrap()
}

#[test]
fn every_reference_case() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("../fixtures/wormhole-more.json")).unwrap();
    assert_eq!(cases.len(), 9);
    for case in cases {
        let rows = serde_json::from_value::<Vec<String>>(case["rows"].clone()).unwrap().join("/");
        let weights = case["directions"].as_object().into_iter().flatten();
        let mut settings =
            under(&rows, &Vec::from_iter(weights.map(|(name, weight)| (&**name, weight.as_f64().unwrap()))));
        settings.on_wall = if case["on_wall"] == "redraw" { OnWall::Redraw } else { OnWall::Stay };
        settings.max_moves = case["max_moves"].as_u64();
        let exact = Exact::solve(&walk(&settings)).unwrap();
        for (name, got) in [
            ("escape_probability", exact.escape_probability()),
            ("explode_probability", exact.explode_probability()),
            ("timeout_probability", exact.timeout_probability()),
            ("mean_escape_moves", exact.mean_escape_moves().unwrap()),
            ("sd_escape_moves", exact.sd_escape_moves().unwrap()),
            ("mean_moves", exact.mean_moves()),
        ] {
            assert_close(got, case[name].as_f64().unwrap_or(0.0), &format!("{name} of {}", case["name"]));
        }
    }
}

/// A random map under random rules, read straight from its letters.
struct Case {
    letters: Letters,
    settings: Settings,
}

impl Case {
    fn random(case: u64, has_limit: bool) -> Self {
        let (letters, mut stream) = (Letters::random(case), Stream::new(case, Purpose::Turns, 0));
        let (mut settings, used) = (letters.settings(), [0, 4, 9][stream.below(3) as usize]);
        let weights = std::array::from_fn(|way| if way < used { stream.below(5).into() } else { 0.0 });
        settings.directions = Directions::new(weights).unwrap_or_default();
        settings.on_wall = [OnWall::Stay, OnWall::Redraw][stream.below(2) as usize];
        settings.max_moves = has_limit.then(|| 1 + u64::from(stream.below(14)));
        Self { letters, settings }
    }

    fn moves(&self, from: Position) -> Vec<(Position, BigRational)> {
        let tried = (0..9)
            .map(|way| (way, self.letters.step(from, way), self.settings.directions.weights()[way] as i64));
        let is_drawn = |&(way, to, weight): &_| {
            weight > 0 && (self.settings.on_wall == OnWall::Stay || way == 8 || to != from)
        };
        let drawn: Vec<_> = tried.filter(is_drawn).collect();
        let total: i64 = drawn.iter().map(|(.., weight)| weight).sum();
        let moves =
            drawn.into_iter().map(|(_, to, weight)| (to, BigRational::new(weight.into(), total.into())));
        if total == 0 { vec![(from, BigRational::one())] } else { moves.collect() }
    }

    /// `from` first, then all that it leads to.
    fn reachable(&self, from: Position) -> Vec<Position> {
        let (mut cells, mut done) = (vec![from], 0);
        while let Some(&at) = cells.get(done) {
            for (to, _) in self.moves(at).into_iter().filter(|_| !self.letters.is_end(at)) {
                cells.extend((!cells.contains(&to)).then_some(to));
            }
            done += 1;
        }
        cells
    }

    fn is_trap(&self, at: Position) -> bool {
        !self.reachable(at).into_iter().any(|at| self.letters.is_end(at))
    }

    fn open(&self) -> Vec<Position> {
        self.reachable(self.letters.start()).into_iter().filter(|&at| !self.letters.is_end(at)).collect()
    }

    fn onto(&self, from: Position, wanted: impl Fn(Position) -> bool) -> BigRational {
        self.moves(from).into_iter().filter(|&(to, _)| wanted(to)).map(|(_, chance)| chance).sum()
    }

    fn assert_fields(&self, solver: &Solver, at: Position, [escape, moves, timed_escape]: [BigRational; 3]) {
        let (fields, what) = (solver.fields().unwrap(), format!("at {at} of {:?}", self.settings));
        let given_escape = (!escape.is_zero()).then(|| (timed_escape / &escape).to_f64().unwrap());
        assert_close(fields.get(Field::EscapeProbability, at).unwrap(), escape.to_f64().unwrap(), &what);
        assert_close(fields.get(Field::MeanMoves, at).unwrap(), moves.to_f64().unwrap(), &what);
        assert_close(
            fields.get(Field::MeanEscapeMoves, at).unwrap_or(0.0),
            given_escape.unwrap_or(0.0),
            &what,
        );
    }
}

#[test]
fn fields_equal_their_fractions_and_traps_are_named() {
    let (mut solved, mut refused) = (0, 0);
    for case in (0..500).map(|case| Case::random(case, false)).filter(|case| case.open().len() <= 30) {
        let (open, settings) = (case.open(), &case.settings);
        let traps: Vec<_> = open.iter().filter(|&&at| case.is_trap(at)).collect();
        let Ok(walk) = settings.walk(settings.fleet_antimatter()).inspect_err(|error| {
            let (message, is_sealed) = (error.to_string(), case.is_trap(open[0]));
            let names_one = traps.iter().any(|trap| message.contains(&format!("at {trap} ")));
            assert!(names_one || (is_sealed && message.contains("sealed in")), "{message}");
            refused += 1;
        }) else {
            continue;
        };
        assert!(traps.is_empty(), "{settings:?}");
        let row = |&from: &Position| {
            let identity = |to: &Position| BigRational::from_integer(i64::from(*to == from).into());
            open.iter()
                .map(|to| identity(to) - case.onto(from, |at| at == *to))
                .chain(open.iter().map(identity))
                .collect()
        };
        let (visits, solver) = (inverse(open.iter().map(row).collect()), Solver::new(&walk).unwrap());
        let onto_exit: Vec<_> =
            open.iter().map(|&from| case.onto(from, |to| case.letters.is_exit(to))).collect();
        let escape: Vec<_> = visits.iter().map(|row| dot(row, &onto_exit)).collect();
        for (cell, &at) in open.iter().enumerate() {
            case.assert_fields(
                &solver,
                at,
                [escape[cell].clone(), visits[cell].iter().sum(), dot(&visits[cell], &escape)],
            );
            let got = solver.fields().unwrap().get(Field::Visits, at).unwrap();
            assert_close(got, visits[0][cell].to_f64().unwrap(), "visits");
        }
        assert_close(solver.exact().unwrap().escape_probability(), escape[0].to_f64().unwrap(), "the start");
        solved += 1;
    }
    assert!(solved > 200 && refused > 20, "{solved}, {refused}");
}

#[test]
fn under_a_limit_fields_equal_the_sum_over_every_path() {
    for case in (0..120).map(|case| Case::random(case, true)) {
        let (walk, open, limit) = (walk(&case.settings), case.open(), case.settings.max_moves.unwrap());
        let (solver, mut times) = (Solver::new(&walk).unwrap(), Distribution::new(&walk));
        times.advance(limit + 3);
        for &from in [open[0], open[open.len() / 2]].iter() {
            let (mut flying, mut totals) =
                (BTreeMap::from([(from, BigRational::one())]), [(); 3].map(|()| BigRational::zero()));
            for moves in 1..=limit {
                for (at, mass) in std::mem::take(&mut flying) {
                    totals[1] += &mass;
                    for (to, chance) in case.moves(at) {
                        if case.letters.is_exit(to) {
                            totals[0] += &mass * &chance;
                            totals[2] += &mass * chance * BigRational::from_integer(moves.into());
                        } else if !case.letters.is_end(to) {
                            *flying.entry(to).or_default() += &mass * chance;
                        }
                    }
                }
            }
            if from == open[0] {
                let (exact, late) = (solver.exact().unwrap(), flying.values().sum::<BigRational>());
                assert_close(exact.timeout_probability(), late.to_f64().unwrap(), "timing out");
                assert_close(exact.mean_moves(), totals[1].to_f64().unwrap(), "all moves");
                assert_close(
                    times.escaped_within(limit + 3).unwrap(),
                    totals[0].to_f64().unwrap(),
                    "the distribution",
                );
                assert_eq!(walk.can_escape(), !totals[0].is_zero());
            }
            case.assert_fields(&solver, from, totals);
        }
    }
}

#[test]
fn fleets_and_ships_agree_with_the_exact_answer() {
    for (seed, case) in (0..160).map(|case| (case, Case::random(case, case % 2 == 0))) {
        let Ok(walk) = case.settings.walk(case.settings.fleet_antimatter()) else { continue };
        let exact = Exact::solve(&walk).unwrap();
        if exact.mean_moves() > 300.0 {
            continue;
        }
        // Tolerance: 4.5 standard errors, and two ships.
        let check = |count: u64, ships: f64, chance: f64| {
            let allowed = 4.5 * (ships * chance * (1.0 - chance)).sqrt() + 2.0;
            assert!(
                (count as f64 - ships * chance).abs() <= allowed,
                "{count} for {chance}: {:?}",
                case.settings
            );
        };
        let tally = fly_fleet(&walk, 40_000, seed);
        check(tally.timed_out(), 4e4, exact.timeout_probability());
        tally
            .ships_by_end()
            .iter()
            .zip(exact.end_probabilities())
            .for_each(|(&ships, &chance)| check(ships, 4e4, chance));
        if tally.escaped() > 500 {
            let error = exact.sd_escape_moves().unwrap() / (tally.escaped() as f64).sqrt();
            assert!(
                (tally.escapes().mean().unwrap() - exact.mean_escape_moves().unwrap()).abs()
                    <= 4.5 * error + 1e-9
            );
        }
        let ships: Vec<_> = (0..1500).map(|ship| fly_ship(&walk, 1500 * seed + ship)).collect();
        check(
            ships.iter().filter(|ship| ship.has_timed_out()).count() as u64,
            1500.0,
            exact.timeout_probability(),
        );
        check(
            ships.iter().filter(|ship| ship.end().is_some_and(|end| end.is_exit)).count() as u64,
            1500.0,
            exact.escape_probability(),
        );
    }
}

#[test]
fn a_swarm_makes_the_fleet_s_voyages_on_every_instruction_set() {
    let large = format!("{}S{}E", "..................../".repeat(19), ".".repeat(18));
    let mut all: Vec<Settings> = (0..80).map(|case| Case::random(case, case % 2 == 0).settings).collect();
    for limit in [None, Some(501)] {
        let drift = [("up", 1.0), ("down", 1.1), ("left", 1.0), ("right", 1.2)];
        for (weights, on_wall) in [(&[][..], OnWall::Stay), (&[], OnWall::Redraw), (&drift, OnWall::Redraw)] {
            let mut settings = under(&large, weights);
            (settings.max_moves, settings.on_wall) = (limit, on_wall);
            all.push(settings);
        }
    }
    for (seed, settings) in (0..).zip(all) {
        let Ok(walk) = settings.walk(settings.fleet_antimatter()) else { continue };
        if Exact::solve(&walk).unwrap().mean_moves() > 5000.0 {
            continue;
        }
        let mut swarm = Swarm::new(&walk, 700, seed);
        swarm.advance(u64::MAX, u64::MAX);
        for instructions in Instructions::available() {
            let mut fleet = instructions.force(|| Fleet::new(&walk, 700, seed).unwrap());
            while !fleet.advance(999) {}
            let [ours, theirs] = [swarm.tally(), fleet.tally()].map(|tally| {
                (
                    tally.escapes(),
                    tally.explosions(),
                    tally.ships_by_end(),
                    tally.timed_out(),
                    tally.total_moves(),
                )
            });
            assert_eq!(ours, theirs, "{settings:?}");
        }
    }
}

/// The tolerance is 4 standard errors. The first two maps are the largest of one kernel and the smallest of the next.
#[test]
fn a_redrawing_fleet_agrees_with_the_exact_answer_on_maps_of_any_size() {
    let pillars = format!(
        "S{}/{}{}E",
        ".".repeat(20),
        ".X.X.X.X.X.X.X.X.X.X./...................../".repeat(9),
        "A.".repeat(10)
    );
    let room = format!("S{}/{}{}E", ".".repeat(15), "................/".repeat(14), ".".repeat(15));
    for rows in [room.replacen("..", ".X", 1), room, pillars] {
        let mut settings = under(&rows, &[]);
        settings.on_wall = OnWall::Redraw;
        let (walk, ships) = (walk(&settings), 40_000);
        let (exact, tally) = (Exact::solve(&walk).unwrap(), fly_fleet(&walk, ships, 1));
        let error = exact.sd_escape_moves().unwrap() / (tally.escaped() as f64).sqrt();
        assert!(
            (tally.escapes().mean().unwrap() - exact.mean_escape_moves().unwrap()).abs() < 4.0 * error,
            "{rows}"
        );
    }
}

#[test]
fn a_limit_only_cuts_a_seed_s_voyage_short() {
    let mut settings = Settings::default();
    let free = fly_ship(&walk(&settings), 3);
    for (limit, is_late) in [(free.moves(), false), (free.moves() - 1, true)] {
        settings.max_moves = Some(limit);
        let ship = fly_ship(&walk(&settings), 3);
        assert_eq!((ship.moves(), ship.has_timed_out(), ship.end().is_none()), (limit, is_late, is_late));
    }
    settings.max_moves = Some(1_000_000_000_000);
    assert_eq!(Exact::solve(&walk(&settings)), Exact::solve(&walk(&Settings::default())));
    assert!(
        Solver::new(&walk(&settings)).unwrap().what_if().unwrap_err().to_string().contains("limit on moves")
    );
}

#[test]
fn the_gambler_s_tiny_chance_keeps_its_digits_on_a_wide_map() {
    // Moving up and down changes nothing, so this is the gambler's ruin from 200 to 700 at odds of 1 to 3.
    let row = |start| format!("A{}{start}{}E", ".".repeat(199), ".".repeat(499));
    let rows: Vec<String> = (0..60).map(|number| row(if number == 20 { 'S' } else { '.' })).collect();
    for diagonal in [0.0, 1.0] {
        let weights = [
            ("left", 3.0),
            ("right", 1.0),
            ("up", 2.0),
            ("down", 1.0),
            ("up-left", 3.0 * diagonal),
            ("up-right", diagonal),
        ];
        let exact = Exact::solve(&walk(&under(&rows.join("/"), &weights))).unwrap();
        assert_close(exact.escape_probability(), 3f64.powi(-500), "the chance");
        if diagonal == 0.0 {
            assert_close(exact.mean_moves(), 200.0 * 7.0 / 2.0, "the time");
        }
    }
}

#[test]
fn drift_away_from_the_exit_takes_ages_and_is_refused_past_the_floats() {
    let against = |open| Exact::solve(&walk(&under(&corridor(open), &[("left", 2.0), ("right", 1.0)])));
    // Each further cell takes 3 moves and twice the one before: 3·(2ᵏ − 1) for the kth.
    assert_close(against(199).unwrap().mean_moves(), 3.0 * (2f64.powi(201) - 202.0), "the time");
    assert_eq!(against(2000).unwrap_err().setting(), Some("directions"));
    let along = Exact::solve(&walk(&under(&corridor(99_999), &[("stay", 1.0), ("right", 1.0)]))).unwrap();
    assert_close(along.sd_escape_moves().unwrap(), 200_000f64.sqrt(), "the spread");
}
