//! Who lives where at the start, and how inhabitants of one colour differ. Places are numbered in reading order.

use wanderlab_grid::random::{Purpose, Stream};

use super::happiness::Individuality;
use crate::board::{Board, Cell, Colour};
use crate::settings::{Percent, Placement, Settings};

/// A board, with its inhabitants and its empty places in the order in which a run numbers them.
pub(crate) struct Arrangement {
    pub board: Board,
    /// Every unblocked place once: the homes of the reds, of the greens and so on, and then the empty places.
    pub places: Vec<u32>,
}

impl Arrangement {
    /// The start of a run under valid `settings`.
    pub fn draw(settings: &Settings, seed: u64) -> Self {
        let mut stream = Stream::new(seed, Purpose::Placement, 0);
        match &settings.board {
            Some(board) => Self::in_reading_order(board.clone()),
            None if settings.placement == Placement::Checkerboard => {
                Self::checkerboard(settings, &mut stream)
            }
            None => Self::scattered_or_sorted(settings, &mut stream),
        }
    }

    pub fn in_reading_order(board: Board) -> Self {
        let kinds = board.colours().map(Cell::Home).chain([Cell::Empty]);
        let places = kinds.flat_map(|kind| board.indices_where(move |cell| cell == kind)).collect();
        Self { board, places }
    }

    fn checkerboard(settings: &Settings, stream: &mut Stream) -> Self {
        let mut board = settings.bare_board();
        let counts = settings.inhabitants();
        for (colour, mut places) in settings.places_on_checkerboard() {
            settle(&mut board, colour, stream.sample(&mut places, counts[colour]));
        }
        Self::in_reading_order(board)
    }

    fn scattered_or_sorted(settings: &Settings, stream: &mut Stream) -> Self {
        let mut board = settings.bare_board();
        let counts = settings.inhabitants();
        let mut places = board.unblocked_indices();
        let mut homes = stream.sample(&mut places, counts.iter().sum());
        if settings.placement == Placement::Sorted {
            sort_by_columns(homes, &board);
        }
        for colour in Colour::ALL {
            let (own, rest) = homes.split_at_mut(counts[colour] as usize);
            settle(&mut board, colour, own);
            homes = rest;
        }
        Self { board, places }
    }
}

/// Column after column, each from the top. Going through the board is quicker than comparing them.
fn sort_by_columns(homes: &mut [u32], board: &Board) {
    let mut is_home = vec![false; board.cells().len()];
    for &home in &*homes {
        is_home[home as usize] = true;
    }
    let mut sorted = 0;
    for column in 0..board.columns() {
        for place in (0..board.rows()).map(|row| row * board.columns() + column) {
            if is_home[place as usize] {
                homes[sorted] = place;
                sorted += 1;
            }
        }
    }
}

fn settle(board: &mut Board, colour: Colour, homes: &[u32]) {
    for &home in homes {
        board.put(home, Cell::Home(colour));
    }
}

/// One for each inhabitant, colour after colour. There are none where all of a colour are the same.
pub(crate) fn draw_individualities(settings: &Settings, seed: u64) -> Vec<Individuality> {
    if !settings.has_personal_rules() {
        return Vec::new();
    }
    Colour::ALL.into_iter().flat_map(|colour| draw_for_colour(settings, colour, seed)).collect()
}

fn draw_for_colour(settings: &Settings, colour: Colour, seed: u64) -> Vec<Individuality> {
    let count = settings.inhabitants()[colour];
    let mut people = vec![Individuality::default(); count as usize];

    let spread = (100.0 * settings.spread).round() as u32;
    let mut stream = Stream::new(seed, Purpose::Spread, colour as u64);
    for person in &mut people {
        person.shift = stream.below(2 * spread + 1) as i16 - spread as i16;
    }

    let exceptions = Percent::new(settings.exceptions).of_rounded(count);
    let mut numbers: Vec<u32> = (0..count).collect();
    let mut stream = Stream::new(seed, Purpose::Exceptions, colour as u64);
    for &mut number in stream.sample(&mut numbers, exceptions) {
        people[number as usize].is_exception = true;
    }
    people
}
