//! Which lines are rows, among titles and legends. One sure row is found, and the rest by their likeness to it.

use std::cmp::Reverse;

use super::shape::Shape;
use crate::reader::candidate::MOST_CANDIDATES;
use crate::reader::symbol::number;
use crate::reader::text::{Expected, around, bare, filled_lines, letters, lines, stretch, words};

/// So many lines on each side of the sure row tell which letters the grid uses.
const NEIGHBOURS: usize = 32;
const MOST_LINES_ABOVE_A_SIZE: usize = 20;

pub struct Blocks<'a> {
    /// Each from its first row to its last, in the order of the text.
    pub stretches: Vec<&'a str>,
    /// Whether a row is in the expected letters. If not, these are just the likeliest lines.
    pub is_known: bool,
}

pub fn find<'a>(text: &'a str, usual: &Expected) -> Blocks<'a> {
    let text = size_line(text, usual).map_or(text, |size| around(text, size).1);
    let known = filled_lines(text).find(|line| !usual.is_foreign(line));
    let is_known = known.is_some();
    let Some(sure) = known.or_else(|| row_of_longest_run(text, usual)) else {
        return Blocks { stretches: Vec::new(), is_known };
    };
    let main = Likeness::new(text, sure, usual, is_known);
    let block = main.block();
    let others_in = |mut side: &'a str| {
        std::iter::from_fn(|| {
            let stray = filled_lines(side).find(|line| main.is_stray_row(line))?;
            let other = Likeness::new(side, stray, usual, !usual.is_foreign(stray)).block();
            (_, side) = around(side, other);
            Some(other)
        })
        .take(MOST_CANDIDATES)
        .collect()
    };
    let (above, below) = around(text, block);
    Blocks { stretches: [others_in(above), vec![block], others_in(below)].concat(), is_known }
}

/// The last line of one or two whole numbers that equal the shape of the rows below.
fn size_line<'a>(text: &'a str, usual: &Expected) -> Option<&'a str> {
    let mut previous = None;
    for line in filled_lines(text).take(MOST_LINES_ABOVE_A_SIZE) {
        let mut rows = filled_lines(around(text, line).1);
        let shape = Shape::of(rows.clone().next()?);
        let follows_a_row = previous.is_some_and(|previous| Shape::of(previous).has_cells_of(shape));
        match whole_numbers(line) {
            Some(sides) if !follows_a_row && shape.cells > 1 => {
                let most = sides.iter().max().map_or(0, |most| most + 1);
                let height = rows.by_ref().take(most).take_while(|row| Shape::of(row).fits(shape)).count();
                if is_shape(&sides, height, shape) {
                    return Some(line);
                }
            }
            None if !usual.is_foreign(line) => return None,
            _ => {}
        }
        previous = Some(line);
    }
    None
}

/// `None` unless the line is one or two of them.
fn whole_numbers(line: &str) -> Option<Vec<usize>> {
    let whole = |word: &str| word.parse::<u32>().ok().filter(|_| !word.starts_with(['0', '+']));
    let numbers: Vec<usize> =
        words(line).take(3).map(|word| Some(whole(word)? as usize)).collect::<Option<_>>()?;
    (numbers.len() < 3).then_some(numbers)
}

fn is_shape(sides: &[usize], height: usize, row: Shape) -> bool {
    let is_in_order = |rows, columns| rows == height && row.has_width(columns);
    match *sides {
        [side] => side == height || (height > 1 && row.has_width(side)),
        [one, other] => is_in_order(one, other) || is_in_order(other, one),
        _ => false,
    }
}

/// The second of the most lines in a row that are equally wide, as the first may underline a title.
fn row_of_longest_run<'a>(text: &'a str, usual: &Expected) -> Option<&'a str> {
    let mut run: Option<Run> = None;
    let scored = filled_lines(text).map(|line| {
        let shape = Shape::of(line);
        let longer = match run.take().filter(|run| run.shape.fits(shape) && !usual.is_sentence(run.sure_row))
        {
            Some(run) if run.lines > 1 => Run { lines: run.lines + 1, shape, ..run },
            Some(_) => Run { lines: 2, sure_row: line, shape },
            None => Run { lines: 1, sure_row: line, shape },
        };
        let score = (!usual.is_sentence(line), longer.lines, shape.cells);
        (Reverse(score), run.insert(longer).sure_row)
    });
    scored.min_by_key(|&(score, _)| score).map(|(_, row)| row)
}

struct Run<'a> {
    lines: usize,
    sure_row: &'a str,
    /// That of its last line.
    shape: Shape,
}

/// Judges lines by one that is surely a row.
struct Likeness<'a, 'b> {
    text: &'a str,
    sure: &'a str,
    shape: Shape,
    /// Whether the sure row is in the usual letters.
    is_known: bool,
    usual: &'b Expected,
    /// The usual letters, and those of the rows nearby.
    expected: Expected,
}

impl<'a, 'b> Likeness<'a, 'b> {
    fn new(text: &'a str, sure: &'a str, usual: &'b Expected, is_known: bool) -> Self {
        let (above, below) = around(text, sure);
        let mut shape = Shape::of(sure);
        let is_twin = |next: &str| usual.has_all(next) && Shape::of(next).has_cells_of(shape);
        if is_known && (usual.has_filler(sure) || filled_lines(below).next().is_some_and(is_twin)) {
            shape = shape.without_blanks();
        }
        let mut likeness = Self { text, sure, shape, is_known, usual, expected: usual.clone() };
        likeness.expected.add(sure);
        for line in filled_lines(above).rev().take(NEIGHBOURS).chain(filled_lines(below).take(NEIGHBOURS)) {
            let is_prose = usual.has_word(line) || usual.is_sentence(line);
            if usual.is_drawing(line) || (likeness.fits(line) && !is_prose) {
                likeness.expected.add(line);
            }
        }
        likeness
    }

