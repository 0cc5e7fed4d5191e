//! `wanderlab schelling …`

use clap::{ArgAction, Command};
use wanderlab_present::schelling::{commands, sweep_folder, text};
use wanderlab_present::words::table;
use wanderlab_study::Result;
use wanderlab_study::schelling::sweep::Plan;
use wanderlab_study::schelling::{PRESETS, SETTINGS};

use crate::session::Session;
use crate::{board_picture, flags};

const RUN_EXAMPLES: &str = "\
Examples:
  wanderlab schelling run
  wanderlab schelling run --size 149 --reds 9000 --greens 9000 --distance 5 --move closest
  wanderlab schelling run --red-rule 50-100 --green-rule 25-75 --seed 42 --out results
  wanderlab schelling run --preset classic --measures
  wanderlab schelling run --board my-board.txt --max-rounds 1";

const SWEEP_EXAMPLES: &str = "\
Examples:
  wanderlab schelling sweep --vary min=10:70:2.5 --vary move=random,closest --out study
  wanderlab schelling sweep --preset classic --replicates 1000 --out classic
  wanderlab schelling sweep --out study --resume";

const VARY_HELP: &str = "A setting, or one bound (min, max, red-min, red-max, green-min, green-max), with a list like \
                         random,closest or a range FIRST:LAST:STEP. It may be repeated";

fn job(name: &'static str, about: &'static str, examples: &str) -> Command {
    let presets: Vec<_> =
        PRESETS.iter().map(|preset| vec![format!("  {}", preset.name), preset.shows.to_owned()]).collect();
    Command::new(name)
        .about(about)
        .after_help(format!("Presets:\n{}\n{examples}", table(&presets, 2)))
        .args(SETTINGS.iter().map(flags::of_setting))
        .arg(flags::text("preset", "NAME", "Start from ready-made settings, which other flags override"))
        .arg(flags::path(
            "board",
            "FILE",
            "Start from a drawn board: square rows of R, G and . (- for standard input)",
        ))
        .arg(flags::key("empty, red or green on the board, as in red=M"))
        .args(flags::common())
}

pub fn command() -> Command {
    let run = job("run", "Run the model until nobody can move, or to the round limit", RUN_EXAMPLES)
        .arg(flags::switch("measures", "Add the measures of segregation, as --out does"))
        .args(flags::out(
            "DIR",
            "Also write the boards, the history, the moves, a report and the scenario to this folder",
        ))
        .arg(flags::switch("gif", "Add an animation of the run to the folder").requires("out"));
    let replicates = format!("{} [default: {}]", Plan::REPLICATES_HELP, Plan::default().replicates);
    let sweep = job(
        "sweep",
        "Run every combination of some settings several times, and summarise them",
        SWEEP_EXAMPLES,
    )
    .arg(
        flags::text("vary", "NAME=VALUES", VARY_HELP)
            .action(ArgAction::Append)
            .num_args(1..)
            .allow_hyphen_values(false),
    )
    .arg(flags::text("replicates", "N", replicates))
    .arg(flags::threads())
    .args(flags::out("DIR", "The folder for the rows, their summary, a report and the scenario"))
    .mut_arg("out", |out| out.required(true))
    .arg(
        flags::switch("resume", "Finish the sweep in the folder, with its stored settings and seed")
            .conflicts_with("force"),
    );
    Command::new("schelling")
        .about("Reds and greens move house when they dislike their neighbourhood")
        .after_help(RUN_EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([run, sweep])
}

pub fn run(job: &str, session: &Session) -> Result<()> {
    if let Some(out) = session.request.out().filter(|_| job == "sweep") {
        let overview = session.watch(|request, control| {
            let (sweep, existing) = commands::plan_sweep(request, control)?;
            sweep_folder::run(&sweep, out, existing, control)
        })?;
        return session.print(|| overview.summary(), || text::sweep(&overview));
    }
    let result = session.watch(commands::run)?;
    session.print(
        || result.summary(),
        || board_picture::for_terminal(&result).unwrap_or_default() + &text::run(&result),
    )
}
