//! Built-in maps, each with a surprise. The files are in `examples/`.

use wanderlab_study::Result;
use wanderlab_wormhole::Map;

pub struct Example {
    pub title: &'static str,
    pub surprise: &'static str,
    rows: &'static str,
}

impl Example {
    pub fn map(&self) -> Result<Map> {
        Ok(self.rows.parse()?)
    }
}

pub const EXAMPLES: &[Example] = &[
    Example {
        title: "The long corridor",
        surprise: "The exit is 20 moves away, yet a ship takes 840 on average: the time grows with the square of the distance.",
        rows: include_str!("../../../../examples/corridor.txt"),
    },
    Example {
        title: "The dead end",
        surprise: "The big room has no way out. It makes voyages many times longer, yet changes no ship's chance of escape.",
        rows: include_str!("../../../../examples/dead-end.txt"),
    },
    Example {
        title: "The nearer exit loses",
        surprise: "One exit is half as far as the other, but lies down a passage. The farther one, in the open, takes more ships.",
        rows: include_str!("../../../../examples/nearer-exit.txt"),
    },
    Example {
        title: "The gauntlet",
        surprise: "Few ships get through, but they are far quicker than if the antimatter were wall: slow ships do not live to be counted.",
        rows: include_str!("../../../../examples/gauntlet.txt"),
    },
];
