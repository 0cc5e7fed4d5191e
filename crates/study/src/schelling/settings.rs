//! Schellingdale's settings by name.

use wanderlab_schelling::{Basis, Board, Colour, Edges, Isolated, Metric, Movement, Rule, Settings, Turns};

use crate::message::thousands;
use crate::setting::{FIRST_RELEASE, Kind, Setting, choice, count};
use crate::value::Bounds;
use crate::{Error, Result, Value};

pub const SETTINGS: &[Setting<Settings>] = &[
    Setting {
        name: "size",
        label: "Size of the board",
        help: "The board has this many rows and columns, from 8 to 4096",
        since: FIRST_RELEASE,
        kind: Kind::Count {
            get: |s| Some(s.size().into()),
            set: |s, size| as_drawn(size, s.board.as_ref().map(Board::size)).map(|size| s.size = size),
            unset: None,
        },
    },
    Setting {
        name: "reds",
        label: "Number of reds",
        help: "How many reds there are. Unless this is set, they fill 38% of the places",
        since: FIRST_RELEASE,
        kind: Kind::Count {
            get: |s| drawn_count(s, Colour::Red).or(s.reds).map(u64::from),
            set: |s, count| as_drawn(count, drawn_count(s, Colour::Red)).map(|count| s.reds = Some(count)),
            unset: Some(|s| s.reds = None),
        },
    },
    Setting {
        name: "greens",
        label: "Number of greens",
        help: "How many greens there are. Unless this is set, they fill 38% of the places",
        since: FIRST_RELEASE,
        kind: Kind::Count {
            get: |s| drawn_count(s, Colour::Green).or(s.greens).map(u64::from),
            set: |s, count| {
                as_drawn(count, drawn_count(s, Colour::Green)).map(|count| s.greens = Some(count))
            },
            unset: Some(|s| s.greens = None),
        },
    },
    Setting {
        name: "distance",
        label: "Neighbourhood distance",
        help: "How far a neighbourhood reaches: 1 is the 8 places around, 2 is 24. At most a quarter of the size",
        since: FIRST_RELEASE,
        kind: count!(distance),
    },
    Setting {
        name: "red_rule",
        label: "Rule of reds",
        help: "A red is happy when the percentage of its neighbours who are red lies in this range, ends included",
        since: FIRST_RELEASE,
        kind: Kind::Rule {
            columns: ["red_min", "red_max"],
            get: |s| ends(s.red_rule, s.basis),
            set: |s, bounds| rule(bounds, s.basis).map(|rule| s.red_rule = Some(rule)),
        },
    },
    Setting {
        name: "green_rule",
        label: "Rule of greens",
        help: "A green is happy when the percentage of its neighbours who are green lies in this range",
        since: FIRST_RELEASE,
        kind: Kind::Rule {
            columns: ["green_min", "green_max"],
            get: |s| ends(s.green_rule, s.basis),
            set: |s, bounds| rule(bounds, s.basis).map(|rule| s.green_rule = Some(rule)),
        },
    },
    Setting {
        name: "move",
        label: "Move",
        help: "Where the unhappy go: to a random place where they would be happy (version 1), to the closest \
               such place (version 2), or to any empty place",
        since: FIRST_RELEASE,
        kind: choice!(movement: "random" => Movement::Random, "closest" => Movement::Closest, "anywhere" => Movement::Anywhere),
    },
    Setting {
        name: "max_rounds",
        label: "Round limit",
        help: "The round limit. Unless this is set, it is 1,000 rounds for each inhabitant",
        since: FIRST_RELEASE,
        kind: Kind::Count {
            get: |s| s.max_rounds,
            set: |s, rounds| Value::from(rounds).count().map(|rounds| s.max_rounds = Some(rounds)),
            unset: Some(|s| s.max_rounds = None),
        },
    },
    Setting {
        name: "edges",
        label: "Edges",
        help: "Whether opposite edges of the board touch",
        since: FIRST_RELEASE,
        kind: choice!(edges: "folded" => Edges::Folded, "bounded" => Edges::Bounded),
    },
    Setting {
        name: "isolated",
        label: "Isolated",
        help: "How an inhabitant with no neighbours feels",
        since: FIRST_RELEASE,
        kind: choice!(isolated: "happy" => Isolated::Happy, "unhappy" => Isolated::Unhappy),
    },
    Setting {
        name: "basis",
        label: "Basis",
        help: "Whether the rules bound the percentage of same-colour neighbours, or their number",
        since: FIRST_RELEASE,
        kind: choice!(basis: "share" => Basis::Share, "count" => Basis::Count),
    },
    Setting {
        name: "metric",
        label: "Metric",
        help: "What closest means: the larger of the row and column differences, their sum, or the straight line",
        since: FIRST_RELEASE,
        kind: choice!(metric: "chebyshev" => Metric::Chebyshev, "manhattan" => Metric::Manhattan, "euclidean" => Metric::Euclidean),
    },
    Setting {
        name: "turns",
        label: "Turns",
        help: "Whose round it is: anyone's; everyone's once in each pass; or once in each pass for those who \
               were unhappy when it began",
        since: FIRST_RELEASE,
        kind: choice!(turns: "random" => Turns::Random, "shuffled" => Turns::Shuffled, "listed" => Turns::Listed),
    },
    Setting {
        name: "block",
        label: "Block",
        help: "The side of the square blocks over which dissimilarity, isolation and Theil's H are measured",
        since: FIRST_RELEASE,
        kind: count!(block),
    },
];

