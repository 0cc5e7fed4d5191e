//! How a set of rows is cut into cells: side by side, apart, or with blanks as symbols.

use std::collections::{BTreeMap, BTreeSet};

use super::BLANK;
use super::builder::Builder;
use super::error::{Result, UNCLOSED_QUOTE, quote, quote_symbol};
use super::prose::Expected;
use super::text::{QUOTES, around, bare, is_letter, length, letters, number, words};

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// Letters side by side, or cells with something between them.
    Spaced,
    /// Each `step`th character is a cell, after an indent. Short rows are filled up to `width` characters.
    Drawn { indent: usize, width: usize, step: usize },
    /// Each field is a cell, an empty one too.
    Sheet { width: usize },
}

/// Each run of letters, with the gap before it.
fn pieces(mut line: &str) -> impl Iterator<Item = (&str, &str)> {
    words(line).map(move |word| {
        let gap;
        (gap, line) = around(line, word);
        (gap, word)
    })
}

pub fn is_one_cell(word: &str) -> bool {
    word.len() == 1 || length(word) == 1 || number(word).is_some()
}

/// Counts the delimiters of `line` in a part of it: its tabs, unless it has commas or semicolons.
fn delimiters(line: &str) -> impl Fn(&str) -> usize + use<> {
    let has_commas = |text: &str| text.contains(',') || text.contains(';');
    let is_tabbed = !has_commas(line) || !has_commas(bare(line)) && bare(line).contains('\t');
    let [one, other] = if is_tabbed { *b"\t\t" } else { *b",;" };
    move |part| part.bytes().filter(|&byte| byte == one || byte == other).count()
}

pub fn fields(line: &str) -> usize {
    1 + delimiters(line)(line)
}

/// `rows` includes the empty lines between them.
pub fn layout<'a>(rows: impl Iterator<Item = &'a str> + Clone, expected: &Expected) -> Layout {
    if rows.clone().all(|row| row.chars().all(is_letter)) {
        return Layout::Spaced;
    }
    let [mut gaps, mut widths, mut lengths, mut sheet_widths, mut margins, mut indents] =
        [const { BTreeSet::new() }; 6];
    let [mut has_filler, mut is_mixed, mut has_holes, mut has_delimiters, mut has_touching] = [false; 5];
    let (mut ends, mut has_numbers, mut has_inner_holes) = (BTreeMap::new(), false, false);
    for row in rows {
        let (delimiters, mut count, mut touches, mut last_gap) = (delimiters(row), 0, false, "");
        for (gap, word) in pieces(row) {
            if count == 0 {
                margins.insert(delimiters(gap));
            } else if std::mem::replace(&mut last_gap, gap) != gap {
                gaps.insert(gap.len());
                has_delimiters |= delimiters(gap) > 0 || gap.contains(QUOTES);
                has_inner_holes |= delimiters(gap) > 1;
            }
            has_numbers |= word.as_bytes()[0].is_ascii_digit();
            touches |= !is_one_cell(word);
            count += 1;
        }
        if count > 0 || fields(row) > 1 {
            sheet_widths.insert(fields(row));
            has_holes |= count == 0;
        }
        if count > 0 {
            widths.insert(if count == 1 { letters(row).count() } else { count });
            lengths.insert(length(row));
            indents.insert(row.len() - row.trim_start().len());
            *ends.entry(length(row.trim_end())).or_insert(0) += 1;
            has_filler = has_filler || expected.has_filler(row);
            is_mixed |= touches && count > 1;
            has_touching |= touches;
        }
    }
    let has_blanks = has_inner_holes || !has_filler && (has_holes || margins.len() > 1 || widths.len() > 1);
    let width = sheet_widths.pop_first().unwrap_or(1);
    if has_blanks && !has_touching && width > 1 && sheet_widths.is_empty() {
        return Layout::Sheet { width };
    }
    let is_uneven = gaps.len() > 1 && !has_numbers
        || widths.len() > 1 && has_touching && (!gaps.is_empty() || lengths.len() == 1);
    if has_delimiters || !(is_mixed || is_uneven && !has_filler) {
        return Layout::Spaced;
    }
    // One row that juts out from several has a typo, and does not set the width.
    let end = match (ends.pop_last(), ends.pop_last()) {
        (Some((_, 1)), Some((end, 4..))) => end,
        (longest, _) => longest.map_or(0, |(end, _)| end),
    };
    // Where every second column is blank, those only part the cells, as `print(*row)` writes them.
    let indent = indents.first().copied().unwrap_or(0);
    let is_odd = gaps.contains(&1)
        && gaps.iter().all(|gap| gap % 2 == 1)
        && indents.iter().all(|own| own % 2 == indent % 2);
    let step = if is_odd && !has_touching && widths.len() > 1 { 2 } else { 1 };
    Layout::Drawn { indent, width: end.saturating_sub(indent), step }
}

/// Adds a row. Returns the number of empty cells that were left out before its first.
pub fn push<'a>(builder: &mut Builder<'a>, line: &'a str, layout: Layout) -> Result<usize> {
    let (mut margin, mut cells) = (0, 0);
    if let Layout::Drawn { indent, width, step } = layout {
        let most = if width == 0 { usize::MAX } else { length(line.trim_end()).max(indent + width) };
        characters(line).take(most).skip(indent).step_by(step).try_for_each(|own| builder.push(own, own))?;
        cells = width.div_ceil(step);
    } else {
        let (delimiters, is_alone) =
            (delimiters(line), words(line).nth(1).is_none() && layout == Layout::Spaced);
        for (index, (gap, word)) in pieces(line).enumerate() {
            let mut empty = delimiters(gap);
            if index == 0 && layout == Layout::Spaced {
                // Tabs before a row that has no others are an indent.
                margin = if bare(line).contains('\t') || gap.contains([',', ';']) { empty } else { 0 };
                empty = 0;
            } else if index > 0 {
                // Between blanks, an empty cell shows only as a pair of quotes too many.
                empty = if empty == 0 { gap.matches(QUOTES).count().div_ceil(2) } else { empty }
                    .saturating_sub(1);
            }
            (0..empty).try_for_each(|_| builder.push(&gap[gap.len() - 1..], BLANK))?;
            if is_alone {
                characters(word).try_for_each(|own| builder.push(own, own))?;
            } else {
                push_cell(builder, word)?;
            }
        }
        if let Some(last) = line.rmatches(QUOTES).next().filter(|_| line.matches(QUOTES).count() % 2 == 1) {
            return builder.fail(last, UNCLOSED_QUOTE);
        }
    }
    let cells = if let Layout::Sheet { width } = layout { width } else { cells };
    (builder.row_length as usize..cells).try_for_each(|_| builder.push(&line[line.len()..], BLANK))?;
    builder.end_row().map(|()| margin)
}

fn push_cell<'a>(builder: &mut Builder<'a>, word: &'a str) -> Result {
    if word.len() == 1 {
        return builder.push(word, word);
    }
    match (characters(word).nth(1), number(word)) {
        (None, _) => builder.push(word, word),
        (_, Some(number)) => builder.push(word, &number),
        _ if word.chars().nth(2).is_some() => {
            let advice = "write rows of single letters or numbers, or one array that holds them all";
            builder.fail(word, &format!("found {} as one cell; {advice}", quote(word)))
        }
        (Some(second), _) => builder.fail(
            second,
            &format!("found {} as a second letter in one cell; keep one", quote_symbol(second)),
        ),
    }
}

fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.matches(|_| true)
}
