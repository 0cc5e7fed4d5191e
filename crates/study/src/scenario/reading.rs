//! From a file's bytes to a scenario.

use toml::de::DeTable;
use wanderlab_schelling::{Board, Change, Colour, Place};
use wanderlab_wormhole::Map;

use super::entry::{Entry, location};
use super::{FORMAT, Scenario};
use crate::setting::{self, Setting};
use crate::sweep::{Axis, Plan};
use crate::{Error, VERSION, schelling, typed, wormhole};

impl Scenario {
    /// The scenario, and notes for the user. Settings are checked when they are run, after any overrides.
    pub fn read(bytes: &[u8]) -> Result<(Self, Vec<String>), Error> {
        let file = wanderlab_grid::reader::decode(bytes).map_err(|error| Error::input(error.to_string()))?;
        let document = DeTable::parse(&file).map_err(|error| {
            let hint =
                "write lines like size = 50, red_rule = [30, 99] or move = \"closest\", with straight quotes";
            Error::input(format!("this is not TOML ({}); {hint}", error.message()))
                .within(location(&file, error.span().map_or(0, |span| span.start)))
        })?;
        let entries = Entry::all(&file, document.get_ref());
        if entries.is_empty() {
            return Err(Error::input("the scenario is empty; it should begin with format = 1"));
        }
        // First, since a newer format's other keys may well be unknown here.
        if let Some(&entry) = entries.iter().find(|entry| entry.key == "format") {
            check_format(entry.count()?).map_err(|error| entry.blame(error))?;
        }
        let (mut scenario, mut notes) = (Self::default(), Vec::new());
        for entry in entries {
            match entry.key {
                "format" => {}
                "version" => notes.extend(note_on_version(scenario.version.insert(entry.text()?))),
                "seed" => scenario.seed = Some(entry.count()?),
                "wormhole" => scenario.wormhole = Some(read_wormhole(entry, &mut notes)?),
                "schelling" => {
                    scenario.schelling = Some(read_schelling(entry, &mut scenario.sweep, &mut notes)?)
                }
                _ => return Err(misplaced(entry)),
            }
        }
        Ok((scenario, notes))
    }
}

fn check_format(format: u64) -> Result<(), Error> {
    match format {
        0 => Err(Error::input(format!("there is no format 0; write format = {FORMAT}"))),
        1..=FORMAT => Ok(()),
        _ => Err(Error::input(format!(
            "this file has format {format}, and Wanderlab {VERSION} reads up to format {FORMAT}; \
             open it with a newer Wanderlab"
        ))),
    }
}

fn note_on_version(version: &str) -> Option<String> {
    (version != VERSION).then(|| {
        let version = typed::quoted(version);
        format!("saved by Wanderlab {version}, and this is {VERSION}: its seed may now give another run")
    })
}

fn misplaced(entry: Entry) -> Error {
    let table = if setting::find(schelling::SETTINGS, entry.key).is_some() || entry.key == "board" {
        "schelling"
    } else if setting::find(wormhole::SETTINGS, entry.key).is_some() || entry.key == "map" {
        "wormhole"
    } else {
        return entry.unknown(["format", "version", "seed", "wormhole", "schelling"]);
    };
    entry.blame(Error::input(format!("this key belongs under a line [{table}]")))
}

/// Sets the setting that `entry` names. `others` are the table's keys that the caller reads.
fn read_setting<S>(
    entry: Entry,
    table: &[Setting<S>],
    others: &[&str],
    settings: &mut S,
) -> Result<(), Error> {
    match table.iter().find(|setting| setting.name == entry.key) {
        Some(setting) if entry.key.ends_with("_rule") => entry.read("-", |text| setting.set(settings, text)),
        Some(setting) => setting.set(settings, &entry.text()?).map_err(|error| entry.blame(error)),
        None if entry.key == "seed" => {
            Err(entry.blame(Error::input("this key belongs above the first [table]")))
        }
        None => Err(entry.unknown(table.iter().map(|setting| setting.name).chain(others.iter().copied()))),
    }
}

