//! The limits of the settings, and which of them do not go together.

use wanderlab_grid::{listed, thousands};

use super::{Board, Cell, Change, Colour, Placement, Settings};
use crate::{Basis, Error, Movement, Rule, Turns, placement, tuned};

fn require(is_met: bool, setting: &'static str, message: impl FnOnce() -> String) -> Result<(), Error> {
    if is_met { Ok(()) } else { Err(Error::new(message()).about(setting)) }
}

impl Settings {
    /// Checks that the settings can be run.
    ///
    /// # Errors
    /// If they cannot. The error names the setting to change and what is allowed.
    pub fn validate(&self) -> Result<(), Error> {
        self.check_numbers()?;
        self.check_place()?;
        self.check_people()?;
        self.check_rules()?;
        self.check_round()?;
        require(self.changes.is_sorted_by_key(|change| change.after_round), "changes", || {
            "the changes are out of order; list them earliest first".to_owned()
        })?;
        self.changes
            .iter()
            .try_for_each(|change| self.check_change(change))
            .map_err(|error| error.about("changes"))
    }

    fn check_numbers(&self) -> Result<(), Error> {
        for (setting, number, least, most) in [
            ("groups", Some(self.groups.into()), 2.0, 8.0),
            ("density", Some(self.density), 0.0, 100.0),
            ("red_share", self.red_share, 0.0, 100.0),
            ("exceptions", Some(self.exceptions), 0.0, 100.0),
            ("spread", Some(self.spread), 0.0, 100.0),
            ("utility_at_0", self.utility_at_0, 0.0, 0.99),
            ("utility_at_100", self.utility_at_100, 0.0, 0.99),
            ("restless", Some(self.restless), 0.0, 100.0),
            ("noise", Some(self.noise), 0.0, 1e6),
        ] {
            let number = number.unwrap_or(least);
            require((least..=most).contains(&number), setting, || {
                format!("{number} is not allowed; choose from {least} to {most}")
            })?;
        }
        require(self.max_rounds() <= Self::MAX_ROUNDS, "max_rounds", || {
            format!("the round limit is too high; choose at most {}", thousands(Self::MAX_ROUNDS))
        })
    }

    /// `a board of size 50`, or `a board of 13 × 16`.
    fn board_in_words(&self) -> String {
        match self.shape() {
            [rows, columns] if rows == columns => format!("a board of size {rows}"),
            [rows, columns] => format!("a board of {rows} × {columns}"),
        }
    }

    fn check_place(&self) -> Result<(), Error> {
        let [rows, columns] = self.shape();
        Board::check_side(rows, if self.rows.is_some() { "rows" } else { "size" })?;
        Board::check_side(columns, if self.columns.is_some() { "columns" } else { "size" })?;
        require(self.land.is_none() || self.board.is_none(), "land", || {
            "a drawn board has its own land; give one or the other, and mark blocked places with #".to_owned()
        })?;
        require(self.land.as_ref().is_none_or(|land| land.inhabitants() == 0), "land", || {
            "land has only empty and blocked places; give one with inhabitants as the board".to_owned()
        })?;
        let blamed =
            [("board", self.board.is_some()), ("land", self.land.is_some()), ("rows", self.rows.is_some())];
        let blamed = blamed.into_iter().find(|&(_, is_given)| is_given).map_or("size", |(name, _)| name);
        require(rows * columns <= Self::MAX_PLACES || self.suits_large_boards(), blamed, || {
            self.too_large()
        })?;
        require((1..=self.max_distance()).contains(&self.distance), "distance", || {
            format!(
                "a distance of {} is not allowed on {}; choose from 1 to {} (a quarter of the {}, and at most 127)",
                self.distance,
                self.board_in_words(),
                self.max_distance(),
                if rows == columns { "size" } else { "shorter side" }
            )
        })?;
        let longer = rows.max(columns);
        require((1..=longer).contains(&self.block()), "block", || {
            format!(
                "a block of {} does not suit {}; choose from 1 to {longer}",
                self.block(),
                self.board_in_words()
            )
        })
    }

    fn suits_large_boards(&self) -> bool {
        tuned::serves_rules(self)
            && self.inhabitants()[2..] == [0; 6]
            && self.drawn().is_none_or(Board::is_classic)
    }

    fn too_large(&self) -> String {
        format!(
            "{} is too large for these rules, which allow {} places (2048 × 2048); choose a smaller board",
            self.board_in_words(),
            thousands(Self::MAX_PLACES)
        )
    }

