//! A log of fleets as CSV. Each row says what was flown, and how it ended.

use wanderlab_wormhole::{Map, Settings};

use super::fleet_log::{FleetLog, LoggedFleet};
use super::settings::SETTINGS;
use crate::setting::Setting;
use crate::table::{self, NamedCells};
use crate::{Error, Result, VERSION, Value};

/// A larger map is only numbered, and not written out in each row.
const MOST_WRITTEN_CELLS: u32 = 2500;

/// A row for each fleet, oldest first.
pub fn fleets_csv(log: &FleetLog) -> Result<String> {
    if log.newest_first().is_empty() {
        return Err(Error::input("there are no figures to export yet; fly a fleet first"));
    }
    let rules = rules_to_state(log);
    let mut maps = Vec::new();
    let mut rows = Vec::new();
    for fleet in log.newest_first().iter().rev() {
        let settings = fleet.course.settings();
        let mut row = figures(fleet);
        row.extend(rules.iter().map(|rule| (rule.name, rule.get(settings))));
        row.push(("map_number", Some(number_of(&settings.map, &mut maps).into())));
        row.push(("map", on_one_line(&settings.map)));
        rows.push(row);
    }
    Ok(table::named_with_header(&rows))
}

/// The core ones, and any other that a fleet had.
fn rules_to_state(log: &FleetLog) -> Vec<&'static Setting<Settings>> {
    let is_used = |rule: &Setting<Settings>| {
        log.newest_first().iter().any(|fleet| !rule.is_default(fleet.course.settings()))
    };
    let rules = SETTINGS.iter().filter(|setting| !["ships", "runs"].contains(&setting.name));
    rules.filter(|rule| rule.is_core || is_used(rule)).collect()
}

fn figures(fleet: &LoggedFleet) -> NamedCells {
    let exact = fleet.exact;
    vec![
        ("run", Some(fleet.number.into())),
        ("version", Some(VERSION.into())),
        ("seed", Some(fleet.seed.into())),
        ("ships", Some(fleet.ships.into())),
        ("escaped", Some(fleet.escaped.into())),
        ("exploded", Some(fleet.exploded.into())),
        ("exploded_percent", Some(fleet.exploded_percent.into())),
        ("mean_escape_minutes", fleet.mean_escape_minutes.map(Value::from)),
        ("exact_exploded_percent", exact.map(|exact| exact.exploded_percent.into())),
        ("exact_mean_escape_minutes", exact.and_then(|exact| exact.mean_escape_minutes).map(Value::from)),
        ("timed_out", Some(fleet.timed_out.into())),
        ("timed_out_percent", Some(fleet.timed_out_percent.unwrap_or(0.0).into())),
        ("exact_timed_out_percent", exact.map(|exact| exact.timed_out_percent.into())),
    ]
}

/// Counted from 1 among the maps `seen`, which a new one joins.
fn number_of<'a>(map: &'a Map, seen: &mut Vec<&'a Map>) -> u64 {
    let known = seen.iter().position(|&other| std::ptr::eq(other, map) || other == map);
    let index = known.unwrap_or_else(|| {
        seen.push(map);
        seen.len() - 1
    });
    index as u64 + 1
}

/// `S.X/..E`
fn on_one_line(map: &Map) -> Option<Value> {
    let is_small = map.rows() * map.columns() <= MOST_WRITTEN_CELLS;
    is_small.then(|| Value::Text(map.to_string().trim_end().replace('\n', "/")))
}
