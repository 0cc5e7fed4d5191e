//! Schellingdale's settings by name.

use serde_json::Value;
use wanderlab_schelling::{Basis, Board, Colour, Edges, Isolated, Metric, Movement, Rule, Settings, Turns};

use crate::setting::{Setting, name_of, number};
use crate::words::thousands;
use crate::{Error, typed};

pub const MOVEMENTS: &[(&str, Movement)] =
    &[("random", Movement::Random), ("closest", Movement::Closest), ("anywhere", Movement::Anywhere)];
pub(crate) const EDGES: &[(&str, Edges)] = &[("folded", Edges::Folded), ("bounded", Edges::Bounded)];
pub(crate) const ISOLATED: &[(&str, Isolated)] =
    &[("happy", Isolated::Happy), ("unhappy", Isolated::Unhappy)];
pub(crate) const BASES: &[(&str, Basis)] = &[("share", Basis::Share), ("count", Basis::Count)];
pub(crate) const METRICS: &[(&str, Metric)] =
    &[("chebyshev", Metric::Chebyshev), ("manhattan", Metric::Manhattan), ("euclidean", Metric::Euclidean)];
pub(crate) const TURNS: &[(&str, Turns)] =
    &[("random", Turns::Random), ("shuffled", Turns::Shuffled), ("listed", Turns::Listed)];

pub const SETTINGS: &[Setting<Settings>] = &[
    Setting {
        name: "size",
        value_name: "N",
        help: "The board has this many rows and columns, from 8 to 4096",
        read: |s, text| as_drawn(text, s.board.as_ref().map(Board::size)).map(|size| s.size = size),
        get: |s| s.size().into(),
    },
    Setting {
        name: "reds",
        value_name: "N",
        help: "How many reds there are. Unless this is set, they fill 38% of the places",
        read: |s, text| as_drawn(text, drawn_count(s, Colour::Red)).map(|reds| s.reds = Some(reds)),
        get: |s| drawn_count(s, Colour::Red).or(s.reds).into(),
    },
    Setting {
        name: "greens",
        value_name: "N",
        help: "How many greens there are. Unless this is set, they fill 38% of the places",
        read: |s, text| as_drawn(text, drawn_count(s, Colour::Green)).map(|greens| s.greens = Some(greens)),
        get: |s| drawn_count(s, Colour::Green).or(s.greens).into(),
    },
    Setting {
        name: "distance",
        value_name: "N",
        help: "How far a neighbourhood reaches: 1 is the 8 places around, 2 is 24. At most a quarter of the size",
        read: |s, text| typed::count(text).map(|distance| s.distance = distance),
        get: |s| s.distance.into(),
    },
    Setting {
        name: "red_rule",
        value_name: "MIN-MAX",
        help: "A red is happy when the percentage of its neighbours who are red lies in this range, ends included",
        read: |s, text| typed::rule(text).map(|rule| s.red_rule = Some(rule)),
        get: |s| rule_value(s.rule(Colour::Red)),
    },
    Setting {
        name: "green_rule",
        value_name: "MIN-MAX",
        help: "A green is happy when the percentage of its neighbours who are green lies in this range",
        read: |s, text| typed::rule(text).map(|rule| s.green_rule = Some(rule)),
        get: |s| rule_value(s.rule(Colour::Green)),
    },
    Setting {
        name: "move",
        value_name: "random|closest|anywhere",
        help: "Where the unhappy go: to a random place where they would be happy (version 1), to the closest \
               such place (version 2), or to any empty place",
        read: |s, text| typed::choice(text, MOVEMENTS).map(|choice| s.movement = choice),
        get: |s| name_of(MOVEMENTS, s.movement).into(),
    },
    Setting {
        name: "max_rounds",
        value_name: "N",
        help: "The round limit. Unless this is set, it is 1,000 rounds for each inhabitant",
        read: |s, text| typed::count(text).map(|rounds| s.max_rounds = Some(rounds)),
        get: |s| s.max_rounds.into(),
    },
    Setting {
        name: "edges",
        value_name: "folded|bounded",
        help: "Whether opposite edges of the board touch",
        read: |s, text| typed::choice(text, EDGES).map(|choice| s.edges = choice),
        get: |s| name_of(EDGES, s.edges).into(),
    },
    Setting {
        name: "isolated",
        value_name: "happy|unhappy",
        help: "How an inhabitant with no neighbours feels",
        read: |s, text| typed::choice(text, ISOLATED).map(|choice| s.isolated = choice),
        get: |s| name_of(ISOLATED, s.isolated).into(),
    },
    Setting {
        name: "basis",
        value_name: "share|count",
        help: "Whether the rules bound the percentage of same-colour neighbours, or their number",
        read: |s, text| typed::choice(text, BASES).map(|choice| s.basis = choice),
        get: |s| name_of(BASES, s.basis).into(),
    },
    Setting {
        name: "metric",
        value_name: "chebyshev|manhattan|euclidean",
        help: "What closest means: the larger of the row and column differences, their sum, or the straight line",
        read: |s, text| typed::choice(text, METRICS).map(|choice| s.metric = choice),
        get: |s| name_of(METRICS, s.metric).into(),
    },
    Setting {
        name: "turns",
        value_name: "random|shuffled|listed",
        help: "Whose round it is: anyone's; everyone's once in each pass; or once in each pass for those who \
               were unhappy when it began",
        read: |s, text| typed::choice(text, TURNS).map(|choice| s.turns = choice),
        get: |s| name_of(TURNS, s.turns).into(),
    },
    Setting {
        name: "block",
        value_name: "N",
        help: "The side of the square blocks over which dissimilarity, isolation and Theil's H are measured",
        read: |s, text| typed::count(text).map(|block| s.block = block),
        get: |s| s.block.into(),
    },
];

