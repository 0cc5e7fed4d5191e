//! `wanderlab wormhole …`

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, value_parser};
use serde_json::json;
use wanderlab_study::output::{Draft, Folder};
use wanderlab_study::words::counted;
use wanderlab_study::wormhole::files::{self, Findings};
use wanderlab_study::wormhole::{SETTINGS, Wanted, add_exit, jobs, move_start};
use wanderlab_study::{Error, VERSION, typed};
use wanderlab_wormhole::{Map, NewExit, Settings};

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

pub fn run(job: &str, session: &Session) -> Result<String, Error> {
    let scenario = session.scenario()?;
    let mut settings = scenario.wormhole_settings()?;
    session.apply(SETTINGS, &mut settings)?;
    if let Some(map) = session.read("map", Map::read)? {
        settings.map = map;
    }
    session.text("start").map_or(Ok(()), |start| move_start(&mut settings.map, start))?;
    session.texts("exit").try_for_each(|exit| add_exit(&mut settings.map, exit))?;
    let (seed, crew) = (session.seed(&scenario)?, session.crew()?);
    match job {
        "ship" => {
            let result = session.watch(|control| jobs::ship(&settings, seed, control))?;
            Ok(session.present(|| result.json(), || result.text()))
        }
        "fleet" => {
            let folder = prepare_folder(session)?;
            let result = session.watch(|control| {
                let Some(folder) = folder else { return jobs::fleet(&settings, seed, &crew, control) };
                let (fleet, survey) = jobs::fleet_and_survey(&settings, seed, &crew, control)?;
                Findings::Fleet(&fleet, survey.as_ref()).save(folder, control).map(|()| fleet)
            })?;
            Ok(session.present(|| result.json(), || result.text()))
        }
        "exact" => {
            let (wanted, folder) = (wanted(&settings, session)?, prepare_folder(session)?);
            let result = session.watch(|control| {
                let survey = jobs::exact(&settings, wanted, seed, &crew, control)?;
                folder
                    .map_or(Ok(()), |folder| Findings::Exact(&survey).save(folder, control))
                    .map(|()| survey)
            })?;
            Ok(session.present(|| result.json(), || result.text()))
        }
        _ => {
            let path = session.path("out").unwrap_or(Path::new(jobs::ANALYSIS_FILE));
            let draft =
                (path != Path::new("-")).then(|| Draft::create(path, session.is_set("force"))).transpose()?;
            let analysis = session.watch(|control| jobs::analyze(&settings, seed, &crew, control))?;
            let json = |file: Option<String>| json!({ "version": VERSION, "seed": seed, "ships": settings.ships, "runs": settings.runs, "file": file, "text": analysis });
            let Some(mut draft) = draft else {
                return Ok(session.present(|| json(None), || analysis.clone()));
            };
            draft.add(&analysis)?;
            draft.keep()?;
            let (runs, ships, file) =
                (counted(settings.runs, "run"), counted(settings.ships, "ship"), path.display());
            let text = || format!("Wrote the analysis of {runs} of {ships} to {file}. Seed {seed}.\n");
            Ok(session.present(|| json(Some(file.to_string())), text))
        }
    }
}

fn prepare_folder(session: &Session) -> Result<Option<Folder>, Error> {
    session.path("out").map(|path| files::prepare(path, session.is_set("force"))).transpose()
}

/// What `exact` is asked for. A folder gets everything that the map allows.
fn wanted(settings: &Settings, session: &Session) -> Result<Wanted, Error> {
    let within = session.value("within", |text| match typed::decimal(text)? {
        minutes if minutes >= 0.0 => Ok(minutes),
        _ => Err(Error::input("a time cannot be negative; give minutes, like 10")),
    })?;
    let (is_all, new_exits) = (session.path("out").is_some(), session.is_set("what_if"));
    if new_exits {
        NewExit::check_size(&jobs::walk(settings, settings.fleet_antimatter())?)
            .map_err(|error| Error::from(error).about("what_if"))?;
    }
    Ok(Wanted {
        fields: is_all,
        new_exits: is_all || new_exits,
        times: is_all || session.is_set("times"),
        within,
    })
}
