//! A scenario's `[schelling]` table, with its changes and its sweep.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use toml_writer::ToTomlValue;
use wanderlab_schelling::{Basis, Board, Change, Colour, Place, Settings};

use super::presets::Preset;
use super::settings::{SETTINGS, percent_is_no_count, rule, spelled_out, use_board};
use super::sweep::{Axis, Plan, Sweep};
use crate::entry::Entry;
use crate::request::Varied;
use crate::scenario::{Scenario, Table, write_grid, write_pair, write_settings};
use crate::{Error, Result, Value, setting};

const OTHER_KEYS: [&str; 5] = ["board", "changes", "compare", "preset", "sweep"];
/// The keys under which a change lists its painted places.
const PAINTS: [(&str, Option<Colour>); 3] =
    [("paint_red", Some(Colour::Red)), ("paint_green", Some(Colour::Green)), ("paint_empty", None)];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SchellingTable {
    pub settings: Settings,
    pub sweep: Option<Plan>,
    /// Whether the app runs the other version beside this one.
    pub is_comparison: bool,
    /// The rules that were given with a percent sign.
    pub in_percent: Vec<&'static str>,
}

impl SchellingTable {
    pub fn new(settings: Settings, sweep: Option<Plan>) -> Self {
        Self { settings, sweep, ..Self::default() }
    }

    /// Fails if a rule in percent would be taken for a count, at any point.
    pub(super) fn check_percent(&self) -> Result<()> {
        let mut axes = self.sweep.iter().flat_map(|plan| &plan.axes);
        let varies_to_count =
            axes.any(|axis| axis.name() == "basis" && axis.values().any(|basis| basis == "count".into()));
        match self.in_percent.first() {
            Some(name) if varies_to_count || self.settings.basis == Basis::Count => {
                Err(percent_is_no_count().about(name))
            }
            _ => Ok(()),
        }
    }
}

impl Scenario<SchellingTable> {
    /// With every default written out, so that it outlasts a change of defaults.
    pub fn of_run(settings: &Settings, seed: u64) -> Self {
        Self::new(SchellingTable::new(spelled_out(settings), None), Some(seed))
    }

    /// Counts and limits that were not set stay so, to be worked out at each point.
    pub fn of_sweep(sweep: &Sweep) -> Self {
        Self::new(SchellingTable::new(sweep.base().clone(), Some(sweep.plan().clone())), Some(sweep.seed()))
    }
}

impl Table for SchellingTable {
    const NAME: &str = "schelling";

    fn has_key(key: &str) -> bool {
        setting::find(SETTINGS, key).is_some() || OTHER_KEYS.contains(&key)
    }

    fn read(mut entries: Vec<Entry>, version: Option<&str>, notes: &mut Vec<String>) -> Result<Self> {
        let mut table = Self::default();
        let has_rules =
            |key| key == "changes" || setting::find(SETTINGS, key).is_some_and(|found| found.is_rule());
        // The other keys override a preset, and a size or a count beside a drawn board is checked against it.
        entries.sort_by_key(|entry| (entry.key != "preset", entry.key != "board", has_rules(entry.key)));
        for entry in entries {
            let settings = &mut table.settings;
            match entry.key {
                "preset" => *settings = entry.read(|name| Preset::named(name)?.settings())?,
                "sweep" => table.sweep = Some(read_sweep(entry, version)?),
                "compare" => table.is_comparison = entry.switch()?,
                "board" => use_board(settings, entry.grid(notes, Board::read)?),
                "changes" => {
                    for change in entry.list()? {
                        settings.changes.push(read_change(change, settings.basis)?);
                    }
                }
                key => {
                    entry.set(SETTINGS, &OTHER_KEYS, settings)?;
                    let setting = setting::find(SETTINGS, key)
                        .filter(|_| entry.value().is_ok_and(|value| value.has_percent_sign()));
                    table.in_percent.extend(setting.map(|setting| setting.name));
                }
            }
        }
        table.check_percent().map(|()| table)
    }

    fn needs_format_2(&self) -> bool {
        let varied: Vec<_> = self.sweep.iter().flat_map(|plan| &plan.axes).map(Axis::name).collect();
        self.is_comparison || setting::has_later(SETTINGS, &self.settings, &varied)
    }

