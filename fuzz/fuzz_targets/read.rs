//! Any bytes give a grid that reads back from its plain rows, a table, or a message that is fit to print.

#![no_main]

use std::fmt::{Debug, Display};
use std::str::FromStr;

use wanderlab_schelling::Board;
use wanderlab_study::grids::{Decision, Drawn, Reading};
use wanderlab_study::request::{Request, Source};
use wanderlab_study::wormhole::check::{ChosenRoles, class_sheet, preview_class, read_class};
use wanderlab_study::{Control, schelling};
use wanderlab_wormhole::Map;

const USUAL_SHIPS: u64 = 5000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_grid::<Map>(bytes);
    check_grid::<Board>(bytes);
    check_class(bytes);
    check_points(bytes);
});

trait PlainRows: Drawn + Debug + Display + PartialEq + FromStr<Err: Debug> {}

impl PlainRows for Map {}
impl PlainRows for Board {}

fn check_grid<T: PlainRows>(bytes: &[u8]) {
    match T::survey(bytes) {
        Ok(Decision::Take(reading)) => check_reading::<T>(*reading),
        Ok(Decision::Ask(question)) => {
            assert_printable(&question.message());
            assert!(question.choices.iter().any(|choice| choice.reading.is_ok()));
            for choice in question.choices {
                assert_printable(&choice.label);
                match choice.reading {
                    Ok(reading) => check_reading::<T>(reading),
                    Err(error) => assert_printable(&error.to_string()),
                }
            }
        }
        Err(error) => assert_printable(&error.message),
    }
}

fn check_reading<T: PlainRows>(reading: Reading) {
    let grid = &reading.grid;
    assert_eq!(grid.cells.len() as u32, grid.rows() * grid.columns);
    assert_eq!(grid.cells.len() as u32, grid.symbols.iter().map(|symbol| symbol.count).sum::<u32>());
    match T::finish(reading) {
        Ok((drawn, notes)) => {
            assert_eq!(drawn.to_string().parse::<T>().unwrap(), drawn);
            notes.iter().for_each(|note| assert_printable(note));
        }
        Err(error) => assert_printable(&error.message),
    }
}

fn check_class(bytes: &[u8]) {
    let roles = ChosenRoles::default();
    if class_sheet(bytes).is_some() {
        let columns = preview_class(bytes, &roles);
        assert!(columns.iter().all(|column| !column.heading.is_empty()));
    }
    match read_class(bytes, &roles, USUAL_SHIPS) {
        Ok(class) => {
            assert!(!class.submissions.is_empty());
            class.notes.iter().for_each(|note| assert_printable(note));
            class.not_judged.iter().for_each(|row| assert_printable(&row.reason));
        }
        Err(error) => assert_printable(&error.message),
    }
}

fn check_points(bytes: &[u8]) {
    let mut request = Request::default();
    request.sources.insert("points".to_owned(), Source::Given(bytes.to_vec()));
    request.values.insert("seed".to_owned(), vec!["1".into()]);
    match schelling::request::sweep(&request, None, &Control::with_notes(assert_printable)) {
        Ok(sweep) => assert!(sweep.points() > 0),
        Err(error) => assert_printable(&error.message),
    }
}

/// The longest is a question about 32 symbols.
fn assert_printable(message: &str) {
    assert!(message.chars().count() < 2000 && !message.contains(char::is_control), "{message:?}");
}
