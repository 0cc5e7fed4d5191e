//! The model, written plainly. Read it in this order:
//!
//! - `neighbourhood`: which places lie around a place.
//! - `happiness`: what an inhabitant makes of its neighbours.
//! - `round`: what it does when it is drawn.
//! - `end`: whether any round could still change the board.
//!
//! The other files keep the books. Places are numbered in reading order.

mod counts;
mod end;
mod happiness;
mod looking;
mod neighbourhood;
mod round;
mod vacancies;
mod wishes;

use wanderlab_grid::random::{Purpose, Stream};

use self::counts::Counts;
pub(crate) use self::counts::count_around;
pub(crate) use self::happiness::{Around, Feelings, TIE};
pub(crate) use self::looking::probes;
pub(crate) use self::neighbourhood::{Layout, spans};
use self::vacancies::Vacancies;
pub(crate) use self::wishes::{Person, Wishes};
use crate::engine::{Played, Start};
use crate::general::{Action, Board, Cell, Colour, Figures, Settings};
use crate::homes::Homes;
use crate::{Metric, Movement, Turns};

#[derive(Clone, Debug)]
pub(crate) struct Plain {
    board: Board,
    pub homes: Homes,
    pub wishes: Wishes,
    layout: Layout,
    counts: Counts,
    vacancies: Vacancies,
    turns: Turns,
    /// A chance, from 0 to 1.
    restless: f64,
    looks: Option<u32>,
    movement: Movement,
    metric: Metric,
    noise: f64,
    /// Under the settings of the first release, a seed keeps the draws that it had.
    draws_as_tuned: bool,
    /// For who is restless.
    moods: Stream,
    /// For all that a mover draws.
    choices: Stream,
    /// The work done since the caller was last told, in idle rounds.
    effort: u64,
}

impl Plain {
    pub fn new(settings: &Settings, start: Start, draws_as_tuned: bool) -> Self {
        let (moods, choices) = (start.stream(Purpose::Restlessness), start.stream(Purpose::Destinations));
        let Start { board, homes, wishes, .. } = start;
        let layout = Layout::of(settings);
        Self {
            counts: Counts::new(&board, &layout),
            board,
            homes,
            wishes,
            layout,
            vacancies: Vacancies::default(),
            turns: settings.turns,
            restless: settings.restless / 100.0,
            looks: settings.looks,
            movement: settings.movement,
            metric: settings.metric,
            noise: settings.noise,
            draws_as_tuned,
            moods,
            choices,
            effort: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline(never)]
    pub fn play(&mut self, coming: &[u32]) -> Played {
        let mut rounds = 0;
        loop {
            let (inhabitant, person) = (coming[rounds], self.person(coming[rounds]));
            let action = self.round(inhabitant, person);
            rounds += 1;
            if action != Action::Happy || rounds == coming.len() {
                let looking = if action == Action::Happy { 0 } else { 32 + self.layout.places_around() / 4 };
                let effort = 2 * rounds as u64 + looking + std::mem::take(&mut self.effort);
                return Played {
                    rounds,
                    colour: person.colour,
                    place: self.board.place(person.home),
                    action,
                    effort,
                };
            }
        }
    }

    #[inline]
    fn person(&self, inhabitant: u32) -> Person {
        let home = self.homes.home(inhabitant);
        let colour = self.board.cells()[home as usize].colour().expect("an inhabitant's home has its colour");
        self.wishes.person(home, colour)
    }

    pub fn around(&self, place: u32, colour: Colour) -> Around {
        self.counts.around(place, colour)
    }

    #[inline]
    fn at_home(&self, person: Person) -> Around {
        self.counts.around(person.home, person.colour)
    }

    pub fn is_happy(&self, inhabitant: u32) -> bool {
        let person = self.person(inhabitant);
        person.is_happy(self.at_home(person))
    }

    fn relocate(&mut self, inhabitant: u32, Person { home, colour, .. }: Person, to: u32) -> Action {
        self.homes.relocate(inhabitant, to);
        self.exchange([home, to]);
        self.counts.relocate(colour, home, to, &self.layout);
        self.vacancies.note_move([home, to], &self.layout, &self.homes);
        Action::Moved(self.board.place(to))
    }

    fn trade(&mut self, inhabitants: [u32; 2], [one, other]: [Person; 2]) -> Action {
        self.homes.trade(inhabitants[0], inhabitants[1]);
        self.exchange([one.home, other.home]);
        self.counts.relocate(one.colour, one.home, other.home, &self.layout);
        self.counts.relocate(other.colour, other.home, one.home, &self.layout);
        Action::Traded(self.board.place(other.home), other.colour)
    }

    fn exchange(&mut self, [from, to]: [u32; 2]) {
        self.board.swap(from, to);
        self.wishes.exchange(from, to);
    }

    pub fn figures(&self) -> Figures {
        let mut figures = Figures::default();
        let mut alike_by_all = Colour::ALL.map(|colour| {
            vec![
                0;
                if self.homes.of_colour(colour).is_empty() {
                    0
                } else {
                    self.layout.places_around() as usize + 1
                }
            ]
        });
        for (home, &cell) in (0..).zip(self.board.cells()) {
            let Cell::Home(colour) = cell else { continue };
            let (person, around) = (self.wishes.person(home, colour), self.counts.around(home, colour));
            figures.inhabitants[colour] += 1;
            figures.with_neighbours[colour] += u32::from(around.all > 0);
            figures.enclosed += u32::from(around.all > 0 && around.alike == around.all);
            alike_by_all[colour][usize::from(around.all)] += u64::from(around.alike);
            if !person.is_happy(around) {
                figures.unhappy[colour] += 1;
                figures.utility_on_slopes += person.utility(around);
            }
        }
        Colour::ALL.into_iter().for_each(|colour| figures.add_shares(colour, &alike_by_all[colour]));
        figures
    }
}