pub(crate) fn rule_value(rule: Rule) -> Value {
    vec![number(rule.min()), number(rule.max())].into()
}

fn drawn_count(settings: &Settings, colour: Colour) -> Option<u32> {
    settings.board.as_ref().map(|board| board.count(colour))
}

/// A size or a count, which must agree with the drawn board's if there is one.
fn as_drawn(text: &str, drawn: Option<u32>) -> Result<u32, Error> {
    let given = typed::count(text)?;
    match drawn {
        Some(drawn) if drawn != given => Err(Error::input(format!(
            "the drawn board gives {}, not {}; leave this setting out",
            thousands(drawn),
            thousands(given)
        ))),
        _ => Ok(given),
    }
}

/// Starts from a drawn board, which gives the size and the counts.
pub fn use_board(settings: &mut Settings, board: Board) {
    (settings.size, settings.reds, settings.greens) = (board.size(), None, None);
    settings.board = Some(board);
}

/// The same run with every default written out, so that a saved scenario outlasts a change of defaults.
pub fn spelled_out(settings: &Settings) -> Settings {
    let mut full = settings.clone();
    [full.reds, full.greens] = Colour::BOTH.map(|colour| Some(settings.inhabitants(colour)));
    [full.red_rule, full.green_rule] = Colour::BOTH.map(|colour| Some(settings.rule(colour)));
    full.max_rounds = Some(settings.max_rounds());
    full
}

/// Undoes [`spelled_out`] for counts and a limit that equal their defaults, so that they follow the size again.
pub fn let_defaults_follow(settings: &mut Settings) {
    let mut loose = settings.clone();
    (loose.reds, loose.greens) = (None, None);
    for (colour, count) in Colour::BOTH.into_iter().zip([&mut settings.reds, &mut settings.greens]) {
        count.take_if(|count| *count == loose.inhabitants(colour));
    }
    (loose.reds, loose.greens, loose.max_rounds) = (settings.reds, settings.greens, None);
    settings.max_rounds.take_if(|rounds| *rounds == loose.max_rounds());
}

/// The flags that repeat a run. A drawn board and changes in mid-run take the scenario file.
pub(crate) fn as_flags(settings: &Settings, seed: u64) -> String {
    if settings.board.is_some() || !settings.changes.is_empty() {
        return format!("--scenario {}", crate::scenario::FILE_NAME);
    }
    let defaults = Settings::default();
    let flag = |setting: &Setting<Settings>| {
        let is_needed = |text: &String| {
            Some(text) != setting.text(&defaults).as_ref()
                || (setting.name.ends_with("_rule") && settings.basis == Basis::Count)
        };
        setting
            .text(settings)
            .filter(is_needed)
            .map(|text| format!("--{} {text} ", setting.name.replace('_', "-")))
    };
    format!("{}--seed {seed}", SETTINGS.iter().filter_map(flag).collect::<String>())
}

/// How many places a neighbourhood has, away from any edge.
pub fn places_around(distance: u32) -> u128 {
    (2 * u128::from(distance) + 1).pow(2) - 1
}