/// A map or board, given as one string or as a list of rows.
fn read_grid<T, E: Into<Error>>(
    entry: Entry,
    notes: &mut Vec<String>,
    reader: impl FnOnce(&[u8]) -> Result<(T, Vec<String>), E>,
) -> Result<T, Error> {
    let in_it = |error: E| {
        error
            .into()
            .within(format_args!("within the {}, which is given in full and not by a file's name", entry.key))
    };
    let (grid, more_notes) = entry.read("\n", |text| reader(text.as_bytes()).map_err(in_it))?;
    notes.extend(more_notes);
    Ok(grid)
}

fn read_wormhole(table: Entry, notes: &mut Vec<String>) -> Result<wanderlab_wormhole::Settings, Error> {
    let mut settings = wanderlab_wormhole::Settings::default();
    let mut entries = table.table()?;
    // The start and the exits are marked on the map, wherever it stands in the file.
    entries.sort_by_key(|entry| entry.key != "map");
    for entry in entries {
        match entry.key {
            "map" => settings.map = read_grid(entry, notes, Map::read)?,
            "start" => entry.read(",", |text| wormhole::move_start(&mut settings.map, text))?,
            "exit" => {
                let is_several =
                    entry.is_list() && entry.list()?.iter().all(|item| item.count::<u64>().is_err());
                for exit in if is_several { entry.list()? } else { vec![entry] } {
                    exit.read(",", |text| wormhole::add_exit(&mut settings.map, text))?;
                }
            }
            _ => read_setting(entry, wormhole::SETTINGS, &["map", "start", "exit"], &mut settings)?,
        }
    }
    Ok(settings)
}

fn read_schelling(
    table: Entry,
    sweep: &mut Option<Plan>,
    notes: &mut Vec<String>,
) -> Result<wanderlab_schelling::Settings, Error> {
    let mut settings = wanderlab_schelling::Settings::default();
    let mut entries = table.table()?;
    // The other keys override a preset, and a size or a count beside a drawn board is checked against it.
    entries.sort_by_key(|entry| (entry.key != "preset", entry.key != "board"));
    for entry in entries {
        match entry.key {
            "preset" => settings = entry.read("", |name| schelling::Preset::named(name)?.settings())?,
            "sweep" => *sweep = Some(read_sweep(entry)?),
            "board" => schelling::use_board(&mut settings, read_grid(entry, notes, Board::read)?),
            "changes" => {
                settings.changes = entry.list()?.into_iter().map(read_change).collect::<Result<_, _>>()?
            }
            _ => read_setting(
                entry,
                schelling::SETTINGS,
                &["board", "changes", "preset", "sweep"],
                &mut settings,
            )?,
        }
    }
    Ok(settings)
}

fn read_sweep(table: Entry) -> Result<Plan, Error> {
    let read_axis = |entry: Entry| {
        let axis = if entry.is_list() {
            Axis::of_list(
                entry.key,
                entry.list()?.into_iter().map(|value| value.joined("-")).collect::<Result<Vec<_>, _>>()?,
            )
        } else {
            Axis::new(entry.key, &entry.text()?)
        };
        axis.map_err(|error| entry.renamed("vary").blame(error))
    };
    let mut plan = Plan::default();
    for entry in table.table()? {
        match entry.key {
            "replicates" => plan.set_replicates(&entry.text()?).map_err(|error| entry.blame(error))?,
            "vary" => plan.axes = entry.table()?.into_iter().map(read_axis).collect::<Result<_, _>>()?,
            _ => return Err(entry.unknown(["replicates", "vary"])),
        }
    }
    Ok(plan)
}

/// The keys under which a change lists its painted places.
pub(super) const PAINTS: [(&str, Option<Colour>); 3] =
    [("paint_red", Some(Colour::Red)), ("paint_green", Some(Colour::Green)), ("paint_empty", None)];

fn read_change(table: Entry) -> Result<Change, Error> {
    let (mut change, mut after_round) = (Change::default(), None);
    for entry in table.table()? {
        match (entry.key, PAINTS.iter().find(|(key, _)| *key == entry.key)) {
            ("after_round", _) => after_round = Some(entry.count()?),
            ("red_rule", _) => change.red_rule = Some(entry.read("-", typed::rule)?),
            ("green_rule", _) => change.green_rule = Some(entry.read("-", typed::rule)?),
            (_, Some(&(_, inhabitant))) => {
                for place in entry.list()? {
                    let (row, column) = place.read(",", typed::position)?;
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
