//! `wanderlab schelling …`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, value_parser};
use wanderlab_present::schelling::{commands, sweep_folder, text};
use wanderlab_present::words::table;
use wanderlab_schelling::Settings;
use wanderlab_study::request::Request;
use wanderlab_study::schelling::sweep::{Overview, Plan, Seeds};
use wanderlab_study::schelling::{PRESETS, SETTINGS, TOPICS, colour_of, request, zones};
use wanderlab_study::setting::Setting;
use wanderlab_study::{Control, Result};

use crate::session::Session;
use crate::{board_picture, flags};

const COLOURS: &str = "\
More colours:
  --COLOURs <N>, --COLOUR-rule <MIN-MAX>
          As for reds and greens, with blue, yellow, purple, orange, teal or magenta for COLOUR.
          On a board they are B, Y, P, O, T and M";

const RUN_EXAMPLES: &str = "\
Examples:
  wanderlab schelling run
  wanderlab schelling run --size 149 --reds 9000 --greens 9000 --distance 5 --move closest
  wanderlab schelling run --red-rule 50-100 --green-rule 25-75 --seed 42 --out results
  wanderlab schelling run --preset classic --measures
  wanderlab schelling run --groups 3 --rule 1/3-100 --land river.txt
  wanderlab schelling run --board my-board.txt --max-rounds 1";

const SWEEP_EXAMPLES: &str = "\
Examples:
  wanderlab schelling sweep --preset classic --vary min=10:70:2.5 --vary move=random,closest --out study
  wanderlab schelling sweep --preset classic --replicates 1000 --out classic
  wanderlab schelling sweep --out study --resume";

pub fn command() -> Command {
    Command::new("schelling")
        .about("Reds and greens move house when they dislike their neighbourhood")
        .after_help(RUN_EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            flags::job("run", "Run the model until nobody can move, or to the round limit", run_flags),
            flags::job(
                "sweep",
                "Run every combination of some settings several times, and summarise them",
                sweep_flags,
            ),
            flags::job(
                "redraw",
                "Make a finished sweep's plots and report again, without running it",
                redraw_flags,
            ),
        ])
}

fn run_flags(command: Command) -> Command {
    let out = "Also write the boards, the history, the moves, a report and the scenario to this folder";
    with_settings(command, RUN_EXAMPLES)
        .arg(flags::switch("measures", "Add the measures of segregation, as --out does"))
        .args(flags::out("DIR", out))
        .arg(flags::switch("gif", "Add an animation of the run to the folder").requires("out"))
}

fn sweep_flags(command: Command) -> Command {
    let points =
        "Run chosen points: a table with a column for each name that --vary takes, and a row for each point";
    let replicates = format!("{} [default: {}]", Plan::REPLICATES_HELP, Plan::default().replicates);
    let seeds = format!("{} [default: {}]", Seeds::HELP, Seeds::default().name());
    let every = "Keep each run's figures every N rounds, in history.csv and history-summary.csv";
    let resume = "Finish the sweep in the folder, with its stored settings and seed";
    with_settings(command, SWEEP_EXAMPLES)
        .arg(vary_flag())
        .arg(flags::path("points", "FILE", points))
        .arg(flags::text("replicates", "N", replicates))
        .arg(flags::text("seeds", Seeds::ALL.map(Seeds::name).join("|"), seeds))
        .arg(flags::text("every", "N", every))
        .arg(flags::switch("boards", "Keep each run's last board, in boards.csv"))
        .arg(measure_flag())
        .arg(flags::threads())
        .args(flags::out("DIR", "The folder for the rows, their summary, a report and the scenario"))
        .mut_arg("out", |out| out.required(true))
        .arg(flags::switch("resume", resume).conflicts_with("force"))
}

fn redraw_flags(command: Command) -> Command {
    let folder = Arg::new("out").value_name("DIR").value_parser(value_parser!(PathBuf)).required(true);
    command
        .after_help("Example:\n  wanderlab schelling redraw study --measure dissimilarity")
        .arg(folder.help("The sweep's folder"))
        .args([measure_flag(), flags::json()])
}

/// A command that takes all of a town's settings.
fn with_settings(command: Command, examples: &str) -> Command {
    let presets: Vec<_> =
        PRESETS.iter().map(|preset| vec![format!("  {}", preset.name), preset.shows.to_owned()]).collect();
    let board =
        "Start from a drawn board: rows of R, G and ., with # for a blocked place (- for standard input)";
    let land = "Place the inhabitants on drawn land: rows of . and #, which is blocked";
    command
        .after_help(format!("{COLOURS}\n\nPresets:\n{}\n{examples}", table(&presets, 2)))
        .arg(flags::text(
            "preset",
            "NAME",
            "Start from ready-made settings, which a scenario and other flags override",
        ))
        .arg(flags::path("board", "FILE", board))
        .arg(flags::path("land", "FILE", land))
        .arg(flags::path("zones", "FILE", zones::HELP))
        .arg(flags::key("empty, blocked or a colour on the board or the land, as in red=M"))
        .arg(flags::grid())
        .args(flags::common())
        .args(TOPICS.into_iter().flat_map(flags_of_topic))
}

/// The core settings come first, since a new user needs no others.
fn flags_of_topic(topic: &str) -> Vec<Arg> {
    let mut settings: Vec<_> = SETTINGS.iter().filter(|setting| setting.topic == topic).collect();
    settings.sort_by_key(|setting| !setting.is_core);
    settings.into_iter().map(setting_flag).collect()
}

/// The further colours' flags follow a pattern, which the help gives once.
fn setting_flag(setting: &Setting<Settings>) -> Arg {
    let is_of_further_colour = colour_of(setting.name).is_some() && !setting.is_core;
    flags::of_setting(setting).help_heading(setting.topic).hide(is_of_further_colour)
}

fn vary_flag() -> Arg {
    let help = "A setting, or one bound (min, max, COLOUR-min, COLOUR-max, exception-min, exception-max), with a \
                list like random,closest or a range FIRST:LAST:STEP. It may be repeated";
    flags::text("vary", "NAME=VALUES", help)
        .action(ArgAction::Append)
        .num_args(1..)
        .allow_hyphen_values(false)
}

fn measure_flag() -> Arg {
    let help = "Plot and list this figure too, such as dissimilarity. It is also the one plotted over time";
    flags::text("measure", "NAME", help)
}

pub fn run(job: &str, session: &Session) -> Result<()> {
    match job {
        "sweep" => on_folder(session, sweep),
        "redraw" => on_folder(session, commands::redraw),
        _ => one_run(session),
    }
}

fn one_run(session: &Session) -> Result<()> {
    let result =
        session.watch(|request, control| commands::run(request::run(request, control)?, request, control))?;
    let for_people = || board_picture::for_terminal(&result).unwrap_or_default() + &text::run(&result);
    session.print(|| result.summary(), for_people)
}

/// Does a `job` on a sweep's folder, and prints that sweep's totals.
fn on_folder(session: &Session, job: fn(&Request, &Path, &Control) -> Result<Overview>) -> Result<()> {
    let folder = session.request.out().expect("the folder is required");
    let overview = session.watch(|request, control| job(request, folder, control))?;
    let measure = commands::measure(&session.request, &overview.sweep)?;
    session.print(|| overview.summary(), || text::sweep(&overview, measure))
}

fn sweep(request: &Request, folder: &Path, control: &Control) -> Result<Overview> {
    let (sweep, existing) = commands::plan_sweep(request, control)?;
    let measure = commands::measure(request, &sweep)?;
    sweep_folder::run(&sweep, folder, existing, measure, control)
}
