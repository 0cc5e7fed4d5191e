//! What calamine does not tell of an OpenDocument workbook: which cells are percentages, and how large it will
//! be. One short element can stand for a million rows, which calamine would make before anyone could refuse them.

use std::io::BufRead;
use std::ops::Range;

use quick_xml::events::{BytesStart, Event};

use super::sheet::Allowance;
use crate::error::{ReadError, Result};

/// A rectangle of equal cells.
pub struct Span {
    pub rows: Range<u64>,
    pub columns: Range<u64>,
}

#[derive(Default)]
struct Survey {
    allowance: Allowance,
    /// For each sheet so far.
    percentages: Vec<Vec<Span>>,
    rows: Range<u64>,
    columns: Range<u64>,
    /// The rows and the columns of this sheet, up to its last filled ones.
    extent: (u64, u64),
    /// How many cells the element that is being read stands for.
    copies: u64,
}

/// The percentages of each sheet, in the workbook's order.
pub fn survey(content: impl BufRead) -> Result<Vec<Vec<Span>>> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().expand_empty_elements = true;
    let mut survey = Survey::default();
    let mut buffer = Vec::new();
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer) {
            Ok(Event::Start(element)) => survey.enter(&element)?,
            Ok(Event::Text(text)) => survey.count_text(text.len() as u64)?,
            Ok(Event::End(element)) if element.name().as_ref() == "table:table" => survey.leave_sheet()?,
            Ok(Event::Eof) => return Ok(survey.percentages),
            Ok(_) => {}
            Err(_) => return Err(ReadError("the workbook is damaged; save it again".to_owned())),
        }
    }
}

impl Survey {
    fn enter(&mut self, element: &BytesStart) -> Result {
        match element.name().as_ref() {
            "table:table" => {
                self.percentages.push(Vec::new());
                self.rows = 0..0;
            }
            "table:table-row" => {
                self.rows = after(&self.rows, count(element, "table:number-rows-repeated"));
                self.columns = 0..0;
            }
            "table:table-cell" | "table:covered-table-cell" => self.enter_cell(element)?,
            "text:s" => self.count_text(count(element, "text:c"))?,
            _ => {}
        }
        Ok(())
    }

    fn enter_cell(&mut self, element: &BytesStart) -> Result {
        self.columns = after(&self.columns, count(element, "table:number-columns-repeated"));
        self.copies = 0;
        let kind = attribute(element, "office:value-type");
        if kind.or_else(|| attribute(element, "table:formula")).is_none() {
            return Ok(());
        }
        self.copies = (self.rows.end - self.rows.start).saturating_mul(self.columns.end - self.columns.start);
        self.extent = (self.rows.end, self.extent.1.max(self.columns.end));
        if attribute(element, "office:value-type").is_some_and(|kind| kind == "percentage")
            && let Some(spans) = self.percentages.last_mut()
        {
            spans.push(Span { rows: self.rows.clone(), columns: self.columns.clone() });
        }
        let texts = ["office:string-value", "table:formula"].map(|name| attribute(element, name));
        self.count_text(texts.iter().flatten().map(|text| text.len() as u64).sum())
    }

    fn count_text(&mut self, bytes: u64) -> Result {
        self.allowance.take_bytes(bytes.saturating_mul(self.copies))
    }

    fn leave_sheet(&mut self) -> Result {
        let (rows, columns) = std::mem::take(&mut self.extent);
        self.allowance.take_cells(rows.saturating_mul(columns))
    }
}

fn after(earlier: &Range<u64>, count: u64) -> Range<u64> {
    earlier.end..earlier.end.saturating_add(count)
}

fn count(element: &BytesStart, name: &str) -> u64 {
    attribute(element, name).and_then(|count| count.parse().ok()).unwrap_or(1)
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    Some(element.try_get_attribute(name).ok()??.value.into_owned())
}
