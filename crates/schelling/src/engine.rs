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

/// An [`Action`], with its place as a number.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Deed {
    Happy,
    Moved(u32),
    Traded(u32, Colour),
    NowhereToGo,
    Stayed,
}

impl Deed {
    #[inline(always)]
    pub fn is_a_move(self) -> bool {
        matches!(self, Self::Moved(_) | Self::Traded(..))
    }
}

/// The last of some rounds, in all the others of which nobody moved.
pub(crate) struct Played {
    pub rounds: usize,
    pub colour: Colour,
    pub home: u32,
    pub deed: Deed,
    /// What it cost, in idle rounds.
    pub effort: u64,
}

pub(crate) type Watcher<'a> = dyn FnMut(Round) + 'a;

/// Some rounds in a row: how far they may go, and how far they have come.
pub(crate) struct Stint<'a, 'b> {
    pub work: u64,
    pub ends_at_a_move: bool,
    pub on_move: Option<&'a mut Watcher<'b>>,
    /// The number of the last round played, and of the last with a move.
    pub rounds: u64,
    pub last_move: u64,
    pub moves: u64,
}

impl Stint<'_, '_> {
    /// `play` goes at most up to the first round in which someone moves.
    #[inline(always)]
    fn drive(&mut self, mut coming: &[u32], columns: u32, mut play: impl FnMut(&[u32]) -> Played) -> Round {
        loop {
            let Played { rounds, colour, home, deed, effort } = play(coming);
            coming = &coming[rounds..];
            self.rounds += rounds as u64;
            self.work = self.work.saturating_sub(effort);
            if deed.is_a_move() {
                self.moves += 1;
                self.last_move = self.rounds;
                if let Some(on_move) = &mut self.on_move {
                    on_move(tell(self.rounds, colour, home, deed, columns));
                }
            }
            if coming.is_empty() || self.work == 0 || (self.ends_at_a_move && deed.is_a_move()) {
                return tell(self.rounds, colour, home, deed, columns);
            }
        }
    }
}

#[inline(never)]
fn tell(number: u64, colour: Colour, home: u32, deed: Deed, columns: u32) -> Round {
    let place = |index: u32| Place::new(index / columns, index % columns);
    let action = match deed {
        Deed::Happy => Action::Happy,
        Deed::Moved(to) => Action::Moved(place(to)),
        Deed::Traded(to, partner) => Action::Traded(place(to), partner),
        Deed::NowhereToGo => Action::NowhereToGo,
        Deed::Stayed => Action::Stayed,
    };
    Round { number, colour, place: place(home), action }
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
    pub fn play(&mut self, coming: &[u32], stint: &mut Stint) -> Round {
        either!(self, engine => stint.drive(coming, engine.board().columns, #[inline(always)] |coming| engine.play(coming)))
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
