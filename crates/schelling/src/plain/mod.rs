//! The model, written plainly. Read it in this order:
//!
//! - `neighbourhood`: which places lie around a place.
//! - `happiness`: what an inhabitant makes of its neighbours.
//! - `round`: what it does when it is drawn.
//! - `looking` and `closest`: how a mover finds its place.
//! - `end`: whether any round could still change the board.
//!
//! The other files keep the books. Places are numbered in reading order.

mod closest;
mod counts;
mod end;
mod figures;
mod happiness;
mod looking;
mod lottery;
mod moods;
mod neighbourhood;
mod round;
mod sample;
mod tastes;
mod vacancies;
mod wishes;

use wanderlab_grid::random::{Purpose, Stream};

use self::counts::Counts;
pub(crate) use self::counts::count_around;
pub(crate) use self::happiness::{Around, Feelings, TIE};
pub(crate) use self::looking::probes;
use self::lottery::Offer;
use self::moods::Moods;
pub(crate) use self::neighbourhood::{Layout, spans};
use self::sample::{Picks, Sampler};
use self::tastes::{Resident, Tastes};
use self::vacancies::{Nearby, Vacancies};
pub(crate) use self::wishes::{Person, Wishes};
use crate::engine::{Deed, Played, Start};
use crate::general::{Board, Colour, Rule, Settings};
use crate::homes::Homes;
use crate::{Metric, Movement, Turns};

#[derive(Clone, Debug)]
pub(crate) struct Plain {
    board: Board,
    pub homes: Homes,
    pub wishes: Wishes,
    /// By inhabitant: its colour and its kind.
    characters: Vec<(Colour, u8)>,
    /// By inhabitant: the spot of its outlook on its home, which is all that an idle round reads.
    spots: Vec<u32>,
    /// By inhabitant: its rule. It is empty unless there is a spread, and the counts are narrow.
    own_rules: Vec<Rule>,
    layout: Layout,
    counts: Counts,
    vacancies: Vacancies,
    turns: Turns,
    tastes: Tastes,
    /// How many places a mover sees, unless it sees them all.
    looks: Option<u32>,
    movement: Movement,
    metric: Metric,
    noise: f64,
    /// Under the settings of the first release, a seed keeps the draws that it had.
    draws_as_tuned: bool,
    moods: Moods,
    /// For all that a mover draws.
    choices: Stream,
    sampler: Sampler,
    /// Among the vacancies, and one more for home where that competes with them all.
    vacancy_picks: Picks,
    /// Of home's turn among a few places.
    turn_picks: Picks,
    /// How many places are tried at random. It falls while that is in vain.
    tries: u32,
    /// What a mover sees, and the running totals of its lottery.
    offers: Vec<Offer>,
    totals: Vec<f64>,
    nearby: Nearby,
    /// The work done since the caller was last told, in idle rounds.
    effort: u64,
    effort_of_a_move: u64,
}

/// The work after which the caller is told, though nobody has moved.
const LONG_EFFORT: u64 = 4096;

