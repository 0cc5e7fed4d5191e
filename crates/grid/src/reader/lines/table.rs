//! Rows whose cells are parted by commas, semicolons or tabs.

use crate::error::Result;
use crate::file::TableReader;
use crate::reader::builder::Builder;
use crate::reader::symbol::{BLANK, is_one_cell, with_decimal_comma};
use crate::reader::text::{Expected, bare, is_letter, words};

const SEPARATORS: &[u8] = b";,\t";
const ROWS_SAMPLED: usize = 64;
const BYTES_SAMPLED_IN_A_ROW: usize = 4096;

pub struct Table {
    reader: TableReader,
    /// The cells of every row, if the empty ones at the edges count too.
    full_width: Option<usize>,
    /// The empty cells before the first row's first filled one.
    margin: Option<usize>,
}

impl Table {
    /// `None` if the rows are no table. They include the empty lines between them.
    pub fn of<'a>(rows: impl Iterator<Item = &'a str> + Clone, expected: &Expected) -> Option<Self> {
        let (mut reader, fit) = TableReader::best(SEPARATORS, |reader| Fit::of(reader, rows.clone()));
        if fit.separators == 0 {
            return None;
        }
        let mut survey = EmptyCells::default();
        for (index, row) in rows.enumerate() {
            // A table with dots for open space needs no more looking at.
            if index == ROWS_SAMPLED && survey.has_filler && !survey.has_hole {
                break;
            }
            survey.add(RowCells::of(&mut reader, row));
            survey.has_filler = survey.has_filler || expected.has_filler(row);
        }
        let full_width = survey.full_width();
        // Tabs before or after a row that has no others are an indent.
        let is_table = full_width.is_some() || fit.parted_rows > 0 || fit.is_visible;
        is_table.then_some(Self { reader, full_width, margin: None })
    }

    pub fn counts_empty_cells(&self) -> bool {
        self.full_width.is_some()
    }

    /// Whether a line with no letters is a row all the same.
    pub fn is_empty_row(&self, line: &str) -> bool {
        let separators = line.bytes().filter(|&byte| byte == self.reader.separator()).count();
        self.full_width == Some(separators + 1)
    }

    pub fn push<'a>(&mut self, builder: &mut Builder<'a>, line: &'a str) -> Result {
        let is_in_one_cell = self.full_width.is_none() && words(line).nth(1).is_none();
        let mut margin = 0;
        // Empty cells wait for a filled one, since those at the edges may be spacing.
        let mut empty_cells = 0;
        let mut first_empty = line;
        for cell in self.reader.written_cells(line) {
            if !cell.contains(is_letter) {
                if empty_cells == 0 {
                    first_empty = cell;
                }
                empty_cells += 1;
                continue;
            }
            if builder.row_length() == 0 && self.full_width.is_none() {
                margin = std::mem::take(&mut empty_cells);
            }
            push_blanks(builder, first_empty, std::mem::take(&mut empty_cells))?;
            if cell.len() == 1 {
                builder.push(cell, cell)?;
            } else if is_in_one_cell {
                builder.push_characters(bare(cell))?;
            } else {
                push_filled(builder, bare(cell))?;
            }
        }
        if self.full_width.is_some() {
            push_blanks(builder, first_empty, empty_cells)?;
        }
        builder.end_row()?;
        if *self.margin.get_or_insert(margin) != margin {
            let fault = "this row and the first begin with different numbers of empty cells; line them up";
            return builder.fail(line, fault);
        }
        Ok(())
    }
}

/// Letters with a separator missing between them are cells all the same. Digits may be halves of numbers.
fn push_filled<'a>(builder: &mut Builder<'a>, cell: &'a str) -> Result {
    if let Some(number) = with_decimal_comma(cell) {
        builder.push(cell, &number)
    } else if cell.starts_with(char::is_numeric) {
        builder.push_word(cell)
    } else {
        words(cell).try_for_each(|word| builder.push_word(word))
    }
}

fn push_blanks<'a>(builder: &mut Builder<'a>, place: &'a str, count: usize) -> Result {
    (0..count).try_for_each(|_| builder.push(place, BLANK))
}

/// How well a separator suits the first rows. The earlier field weighs more.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    /// Those that it parts into single symbols.
    clean_rows: usize,
    /// Those in which it stands between two filled cells.
    parted_rows: usize,
    /// Whether it is there, and is no tab, which may only line up what commas part.
    is_visible: bool,
    separators: usize,
}

impl Fit {
    fn of<'a>(reader: &mut TableReader, rows: impl Iterator<Item = &'a str>) -> Self {
        let mut fit = Self::default();
        for row in rows.filter(|row| !row.is_empty()).take(ROWS_SAMPLED) {
            let cells = RowCells::of(reader, &row[..row.floor_char_boundary(BYTES_SAMPLED_IN_A_ROW)]);
            fit.clean_rows += usize::from(cells.filled > 1 && !cells.has_crowded_cell);
            fit.parted_rows += usize::from(cells.filled > 1);
            fit.separators += cells.all.saturating_sub(1);
        }
        fit.is_visible = fit.separators > 0 && reader.separator() != b'\t';
        fit
    }
}

#[derive(Default)]
struct RowCells {
    all: usize,
    filled: usize,
    /// The empty ones before the first that is filled.
    margin: usize,
    /// Whether an empty one stands between two that are filled.
    has_hole: bool,
    /// Whether one holds several letters.
    has_crowded_cell: bool,
}

impl RowCells {
    fn of(reader: &mut TableReader, row: &str) -> Self {
        let mut cells = Self::default();
        for cell in reader.written_cells(row) {
            if cell.contains(is_letter) {
                if cells.filled == 0 {
                    cells.margin = cells.all;
                }
                cells.has_hole |= cells.all > cells.margin + cells.filled;
                cells.has_crowded_cell |= cell.len() > 1 && !is_one_word(cell);
                cells.filled += 1;
            }
            cells.all += 1;
        }
        cells
    }
}

fn is_one_word(cell: &str) -> bool {
    is_one_cell(bare(cell)) || with_decimal_comma(bare(cell)).is_some()
}

/// What the rows tell about their empty cells.
#[derive(Default)]
struct EmptyCells {
    /// The cells of the first line that has any.
    width: Option<usize>,
    is_ragged: bool,
    /// The margin and the filled cells of the first filled row.
    outline: Option<(usize, usize)>,
    /// Whether another row has another outline, or is empty.
    has_uneven_edge: bool,
    has_hole: bool,
    has_crowded_cell: bool,
    has_filler: bool,
}

impl EmptyCells {
    fn add(&mut self, row: RowCells) {
        if row.filled == 0 && row.all <= 1 {
            return;
        }
        self.is_ragged |= *self.width.get_or_insert(row.all) != row.all;
        let outline = (row.margin, row.filled);
        self.has_uneven_edge |= row.filled == 0 || *self.outline.get_or_insert(outline) != outline;
        self.has_hole |= row.has_hole;
        self.has_crowded_cell |= row.has_crowded_cell;
    }

    /// The width, if empty cells are what this table has for a cell with nothing in it.
    fn full_width(&self) -> Option<usize> {
        let uses_empty_cells = self.has_hole || (self.has_uneven_edge && !self.has_filler);
        let is_sheet = !self.is_ragged && !self.has_crowded_cell;
        self.width.filter(|&width| width > 1 && uses_empty_cells && is_sheet)
    }
}
