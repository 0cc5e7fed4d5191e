//! `wanderlab wormhole …`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, value_parser};
use wanderlab_study::Error;
use wanderlab_study::request::wormhole::Job;
use wanderlab_study::words::counted;
use wanderlab_study::wormhole::{SETTINGS, jobs};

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

pub fn run(name: &str, session: &Session) -> Result<String, Error> {
    let job = Job::new(&session.request, &session.control)?;
    match name {
        "ship" => job.ship().map(|result| session.present(|| result.json(), || result.text())),
        "fleet" => job.fleet().map(|result| session.present(|| result.json(), || result.text())),
        "exact" => job.exact(false).map(|result| session.present(|| result.json(), || result.text())),
        _ => analyze(&job, session),
    }
}

fn analyze(job: &Job, session: &Session) -> Result<String, Error> {
    let out = session.request.out().unwrap_or(Path::new(jobs::ANALYSIS_FILE));
    let file = Some(out).filter(|&out| out != Path::new("-"));
    let analysis = job.analyze(file)?;
    let (runs, ships) = (counted(job.settings.runs, "run"), counted(job.settings.ships, "ship"));
    let text = || match file.map(Path::display) {
        Some(file) => format!("Wrote the analysis of {runs} of {ships} to {file}. Seed {}.\n", job.seed),
        None => analysis["text"].as_str().unwrap_or_default().to_owned(),
    };
    Ok(session.present(|| analysis.clone(), text))
}