impl Plain {
    pub fn new(settings: &Settings, start: Start, draws_as_tuned: bool) -> Self {
        let (moods, choices) = (start.stream(Purpose::Restlessness), start.stream(Purpose::Destinations));
        let Start { board, homes, wishes, .. } = start;
        let layout = Layout::of(settings);
        let counts = Counts::new(&board, &layout, settings.exceptions > 0.0);
        let tastes = Tastes::new(&wishes, &counts, layout.places_around() as u16, settings.noise);
        let mut characters = Vec::with_capacity(homes.inhabitants() as usize);
        for colour in Colour::ALL {
            let people = homes.of_colour(colour).map(|who| wishes.person(homes.home(who), colour));
            characters.extend(people.map(|person| (colour, counts.kind(colour, person.is_exception))));
        }
        let people = homes.homes().iter().zip(&characters).filter(|_| wishes.has_spread);
        let own_rules = match counts.outlooks() {
            Some(_) => people.map(|(&home, &(colour, _))| wishes.person(home, colour).rule).collect(),
            None => Vec::new(),
        };
        let empties = homes.empty_places().len() as u32;
        let looks = settings.looks.filter(|&looks| looks < empties);
        let spots = homes.homes().iter().zip(&characters).map(|(&home, &(_, kind))| counts.spot(home, kind));
        Self {
            spots: spots.collect(),
            own_rules,
            counts,
            tastes,
            sampler: Sampler::new(looks.map_or(0, |_| empties)),
            vacancy_picks: Picks::below(
                empties + u32::from(settings.movement == Movement::Best && looks.is_none()),
            ),
            turn_picks: Picks::below(looks.unwrap_or(0) + 1),
            characters,
            tries: looking::MOST_TRIES,
            nearby: Nearby::default(),
            offers: Vec::new(),
            totals: Vec::new(),
            board,
            homes,
            wishes,
            layout,
            vacancies: Vacancies::default(),
            turns: settings.turns,
            looks,
            movement: settings.movement,
            metric: settings.metric,
            noise: settings.noise,
            draws_as_tuned,
            moods: Moods::new(settings.restless / 100.0, moods),
            choices,
            effort: 0,
            effort_of_a_move: 8 + layout.places_around() / 4,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    pub fn play(&mut self, coming: &[u32]) -> Played {
        let mut rounds = 0;
        loop {
            let calm = (coming.len() - 1 - rounds).min(self.moods.calm_rounds_left());
            if calm > 0 && self.turns != Turns::Listed {
                let idle = self.happy_ones(&coming[rounds..][..calm]);
                self.moods.pass(idle);
                rounds += idle;
            }
            let (inhabitant, person) = (coming[rounds], self.resident(coming[rounds]));
            let deed = self.round(inhabitant, person);
            rounds += 1;
            let is_news = deed != Deed::Happy && (deed.is_a_move() || self.effort > LONG_EFFORT);
            if is_news || rounds == coming.len() {
                let effort = 2 * rounds as u64 + std::mem::take(&mut self.effort);
                return Played { rounds, colour: person.colour, home: person.home, deed, effort };
            }
        }
    }

    #[inline(always)]
    fn resident(&self, inhabitant: u32) -> Resident {
        let (colour, kind) = self.characters[inhabitant as usize];
        Resident { home: self.homes.home(inhabitant), colour, kind }
    }

    pub fn around(&self, place: u32, colour: Colour) -> Around {
        self.counts.around(place, colour)
    }

    #[inline(always)]
    pub fn is_happy(&self, inhabitant: u32) -> bool {
        let who = self.resident(inhabitant);
        self.suits(who, who.home)
    }

    /// Takes someone out of the counts. Its home is not one of the empty places.
    #[inline(always)]
    fn lift(&mut self, Resident { home, colour, .. }: Resident) {
        self.counts.stamp(colour, home, -1, &self.layout);
        self.effort += self.effort_of_a_move;
    }

    /// Counts it in again, at `to` or else at home.
    #[inline(always)]
    fn put_down(&mut self, Resident { home, colour, .. }: Resident, to: Option<u32>) {
        self.counts.stamp(colour, to.unwrap_or(home), 1, &self.layout);
    }

    #[inline(always)]
    fn relocate(&mut self, inhabitant: u32, person: Resident, to: u32) -> Deed {
        self.homes.relocate(inhabitant, to);
        self.spots[inhabitant as usize] = self.counts.spot(to, person.kind);
        self.vacancies.note([person.home, to], &self.layout, self.empties());
        self.exchange([person.home, to]);
        Deed::Moved(to)
    }

    #[inline(always)]
    fn trade(&mut self, inhabitants: [u32; 2], [one, other]: [Resident; 2]) -> Deed {
        self.homes.trade(inhabitants[0], inhabitants[1]);
        self.spots[inhabitants[0] as usize] = self.counts.spot(other.home, one.kind);
        self.spots[inhabitants[1] as usize] = self.counts.spot(one.home, other.kind);
        self.exchange([one.home, other.home]);
        self.counts.replace([one.colour, other.colour], one.home, &self.layout);
        self.counts.replace([other.colour, one.colour], other.home, &self.layout);
        self.effort += 2 * self.effort_of_a_move;
        Deed::Traded(other.home, other.colour)
    }

    #[inline(always)]
    fn exchange(&mut self, [from, to]: [u32; 2]) {
        self.board.swap(from, to);
        self.wishes.exchange(from, to);
    }
}
