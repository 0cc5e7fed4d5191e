//! The wormhole's settings by name.

use wanderlab_wormhole::{Cell, Map, OnAntimatter, Position, Settings};

use crate::setting::{Setting, name_of, number};
use crate::{Error, typed};

pub const ON_ANTIMATTER: &[(&str, OnAntimatter)] =
    &[("explode", OnAntimatter::Explode), ("bounce", OnAntimatter::Bounce)];

pub const SETTINGS: &[Setting<Settings>] = &[
    Setting {
        name: "ships",
        value_name: "N",
        help: "How many ships a fleet has",
        read: |s, text| typed::count(text).map(|ships| s.ships = ships),
        get: |s| s.ships.into(),
    },
    Setting {
        name: "runs",
        value_name: "N",
        help: "How many fleets the written analysis compares",
        read: |s, text| typed::count(text).map(|runs| s.runs = runs),
        get: |s| s.runs.into(),
    },
    Setting {
        name: "seconds_per_move",
        value_name: "SECONDS",
        help: "How long one move takes",
        read: |s, text| typed::decimal(text).map(|seconds| s.seconds_per_move = seconds),
        get: |s| number(s.seconds_per_move),
    },
    Setting {
        name: "on_antimatter",
        value_name: "explode|bounce",
        help: "Whether antimatter destroys a ship or acts as a wall. Unless this is set, a single ship bounces \
               and a fleet's ships explode",
        read: |s, text| typed::choice(text, ON_ANTIMATTER).map(|choice| s.on_antimatter = Some(choice)),
        get: |s| s.on_antimatter.map(|choice| name_of(ON_ANTIMATTER, choice)).into(),
    },
];

fn position(text: &str) -> Result<Position, Error> {
    typed::position(text).map(|(row, column)| Position::new(row, column))
}

/// Makes `ROW,COLUMN` the map's only start.
pub fn move_start(map: &mut Map, text: &str) -> Result<(), Error> {
    position(text).and_then(|start| Ok(map.set_start(start)?)).map_err(|error| error.about("start"))
}

/// Puts an exit at `ROW,COLUMN`.
pub fn add_exit(map: &mut Map, text: &str) -> Result<(), Error> {
    let mut add = || {
        let exit = position(text)?;
        if map.starts() == [exit] {
            return Err(Error::input(format!("{exit} is the start; put the exit on another cell")));
        }
        Ok(map.set(exit, Cell::Exit)?)
    };
    add().map_err(|error| error.about("exit"))
}
