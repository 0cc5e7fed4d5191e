//! A run of the model: its rounds, and its end.

mod changing;
mod looking;

use wanderlab_grid::random::Purpose;

use super::{Error, Outcome, Round, Settings, Turns, Until};
use crate::engine::{Engine, Start, Stint, Watcher};
use crate::placement;
use crate::plain::Wishes;
use crate::turn_order::TurnOrder;

/// A board of inhabitants, on its way from the start to an [`Outcome`]. A clone goes the same way.
#[derive(Clone, Debug)]
pub struct Town {
    settings: Settings,
    seed: u64,
    max_rounds: u64,
    changes_made: usize,
    may_be_tuned: bool,
    engine: Engine,
    order: TurnOrder,
    rounds: u64,
    moves: u64,
    /// The rounds and passes at the last move or change. Idle rounds played after the end do not count.
    last_event: (u64, u64),
    /// The last round of the listed pass that found the town at rest, or 0. A replay needs that many.
    end_of_last_pass: u64,
    /// An inhabitant who could move when last checked; the next check starts from it.
    witness: u32,
    moved_since_check: bool,
    /// Whether the work ran out among changes that may be due.
    is_mid_review: bool,
    /// A pause that had come by then, which the caller is told of once they are made.
    owed_pause: Option<Until>,
    outcome: Option<Outcome>,
}

impl Town {
    /// The town at round 0. The same settings and seed give the same history, and the starting board depends
    /// only on the seed, the land, the counts and the placement.
    ///
    /// # Errors
    /// As [`Settings::validate`].
    pub fn new(settings: &Settings, seed: u64) -> Result<Self, Error> {
        Self::build(settings, seed, true)
    }

    /// The same run without the fast path, to test one against the other.
    #[doc(hidden)]
    pub fn plain(settings: &Settings, seed: u64) -> Result<Self, Error> {
        Self::build(settings, seed, false)
    }

    fn build(settings: &Settings, seed: u64, may_be_tuned: bool) -> Result<Self, Error> {
        settings.validate()?;
        let (board, homes) = placement::place(settings, seed);
        let wishes = Wishes::draw(settings, &homes, seed);
        let (order, engine) = begin(settings, Start { board, homes, wishes, seed, stretch: 0 }, may_be_tuned);
        let mut town = Self {
            settings: settings.clone(),
            seed,
            max_rounds: settings.max_rounds(),
            changes_made: 0,
            may_be_tuned,
            engine,
            order,
            rounds: 0,
            moves: 0,
            last_event: (0, 0),
            end_of_last_pass: 0,
            witness: 0,
            moved_since_check: true,
            is_mid_review: false,
            owed_pause: None,
            outcome: None,
        };
        town.review();
        Ok(town)
    }

    /// Plays one round and tells what happened, or `None` if the run is over.
    pub fn step(&mut self) -> Option<Round> {
        if self.is_mid_review {
            self.review();
        }
        if self.outcome.is_some() {
            return None;
        }
        let round = self.play(1, &mut 1, true, None);
        self.review();
        Some(round)
    }

    /// Plays on for about `work` units, each about what an idle round costs. Gives the outcome, once there
    /// is one.
    pub fn advance(&mut self, work: u64) -> Option<Outcome> {
        self.advance_to(Until::End, work);
        self.outcome
    }

    /// Like [`Town::advance`], but pauses at `until` and shows `on_move` every round that makes a move.
    /// Returns false if the work ran out first.
    pub fn advance_until(&mut self, until: Until, work: u64, on_move: &mut dyn FnMut(Round)) -> bool {
        self.go_on(until, work, Some(on_move))
    }

    /// The same, sooner for showing nothing.
    #[doc(hidden)]
    pub fn advance_to(&mut self, until: Until, work: u64) -> bool {
        self.go_on(until, work, None)
    }

