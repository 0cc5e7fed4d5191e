//! `wanderlab wormhole …`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, value_parser};
use wanderlab_present::words::counted;
use wanderlab_present::wormhole::{commands, marking, text};
use wanderlab_study::Result;
use wanderlab_study::setting::{FIRST_RELEASE, Setting};
use wanderlab_study::wormhole::{self, SETTINGS};
use wanderlab_wormhole::Settings;

use crate::flags;
use crate::session::Session;

const LETTERS: &str = "A map is a grid of letters: S start, . open space, X wall, E exit, A antimatter.";

/// The assignment's own settings stand with the other options.
fn with_heading(setting: &Setting<Settings>) -> Arg {
    flags::of_setting(setting).help_heading(Some(setting.topic).filter(|_| setting.since != FIRST_RELEASE))
}

fn job(name: &'static str, about: &'static str, without: &[&str], examples: &[&str]) -> Command {
    let map = Arg::new("map").value_name("MAP").value_parser(value_parser!(PathBuf));
    let examples: String = examples
        .iter()
        .map(|flags| format!("\n  wanderlab wormhole {name} {flags}").trim_end().to_owned())
        .collect();
    Command::new(name)
        .about(about)
        .after_help(format!("{LETTERS}\n\nExamples:{examples}"))
        .arg(map.help("A map file, or - for standard input [default: the assignment's map]"))
        .args(SETTINGS.iter().filter(|setting| !without.contains(&setting.name)).map(with_heading))
        .arg(flags::text("start", "ROW,COLUMN", "Start here, in place of S. Rows and columns count from 0"))
        .arg(
            flags::text("exit", "ROW,COLUMN", "Add an exit here. It may be repeated")
                .action(ArgAction::Append),
        )
        .arg(flags::key("start, open, wall, exit or antimatter, as in wall=1 or open=space"))
        .args(flags::common())
        .arg(flags::threads())
}

pub fn command() -> Command {
    let to_folder = || {
        flags::out(
            "DIR",
            "Also write every cell's answers, heat maps, a report and the scenario to this folder",
        )
    };
    Command::new("wormhole")
        .about("A starship wanders on a map of letters until it escapes or hits antimatter")
        .after_help(format!(
            "{LETTERS}\n\nExamples:\n  wanderlab wormhole ship\n  wanderlab wormhole fleet my-map.txt"
        ))
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            job(
                "ship",
                "Fly one ship, and give the minutes that its escape took",
                &["ships", "runs"],
                &["", "my-map.txt --seed 7 --on-antimatter explode", "--out voyage --gif"],
            )
            .args(flags::out("DIR", "Also write a picture of the path and the scenario to this folder"))
            .arg(flags::switch("gif", "Add an animation of the voyage to the folder").requires("out")),
            job(
                "fleet",
                "Fly a fleet, and give its mean escape time and its losses",
                &["runs"],
                &["", "my-map.txt --ships 1e6 --json", "--directions up=1,down=3,left=2,right=4 --max-moves 100"],
            )
            .args(to_folder())
            .arg(flags::switch("gif", "Add an animation of the fleet to the folder").requires("out")),
            job(
                "exact",
                "Work out what a fleet's figures tend to, with no chance involved",
                &["ships", "runs"],
                &["", "--within 10 --what-if", "city.map --start 0,0 --exit 255,255 --out city"],
            )
            .mut_arg("seed", |seed| {
                seed.help("The seed of the fleet that estimates the times, where they cannot be exact")
            })
            .arg(flags::switch(
                "times",
                "Add the median and other quantiles of the time to escape and to explode",
            ))
            .arg(flags::text("within", "MINUTES", "Add those, and the chance of being out within this time"))
            .arg(flags::switch(
                "what_if",
                "Rank the cells where one more exit would save the most ships or time",
            ))
            .args(to_folder()),
            job(
                "analyze",
                "Fly several fleets, and write an analysis in plain English",
                &[],
                &["", "my-map.txt --runs 20 --out essay.txt"],
            )
            .visible_alias("analyse")
            .args(flags::out(
                "FILE",
                "The file to write, or - for standard output [default: wormhole-analysis.txt]",
            )),
            job(
                "check",
                "Tell whether luck explains a program's figures, and if not, which slip would",
                &["runs"],
                &["--mean-minutes 14.9 --exploded-percent 45.1", "my-map.txt --results class.csv --out marks"],
            )
            .mut_arg("seed", |seed| seed.hide(true))
            .mut_arg("ships", |ships| ships.help("How many ships the program flew [default: 5000]"))
            .args([
                flags::text("mean_minutes", "MINUTES", "The mean time that the program printed, with all its digits"),
                flags::text("exploded_percent", "PERCENT", "The percentage of ships that it said exploded"),
                flags::text("exploded", "N", "Or their number"),
                flags::path("results", "FILE", "A class's sheet, with the columns name, mean_minutes, exploded_percent or exploded, and perhaps ships"),
            ])
            .args(flags::out("DIR", "Also write a report and a table of the verdicts to this folder")),
        ])
}

pub fn run(job: &str, session: &Session) -> Result<()> {
    let findings = match job {
        "ship" => {
            let (settings, ship) = session.watch(commands::ship)?;
            return session.print(|| ship, || text::ship(&ship, &settings));
        }
        "check" => {
            let check = session.watch(commands::check)?;
            return session.print(|| &check, || marking::text(&check));
        }
        "fleet" => session.watch(commands::fleet)?,
        "exact" => session.watch(|request, control| commands::exact(request, false, control))?,
        _ => return analyze(session),
    };
    session.print(|| findings.summary(), || text::findings(&findings))
}

fn analyze(session: &Session) -> Result<()> {
    let asked @ (settings, seed) = &session.watch(wormhole::request::settings)?;
    let out = session.request.out().unwrap_or(Path::new(commands::ANALYSIS_FILE));
    let file = Some(out).filter(|&out| out != Path::new("-"));
    let (essay, summary) =
        session.watch(|request, control| commands::analyze(request, asked, file, control))?;
    let (runs, ships) = (counted(settings.runs, "run"), counted(settings.ships, "ship"));
    let wrote = |file: &Path| {
        format!("Wrote the analysis of {runs} of {ships} to {}. Seed {seed}.\n", file.display())
    };
    session.print(|| summary, || file.map_or(essay, wrote))
}
