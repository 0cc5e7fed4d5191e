//! `wanderlab schelling …`

use clap::Command;
use wanderlab_schelling::Board;
use wanderlab_study::Error;
use wanderlab_study::schelling::{SETTINGS, jobs, use_board};

use crate::session::Session;
use crate::{board_picture, flags};

const RUN_EXAMPLES: &str = "\
Examples:
  wanderlab schelling run
  wanderlab schelling run --size 149 --reds 9000 --greens 9000 --distance 5 --move closest
  wanderlab schelling run --red-rule 50-100 --green-rule 25-75 --seed 42 --out results
  wanderlab schelling run --board my-board.txt --max-rounds 1";

pub fn command() -> Command {
    let run = Command::new("run")
        .about("Run the model until nobody can move, or to the round limit")
        .after_help(RUN_EXAMPLES)
        .args(SETTINGS.iter().map(flags::of_setting))
        .arg(flags::path(
            "board",
            "FILE",
            "Start from a drawn board: square rows of R, G and . (- for standard input)",
        ))
        .args(flags::common())
        .args(flags::out(
            "DIR",
            "Also write the boards, the history, the moves and the scenario to this folder",
        ));
    Command::new("schelling")
        .about("Reds and greens move house when they dislike their neighbourhood")
        .after_help(RUN_EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommand(run)
}

pub fn run(session: &Session) -> Result<String, Error> {
    let scenario = session.scenario()?;
    let mut settings = scenario.schelling_settings()?;
    if let Some(board) = session.read("board", Board::read)? {
        use_board(&mut settings, board);
    }
    session.apply(SETTINGS, &mut settings)?;
    let seed = session.seed(&scenario)?;
    let result = session.watch(|control| match session.path("out") {
        Some(out) => jobs::run_and_save(&settings, seed, out, session.is_set("force"), control),
        None => jobs::run(&settings, seed, control),
    })?;
    Ok(session.present(
        || result.json(),
        || board_picture::for_terminal(&result).unwrap_or_default() + &result.text(),
    ))
}