    fn check_people(&self) -> Result<(), Error> {
        if self.board.is_some() {
            let usual = Self::default();
            let given = [
                ("density", self.density != usual.density),
                ("red_share", self.red_share.is_some()),
                ("placement", self.placement != usual.placement),
            ];
            let message = || "the drawn board gives the inhabitants; leave this setting out".to_owned();
            return given
                .into_iter()
                .try_for_each(|(setting, is_given)| require(!is_given, setting, message));
        }
        let (counts, places) = (self.inhabitants(), self.open_places());
        let told = |colour: Colour| format!("{} {}s", thousands(counts[colour]), colour.name());
        let largest =
            Colour::ALL.into_iter().rev().max_by_key(|&colour| counts[colour]).unwrap_or(Colour::Red);
        require(counts.map(u64::from).iter().sum::<u64>() <= places, largest.settings()[0], || {
            format!(
                "{} do not fit on the {} {}places of {}; use at most {1} in all, or a larger size",
                listed(&self.colours().into_iter().map(told).collect::<Vec<_>>(), "and"),
                thousands(places),
                if self.land.is_some() { "unblocked " } else { "" },
                self.board_in_words()
            )
        })?;
        if self.placement != Placement::Checkerboard {
            return Ok(());
        }
        placement::checkerboard(&self.bare_board(), counts).try_for_each(|(colour, places)| {
            require(counts[colour] as usize <= places.len(), "placement", || {
                let places = thousands(places.len() as u64);
                format!(
                    "{} do not fit on their {places} places of the checkerboard; use at most that many",
                    told(colour)
                )
            })
        })
    }

    /// The board before anyone is placed. The shape is valid.
    pub(crate) fn bare_board(&self) -> Board {
        let [rows, columns] = self.shape();
        let open = || Board::of(columns, vec![Cell::Empty; (rows * columns) as usize]);
        self.land.clone().unwrap_or_else(open)
    }

    fn check_rules(&self) -> Result<(), Error> {
        if self.basis == Basis::Count {
            self.colours().into_iter().try_for_each(|colour| self.check_has_rule(colour))?;
        }
        let own = Colour::ALL.map(|colour| (colour.settings()[1], self.rules[colour]));
        for (setting, rule) in
            own.into_iter().chain([("rule", self.rule), ("exception_rule", self.exception_rule)])
        {
            rule.map_or(Ok(()), |rule| self.check_rule(rule)).map_err(|error| error.about(setting))?;
        }
        require(self.exceptions == 0.0 || self.exception_rule.is_some(), "exception_rule", || {
            "the exceptions need a rule of their own; give one, like 60-100".to_owned()
        })?;
        if self.basis == Basis::Share {
            return Ok(());
        }
        for (setting, is_given) in [
            ("spread", self.spread > 0.0),
            ("utility_at_0", self.utility_at_0.is_some()),
            ("utility_at_100", self.utility_at_100.is_some()),
        ] {
            require(!is_given, setting, || {
                format!("{setting} needs the basis share; use that, or leave {setting} out")
            })?;
        }
        Ok(())
    }

    fn check_has_rule(&self, colour: Colour) -> Result<(), Error> {
        require(
            self.basis == Basis::Share || self.rules[colour].or(self.rule).is_some(),
            colour.settings()[1],
            || {
                "the basis count has no default rules; give each colour's as numbers of neighbours, like 3-8"
                    .to_owned()
            },
        )
    }

    fn check_rule(&self, rule: Rule) -> Result<(), Error> {
        let places = self.places_around();
        let fault = match self.basis {
            Basis::Share if rule.max > 10_000 => "goes past 100%; use bounds from 0 to 100".to_owned(),
            Basis::Count if !(rule.min.is_multiple_of(100) && rule.max.is_multiple_of(100)) => {
                "counts neighbours; use whole numbers".to_owned()
            }
            Basis::Count if u64::from(rule.min / 100) > places => {
                format!("needs more neighbours than the {places} places around; start it at 0 to {places}")
            }
            _ => return Ok(()),
        };
        Err(Error::new(format!("the rule {rule} {fault}")))
    }

    fn check_round(&self) -> Result<(), Error> {
        let [is_best, is_swap] = [Movement::Best, Movement::Swap].map(|movement| self.movement == movement);
        require(self.looks != Some(0), "looks", || "a mover must see a place; choose 1 or more".to_owned())?;
        require(self.noise == 0.0 || is_best || is_swap, "noise", || {
            "noise needs the move best or swap; choose one of those, or no noise".to_owned()
        })?;
        require(self.looks.is_none() || !is_swap, "looks", || {
            "looks counts empty places, which the move swap ignores; leave looks out, or choose another move"
                .to_owned()
        })?;
        let others = [
            ("restless", self.restless > 0.0),
            ("looks", self.looks.is_some()),
            ("the move best", is_best),
            ("the move swap", is_swap),
        ];
        others.into_iter().try_for_each(|(other, is_given)| {
            require(!is_given || self.turns != Turns::Listed, "turns", || {
                format!("listed turns do not go with {other}; choose random or shuffled turns")
            })
        })
    }

    pub(crate) fn check_change(&self, change: &Change) -> Result<(), Error> {
        change
            .rules
            .iter()
            .chain([&change.exception_rule])
            .flatten()
            .try_for_each(|&rule| self.check_rule(rule))?;
        let shape @ [rows, columns] = self.shape();
        for &(place, cell) in &change.painted {
            place.index(shape)?;
            cell.colour().map_or(Ok(()), |colour| self.check_has_rule(colour))?;
            require(rows * columns <= Self::MAX_PLACES || cell.is_classic(), "changes", || self.too_large())?;
        }
        Ok(())
    }
}
