//! A program written against every public name of 0.1.0. It must compile and pass unedited in every release.

use std::error::Error as StdError;
use std::fmt::Debug;
use std::hash::Hash;
use std::ops::RangeInclusive;

use wanderlab_wormhole::{
    Cell, Distribution, End, Error, Exact, Field, Fields, Fleet, Histogram, Map, OnAntimatter, Position,
    Settings, Ship, Solver, Tally, Walk, WhatIf,
};

fn is_near(value: f64, expected: f64) -> bool {
    (value - expected).abs() <= 1e-9 * expected
}

#[test]
fn types_keep_their_traits() {
    fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn ordered<T: Ord + ToString>() {}
    fn small<T: Copy + Debug + PartialEq + Send + Sync>() {}
    fn value<T: Clone + Debug + PartialEq + Send + Sync>() {}
    fn shared<T: Clone + Debug + Send + Sync>() {}
    fn sent<T: Send + Sync>() {}
    fn error<T: StdError + Clone + Eq + Send + Sync + 'static>() {}
    let _ =
        [key::<Cell>, key::<Position>, ordered::<Position>, error::<Error>, sent::<Fleet>, sent::<Solver>];
    let _ = [small::<End>, small::<OnAntimatter>, small::<Field>, small::<WhatIf>];
    let _ = [value::<Map>, value::<Settings>, value::<Tally>, value::<Histogram>];
    let _ = [shared::<Walk>, shared::<Ship>, shared::<Exact>, shared::<Fields>, shared::<Distribution>];
}

#[test]
fn maps_and_settings() -> Result<(), Error> {
    let mut map = Map::empty(2, 3)?;
    map.set(Position { row: 0, column: 2 }, Cell::Exit)?;
    assert_eq!(map.start().unwrap_err().setting(), Some("start"));
    map.set_start(Position::new(1, 0))?;
    let (read, notes): (Map, Vec<String>) = Map::read(b"My title\n..e\ns..")?;
    assert_eq!((&read, notes.len(), &"..E\nS..".parse::<Map>()?), (&map, 1, &map));
    assert_eq!((map.rows(), map.columns(), map.starts()), (2u32, 3u32, &[Position::new(1, 0)][..]));
    assert_eq!((map.get(Position::new(2, 0)), map.to_string().as_str()), (None, "..E\nS..\n"));
    let letters = map.cells().map(|(_, cell): (Position, Cell)| match cell {
        Cell::Open | Cell::Wall | Cell::Exit | Cell::Antimatter => cell.letter(),
    });
    assert_eq!(letters.collect::<String>(), "..E...");
    let _: (u32, u64, usize, usize) = (Map::MAX_CELLS, Fleet::MAX_SHIPS, Exact::MAX_CELLS, WhatIf::MAX_CELLS);

    let mut settings = Settings::default();
    assert_eq!((&settings.map, settings.ships, settings.runs), (&Map::default(), 5000u64, 10u32));
    assert_eq!((settings.seconds_per_move, settings.on_antimatter, settings.minutes(3.0)), (30.0, None, 1.5));
    assert_eq!(settings.ship_antimatter(), OnAntimatter::Bounce);
    assert_eq!(settings.fleet_antimatter(), OnAntimatter::Explode);
    settings.ships = 0;
    assert_eq!(settings.validate().unwrap_err().setting(), Some("ships"));
    Ok(())
}

#[test]
fn a_ship_and_a_fleet() -> Result<(), Error> {
    let walk = Walk::new(&Map::default(), OnAntimatter::Explode)?;
    assert_eq!((walk.open_cells(), walk.ends().len(), walk.can_escape()), (25, 5, true));
    let mut ship = Ship::new(&walk, 1);
    while !ship.advance(10) {}
    let End { position, is_exit, .. } = ship.end().unwrap();
    assert_eq!((ship.moves(), ship.position(), is_exit), (3, Position::new(4, 0), false));
    assert_eq!(position, ship.position());

    let mut fleet = Fleet::new(&walk, 5000, 1)?;
    let mut share = fleet.share();
    share.advance(1000);
    while !fleet.advance(1000) {}
    fleet.merge(share)?;
    let tally: &Tally = fleet.tally();
    assert_eq!([tally.ships(), tally.escaped(), tally.exploded()], [5000u64, 2746, 2254]);
    assert_eq!((tally.total_moves(), tally.ships_by_end().iter().sum::<u64>()), (169_152, 5000));
    let (escapes, explosions): (&Histogram, _) = (tally.escapes(), tally.explosions());
    assert_eq!((escapes.ships(), escapes.total_moves() + explosions.total_moves()), (2746, 169_152));
    assert_eq!(escapes.mean(), Some(escapes.total_moves() as f64 / 2746.0));
    let (longest, _): (RangeInclusive<u64>, u64) = escapes.bins().next_back().unwrap();
    assert!(escapes.sd() > Some(30.0) && escapes.quantile(1.0) == Some(*longest.end()));
    Ok(())
}

#[test]
fn the_exact_answer() -> Result<(), Error> {
    let walk = Walk::new(&"ES.A".parse()?, OnAntimatter::Explode)?;
    let solver = Solver::new(&walk)?;
    for exact in [Exact::solve(&walk)?, solver.exact()?] {
        assert!(
            is_near(exact.escape_probability(), 2.0 / 3.0) && is_near(exact.explode_probability(), 1.0 / 3.0)
        );
        assert!(is_near(exact.mean_moves(), 4.0) && is_near(exact.mean_escape_moves().unwrap(), 10.0 / 3.0));
        assert!(exact.sd_escape_moves().is_some() && is_near(exact.end_probabilities()[0], 2.0 / 3.0));
    }
    let fields: Fields = solver.fields()?;
    for (field, expected) in [
        (Field::EscapeProbability, 2.0 / 3.0),
        (Field::MeanMoves, 4.0),
        (Field::MeanEscapeMoves, 10.0 / 3.0),
        (Field::Visits, 8.0 / 3.0),
    ] {
        assert!(is_near(fields.get(field, Position::new(0, 1)).unwrap(), expected));
    }
    let WhatIf { position, escape_probability, mean_escape_moves, .. } = solver.what_if()?[0];
    assert!(position == Position::new(0, 2) && is_near(escape_probability, 1.0));
    assert!(is_near(mean_escape_moves.unwrap(), 2.0));
    let mut times = Distribution::new(&walk);
    times.advance(2);
    assert_eq!(
        (times.moves(), times.escaped_within(1), times.exploded_within(2)),
        (2, Some(0.25), Some(0.0625))
    );
    Ok(())
}
