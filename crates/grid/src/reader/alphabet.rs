//! The letters that a grid may hold, and which set of them a file uses.

use super::text::letters;

/// So many letters settle a file's alphabet, which spares a large file a second reading.
const ENOUGH_VOTES: usize = 4096;

/// What a file is expected to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// `S`, `.`, `X`, `E` and `A`. FrozenLake and MovingAI maps are translated to these.
    Map,
    /// `R`, `G` and `.`.
    Board,
}

pub(super) struct Alphabet {
    /// What messages call the grid.
    pub noun: &'static str,
    /// The letters, as messages list them.
    pub choices: &'static str,
    /// The subject's letter for each ASCII character, or 0.
    meanings: [u8; 128],
}

pub(super) static MAP: Alphabet = Alphabet::new("map", "S, ., X, E or A", b"S.XEA", b"S.XEA");
static BOARD: Alphabet = Alphabet::new("board", "R, G or .", b"RG.", b"RG.");
static FROZEN_LAKE: Alphabet = Alphabet::new("FrozenLake map", "S, F, H or G", b"SFHG", b"S.AE");
pub(super) static MOVING_AI: Alphabet =
    Alphabet::new("MovingAI map", "., G, S, @, O, T or W", b".GS@OTW", b"...XXXX");

impl Alphabet {
    const fn new(noun: &'static str, choices: &'static str, written: &[u8], meant: &[u8]) -> Self {
        let mut meanings = [0; 128];
        let mut index = 0;
        while index < written.len() {
            meanings[written[index] as usize] = meant[index];
            meanings[written[index].to_ascii_lowercase() as usize] = meant[index];
            index += 1;
        }
        Self { noun, choices, meanings }
    }

    pub fn meaning(&self, letter: char) -> Option<u8> {
        self.meanings.get(letter as usize).copied().filter(|&meaning| meaning != 0)
    }

    pub fn has(&self, letter: char) -> bool {
        self.meaning(letter).is_some()
    }

    /// The first half of the rule for a title: at least a third of its letters are not this alphabet's.
    pub(crate) fn finds_wordy(&self, line: &str) -> bool {
        let count = |(all, foreign), letter| (all + 1, foreign + usize::from(!self.has(letter)));
        let (all, foreign) = letters(line).fold((0, 0), count);
        3 * foreign >= all
    }

    /// A vote for each letter of this alphabet in a line that could be one of its rows.
    fn votes(&self, line: &str) -> usize {
        let sample = &line[..line.floor_char_boundary(ENOUGH_VOTES)];
        if self.finds_wordy(sample) { 0 } else { letters(sample).filter(|&letter| self.has(letter)).count() }
    }
}

impl Subject {
    /// The alphabet of a file with these lines or strings. The majority decides, so that a stray `F`
    /// is an error in an ordinary map, and a stray `X` is one in a FrozenLake map.
    pub(super) fn alphabet<'a>(self, pieces: impl Iterator<Item = &'a str>) -> &'static Alphabet {
        if self == Self::Board {
            return &BOARD;
        }
        let (mut ordinary, mut frozen) = (0, 0);
        for piece in pieces {
            ordinary += MAP.votes(piece);
            frozen += FROZEN_LAKE.votes(piece);
            if ordinary.max(frozen) >= ENOUGH_VOTES {
                break;
            }
        }
        if frozen > ordinary { &FROZEN_LAKE } else { &MAP }
    }
}
