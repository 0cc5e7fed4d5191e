//! A program written against every public name of 0.1.0. It must compile and pass unedited in every release.

use std::error::Error as StdError;
use std::fmt::Debug;
use std::hash::Hash;

use wanderlab_schelling::{
    Action, Basis, Board, Change, Colour, Edges, Error, Figures, Isolated, Metric, Movement, Outcome, Place,
    Round, Rule, Settings, Town, Turns, Until,
};

#[test]
fn types_keep_their_traits() {
    fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn ordered<T: Ord + ToString>() {}
    fn small<T: Copy + Debug + Eq + Send + Sync>() {}
    fn choice<T: Copy + Debug + Default + Eq + Send + Sync>() {}
    fn value<T: Clone + Debug + Default + PartialEq + Send + Sync>() {}
    fn shared<T: Clone + Debug + Send + Sync>() {}
    fn error<T: StdError + Clone + Eq + Send + Sync + 'static>() {}
    let _ = [key::<Colour>, key::<Place>, key::<Outcome>, ordered::<Place>, error::<Error>];
    let _ = [small::<Action>, small::<Round>, small::<Until>, shared::<Town>, shared::<Board>];
    let _ = [choice::<Movement>, choice::<Edges>, choice::<Isolated>, choice::<Basis>, choice::<Metric>];
    let _ = [choice::<Turns>, choice::<Rule>, value::<Settings>, value::<Change>, value::<Figures>];
}

#[test]
fn boards_and_settings() -> Result<(), Error> {
    let mut board = Board::empty(Board::MIN_SIZE)?;
    board.set(Place { row: 0, column: 1 }, Some(Colour::Green))?;
    let (read, notes): (Board, Vec<String>) = Board::read(board.to_string().as_bytes())?;
    assert_eq!((&read, notes.len(), &board.to_string().parse::<Board>()?), (&board, 0, &board));
    let cells: &[Option<Colour>] = board.cells();
    assert_eq!((cells[1], board.size(), board.count(Colour::Green)), (board.get(Place::new(0, 1)), 8, 1));
    let name = |colour: Colour| match colour {
        Colour::Red | Colour::Green => colour.name(),
    };
    assert_eq!((Colour::BOTH.map(name), Board::MAX_SIZE), (["red", "green"], 4096u32));

    let mut settings = Settings::default();
    let Settings { size, reds, greens, distance, block, max_rounds, red_rule, green_rule, .. } = settings;
    assert_eq!((size, reds, greens, distance, block), (50u32, None::<u32>, None::<u32>, 1u32, 5u32));
    assert_eq!((max_rounds, red_rule, green_rule), (None::<u64>, None::<Rule>, None));
    assert_eq!((settings.size(), settings.inhabitants(Colour::Red), settings.max_distance()), (50, 950, 12));
    assert_eq!((settings.max_rounds(), Settings::MAX_ROUNDS), (1_900_000, 999_999_999_999_999));
    let rule = settings.rule(Colour::Green);
    assert_eq!((rule.min(), rule.max(), rule.to_string().as_str()), (30.0, 99.0, "30-99"));
    (settings.board, settings.distance) = (Some(board), 3);
    assert_eq!(settings.validate().unwrap_err().setting(), Some("distance"));
    let _ = [Movement::Random, Movement::Anywhere];
    let _ = (Edges::Folded, Isolated::Happy, Basis::Share, Metric::Chebyshev, Metric::Manhattan);
    let _ = [Turns::Random, Turns::Listed];
    Ok(())
}

#[test]
fn a_run_with_changes() -> Result<(), Error> {
    let mut settings = Settings::default();
    (settings.size, settings.movement, settings.metric) = (12, Movement::Closest, Metric::Euclidean);
    (settings.edges, settings.isolated, settings.turns) =
        (Edges::Bounded, Isolated::Unhappy, Turns::Shuffled);
    (settings.basis, settings.red_rule) = (Basis::Count, Some(Rule::new(3.0, 8.0)?));
    settings.green_rule = settings.red_rule;
    let mut change = Change::default();
    (change.after_round, change.red_rule, change.green_rule) = (2, Some(Rule::new(4.0, 8.0)?), None);
    change.painted = vec![(Place::new(0, 0), None::<Colour>)];
    settings.changes = vec![change];

    let mut town = Town::new(&settings, 1)?;
    let Round { number, colour, place, action, .. } = town.step().unwrap();
    let home = match action {
        Action::Moved(to) => to,
        Action::Happy | Action::NowhereToGo => place,
    };
    assert_eq!((number, town.board().get(home), town.is_happy(home)), (1, Some(colour), Some(true)));
    let ([reds, greens], places): ([u32; 2], Vec<Place>) =
        (town.neighbours(home).unwrap(), town.destinations(home));
    let mut moves = 0;
    for until in [Until::NextMove, Until::Round(20), Until::EndOfPass] {
        assert!(town.advance_until(until, u64::MAX, &mut |_: Round| moves += 1));
    }
    assert_eq!((reds, greens, places.len(), moves, town.rounds(), town.passes()), (5, 3, 2, 29, 109, 2));
    town.set_rule(Colour::Green, Rule::new(4.0, 7.0)?)?;
    town.paint(&[(Place::new(5, 5), Some(Colour::Red))])?;
    town.set_max_rounds(5000);
    town.advance_until(Until::End, 10, &mut |_| {});
    while town.advance(1000).is_none() {}
    let outcome = match town.outcome().unwrap() {
        outcome @ (Outcome::Settled | Outcome::Stuck | Outcome::Limit) => outcome.name(),
    };
    assert_eq!((town.settings().changes.len(), town.rule(Colour::Green).max()), (2, 7.0));
    let figures: Figures = town.figures();
    let reds = (
        figures.inhabitants(Colour::Red),
        figures.unhappy(Colour::Red),
        figures.same_percent_of(Colour::Red),
    );
    assert_eq!(
        (outcome, town.rounds(), town.moves(), reds, figures.same_percent()),
        ("stuck", 135, 34, (53, 22, Some(62.61904761904763)), Some(65.04339118825101))
    );
    Ok(())
}
