//! The one place where the tuned engine is chosen over the plain one. Both give the same history.

use wanderlab_grid::random::{Purpose, Stream};

use crate::Place;
use crate::general::{Action, Board, Colour, Figures, Round, Settings};
use crate::homes::Homes;
use crate::plain::{Around, Person, Plain, Wishes};
use crate::tuned::{self, Tuned};

/// What plays the rounds from one change in mid-run to the next.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "a town has just one")]
pub(crate) enum Engine {
    Plain(Plain),
    Tuned(Tuned),
}

/// The last of some rounds, in all the others of which nobody moved.
pub(crate) struct Played {
    pub rounds: usize,
    pub colour: Colour,
    pub place: Place,
    pub action: Action,
    /// What it cost, in idle rounds.
    pub effort: u64,
}

/// Some rounds in a row: how far they may go, and how far they have come.
pub(crate) struct Stint<'a> {
    pub work: u64,
    pub ends_at_a_move: bool,
    pub on_move: &'a mut dyn FnMut(Round),
    /// The number of the last round played, and of the last with a move.
    pub rounds: u64,
    pub last_move: u64,
    pub moves: u64,
}

/// Where a stretch of a run begins.
pub(crate) struct Start {
    pub board: Board,
    pub homes: Homes,
    pub wishes: Wishes,
    pub seed: u64,
    /// Each stretch draws from streams of its own.
    pub stretch: u64,
}

impl Start {
    pub fn stream(&self, purpose: Purpose) -> Stream {
        Stream::new(self.seed, purpose, self.stretch)
    }
}

macro_rules! either {
    ($self:ident, $engine:ident => $answer:expr) => {
        match $self {
            Self::Plain($engine) => $answer,
            Self::Tuned($engine) => $answer,
        }
    };
}

impl Engine {
    pub fn new(settings: &Settings, start: Start, may_be_tuned: bool) -> Self {
        let is_classic = tuned::serves_rules(settings) && start.board.is_classic();
        if may_be_tuned && is_classic {
            Self::Tuned(Tuned::new(settings, start))
        } else {
            Self::Plain(Plain::new(settings, start, is_classic))
        }
    }

    #[inline]
    pub fn board(&self) -> &Board {
        either!(self, engine => engine.board())
    }

    #[inline]
    pub fn homes(&self) -> &Homes {
        either!(self, engine => &engine.homes)
    }

    #[inline]
    pub fn wishes(&self) -> &Wishes {
        either!(self, engine => &engine.wishes)
    }

    /// Plays the rounds of `coming`, as far as the `stint` goes, and tells of the last.
    pub fn play(&mut self, mut coming: &[u32], stint: &mut Stint) -> Round {
        either!(self, engine => loop {
            let Played { rounds, colour, place, action, effort } = engine.play(coming);
            coming = &coming[rounds..];
            stint.rounds += rounds as u64;
            stint.work = stint.work.saturating_sub(effort);
            let (number, has_moved) = (stint.rounds, action.destination().is_some());
            if has_moved {
                stint.moves += 1;
                stint.last_move = number;
                (stint.on_move)(Round { number, colour, place, action });
            }
            if coming.is_empty() || stint.work == 0 || (has_moved && stint.ends_at_a_move) {
                return Round { number, colour, place, action };
            }
        })
    }

    /// Someone whose round could change the board. The search begins at `first`, and draws nothing.
    pub fn find_mover(&mut self, first: u32) -> Option<u32> {
        either!(self, engine => engine.find_mover(first))
    }

    #[inline]
    pub fn is_happy(&self, inhabitant: u32) -> bool {
        either!(self, engine => engine.is_happy(inhabitant))
    }

    /// The neighbours of `place`, as someone of `colour` who lives there counts them.
    #[inline]
    pub fn around(&self, place: u32, colour: Colour) -> Around {
        either!(self, engine => engine.around(place, colour))
    }

    pub fn person(&self, home: u32) -> Option<Person> {
        self.board().cells()[home as usize].colour().map(|colour| self.wishes().person(home, colour))
    }

    pub fn figures(&self) -> Figures {
        either!(self, engine => engine.figures())
    }

    /// A hint that the rounds of `inhabitants` are about to be played.
    pub fn fetch_ahead(&self, inhabitants: &[u32]) {
        if let Self::Tuned(engine) = self {
            engine.fetch_ahead(inhabitants);
        }
    }
}