    fn go_on(&mut self, until: Until, mut work: u64, mut on_move: Option<&mut Watcher>) -> bool {
        let last_round = if let Until::Round(round) = until { round } else { u64::MAX };
        let patience = u64::from(self.engine.homes().inhabitants()) + 1;
        if self.is_mid_review {
            self.review_within(&mut work);
        }
        let mut arrived = self.rounds >= last_round || self.owed_pause.take() == Some(until);
        while self.outcome.is_none() && !arrived && work > 0 {
            let (before, due) = (self.rounds, self.next_change().unwrap_or(self.max_rounds));
            let most = (due.min(last_round) - before).min(work).min(patience);
            let moved = self
                .play(most, &mut work, until == Until::NextMove, on_move.as_deref_mut())
                .action
                .destination()
                .is_some();
            let is_cut_short = self.rounds == due;
            let pass_ended =
                self.order.is_between_passes() || (is_cut_short && self.settings.turns != Turns::Random);
            // Looking for the end costs up to a round for everyone, so it waits for as long a lull.
            if is_cut_short || pass_ended || self.rounds - self.last_event.0 >= patience {
                self.review_within(&mut work);
            }
            arrived = self.rounds >= last_round
                || (until == Until::NextMove && moved)
                || (until == Until::EndOfPass && pass_ended);
        }
        if !self.is_mid_review {
            self.review_within(&mut work);
        }
        self.owed_pause = (arrived && self.is_mid_review).then_some(until);
        !self.is_mid_review && (arrived || self.outcome.is_some())
    }

    /// Plays up to `most` rounds of one pass, and tells of the last.
    fn play(
        &mut self,
        most: u64,
        work: &mut u64,
        ends_at_a_move: bool,
        on_move: Option<&mut Watcher>,
    ) -> Round {
        let mut stint =
            Stint { work: *work, ends_at_a_move, on_move, rounds: self.rounds, last_move: 0, moves: 0 };
        let coming = self.order.coming(most, &self.engine);
        let last = self.engine.play(coming, &mut stint);
        self.order.played += (stint.rounds - self.rounds) as usize;
        (self.rounds, *work) = (stint.rounds, stint.work);
        if stint.moves > 0 {
            self.moves += stint.moves;
            self.last_event = (stint.last_move, self.order.passes);
            self.moved_since_check = true;
        }
        last
    }

    /// Makes the changes that are due and finds out whether the run is over. This draws nothing, so doing
    /// it more or less often cannot alter the history.
    fn review(&mut self) {
        self.owed_pause = None;
        self.review_within(&mut { u64::MAX });
    }

    /// The same, as far as `work` goes. A change costs a unit for each place, as it counts them all again.
    fn review_within(&mut self, work: &mut u64) {
        self.is_mid_review = false;
        while self.outcome.is_none() {
            let may_end = self.settings.turns != Turns::Listed || self.order.is_between_passes();
            let rest = if may_end { self.rest() } else { None };
            if rest.is_some() {
                if self.settings.turns == Turns::Listed {
                    self.end_of_last_pass = self.end_of_last_pass.max(self.rounds);
                }
                (self.rounds, self.order.passes) = self.last_event;
            }
            if self.next_change().is_some_and(|due| rest.is_some() || due <= self.rounds) {
                self.make_next_change();
                *work = work.saturating_sub(self.board().cells().len() as u64);
                self.is_mid_review = *work == 0 && self.next_change().is_some();
                if self.is_mid_review {
                    return;
                }
            } else {
                self.outcome = rest.or((self.rounds >= self.max_rounds).then_some(Outcome::Limit));
                return;
            }
        }
    }

    /// `Settled` or `Stuck` if nobody can move.
    fn rest(&mut self) -> Option<Outcome> {
        if !self.moved_since_check {
            return None;
        }
        if let Some(mover) = self.engine.find_mover(self.witness) {
            (self.witness, self.moved_since_check) = (mover, false);
            return None;
        }
        let is_everyone_happy = (0..self.engine.homes().inhabitants()).all(|who| self.engine.is_happy(who));
        Some(if is_everyone_happy { Outcome::Settled } else { Outcome::Stuck })
    }
}

/// The working parts for one stretch of a run.
fn begin(settings: &Settings, start: Start, may_be_tuned: bool) -> (TurnOrder, Engine) {
    let order = TurnOrder::new(settings.turns, start.stream(Purpose::Turns), start.homes.inhabitants());
    (order, Engine::new(settings, start, may_be_tuned))
}
