//! What a user can choose, with the defaults.

use super::{Board, Cell, Colour};
use crate::choices::{Neighbourhood, Placement};
use crate::{Basis, Edges, Isolated, Metric, Movement, Place, Rule, Turns};

/// Something that the user did in the middle of a run.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// How many rounds were played before it.
    pub after_round: u64,
    /// Each colour's new rule. Everyone keeps its shift from [`Settings::spread`].
    pub rules: [Option<Rule>; 8],
    /// The exceptions' new rule.
    pub exception_rule: Option<Rule>,
    /// Places painted by hand, in order. A painted inhabitant has just its colour's rule.
    pub painted: Vec<(Place, Cell)>,
}

/// Everything that defines a run, but for the seed. The default is Schellingdale's own rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows and of columns, where they are not given.
    pub size: u32,
    /// The number of rows.
    pub rows: Option<u32>,
    /// The number of columns.
    pub columns: Option<u32>,
    /// The shape and the blocked places. The inhabitants are placed on the rest.
    pub land: Option<Board>,
    /// A drawn board to start from. It gives the shape, the land and the inhabitants.
    pub board: Option<Board>,
    /// Whether the board is folded.
    pub edges: Edges,
    /// How far a neighbourhood reaches.
    pub distance: u32,
    /// The shape of a neighbourhood.
    pub neighbourhood: Neighbourhood,

    /// How many there are of each colour. `None` follows `groups`, `density` and `red_share`.
    pub counts: [Option<u32>; 8],
    /// How many colours, from the first, get a default count.
    pub groups: u32,
    /// The percentage of the unblocked places that the default counts fill.
    pub density: f64,
    /// The percentage of those who are red. `None` is an equal share. The other colours split the rest equally.
    pub red_share: Option<f64>,
    /// How the inhabitants are placed at the start.
    pub placement: Placement,

    /// The rule of each colour that has none of its own. `None` is the default, which only [`Basis::Share`] has.
    pub rule: Option<Rule>,
    /// Each colour's own rule.
    pub rules: [Option<Rule>; 8],
    /// Whether rules bound a share or a count.
    pub basis: Basis,
    /// How those without neighbours feel.
    pub isolated: Isolated,
    /// The percentage of each colour who follow `exception_rule`.
    pub exceptions: f64,
    /// Their rule.
    pub exception_rule: Option<Rule>,
    /// Each inhabitant's lower bound is shifted, once, by up to this many points either way.
    pub spread: f64,
    /// The utility with no alike neighbours, from which it rises to 1 at the lower bound. `None` is no slope.
    pub utility_at_0: Option<f64>,
    /// The utility with only alike neighbours, to which it falls from the upper bound. `None` is no slope.
    pub utility_at_100: Option<f64>,

    /// Whose round comes next.
    pub turns: Turns,
    /// The percentage of rounds in which even a happy inhabitant looks for a move.
    pub restless: f64,
    /// How many empty places a mover sees. `None` is all.
    pub looks: Option<u32>,
    /// Where a mover goes.
    pub movement: Movement,
    /// What "closest" means.
    pub metric: Metric,
    /// The temperature of [`Movement::Best`] and [`Movement::Swap`]: above 0, worse choices are sometimes made.
    pub noise: f64,

    /// The round limit. `None` allows 1,000 rounds for each inhabitant at the start.
    pub max_rounds: Option<u64>,
    /// The side of the blocks that measures of segregation compare. `None` is 5, or the board's shorter side.
    pub block: Option<u32>,
    /// What the user changed on the way, earliest first.
    pub changes: Vec<Change>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: 50,
            rows: None,
            columns: None,
            land: None,
            board: None,
            edges: Edges::default(),
            distance: 1,
            neighbourhood: Neighbourhood::default(),
            counts: [None; 8],
            groups: 2,
            density: 76.0,
            red_share: None,
            placement: Placement::default(),
            rule: None,
            rules: [None; 8],
            basis: Basis::default(),
            isolated: Isolated::default(),
            exceptions: 0.0,
            exception_rule: None,
            spread: 0.0,
            utility_at_0: None,
            utility_at_100: None,
            turns: Turns::default(),
            restless: 0.0,
            looks: None,
            movement: Movement::default(),
            metric: Metric::default(),
            noise: 0.0,
            max_rounds: None,
            block: None,
            changes: Vec::new(),
        }
    }
}

