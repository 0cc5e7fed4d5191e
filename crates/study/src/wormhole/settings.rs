//! The wormhole's settings by name.

use wanderlab_wormhole::{Cell, Map, OnAntimatter, Position, Settings, Walk};

use crate::setting::{FIRST_RELEASE, Kind, Setting, choice, count, decimal};
use crate::{Error, Result, Value};

pub const SETTINGS: &[Setting<Settings>] = &[
    Setting {
        name: "ships",
        label: "Number of ships",
        help: "How many ships a fleet has",
        topic: "Options",
        since: FIRST_RELEASE,
        kind: count!(ships),
    },
    Setting {
        name: "runs",
        label: "Fleets in the analysis",
        help: "How many fleets the written analysis compares",
        topic: "Options",
        since: FIRST_RELEASE,
        kind: count!(runs),
    },
    Setting {
        name: "seconds_per_move",
        label: "Seconds per move",
        help: "How long one move takes",
        topic: "Options",
        since: FIRST_RELEASE,
        kind: decimal!(seconds_per_move, "seconds"),
    },
    Setting {
        name: "on_antimatter",
        label: "Antimatter",
        help: "Whether antimatter destroys a ship or acts as a wall. Unless this is set, a single ship bounces \
               and a fleet's ships explode",
        topic: "Options",
        since: FIRST_RELEASE,
        kind: choice!(on_antimatter: "explode" => Some(OnAntimatter::Explode), "bounce" => Some(OnAntimatter::Bounce)),
    },
];

/// Checks the settings and their map.
pub fn walk(settings: &Settings, on_antimatter: OnAntimatter) -> Result<Walk> {
    settings.validate()?;
    Ok(Walk::new(&settings.map, on_antimatter)?)
}

fn position(value: &Value) -> Result<Position> {
    value.position().map(|(row, column)| Position::new(row, column))
}

/// Makes a position the map's only start.
pub fn move_start(map: &mut Map, value: &Value) -> Result<()> {
    position(value).and_then(|start| Ok(map.set_start(start)?)).map_err(|error| error.about("start"))
}

/// Puts an exit at a position.
pub fn add_exit(map: &mut Map, value: &Value) -> Result<()> {
    let mut add = || {
        let exit = position(value)?;
        if map.starts() == [exit] {
            return Err(Error::input(format!("{exit} is the start; put the exit on another cell")));
        }
        Ok(map.set(exit, Cell::Exit)?)
    };
    add().map_err(|error| error.about("exit"))
}
