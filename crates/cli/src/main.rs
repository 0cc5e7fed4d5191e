//! The `wanderlab` program: a thin front end on the two models.

mod board_picture;
#[cfg(windows)]
mod double_click;
mod flags;
mod hints;
mod progress;
mod schelling;
mod session;
mod wormhole;

use std::process::ExitCode;

use clap::Command;
use wanderlab_present::{Spelling, explain};
use wanderlab_study::{Fault, VERSION};

use crate::session::Session;

const EXAMPLES: &str = "\
Examples:
  wanderlab wormhole fleet
  wanderlab wormhole analyze my-map.txt
  wanderlab schelling run --size 30 --red-rule 40-100 --green-rule 40-100

Add --help to any command for its flags and more examples.";

fn command() -> Command {
    Command::new("wanderlab")
        .bin_name("wanderlab")
        .version(VERSION)
        .about("A lab for two chance experiments on a grid: a starship's random walk, and Schelling's model of segregation")
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([wormhole::command(), schelling::command()])
}

fn main() -> ExitCode {
    #[cfg(windows)]
    if double_click::answer(command) {
        return ExitCode::SUCCESS;
    }
    let matches = command().try_get_matches().unwrap_or_else(|error| hints::add_to(error, &command()).exit());
    let Some((model, (job, flags))) =
        matches.subcommand().and_then(|(model, jobs)| Some((model, jobs.subcommand()?)))
    else {
        return ExitCode::from(2);
    };
    let mut session = Session::new();
    let run = if model == "wormhole" { wormhole::run } else { schelling::run };
    match session.take(flags).and_then(|()| run(job, &session)) {
        Ok(()) => {
            if let Some(folder) = session.request.out().filter(|out| out.is_dir()) {
                session::say(&format!("note: the files are in the folder {}", folder.display()));
            }
            ExitCode::SUCCESS
        }
        Err(error) => {
            let speaker = if error.fault == Fault::Cancelled { "wanderlab" } else { "error" };
            session::say(&format!("{speaker}: {}", explain(&error, &session.request, Spelling::Flag)));
            ExitCode::from(match error.fault {
                Fault::System => 1,
                Fault::Input => 2,
                Fault::Cancelled => 130,
            })
        }
    }
}