/// 100%, in the units of [`exactly`].
pub(crate) const WHOLE: u128 = 100_000_000;

/// A percentage in millionths of a point, so that counts are not at the mercy of a float's last digit.
pub(crate) fn exactly(percent: f64) -> u128 {
    ((percent * 1e6).round() as u128).min(WHOLE)
}

impl Settings {
    /// The highest round limit. Spreadsheets keep whole numbers up to it intact.
    pub const MAX_ROUNDS: u64 = 999_999_999_999_999;
    /// The most places under any settings. Those that [`crate::Settings`] can express allow 4096 × 4096.
    pub const MAX_PLACES: u32 = 2048 * 2048;

    /// The drawn board, or else the land.
    pub(crate) fn drawn(&self) -> Option<&Board> {
        self.board.as_ref().or(self.land.as_ref())
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> [u32; 2] {
        let given = [self.rows, self.columns].map(|side| side.unwrap_or(self.size));
        self.drawn().map_or(given, |board| [board.rows, board.columns])
    }

    /// How many places are not blocked at the start.
    #[doc(hidden)]
    pub fn open_places(&self) -> u64 {
        let [rows, columns] = self.shape().map(u64::from);
        rows * columns - self.drawn().map_or(0, |board| board.holding(Cell::Blocked).into())
    }

    /// How many there are of each colour at the start.
    pub fn inhabitants(&self) -> [u32; 8] {
        if let Some(board) = &self.board {
            return Colour::ALL.map(|colour| board.count(colour));
        }
        let (filled, groups) =
            (u128::from(self.open_places()) * exactly(self.density), u128::from(self.groups));
        let default = |colour: Colour| match self.red_share.map(exactly) {
            _ if colour as u128 >= groups => 0,
            None => filled / (WHOLE * groups),
            Some(reds) if colour == Colour::Red => filled * reds / (WHOLE * WHOLE),
            Some(reds) => filled * (WHOLE - reds) / (WHOLE * WHOLE * (groups - 1)),
        };
        Colour::ALL
            .map(|colour| self.counts[colour].unwrap_or(default(colour).try_into().unwrap_or(u32::MAX)))
    }

    /// The colours that the run tells of: the first `groups`, and any other that it ever has.
    pub fn colours(&self) -> Vec<Colour> {
        let mut is_there = self.inhabitants().map(|count| count > 0);
        let painted = self.changes.iter().flat_map(|change| &change.painted);
        painted.filter_map(|(_, cell)| cell.colour()).for_each(|colour| is_there[colour] = true);
        Colour::ALL
            .into_iter()
            .filter(|&colour| is_there[colour] || (colour as u32) < self.groups.max(2))
            .collect()
    }

    /// The rule of `colour` at the start.
    pub fn rule_of(&self, colour: Colour) -> Rule {
        self.rules[colour].or(self.rule).unwrap_or_default()
    }

    /// The most rounds that a run may take.
    pub fn max_rounds(&self) -> u64 {
        self.max_rounds.unwrap_or_else(|| 1000 * self.inhabitants().map(u64::from).iter().sum::<u64>())
    }

    /// The greatest distance that this board allows: a quarter of its shorter side, but from 1 to 127.
    pub fn max_distance(&self) -> u32 {
        (self.shorter_side() / 4).clamp(1, 127)
    }

    /// How many places a neighbourhood has, away from any edge.
    #[doc(hidden)]
    pub fn places_around(&self) -> u64 {
        let distance = u64::from(self.distance.min(1 << 30));
        let diamond = 2 * distance * (distance + 1);
        if self.neighbourhood == Neighbourhood::Diamond { diamond } else { 2 * diamond }
    }

    /// The side of the blocks that measures of segregation compare.
    pub fn block(&self) -> u32 {
        self.block.unwrap_or(self.shorter_side().min(5))
    }

    /// Whether inhabitants of one colour may have different rules.
    #[doc(hidden)]
    pub fn has_personal_rules(&self) -> bool {
        self.exceptions > 0.0 || self.spread > 0.0
    }

    fn shorter_side(&self) -> u32 {
        let [rows, columns] = self.shape();
        rows.min(columns)
    }
}
