//! A change in mid-run, as a scenario holds it.

use std::collections::BTreeMap;
use std::fmt::{self, Formatter};

use wanderlab_schelling::{Basis, Cell, Change, Colour, Place, Rule};

use super::settings::{ends_of, rule_from};
use crate::entry::Entry;
use crate::scenario::write_pair;
use crate::{Error, Result, Value};

/// All that can be painted, in the order in which a scenario lists it.
fn paints() -> impl Iterator<Item = Cell> {
    Colour::ALL.map(Cell::Home).into_iter().chain([Cell::Empty, Cell::Blocked])
}

/// The key that lists the places that are painted so.
fn paint_key(paint: Cell) -> String {
    format!("paint_{}", paint.name())
}

/// A new rule for a colour, for `exceptions` or for `all`.
pub fn rule_change(whose: &Value, rule: &Value, basis: Basis) -> Result<Change> {
    let mut names = Colour::ALL.map(Colour::name).to_vec();
    names.extend(["exceptions", "all"]);
    let chosen = whose.among("colour", &names).map_err(|error| error.about("colour"))?;
    let rule = read_rule(rule, basis).map_err(|error| error.about("rule"))?;
    let mut change = Change::default();
    match names[chosen] {
        "all" => change.rules.fill(Some(rule)),
        "exceptions" => change.exception_rule = Some(rule),
        _ => change.rules[Colour::ALL[chosen]] = Some(rule),
    }
    Ok(change)
}

/// `red`, `empty`, `blocked`…
pub fn cell_named(name: &Value) -> Result<Cell> {
    let cells: Vec<Cell> = Cell::all().collect();
    let names: Vec<&str> = cells.iter().map(|cell| cell.name()).collect();
    Ok(cells[name.among("colour", &names)?])
}

fn read_rule(value: &Value, basis: Basis) -> Result<Rule> {
    rule_from(value.bounds()?, basis)
}

/// From one `[[schelling.changes]]` table.
pub(super) fn read(table: Entry, basis: Basis) -> Result<Change> {
    let rule_in = |entry: Entry| entry.read(|value| read_rule(value, basis));
    let mut change = Change::default();
    let mut after_round = None;
    let mut rule_of_all = None;
    for entry in table.table()? {
        if entry.key == "after_round" {
            after_round = Some(entry.read(Value::count)?);
        } else if entry.key == "rule" {
            rule_of_all = Some(rule_in(entry)?);
        } else if entry.key == "exception_rule" {
            change.exception_rule = Some(rule_in(entry)?);
        } else if let Some(colour) =
            Colour::ALL.into_iter().find(|&colour| colour.rule_setting() == entry.key)
        {
            change.rules[colour] = Some(rule_in(entry)?);
        } else if let Some(paint) = paints().find(|&paint| paint_key(paint) == entry.key) {
            for place in entry.list()? {
                change.painted.push((read_place(place)?, paint));
            }
        } else if entry.key == "carried" {
            change.carried = entry.list()?.into_iter().map(read_homes).collect::<Result<_>>()?;
        } else {
            return Err(unknown_key(entry));
        }
    }
    let missing = || table.blame(Error::input("a change must say when it is made, like after_round = 12000"));
    change.after_round = after_round.ok_or_else(missing)?;
    change.rules = change.rules.map(|own| own.or(rule_of_all));
    Ok(change)
}

fn read_place(entry: Entry) -> Result<Place> {
    let (row, column) = entry.read(Value::position)?;
    Ok(Place::new(row, column))
}

/// The old and the new home of someone who is carried.
fn read_homes(entry: Entry) -> Result<[Place; 2]> {
    let places: Vec<Place> = entry.list()?.into_iter().map(read_place).collect::<Result<_>>()?;
    let message = "give the old home and the new one, like [[0, 1], [4, 2]]";
    places.try_into().map_err(|_| entry.blame(Error::input(message)))
}

fn unknown_key(entry: Entry) -> Error {
    let paint_keys: Vec<String> = paints().map(paint_key).collect();
    let mut known = vec!["after_round", "rule"];
    known.extend(Colour::ALL.map(Colour::rule_setting));
    known.push("exception_rule");
    known.extend(paint_keys.iter().map(String::as_str));
    known.push("carried");
    entry.unknown(known)
}

pub(super) fn write(file: &mut Formatter, change: &Change) -> fmt::Result {
    writeln!(file, "\n[[schelling.changes]]")?;
    write_pair(file, "after_round", change.after_round)?;
    let rule_of_reds = change.rules[Colour::Red];
    if change.rules.iter().all(|&rule| rule == rule_of_reds) {
        write_rule(file, "rule", rule_of_reds)?;
    } else {
        for colour in Colour::ALL {
            write_rule(file, colour.rule_setting(), change.rules[colour])?;
        }
    }
    write_rule(file, "exception_rule", change.exception_rule)?;

    // Only a place's last coat shows.
    let last_coats: BTreeMap<Place, Cell> = change.painted.iter().copied().collect();
    for paint in paints() {
        let painted = last_coats.iter().filter(|&(_, &coat)| coat == paint);
        let places: Vec<_> = painted.map(|(place, _)| [place.row, place.column]).collect();
        if !places.is_empty() {
            write_pair(file, &paint_key(paint), places)?;
        }
    }
    if !change.carried.is_empty() {
        let numbers = |homes: &[Place; 2]| homes.map(|place| [place.row, place.column]);
        write_pair(file, "carried", change.carried.iter().map(numbers).collect::<Vec<_>>())?;
    }
    Ok(())
}

fn write_rule(file: &mut Formatter, key: &str, rule: Option<Rule>) -> fmt::Result {
    let Some(rule) = rule else { return Ok(()) };
    write_pair(file, key, ends_of(rule).map(Value::from))
}
