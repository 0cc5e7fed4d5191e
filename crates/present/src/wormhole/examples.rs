//! Built-in maps, some with other rules, each with a surprise. The files are in `examples/`.

use wanderlab_study::Result;
use wanderlab_study::scenario::Scenario;
use wanderlab_wormhole::{Map, Settings};

pub struct Example {
    pub title: &'static str,
    pub surprise: &'static str,
    file: ExampleFile,
}

/// The text of an example's file.
enum ExampleFile {
    Map(&'static str),
    Scenario(&'static str),
}

impl Example {
    pub fn with_map(map: &Map) -> Option<&'static Self> {
        EXAMPLES.iter().find(|example| example.settings().is_ok_and(|own| own.map == *map))
    }

    /// Takes away the rules that came with this example. Those that the user has changed since stay.
    pub fn take_back_rules(&self, settings: &mut Settings) {
        let Ok(own) = self.settings() else { return };
        let usual = Settings::default();
        if settings.directions == own.directions {
            settings.directions = usual.directions;
        }
        if settings.on_wall == own.on_wall {
            settings.on_wall = usual.on_wall;
        }
        if settings.max_moves == own.max_moves {
            settings.max_moves = usual.max_moves;
        }
    }

    pub fn settings(&self) -> Result<Settings> {
        match self.file {
            ExampleFile::Map(text) => {
                let mut settings = Settings::default();
                settings.map = text.parse()?;
                Ok(settings)
            }
            ExampleFile::Scenario(text) => {
                let (scenario, _notes) = Scenario::read(text.as_bytes())?;
                Ok(scenario.table)
            }
        }
    }
}

pub const EXAMPLES: &[Example] = &[
    Example {
        title: "The long corridor",
        surprise: "The exit is 20 moves away, yet a ship takes 840 on average: the time grows with the \
                   square of the distance.",
        file: ExampleFile::Map(include_str!("../../../../examples/corridor.txt")),
    },
    Example {
        title: "The dead end",
        surprise: "The big room has no way out. It makes voyages many times longer, yet changes no ship's \
                   chance of escape.",
        file: ExampleFile::Map(include_str!("../../../../examples/dead-end.txt")),
    },
    Example {
        title: "The nearer exit loses",
        surprise: "One exit is half as far as the other, but lies down a passage. The farther one, in the \
                   open, takes more ships.",
        file: ExampleFile::Map(include_str!("../../../../examples/nearer-exit.txt")),
    },
    Example {
        title: "The gauntlet",
        surprise: "Few ships get through, but they are far quicker than if the antimatter were wall: slow \
                   ships do not live to be counted.",
        file: ExampleFile::Map(include_str!("../../../../examples/gauntlet.txt")),
    },
    Example {
        title: "The mouse on an island",
        surprise: "E is a bridge and A is water, and the mouse starves after 100 moves. Only 3 mice in 100 \
                   get off, yet hardly any starve.",
        file: ExampleFile::Scenario(include_str!("../../../../examples/mouse.toml")),
    },
    Example {
        title: "The sailor on a plank",
        surprise: "He goes forward, left or right, or stands still. He never steps back, yet reaches the \
                   end only 15 times in 100.",
        file: ExampleFile::Scenario(include_str!("../../../../examples/sailor.toml")),
    },
    Example {
        title: "The gambler's ruin",
        surprise: "Each bet wins 18 times in 38. That is nearly even, yet he doubles his 20 chips only 11 \
                   times in 100.",
        file: ExampleFile::Scenario(include_str!("../../../../examples/gambler.toml")),
    },
];