/// Only shares have a default rule.
fn ends(rule: Option<Rule>, basis: Basis) -> Option<[f64; 2]> {
    rule.or((basis == Basis::Share).then(Rule::default)).map(|rule| [rule.min(), rule.max()])
}

pub(super) fn rule(Bounds { min, max, is_percent }: Bounds, basis: Basis) -> Result<Rule> {
    if is_percent && basis == Basis::Count { Err(percent_is_no_count()) } else { Ok(Rule::new(min, max)?) }
}

pub(super) fn percent_is_no_count() -> Error {
    Error::input("under the basis count, a rule is in neighbours and not in percent; write it like 3-8")
}

/// What `--move` calls it.
pub fn movement_name(movement: Movement) -> String {
    let mut settings = Settings::default();
    settings.movement = movement;
    let value = crate::setting::find(SETTINGS, "move").and_then(|setting| setting.get(&settings));
    value.map_or(String::new(), |name| name.to_string())
}

fn drawn_count(settings: &Settings, colour: Colour) -> Option<u32> {
    settings.board.as_ref().map(|board| board.count(colour))
}

/// A size or a count, which must agree with the drawn board's if there is one.
fn as_drawn(count: u64, drawn: Option<u32>) -> Result<u32> {
    let given = Value::from(count).count()?;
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

/// How many places a neighbourhood has, away from any edge.
pub fn places_around(distance: u32) -> u128 {
    (2 * u128::from(distance) + 1).pow(2) - 1
}

/// The rules of `settings` under another basis, as they would judge someone with no empty place around.
pub fn rules_under(basis: Basis, settings: &Settings) -> [Rule; 2] {
    let (old, new) = (highest_bound(settings.basis, settings), highest_bound(basis, settings));
    Colour::BOTH.map(|colour| {
        let rule = settings.rule(colour);
        let [min, max] = [rule.min(), rule.max()].map(|bound| (bound * new / old).min(new));
        let [min, max] =
            if basis == Basis::Count { [min.ceil(), max.floor()] } else { [min.floor(), max.ceil()] };
        Rule::new(min, max.max(min)).unwrap_or(rule)
    })
}

/// 100%, or all the places of a neighbourhood.
pub fn highest_bound(basis: Basis, settings: &Settings) -> f64 {
    if basis == Basis::Share { 100.0 } else { places_around(settings.distance) as f64 }
}
