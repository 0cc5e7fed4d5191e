//! What a user can choose, with the defaults and the limits.

use super::board::cell;
use crate::{Basis, Board, Colour, Edges, Error, Isolated, Metric, Movement, Place, Rule, Turns, general};

/// Something that the user did in the middle of a run.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Change {
    /// How many rounds were played before it.
    pub after_round: u64,
    /// The reds' new rule.
    pub red_rule: Option<Rule>,
    /// The greens' new rule.
    pub green_rule: Option<Rule>,
    /// Places painted by hand, in order, with who lives there now.
    pub painted: Vec<(Place, Option<Colour>)>,
}

/// Everything that defines a run, but for the seed. The default is Schellingdale's own rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// The number of rows, and of columns.
    pub size: u32,
    /// How many reds there are. `None` fills 38% of the places.
    pub reds: Option<u32>,
    /// How many greens there are. `None` fills 38% of the places.
    pub greens: Option<u32>,
    /// A drawn board to start from. It takes the place of `size`, `reds` and `greens`.
    pub board: Option<Board>,
    /// How far a neighbourhood reaches.
    pub distance: u32,
    /// The reds' rule. `None` is the default rule, which only [`Basis::Share`] has.
    pub red_rule: Option<Rule>,
    /// The greens' rule, likewise.
    pub green_rule: Option<Rule>,
    /// Where the unhappy go.
    pub movement: Movement,
    /// The round limit. `None` allows 1,000 rounds for each inhabitant at the start.
    pub max_rounds: Option<u64>,
    /// Whether the board is folded.
    pub edges: Edges,
    /// How those without neighbours feel.
    pub isolated: Isolated,
    /// Whether rules bound a share or a count.
    pub basis: Basis,
    /// What "closest" means.
    pub metric: Metric,
    /// Whose round comes next.
    pub turns: Turns,
    /// The side of the square blocks that measures of segregation compare. It has no effect on the run.
    pub block: u32,
    /// What the user changed on the way, earliest first.
    pub changes: Vec<Change>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            size: 50,
            reds: None,
            greens: None,
            board: None,
            distance: 1,
            red_rule: None,
            green_rule: None,
            movement: Movement::default(),
            max_rounds: None,
            edges: Edges::default(),
            isolated: Isolated::default(),
            basis: Basis::default(),
            metric: Metric::default(),
            turns: Turns::default(),
            block: 5,
            changes: Vec::new(),
        }
    }
}

impl Settings {
    /// The highest round limit. Spreadsheets keep whole numbers up to it intact.
    pub const MAX_ROUNDS: u64 = general::Settings::MAX_ROUNDS;

    /// The board's size: the drawn board's, if there is one.
    pub fn size(&self) -> u32 {
        self.board.as_ref().map_or(self.size, Board::size)
    }

    /// How many of `colour` there are at the start.
    pub fn inhabitants(&self, colour: Colour) -> u32 {
        let default = (u128::from(self.size).pow(2) * 38 / 100).try_into().unwrap_or(u32::MAX);
        let given = [self.reds, self.greens][colour as usize];
        self.board.as_ref().map_or(given.unwrap_or(default), |board| board.count(colour))
    }

    /// The rule of `colour` at the start.
    pub fn rule(&self, colour: Colour) -> Rule {
        [self.red_rule, self.green_rule][colour as usize].unwrap_or_default()
    }

    /// The most rounds that a run may take.
    pub fn max_rounds(&self) -> u64 {
        self.max_rounds.unwrap_or_else(|| 1000 * self.everyone())
    }

    /// The greatest distance that this board allows: a quarter of its size, and at most 127.
    pub fn max_distance(&self) -> u32 {
        (self.size() / 4).min(127)
    }

    fn everyone(&self) -> u64 {
        Colour::BOTH.iter().map(|&colour| u64::from(self.inhabitants(colour))).sum()
    }

    /// Checks that the settings can be run.
    ///
    /// # Errors
    /// If they cannot. The error names the setting to change and what is allowed.
    pub fn validate(&self) -> Result<(), Error> {
        self.widened()?.validate()
    }

    /// The same run in the general model.
    pub(super) fn widened(&self) -> Result<general::Settings, Error> {
        Board::check_size(self.size())?;
        if matches!(self.movement, Movement::Best | Movement::Swap) {
            return Err(Error::new("the moves best and swap need a general::Town").about("move"));
        }
        let &Self { size, distance, movement, max_rounds, edges, isolated, basis, metric, turns, .. } = self;
        Ok(general::Settings {
            board: self.board.as_ref().map(Board::widened),
            counts: first_two(self.reds, self.greens),
            rules: first_two(self.red_rule, self.green_rule),
            block: Some(self.block),
            changes: self.changes.iter().map(Change::widened).collect(),
            size,
            distance,
            movement,
            max_rounds,
            edges,
            isolated,
            basis,
            metric,
            turns,
            ..general::Settings::default()
        })
    }
}

impl Change {
    fn widened(&self) -> general::Change {
        general::Change {
            after_round: self.after_round,
            rules: first_two(self.red_rule, self.green_rule),
            exception_rule: None,
            painted: self.painted.iter().map(|&(place, inhabitant)| (place, cell(inhabitant))).collect(),
        }
    }

    pub(super) fn narrowed(change: &general::Change) -> Self {
        let painted =
            change.painted.iter().map(|&(place, cell)| (place, cell.colour().map(Colour::narrowed)));
        let [red_rule, green_rule, ..] = change.rules;
        Self { after_round: change.after_round, red_rule, green_rule, painted: painted.collect() }
    }
}

fn first_two<T: Copy>(red: Option<T>, green: Option<T>) -> [Option<T>; 8] {
    [red, green, None, None, None, None, None, None]
}