    fn block(&self) -> &'a str {
        let (above, below) = around(self.text, self.sure);
        let mut first = self.sure;
        for line in filled_lines(above).rev() {
            if self.may_underline(first) || !self.is_row_above(line) {
                break;
            }
            first = line;
        }
        let mut last = self.sure;
        for line in filled_lines(below) {
            if self.ends_rows(line, last) {
                break;
            }
            last = line;
        }
        stretch(self.text, first, last)
    }

    fn is_row_above(&self, line: &str) -> bool {
        if self.is_as_wide(line) && !self.stands_off(line) {
            return !self.is_size(line) && !self.surely_underlines(line);
        }
        if self.holds_row(line) {
            return true;
        }
        let may_be_row =
            !self.expected.is_foreign(line) || (self.fits(line) && !self.expected.is_sentence(line));
        may_be_row && !self.is_heading(line)
    }

    /// Below the rows, anything but words is a row, so that one with a typo is not dropped.
    fn ends_rows(&self, line: &str, last_row: &str) -> bool {
        if !self.expected.is_foreign(line) {
            return false;
        }
        let is_set_apart = || self.empty_lines_after(last_row) > 0 && !self.fits(line);
        let may_end = self.expected.is_sentence(line) || is_set_apart();
        may_end && !self.is_as_wide(line) && !self.holds_row(line)
    }

    /// Whether a line outside the block begins another.
    fn is_stray_row(&self, line: &str) -> bool {
        self.expected.has_all(line) && Shape::of(line).cells > 1 && !self.is_heading(line)
    }

    /// Such a line is a row, whatever its symbols, unless they spell a word.
    fn is_as_wide(&self, line: &str) -> bool {
        let has_lower_case = line.contains(char::is_lowercase);
        let is_prose = self.usual.has_word(line) || (has_lower_case && self.usual.is_sentence(line));
        let shape = Shape::of(line);
        let is_as_wide = shape.fits(self.shape) || shape.has_columns_of(self.shape);
        is_as_wide && !is_prose && !bare(line).starts_with("```")
    }

    /// Whether it is a whole row with a word before or after it, which must not be dropped for that.
    fn holds_row(&self, line: &str) -> bool {
        let Some(word) = self.usual.word(line).filter(|_| self.shape.cells > 2) else { return false };
        let has_case_of_rows =
            |side: &str| side.contains(char::is_lowercase) == self.sure.contains(char::is_lowercase);
        let is_row = |side: &str| {
            self.expected.has_all(side) && has_case_of_rows(side) && Shape::of(side).has_cells_of(self.shape)
        };
        let (before, after) = around(line, word);
        is_row(bare(before)) || is_row(bare(after))
    }

    fn fits(&self, line: &str) -> bool {
        let shape = Shape::of(line);
        let is_phrase = self.is_known && self.usual.other_letters(line) > 2;
        let is_as_wide = shape.has_cells_of(self.shape) || (shape.fits(self.shape) && !is_phrase);
        is_as_wide && !self.is_size(line)
    }

    /// A size, a comment's lone mark, or a rule.
    fn is_heading(&self, line: &str) -> bool {
        let is_empty_comment = bare(line) == "#" && self.shape.cells > 2;
        self.is_size(line) || is_empty_comment || self.is_rule(line)
    }

    /// One or two numbers, unlike the rows.
    fn is_size(&self, line: &str) -> bool {
        let is_numbers = words(line).nth(2).is_none() && words(line).all(|word| number(word).is_some());
        let is_foreign = self.is_known && self.usual.is_foreign(line);
        let shape = Shape::of(line);
        let is_like_rows = shape.has_cells_of(self.shape) || shape.has_columns_of(self.shape);
        is_numbers && (is_foreign || !is_like_rows)
    }

    /// A line of one mark that the rows lack.
    fn is_rule(&self, line: &str) -> bool {
        rule_mark(line).is_some_and(|mark| !around(self.text, line).1.contains(mark))
    }

    fn may_underline(&self, line: &str) -> bool {
        self.is_rule(line) && ends_with_title(around(self.text, line).0)
    }

    /// A rule between a title and a row that is a wall already.
    fn surely_underlines(&self, line: &str) -> bool {
        let (_, below) = around(self.text, line);
        let is_solid = |row: &str| letters(row).zip(letters(row).skip(1)).all(|(one, next)| one == next);
        self.may_underline(line) && filled_lines(below).next().is_some_and(is_solid)
    }

    /// Whether more empty lines follow it than stand between the rows.
    fn stands_off(&self, line: &str) -> bool {
        let Some(next) = filled_lines(around(self.text, line).1).next() else { return false };
        self.empty_lines_after(line) > self.empty_lines_after(next)
    }

    /// Those up to the next filled line, if there is one.
    fn empty_lines_after(&self, line: &str) -> usize {
        let next = filled_lines(around(self.text, line).1).next();
        next.map_or(0, |next| lines(stretch(self.text, line, next)).count() - 2)
    }
}

/// The mark that a line consists of, if it could underline a title.
pub fn rule_mark(line: &str) -> Option<char> {
    ['=', '-', '~'].into_iter().find(|&mark| bare(line).chars().all(|own| own == mark))
}

/// Whether the last line of a text has letters or digits.
pub fn ends_with_title(text: &str) -> bool {
    lines(text).next_back().is_some_and(|line| line.contains(char::is_alphanumeric))
}
