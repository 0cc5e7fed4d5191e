//! What a request for one of the wormhole's jobs comes to.

use wanderlab_wormhole::{Map, Settings, WhatIf};

use super::check::class_sheet;
use super::settings::{SETTINGS, add_exit, move_start};
use super::solution::Wanted;
use crate::grids::Drawn;
use crate::request::{Request, Source};
use crate::{Control, Error, Result};

/// The settings and the seed.
pub fn settings(request: &Request, control: &Control) -> Result<(Settings, u64)> {
    let scenario = request.scenario::<Settings>(control)?.unwrap_or_default();
    let mut settings = scenario.table;
    request.apply(SETTINGS, &mut settings)?;
    if let Some(map) =
        Map::requested(request, control).map_err(|error| or_a_class(error, request, control))?
    {
        settings.map = map;
    }
    request.value("start", |start| move_start(&mut settings.map, start))?;
    request.all("exit").try_for_each(|exit| add_exit(&mut settings.map, exit))?;
    request.limit_threads(control)?;
    Ok((settings, request.seed(scenario.seed)?))
}

/// The error for a map that turns out to be a class's sheet.
fn or_a_class(error: Error, request: &Request, control: &Control) -> Error {
    let is_file = matches!(request.sources.get("map"), Some(Source::File(path)) if path.is_file());
    let is_class = |bytes: &[u8]| Result::<_>::Ok((class_sheet(bytes).is_some(), Vec::new()));
    match is_file.then(|| request.read("map", control, is_class)) {
        Some(Ok(Some(true))) => {
            Error::input("this is a class's sheet and not a map; give it to check as its results")
                .about("results")
        }
        _ => error,
    }
}

/// What `exact` is asked for. A folder gets everything that the map allows.
pub fn wanted(request: &Request, settings: &Settings) -> Result<Wanted> {
    let within = request.value("within", |minutes| match minutes.decimal()? {
        minutes if minutes >= 0.0 => Ok(minutes),
        _ => Err(Error::input("a time cannot be negative; give minutes, like 10")),
    })?;
    let (is_all, what_if) = (request.out.is_some(), request.has("what_if"));
    if what_if {
        WhatIf::check(&settings.walk(settings.fleet_antimatter())?)
            .map_err(|error| Error::from(error).about("what_if"))?;
    }
    Ok(Wanted { fields: is_all, what_if: is_all || what_if, times: is_all || request.has("times"), within })
}
