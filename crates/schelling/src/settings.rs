//! What a user can choose, with the defaults and the limits.

use wanderlab_grid::thousands;

use crate::rule::Judge;
use crate::{Board, Colour, Error, Place, Rule};

/// Where an unhappy inhabitant goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Movement {
    /// Version 1: to any empty place where it would be happy.
    #[default]
    Random,
    /// Version 2: to the closest such place.
    Closest,
    /// To any empty place at all.
    Anywhere,
}

/// What lies past the board's edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edges {
    /// The opposite edge.
    #[default]
    Folded,
    /// Nothing.
    Bounded,
}

/// How an inhabitant with no neighbours feels, under [`Basis::Share`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Isolated {
    /// It stays.
    #[default]
    Happy,
    /// It wants to move.
    Unhappy,
}

/// What a rule's bounds measure.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Basis {
    /// The percentage of the neighbours who have the inhabitant's colour.
    #[default]
    Share,
    /// Their number.
    Count,
}

/// How [`Movement::Closest`] measures distance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Metric {
    /// The larger of the row and column differences.
    #[default]
    Chebyshev,
    /// Their sum.
    Manhattan,
    /// The straight line.
    Euclidean,
}

/// Whose round comes next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turns {
    /// Anyone's, drawn afresh each time.
    #[default]
    Random,
    /// In passes that give everyone one round, in a fresh order.
    Shuffled,
    /// In passes that give one round, in a fresh order, to each who was unhappy when the pass began.
    /// They move even if they are happy by then.
    Listed,
}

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
    pub const MAX_ROUNDS: u64 = 999_999_999_999_999;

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

    pub(crate) fn judge(&self, rule: Rule) -> Judge {
        Judge::new(rule, self.basis, self.isolated)
    }

    /// Checks that the settings can be run.
    ///
    /// # Errors
    /// If they cannot. The error names the setting to change and what is allowed.
    pub fn validate(&self) -> Result<(), Error> {
        let size = self.size();
        Board::check_size(size)?;
        if self.everyone() > u64::from(size * size) {
            let [reds, greens] = Colour::BOTH.map(|colour| self.inhabitants(colour));
            return Err(Error::new(format!(
                "{} reds and {} greens do not fit on the {} places of a board of size {size}; \
                 use at most {2} in all, or a larger size",
                thousands(reds),
                thousands(greens),
                thousands(size * size)
            ))
            .about(if greens > reds { "greens" } else { "reds" }));
        }
        if !(1..=self.max_distance()).contains(&self.distance) {
            return Err(Error::new(format!(
                "a distance of {} is not allowed on a board of size {size}; choose from 1 to {} \
                 (a quarter of the size, and at most 127)",
                self.distance,
                self.max_distance()
            ))
            .about("distance"));
        }
        for (rule, name) in [(self.red_rule, "red_rule"), (self.green_rule, "green_rule")] {
            if rule.is_none() && self.basis == Basis::Count {
                let message =
                    "the basis count has no default rules; give both as numbers of neighbours, like 3-8";
                return Err(Error::new(message).about(name));
            }
            self.check_rule(rule.unwrap_or_default()).map_err(|error| error.about(name))?;
        }
        if self.max_rounds() > Self::MAX_ROUNDS {
            let most = thousands(Self::MAX_ROUNDS);
            return Err(
                Error::new(format!("the round limit is too high; choose at most {most}")).about("max_rounds")
            );
        }
        if !(1..=size).contains(&self.block) {
            let message = format!(
                "a block of {} does not suit a board of size {size}; choose from 1 to {size}",
                self.block
            );
            return Err(Error::new(message).about("block"));
        }
        if !self.changes.is_sorted_by_key(|change| change.after_round) {
            return Err(Error::new("the changes are out of order; list them earliest first").about("changes"));
        }
        self.changes
            .iter()
            .try_for_each(|change| self.check_change(change))
            .map_err(|error| error.about("changes"))
    }

    pub(crate) fn check_change(&self, change: &Change) -> Result<(), Error> {
        change.red_rule.iter().chain(&change.green_rule).try_for_each(|&rule| self.check_rule(rule))?;
        change.painted.iter().try_for_each(|&(place, _)| place.index(self.size()).map(drop))
    }

    fn check_rule(&self, rule: Rule) -> Result<(), Error> {
        let places = (2 * self.distance + 1).pow(2) - 1;
        let fault = match self.basis {
            Basis::Share if rule.max > 10_000 => "goes past 100%; use bounds from 0 to 100".to_owned(),
            Basis::Count if !(rule.min.is_multiple_of(100) && rule.max.is_multiple_of(100)) => {
                "counts neighbours; use whole numbers".to_owned()
            }
            Basis::Count if rule.min / 100 > places => {
                format!("needs more neighbours than the {places} places around; start it at 0 to {places}")
            }
            _ => return Ok(()),
        };
        Err(Error::new(format!("the rule {rule} {fault}")))
    }
}
