//! Rows inside XML or HTML: an element for each row or each cell, or one that holds them all.

mod passages;

use self::passages::passages_in;
use crate::reader::candidate::{Candidate, MOST_CANDIDATES};
use crate::reader::code::Rank;
use crate::reader::context::Context;
use crate::reader::lines::candidates_in;
use crate::reader::text::{Expected, Numbering, Source, filled_lines, letters};

/// Those that look most like a grid.
pub struct MarkedUp {
    pub rank: Rank,
    pub candidates: Vec<Candidate>,
}

/// `None` if the text is no markup, or has nothing like rows in it.
pub fn find(context: Context) -> Option<MarkedUp> {
    let text = context.source.text.trim();
    if !(text.starts_with('<') && text.ends_with('>') && text.contains("</")) {
        return None;
    }
    let passages = match passages_in(context.source) {
        Ok(passages) => passages,
        Err(fault) => {
            let candidates = vec![Candidate::new(context.source.lines_of(text), Err(fault))];
            return Some(MarkedUp { rank: Rank::default(), candidates });
        }
    };
    let ranks: Vec<_> = passages.iter().map(|passage| rank_of(&passage.text, context.expected)).collect();
    let rank = ranks.iter().copied().max()??;
    let likeliest = passages.iter().zip(ranks).filter(|&(_, its_rank)| its_rank == Some(rank));
    let mut candidates = Vec::new();
    for (passage, _) in likeliest.take(MOST_CANDIDATES) {
        let source = Source { text: &passage.text, numbering: Numbering::FromLine(passage.line) };
        candidates.extend(candidates_in(Context { source, ..context }, source.text));
    }
    Some(MarkedUp { rank, candidates })
}

/// Paragraphs may hold a title or a legend as well as the rows.
fn rank_of(passage: &str, expected: &Expected) -> Option<Rank> {
    let rows = filled_lines(passage).filter(|line| !expected.has_word(line));
    let rank = Rank::of_rows(rows.clone(), 1, expected)?;
    let is_sizeable = rows.clone().nth(1).is_some();
    let is_corridor = rank.has_usual_letters && rows.flat_map(letters).nth(1).is_some();
    (is_sizeable || is_corridor).then_some(Rank { is_sizeable, ..rank })
}
