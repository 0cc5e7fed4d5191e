//! A small board, drawn in coloured letters.

use console::{Term, style};
use wanderlab_schelling::{Colour, Place};
use wanderlab_study::schelling::RunResult;

const LARGEST: u32 = 60;
const GAP: usize = 4;

/// The board at the end, and beside it the start if there is room. `None` if standard output is no
/// terminal, or the board is not small.
pub fn for_terminal(result: &RunResult) -> Option<String> {
    let terminal = Term::stdout();
    picture(result, terminal.size_checked().filter(|_| terminal.is_term())?.1.into())
}

fn picture(result: &RunResult, columns: usize) -> Option<String> {
    let size = result.town.board().size();
    // A space after each letter makes the places about square.
    let layouts = [(2, 2), (2, 1), (1, 2), (1, 1)].into_iter();
    let fits =
        |&(boards, width): &(usize, usize)| boards * width * size as usize + (boards - 1) * GAP <= columns;
    let (boards, width) = layouts.filter(fits).find(|_| size <= LARGEST)?;
    let letter = |inhabitant, is_unhappy: bool| match inhabitant {
        Some(Colour::Red) => style(if is_unhappy { "r" } else { "R" }).red().bold(),
        Some(Colour::Green) => style(if is_unhappy { "g" } else { "G" }).green(),
        None => style(".").dim(),
    };
    let start_width = (boards - 1) * (width * size as usize + GAP);
    let mut text =
        format!("{:start_width$}End (lower case: unhappy)\n", if boards == 2 { "Start" } else { "" });
    for row in 0..size {
        let places = (0..size).map(|column| Place::new(row, column));
        if boards == 2 {
            text.extend(places.clone().map(|place| {
                format!("{:width$}", letter(result.start.board.get(place), result.start.is_unhappy(place)))
            }));
            text += &" ".repeat(GAP);
        }
        let end = |place| letter(result.town.board().get(place), result.town.is_happy(place) == Some(false));
        text.extend(places.map(|place| format!("{:width$}", end(place))));
        text.push('\n');
    }
    Some(text + "\n")
}
