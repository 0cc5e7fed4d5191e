//! `wanderlab wormhole …`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, value_parser};
use wanderlab_present::words::counted;
use wanderlab_present::wormhole::{commands, text};
use wanderlab_study::Result;
use wanderlab_study::wormhole::{self, SETTINGS};

use crate::flags;
use crate::session::Session;

const LETTERS: &str = "A map is a grid of letters: S start, . open space, X wall, E exit, A antimatter.";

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
        .args(SETTINGS.iter().filter(|setting| !without.contains(&setting.name)).map(flags::of_setting))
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
                &["", "my-map.txt --seed 7 --on-antimatter explode"],
            ),
            job(
                "fleet",
                "Fly a fleet, and give its mean escape time and its losses",
                &["runs"],
                &["", "my-map.txt --ships 1e6 --json"],
            )
            .args(to_folder()),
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
        ])
}

pub fn run(job: &str, session: &Session) -> Result<()> {
    let findings = match job {
        "ship" => return ship(session),
        "fleet" => session.watch(commands::fleet)?,
        "exact" => session.watch(|request, control| commands::exact(request, false, control))?,
        _ => return analyze(session),
    };
    session.print(|| findings.summary(), || text::findings(&findings))
}

fn ship(session: &Session) -> Result<()> {
    let (settings, seed) = session.watch(wormhole::request::settings)?;
    let ship = session.watch(|_, control| wormhole::ship(settings.clone(), seed).finish(control))?;
    session.print(|| ship, || text::ship(&ship, &settings))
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
