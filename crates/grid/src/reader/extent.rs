//! Which lines are the grid's rows, among titles and legends. One sure row is found, and the rest by their likeness.

use super::ReadError;
use super::frame::Frame;
use super::prose::Expected;
use super::rows::{Cutter, Shape};
use super::text::{Span, all_lines, bare, is_letter, number};

/// What the sure row says of the others.
struct Likeness<'a> {
    text: &'a str,
    cutter: Cutter,
    usual: &'a Expected,
    shape: Shape,
    has_usual_letters: bool,
}

impl Likeness<'_> {
    fn fits(&self, line: Span) -> bool {
        let own = self.cutter.shape(line);
        let is_phrase = || self.has_usual_letters && self.usual.other_letters(line.text) > 2;
        (own.cells == self.shape.cells || own.fits(self.shape) && !is_phrase()) && !self.is_size(line)
    }

    fn is_size(&self, line: Span) -> bool {
        let mut words =
            bare(line.text).split(|character| !is_letter(character)).filter(|word| !word.is_empty());
        let is_unlike = || {
            self.cutter.shape(line).cells != self.shape.cells
                || self.has_usual_letters && self.usual.is_foreign(line.text)
        };
        words.clone().nth(2).is_none() && words.all(|word| number(word).is_some()) && is_unlike()
    }

    /// A size, a comment's lone mark, or a rule in a character that the rows lack.
    fn is_heading(&self, line: Span) -> bool {
        let marks = bare(line.text);
        let is_rule =
            |mark: char| marks.chars().all(|own| own == mark) && !self.text[line.end()..].contains(mark);
        self.is_size(line)
            || marks == "#" && self.shape.cells.0 > 2
            || ['=', '-', '~'].into_iter().any(is_rule)
    }

    /// Whether its symbols may be taken for the grid's.
    fn is_sample(&self, line: Span) -> bool {
        let has_words = || self.usual.word(line.text).is_some() || self.usual.is_sentence(line.text);
        self.usual.is_drawing(line.text) || self.fits(line) && !has_words()
    }
}

/// Where the first row begins, and the last row.
pub(super) fn find<'a>(
    text: &'a str,
    frame: &'a Frame,
    usual: &Expected,
) -> Result<(usize, Span<'a>), ReadError> {
    let (cutter, filled) = (frame.cutter, frame.filled(text));
    let sure = filled.clone().find(|line| !usual.is_foreign(line.text));
    let Some(sure) = sure.or_else(|| longest_run(filled.clone(), cutter, usual)) else {
        return Err(ReadError::new(format!(
            "the file holds no {}; write rows of {}",
            usual.noun, usual.choices
        )));
    };
    let after = filled.clone().skip_while(|line| line.offset <= sure.offset);
    let (mut shape, has_usual_letters) = (cutter.shape(sure), !usual.is_foreign(sure.text));
    let is_twin = |next: Span| usual.has_all(next.text) && cutter.shape(next).cells == shape.cells;
    let is_spaced = usual.has_filler(sure.text) || after.clone().next().is_some_and(is_twin);
    shape.length.take_if(|_| has_usual_letters && is_spaced);
    let like = Likeness { text, cutter, usual, shape, has_usual_letters };

    let mut expected = usual.clone();
    let near = filled.clone().skip_while(|line| line.end() + 4096 < sure.offset).take(64);
    near.filter(|&line| line.offset == sure.offset || like.is_sample(line))
        .for_each(|line| expected.add(line.text));
    let (mut first, mut last) = (sure.offset, sure);
    for line in filled.clone().take_while(|line| line.offset < sure.offset) {
        let is_row = !expected.is_foreign(line.text) || like.fits(line) && !expected.is_sentence(line.text);
        first = if is_row && !like.is_heading(line) { first.min(line.offset) } else { sure.offset };
    }
    for line in after {
        let is_apart = || all_lines(text, last.end()).nth(1).is_some_and(|next| next.end() < line.offset);
        if expected.is_foreign(line.text)
            && (expected.is_sentence(line.text) || !like.fits(line) && is_apart())
        {
            break;
        }
        last = line;
    }

    let is_stray = |line: &Span| {
        expected.has_all(line.text) && !like.is_heading(*line) && cutter.shape(*line).cells.0 > 1
    };
    let mut others = filled.take_while(|line| line.offset < first).chain(frame.below(text, last));
    let Some(stray) = others.find(is_stray) else { return Ok((first, last)) };
    let run = others.take_while(|line| is_stray(line) && (line.offset < first) == (stray.offset < first));
    Err(ReadError::two_grids(text, [first..last.end(), stray.offset..run.last().unwrap_or(stray).end()]))
}

/// The second of the most lines in a row that are equally wide, as the first may underline a title.
fn longest_run<'a>(
    lines: impl Iterator<Item = Span<'a>>,
    cutter: Cutter,
    expected: &Expected,
) -> Option<Span<'a>> {
    let (mut best, mut run) = (None, None);
    for line in lines {
        let shape = cutter.shape(line);
        run.take_if(|(_, first, _): &mut (_, Span, _)| expected.is_sentence(first.text));
        let (count, first, _) =
            run.filter(|(_, _, last): &(_, _, Shape)| last.fits(shape)).unwrap_or((0, line, shape));
        let first = if count == 1 { line } else { first };
        run = Some((count + 1, first, shape));
        let score = (!expected.is_sentence(line.text), count, shape.cells.0);
        if best.is_none_or(|(most, _)| score > most) {
            best = Some((score, first));
        }
    }
    best.map(|(_, first)| first)
}