    fn write(&self, file: &mut Formatter) -> fmt::Result {
        write_settings(file, SETTINGS, &self.settings)?;
        if self.is_comparison {
            write_pair(file, "compare", true)?;
        }
        self.settings.board.as_ref().map_or(Ok(()), |board| write_grid(file, "board", board))?;
        self.settings.changes.iter().try_for_each(|change| write_change(file, change))?;
        let Some(plan) = &self.sweep else { return Ok(()) };
        writeln!(file, "\n[schelling.sweep]")?;
        write_pair(file, "replicates", plan.replicates)?;
        // The writer's own inline tables would sort the axes, whose order is that of the rows.
        let axis = |axis: &Axis| format!(" {} = {}", axis.name(), axis.saved().to_toml_value());
        writeln!(file, "vary = {{{} }}", plan.axes.iter().map(axis).collect::<Vec<_>>().join(","))
    }
}

fn read_sweep(table: Entry, version: Option<&str>) -> Result<Plan> {
    let read_axis = |entry: Entry| {
        let mut varied = match entry.is_list() {
            true => Varied::Listed(entry.list()?.into_iter().map(Entry::value).collect::<Result<_, _>>()?),
            false => Varied::Typed(entry.scalar()?.to_string()),
        };
        // That version saved a range of one value as VALUE:VALUE:STEP, which is now taken for a slip.
        if let Varied::Typed(range) = &mut varied
            && let [first, last, _] = range.split(':').collect::<Vec<_>>()[..]
            && (first == last && version == Some(setting::FIRST_RELEASE))
        {
            *range = first.to_owned();
        }
        Axis::new(entry.key, &varied).map_err(|error| entry.renamed("vary").blame(error))
    };
    let mut plan = Plan::default();
    for entry in table.table()? {
        match entry.key {
            "replicates" => entry.read(|count| plan.set_replicates(count))?,
            "vary" => plan.axes = entry.table()?.into_iter().map(read_axis).collect::<Result<_, _>>()?,
            _ => return Err(entry.unknown(["replicates", "vary"])),
        }
    }
    Ok(plan)
}

fn read_change(table: Entry, basis: Basis) -> Result<Change> {
    let (mut change, mut after_round) = (Change::default(), None);
    let read_rule = |value: &Value| rule(value.bounds()?, basis).map(Some);
    for entry in table.table()? {
        match (entry.key, PAINTS.iter().find(|(key, _)| *key == entry.key)) {
            ("after_round", _) => after_round = Some(entry.read(Value::count)?),
            ("red_rule", _) => change.red_rule = entry.read(read_rule)?,
            ("green_rule", _) => change.green_rule = entry.read(read_rule)?,
            (_, Some(&(_, inhabitant))) => {
                for place in entry.list()? {
                    let (row, column) = place.read(Value::position)?;
                    change.painted.push((Place::new(row, column), inhabitant));
                }
            }
            _ => {
                let known = ["after_round", "red_rule", "green_rule"];
                return Err(entry.unknown(known.into_iter().chain(PAINTS.map(|(key, _)| key))));
            }
        }
    }
    let missing = || table.blame(Error::input("a change must say when it is made, like after_round = 12000"));
    change.after_round = after_round.ok_or_else(missing)?;
    Ok(change)
}

fn write_change(file: &mut Formatter, change: &Change) -> fmt::Result {
    writeln!(file, "\n[[schelling.changes]]")?;
    write_pair(file, "after_round", change.after_round)?;
    for (key, rule) in [("red_rule", change.red_rule), ("green_rule", change.green_rule)] {
        rule.map_or(Ok(()), |rule| write_pair(file, key, [rule.min(), rule.max()].map(Value::from)))?;
    }
    // Only a place's last coat shows.
    let painted: BTreeMap<_, _> = change.painted.iter().copied().collect();
    for (key, inhabitant) in PAINTS {
        let places = painted.iter().filter(|&(_, &paint)| paint == inhabitant);
        let places: Vec<_> = places.map(|(place, _)| [place.row, place.column]).collect();
        if !places.is_empty() {
            write_pair(file, key, places)?;
        }
    }
    Ok(())
}
