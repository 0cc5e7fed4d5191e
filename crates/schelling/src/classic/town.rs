//! A run of reds and greens.

use super::board::cell;
use super::figures::Figures;
use crate::{Action, Board, Change, Colour, Error, Outcome, Place, Round, Rule, Settings, Until, general};

/// A board of inhabitants, on its way from the start to an [`Outcome`]. A clone goes the same way.
#[derive(Clone, Debug)]
pub struct Town {
    town: general::Town,
    settings: Settings,
    board: Board,
}

impl Town {
    /// The town at round 0. The same settings and seed give the same history, and the starting board depends
    /// only on the seed, the size and the two counts.
    ///
    /// # Errors
    /// As [`Settings::validate`].
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, Error> {
        let town = general::Town::new(&settings.widened()?, seed)?;
        Ok(Self { board: Board::narrowed(town.board()), town, settings: settings.clone() })
    }

    /// Plays one round and tells what happened, or `None` if the run is over.
    pub fn step(&mut self) -> Option<Round> {
        self.follow(|town, board| town.step().map(|round| board.note(round)))
    }

    /// Plays on for about `work` units, each about what an idle round costs. Gives the outcome, once there
    /// is one.
    pub fn advance(&mut self, work: u64) -> Option<Outcome> {
        self.advance_until(Until::End, work, &mut |_| {});
        self.outcome()
    }

    /// Like [`Town::advance`], but pauses at `until` and shows `on_move` every round that makes a move.
    /// Returns false if the work ran out first.
    pub fn advance_until(&mut self, until: Until, work: u64, on_move: &mut dyn FnMut(Round)) -> bool {
        self.follow(|town, board| town.advance_until(until, work, &mut |round| on_move(board.note(round))))
    }

    /// Gives `colour` a new rule from now on. A run that was over may go on.
    ///
    /// The change is recorded in [`Town::settings`], in place of any that were still to come.
    ///
    /// # Errors
    /// If the rule does not suit the basis.
    pub fn set_rule(&mut self, colour: Colour, rule: Rule) -> Result<(), Error> {
        self.town.set_rule(colour.widened(), rule).map(|()| self.adopt_change())
    }

    /// Puts inhabitants on places, or empties them, and records that as [`Town::set_rule`] does.
    ///
    /// # Errors
    /// If a place is off the board. Nothing is painted then.
    pub fn paint(&mut self, painted: &[(Place, Option<Colour>)]) -> Result<(), Error> {
        let painted: Vec<_> = painted.iter().map(|&(place, inhabitant)| (place, cell(inhabitant))).collect();
        self.town.paint(&painted).map(|()| self.adopt_change())
    }

    /// Moves the round limit, to no less than the rounds played. A run that had reached it goes on as if the
    /// new limit had always been there.
    pub fn set_max_rounds(&mut self, limit: u64) {
        self.follow(|town, _| town.set_max_rounds(limit));
        self.settings.max_rounds = self.town.settings().max_rounds;
    }

    /// Keeps the board true through `act`, which notes the moves. Any change on the way is taken over whole.
    fn follow<T>(&mut self, act: impl FnOnce(&mut general::Town, &mut Board) -> T) -> T {
        let changes_made = self.town.changes_made();
        let result = act(&mut self.town, &mut self.board);
        if self.town.changes_made() != changes_made {
            self.board = Board::narrowed(self.town.board());
        }
        result
    }

    fn adopt_change(&mut self) {
        self.settings.changes = self.town.settings().changes.iter().map(Change::narrowed).collect();
        self.board = Board::narrowed(self.town.board());
    }

    /// The settings that repeat this run with its seed, the changes made on the way included.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Who lives where now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rule that `colour` has now.
    pub fn rule(&self, colour: Colour) -> Rule {
        self.town.rule(colour.widened())
    }

    /// The rounds played. Once nobody can move, it is the round of the last move or change, or 0.
    pub fn rounds(&self) -> u64 {
        self.town.rounds()
    }

    /// The moves made.
    pub fn moves(&self) -> u64 {
        self.town.moves()
    }

    /// The passes begun: 0 where turns have none.
    pub fn passes(&self) -> u64 {
        self.town.passes()
    }

    /// How the run ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.town.outcome()
    }

    /// The basic figures now. This looks at every place.
    pub fn figures(&self) -> Figures {
        Figures(self.town.figures())
    }

    /// How many reds and how many greens live in the neighbourhood of `place`. `None` off the board.
    pub fn neighbours(&self, place: Place) -> Option<[u32; 2]> {
        self.town.neighbours(place).map(|[reds, greens, ..]| [reds, greens])
    }

    /// Whether the inhabitant of `place` is happy, or `None` if nobody lives there.
    pub fn is_happy(&self, place: Place) -> Option<bool> {
        self.town.inhabitant(place).map(|inhabitant| inhabitant.is_happy)
    }

    /// The places, in reading order, among which the inhabitant of `place` would draw if it were to move
    /// now. This looks at every place.
    pub fn destinations(&self, place: Place) -> Vec<Place> {
        self.town.destinations(place)
    }
}

impl Board {
    fn note(&mut self, round: general::Round) -> Round {
        let round = Round::narrowed(round);
        if let Action::Moved(to) = round.action {
            let [from, to] = [round.place, to].map(|place| (place.row * self.size + place.column) as usize);
            self.cells.swap(from, to);
        }
        round
    }
}
