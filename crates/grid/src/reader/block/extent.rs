//! Which lines are the grid's rows, among titles and legends. One sure row is found, and the rest by their likeness.

use crate::reader::builder::Builder;
use crate::reader::error::{ReadError, Result};
use crate::reader::prose::Expected;
use crate::reader::rows::is_one_cell;
use crate::reader::text::{around, bare, filled_lines, length, letters, lines, number, stretch, words};

#[derive(Clone, Copy)]
pub struct Shape {
    /// The filled cells of a line, and whether they stand apart.
    pub cells: usize,
    is_apart: bool,
    /// Its characters, if its blanks may be cells.
    length: Option<usize>,
}

impl Shape {
    pub fn of(line: &str) -> Self {
        let has_commas = bare(line).contains([',', ';', '\t']);
        let is_apart = has_commas || words(line).nth(1).is_some() && words(line).all(is_one_cell);
        let cells = if is_apart { words(line).count() } else { letters(line).count() };
        Self { cells, is_apart, length: (!has_commas).then(|| length(line.trim_end())) }
    }

    fn has_cells_of(self, other: Self) -> bool {
        self.cells == other.cells && self.is_apart == other.is_apart
    }

    pub fn fits(self, other: Self) -> bool {
        self.has_cells_of(other) || self.length.is_some() && self.length == other.length
    }
}

/// From the first row of `part` to the last.
pub fn find<'a>(builder: &Builder, part: &'a str, usual: &Expected) -> Result<&'a str> {
    let known = filled_lines(part).find(|line| !usual.is_foreign(line));
    let Some(sure) = known.or_else(|| longest_run(part, usual)) else {
        let (noun, choices) = (builder.alphabet.noun, builder.alphabet.choices);
        return Err(ReadError(format!("the file holds no {noun}; write rows of {choices}")));
    };
    let ((above, below), mut shape, is_known) = (around(part, sure), Shape::of(sure), known.is_some());
    let is_like = move |line: &str| Shape::of(line).has_cells_of(shape);
    let has_twin = filled_lines(below).next().is_some_and(|next| usual.has_all(next) && is_like(next));
    shape.length.take_if(|_| is_known && (has_twin || usual.has_filler(sure)));

    let is_size = |line: &str| {
        let is_numbers = words(line).nth(2).is_none() && words(line).all(|word| number(word).is_some());
        is_numbers && (!is_like(line) || is_known && usual.is_foreign(line))
    };
    let is_phrase = |line: &str| is_known && usual.other_letters(line) > 2;
    let fits =
        |line: &str| (is_like(line) || Shape::of(line).fits(shape) && !is_phrase(line)) && !is_size(line);
    // A size, a comment's lone mark, or a rule in a character that the rows lack.
    let is_heading = |line: &str| {
        let is_rule =
            |mark| bare(line).chars().all(|own| own == mark) && !around(part, line).1.contains(mark);
        is_size(line) || bare(line) == "#" && shape.cells > 2 || ['=', '-', '~'].into_iter().any(is_rule)
    };

    let mut expected = usual.clone();
    expected.add(sure);
    for line in filled_lines(above).rev().take(32).chain(filled_lines(below).take(32)) {
        if usual.is_drawing(line) || fits(line) && usual.word(line).is_none() && !usual.is_sentence(line) {
            expected.add(line);
        }
    }
    let is_row = |line: &&str| {
        (!expected.is_foreign(line) || fits(line) && !expected.is_sentence(line)) && !is_heading(line)
    };
    let (first, mut last) = (filled_lines(above).rev().take_while(is_row).last().unwrap_or(sure), sure);
    for line in filled_lines(below) {
        let is_apart = || lines(stretch(part, last, line)).nth(2).is_some();
        if expected.is_foreign(line) && (expected.is_sentence(line) || !fits(line) && is_apart()) {
            break;
        }
        last = line;
    }

    let block = stretch(part, first, last);
    let is_stray = |line: &&str| expected.has_all(line) && !is_heading(line) && Shape::of(line).cells > 1;
    for mut side in <[_; 2]>::from(around(part, block)).map(filled_lines) {
        if let Some(stray) = side.find(is_stray) {
            return builder
                .two_grids([block, stretch(part, stray, side.take_while(is_stray).last().unwrap_or(stray))]);
        }
    }
    Ok(block)
}

/// The second of the most lines in a row that are equally wide, as the first may underline a title.
fn longest_run<'a>(part: &'a str, expected: &Expected) -> Option<&'a str> {
    let mut run: Option<(usize, &str, Shape)> = None;
    let scored = filled_lines(part).map(|line| {
        let shape = Shape::of(line);
        let before = run.filter(|&(_, first, last)| last.fits(shape) && !expected.is_sentence(first));
        let (count, first) =
            before.map_or((0, line), |(count, first, _)| (count, if count == 1 { line } else { first }));
        run = Some((count + 1, first, shape));
        (std::cmp::Reverse((!expected.is_sentence(line), count, shape.cells)), first)
    });
    scored.min_by_key(|&(score, _)| score).map(|(_, first)| first)
}
