//! Who lives where at the start.

use wanderlab_grid::random::{Purpose, Stream};

use crate::general::{Board, Cell, Colour, Placement, Settings};
use crate::homes::Homes;

/// The starting board of valid settings.
pub(crate) fn place(settings: &Settings, seed: u64) -> (Board, Homes) {
    if let Some(board) = &settings.board {
        return (board.clone(), Homes::of(board));
    }
    let (mut board, counts) = (settings.bare_board(), settings.inhabitants());
    let mut stream = Stream::new(seed, Purpose::Placement, 0);
    if settings.placement == Placement::Checkerboard {
        for (colour, mut places) in checkerboard(&board.clone(), counts) {
            settle(&mut board, colour, sample(&mut places, counts[colour], &mut stream));
        }
        let homes = Homes::of(&board);
        return (board, homes);
    }
    let mut places: Vec<u32> = (0..board.cells().len() as u32).collect();
    if settings.land.is_some() {
        places = open_places(&board).collect();
    }
    let mut taken = sample(&mut places, counts.iter().sum(), &mut stream);
    if settings.placement == Placement::Sorted {
        taken.sort_unstable_by_key(|&place| (place % board.columns, place));
    }
    for colour in Colour::ALL {
        let (own, others) = taken.split_at_mut(counts[colour] as usize);
        settle(&mut board, colour, own);
        taken = others;
    }
    let homes = Homes::new(places, counts, &board);
    (board, homes)
}

/// Each colour that is present, with the places that are meant for it.
pub(crate) fn checkerboard(board: &Board, counts: [u32; 8]) -> impl Iterator<Item = (Colour, Vec<u32>)> {
    let present: Vec<Colour> = Colour::ALL.into_iter().filter(|&colour| counts[colour] > 0).collect();
    let colours = present.len() as u32;
    (0..).zip(present).map(move |(turn, colour)| {
        let is_meant = |&place: &u32| (place / board.columns + place % board.columns) % colours == turn;
        (colour, open_places(board).filter(is_meant).collect())
    })
}

fn open_places(board: &Board) -> impl Iterator<Item = u32> {
    (0..).zip(board.cells()).filter(|&(_, &cell)| cell != Cell::Blocked).map(|(place, _)| place)
}

/// Brings a uniform sample to the front, by the first steps of a Fisher–Yates shuffle.
pub(crate) fn sample<'a>(places: &'a mut [u32], count: u32, stream: &mut Stream) -> &'a mut [u32] {
    for taken in 0..count {
        places.swap(taken as usize, (taken + stream.below(places.len() as u32 - taken)) as usize);
    }
    &mut places[..count as usize]
}

fn settle(board: &mut Board, colour: Colour, places: &[u32]) {
    for &place in places {
        board.put(place, Cell::Home(colour));
    }
}
