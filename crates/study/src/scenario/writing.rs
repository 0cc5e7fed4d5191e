//! From a scenario to its file.
//!
//! Every value is a number, one of our own words or a grid of our own letters, so none needs escaping.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use serde_json::Value;
use wanderlab_schelling::Change;

use super::reading::PAINTS;
use super::{FORMAT, Scenario};
use crate::setting::Setting;
use crate::{VERSION, schelling, wormhole};

impl fmt::Display for Scenario {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "format = {FORMAT}\nversion = \"{VERSION}\"")?;
        match self.seed {
            // TOML's integers end at 2⁶³ − 1.
            Some(seed) if i64::try_from(seed).is_err() => writeln!(f, "seed = \"{seed}\"")?,
            Some(seed) => writeln!(f, "seed = {seed}")?,
            None => {}
        }
        if let Some(settings) = &self.wormhole {
            writeln!(f, "\n[wormhole]")?;
            write_settings(f, wormhole::SETTINGS, settings)?;
            writeln!(f, "map = '''\n{}'''", settings.map)?;
        }
        if let Some(settings) = &self.schelling {
            writeln!(f, "\n[schelling]")?;
            write_settings(f, schelling::SETTINGS, settings)?;
            if let Some(board) = &settings.board {
                writeln!(f, "board = '''\n{board}'''")?;
            }
            settings.changes.iter().try_for_each(|change| write_change(f, change))?;
        }
        if let Some(plan) = &self.sweep {
            let axes: Vec<String> =
                plan.axes.iter().map(|axis| format!(" {} = {}", axis.name(), axis.toml())).collect();
            writeln!(
                f,
                "\n[schelling.sweep]\nreplicates = {}\nvary = {{{} }}",
                plan.replicates,
                axes.join(",")
            )?;
        }
        Ok(())
    }
}

fn write_value(f: &mut Formatter<'_>, key: &str, value: &Value) -> fmt::Result {
    match value {
        Value::Null => writeln!(f, "# {key} takes its default"),
        _ => writeln!(f, "{key} = {}", value.to_string().replace(',', ", ")),
    }
}

fn write_settings<S>(f: &mut Formatter<'_>, table: &[Setting<S>], settings: &S) -> fmt::Result {
    table.iter().try_for_each(|setting| write_value(f, setting.name, &(setting.get)(settings)))
}

fn write_change(f: &mut Formatter<'_>, change: &Change) -> fmt::Result {
    writeln!(f, "\n[[schelling.changes]]\nafter_round = {}", change.after_round)?;
    for (key, rule) in [("red_rule", change.red_rule), ("green_rule", change.green_rule)] {
        if let Some(rule) = rule {
            write_value(f, key, &schelling::rule_value(rule))?;
        }
    }
    // Only a place's last coat shows.
    let painted: BTreeMap<_, _> = change.painted.iter().copied().collect();
    for (key, inhabitant) in PAINTS {
        let places = painted.iter().filter(|&(_, &paint)| paint == inhabitant);
        let places: Vec<Value> =
            places.map(|(place, _)| [place.row, place.column].as_slice().into()).collect();
        if !places.is_empty() {
            write_value(f, key, &places.into())?;
        }
    }
    Ok(())
}
