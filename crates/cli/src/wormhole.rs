//! `wanderlab wormhole …`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, value_parser};
use wanderlab_present::words::counted;
use wanderlab_present::wormhole::{commands, marking, text};
use wanderlab_study::Result;
use wanderlab_study::message::visible;
use wanderlab_study::setting::Setting;
use wanderlab_study::wormhole::{self, Findings, SETTINGS};
use wanderlab_wormhole::Settings;

use crate::flags;
use crate::session::Session;

const LETTERS: &str = "A map is a grid of letters: S start, . open space, X wall, E exit, A antimatter.";
const FOLDER_HELP: &str =
    "Also write every cell's answers, heat maps, a report and the scenario to this folder";

pub fn command() -> Command {
    let examples = "Examples:\n  wanderlab wormhole ship\n  wanderlab wormhole fleet my-map.txt";
    Command::new("wormhole")
        .about("A starship wanders on a map of letters until it escapes or hits antimatter")
        .after_help(format!("{LETTERS}\n\n{examples}"))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            flags::job("ship", "Fly one ship, and give the minutes that its escape took", ship_flags),
            flags::job("fleet", "Fly a fleet, and give its mean escape time and its losses", fleet_flags),
            flags::job(
                "exact",
                "Work out what a fleet's figures tend to, with no chance involved",
                exact_flags,
            ),
            flags::job(
                "analyze",
                "Fly several fleets, and write an analysis in plain English",
                analyze_flags,
            )
            .visible_alias("analyse"),
            flags::job(
                "check",
                "Tell whether luck explains a program's figures, and if not, which slip would",
                check_flags,
            ),
        ])
}

fn ship_flags(command: Command) -> Command {
    let examples = ["", "my-map.txt --seed 7 --on-antimatter explode", "--out voyage --gif"];
    with_settings(command, &["ships", "runs"], &examples)
        .args(flags::out("DIR", "Also write a picture of the path and the scenario to this folder"))
        .arg(flags::switch("gif", "Add an animation of the voyage to the folder").requires("out"))
}

fn fleet_flags(command: Command) -> Command {
    let examples =
        ["", "my-map.txt --ships 1e6 --json", "--directions up=1,down=3,left=2,right=4 --max-moves 100"];
    with_settings(command, &["runs"], &examples)
        .args(flags::out("DIR", FOLDER_HELP))
        .arg(flags::switch("gif", "Add an animation of the fleet to the folder").requires("out"))
}

fn exact_flags(command: Command) -> Command {
    let examples = ["", "--within 10 --what-if", "city.map --start 0,0 --exit 255,255 --out city"];
    let seed = "The seed of the fleet that estimates the times, where they cannot be exact";
    with_settings(command, &["ships", "runs"], &examples)
        .mut_arg("seed", |flag| flag.help(seed))
        .arg(flags::switch(
            "times",
            "Add the median and other quantiles of the time to escape and to explode",
        ))
        .arg(flags::text("within", "MINUTES", "Add those, and the chance of being out within this time"))
        .arg(flags::switch("what_if", "Rank the cells where one more exit would save the most ships or time"))
        .args(flags::out("DIR", FOLDER_HELP))
}

fn analyze_flags(command: Command) -> Command {
    let out = "The file to write, or - for standard output [default: wormhole-analysis.txt]";
    with_settings(command, &[], &["", "my-map.txt --runs 20 --out essay.txt"]).args(flags::out("FILE", out))
}

fn check_flags(command: Command) -> Command {
    let examples =
        ["--mean-minutes 14.9 --exploded-percent 45.1", "my-map.txt --results class.csv --out marks"];
    let minutes = "The mean time that the program printed, with all its digits";
    let results = "A class's sheet, as CSV or a workbook, with the columns name, mean_minutes, \
                   exploded_percent or exploded, and perhaps ships";
    let column = "Say what a column of the sheet holds: name, mean_minutes, exploded_percent, exploded, ships, \
                  or ignore. It may be repeated";
    with_settings(command, &["runs"], &examples)
        .mut_arg("seed", |flag| flag.hide(true))
        .mut_arg("ships", |flag| flag.help("How many ships the program flew [default: 5000]"))
        .arg(flags::text("mean_minutes", "MINUTES", minutes))
        .arg(flags::text("exploded_percent", "PERCENT", "The percentage of ships that it said exploded"))
        .arg(flags::text("exploded", "N", "Or their number"))
        .arg(flags::path("results", "FILE", results))
        .arg(flags::text("column", "ROLE=HEADING", column).action(ArgAction::Append))
        .args(flags::out("DIR", "Also write a report and a table of the verdicts to this folder"))
}

/// A command that takes a map, and all settings but those `left_out`. Each example is only its flags.
fn with_settings(command: Command, left_out: &[&str], examples: &[&str]) -> Command {
    let name = command.get_name();
    let mut after_help = format!("{LETTERS}\n\nExamples:");
    for flags in examples {
        after_help += format!("\n  wanderlab wormhole {name} {flags}").trim_end();
    }
    let map = Arg::new("map").value_name("MAP").value_parser(value_parser!(PathBuf));
    let exit = flags::text("exit", "ROW,COLUMN", "Add an exit here. It may be repeated");
    command
        .after_help(after_help)
        .arg(map.help("A map file, or - for standard input [default: the assignment's map]"))
        .args(SETTINGS.iter().filter(|setting| !left_out.contains(&setting.name)).map(setting_flag))
        .arg(flags::text("start", "ROW,COLUMN", "Start here, in place of S. Rows and columns count from 0"))
        .arg(exit.action(ArgAction::Append))
        .arg(flags::key("start, open, wall, exit or antimatter, as in wall=1 or open=space"))
        .arg(flags::grid())
        .args(flags::common())
        .arg(flags::threads())
}

/// The assignment's own settings stand with the other options.
fn setting_flag(setting: &Setting<Settings>) -> Arg {
    let flag = flags::of_setting(setting);
    if setting.is_core { flag } else { flag.help_heading(setting.topic) }
}

pub fn run(job: &str, session: &Session) -> Result<()> {
    match job {
        "ship" => ship(session),
        "fleet" => fleet(session),
        "exact" => exact(session),
        "check" => check(session),
        _ => analyze(session),
    }
}

fn ship(session: &Session) -> Result<()> {
    let (settings, ship) = session.watch(commands::ship)?;
    session.print(|| ship, || text::ship(&ship, &settings))
}

fn fleet(session: &Session) -> Result<()> {
    print_findings(session, &session.watch(commands::fleet)?)
}

fn exact(session: &Session) -> Result<()> {
    print_findings(session, &session.watch(commands::exact)?)
}

fn print_findings(session: &Session, findings: &Findings) -> Result<()> {
    session.print(|| findings.summary(), || text::findings(findings))
}

fn check(session: &Session) -> Result<()> {
    let check = session.watch(commands::check)?;
    session.print(|| &check, || marking::text(&check))
}

fn analyze(session: &Session) -> Result<()> {
    let asked = session.watch(wormhole::request::settings)?;
    let out = session.request.out().unwrap_or(Path::new(commands::ANALYSIS_FILE));
    let file = (out != Path::new("-")).then_some(out);
    let (essay, summary) =
        session.watch(|request, control| commands::analyze(request, &asked, file, control))?;
    let (settings, seed) = asked;
    let for_people = || match file {
        Some(file) => format!(
            "Wrote the analysis of {} of {} to {}. Seed {seed}.\n",
            counted(settings.runs, "run"),
            counted(settings.ships, "ship"),
            visible(&file.to_string_lossy())
        ),
        None => essay,
    };
    session.print(|| summary, for_people)
}
