//! Ready-made settings, each of which shows one thing.

use wanderlab_schelling::Settings;

use super::settings::SETTINGS;
use crate::message::unknown;
use crate::{Result, Value, setting};

pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    pub shows: &'static str,
    /// Where it differs from the defaults. `rule` is both colours'.
    settings: &'static str,
}

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "ordered",
        title: "The default town",
        shows: "Everyone wants some of their own colour nearby, but not only their own",
        settings: "",
    },
    Preset {
        name: "classic",
        title: "The classic 30–100",
        shows: "Nobody minds being in a minority, yet the town segregates",
        settings: "rule=30-100",
    },
    Preset {
        name: "diversity",
        title: "Seeking diversity",
        shows: "Nobody wants to be in a large majority, and the town mixes more than chance would",
        settings: "rule=10-55",
    },
    Preset {
        name: "chase",
        title: "The long chase",
        shows: "Each colour's moves unsettle the other, so the run is still going at its round limit",
        settings: "size=10 reds=8 greens=12 distance=2 red_rule=17-33 green_rule=62-70",
    },
    Preset {
        name: "mesa",
        title: "Mesa's example",
        shows: "The Schelling example of Mesa: the unhappy move blindly, in passes, on a board with edges",
        settings: "size=20 reds=160 greens=160 rule=40-100 edges=bounded isolated=unhappy move=anywhere turns=listed",
    },
    Preset {
        name: "downey",
        title: "Downey's Think Complexity",
        shows: "The same-colour share goes from 50% to 65% in two passes, and to about 75% in ten",
        settings: "size=100 reds=4500 greens=4500 rule=30-100 move=anywhere turns=listed",
    },
    Preset {
        name: "abm-small",
        title: "ABM comparison, small",
        shows: "The speed benchmark of agent-based frameworks: everyone wants three alike",
        settings: "size=40 reds=500 greens=500 basis=count rule=3-8 edges=bounded move=anywhere turns=shuffled max_rounds=20000",
    },
    Preset {
        name: "abm-large",
        title: "ABM comparison, large",
        shows: "The same benchmark, with a wider neighbourhood in which everyone wants eight alike",
        settings: "size=100 reds=4000 greens=4000 distance=2 basis=count rule=8-24 edges=bounded move=anywhere turns=shuffled max_rounds=160000",
    },
];

impl Preset {
    pub fn named(name: &Value) -> Result<&'static Self> {
        let names: Vec<_> = PRESETS.iter().map(|preset| preset.name).collect();
        name.among("preset", &names).map(|index| &PRESETS[index])
    }

    pub fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        for pair in self.settings.split_whitespace() {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            for name in if name == "rule" { vec!["red_rule", "green_rule"] } else { vec![name] } {
                let none = || unknown("setting", name, SETTINGS.iter().map(|setting| setting.name));
                setting::find(SETTINGS, name).ok_or_else(none)?.set(&mut settings, &value.into())?;
            }
        }
        Ok(settings)
    }
}
