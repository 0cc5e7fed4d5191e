//! Ready-made settings, each of which shows one thing.

use wanderlab_schelling::Settings;

use super::SETTINGS;
use crate::{Error, setting, typed};

pub struct Preset {
    pub name: &'static str,
    pub title: &'static str,
    pub shows: &'static str,
    /// Where it differs from the defaults. `rule` is both colours'.
    settings: &'static str,
}

const fn preset(
    name: &'static str,
    title: &'static str,
    shows: &'static str,
    settings: &'static str,
) -> Preset {
    Preset { name, title, shows, settings }
}

pub const PRESETS: &[Preset] = &[
    preset(
        "ordered",
        "The default town",
        "Everyone wants some of their own colour nearby, but not only their own",
        "",
    ),
    preset(
        "classic",
        "The classic 30–100",
        "Nobody minds being in a minority, yet the town segregates",
        "rule=30-100",
    ),
    preset(
        "diversity",
        "Seeking diversity",
        "Nobody wants to be in a large majority, and the town mixes more than chance would",
        "rule=10-55",
    ),
    preset(
        "chase",
        "The long chase",
        "Each colour's moves unsettle the other, so the run is still going at its round limit",
        "size=10 reds=8 greens=12 distance=2 red_rule=17-33 green_rule=62-70",
    ),
    preset(
        "mesa",
        "Mesa's example",
        "The Schelling example of Mesa: the unhappy move blindly, in passes, on a board with edges",
        "size=20 reds=160 greens=160 rule=40-100 edges=bounded isolated=unhappy move=anywhere turns=listed",
    ),
    preset(
        "downey",
        "Downey's Think Complexity",
        "The same-colour share goes from 50% to 65% in two passes, and to about 75% in ten",
        "size=100 reds=4500 greens=4500 rule=30-100 move=anywhere turns=listed",
    ),
    preset(
        "abm-small",
        "ABM comparison, small",
        "The speed benchmark of agent-based frameworks: everyone wants three alike",
        "size=40 reds=500 greens=500 basis=count rule=3-8 edges=bounded move=anywhere turns=shuffled max_rounds=20000",
    ),
    preset(
        "abm-large",
        "ABM comparison, large",
        "The same benchmark, with a wider neighbourhood in which everyone wants eight alike",
        "size=100 reds=4000 greens=4000 distance=2 basis=count rule=8-24 edges=bounded move=anywhere turns=shuffled max_rounds=160000",
    ),
];

impl Preset {
    pub fn named(name: &str) -> Result<&'static Self, Error> {
        let found = PRESETS.iter().find(|preset| preset.name.eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| {
            typed::unknown("preset", name, PRESETS.iter().map(|preset| preset.name)).about("preset")
        })
    }

    pub fn settings(&self) -> Result<Settings, Error> {
        let mut settings = Settings::default();
        for (name, value) in self.settings.split(' ').filter_map(|pair| pair.split_once('=')) {
            let names = if name == "rule" { vec!["red_rule", "green_rule"] } else { vec![name] };
            names
                .iter()
                .filter_map(|name| setting::find(SETTINGS, name))
                .try_for_each(|setting| setting.set(&mut settings, value))?;
        }
        Ok(settings)
    }
}
