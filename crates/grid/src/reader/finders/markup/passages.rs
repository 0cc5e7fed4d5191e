//! The text inside markup, gathered so that a grid's rows are the lines of one passage.

use quick_xml::events::{BytesRef, BytesStart, Event};

use crate::error::{Result, quote};
use crate::file::{BREAKS, line_breaks};
use crate::reader::symbol::is_one_cell;
use crate::reader::text::Source;

/// HTML's tags that only dress or group what is in them, or have no end tag.
const TRANSPARENT: &[&str] = &[
    "a", "b", "i", "u", "em", "strong", "span", "font", "code", "tt", "thead", "tbody", "tfoot", "meta",
    "link", "img", "hr", "col", "input",
];
/// And those whose content is not shown.
const HIDDEN: &[&str] = &["script", "style"];
const MOST_NESTED: usize = 100;

pub struct Passage {
    pub text: String,
    /// The line of the file on which it begins.
    pub line: usize,
}

#[derive(Default)]
struct Element {
    name: String,
    line: usize,
    /// What stands directly in it.
    text: String,
    /// Its children that are one line of text each, in runs of one name.
    runs: Vec<Siblings>,
    has_children: bool,
}

struct Siblings {
    name: String,
    line: usize,
    texts: Vec<String>,
}

struct Gatherer {
    /// From the document itself inwards.
    open: Vec<Element>,
    passages: Vec<Passage>,
    line: usize,
}

/// In the order of the file.
pub fn passages_in(source: Source) -> Result<Vec<Passage>> {
    let mut reader = quick_xml::Reader::from_str(source.text);
    let config = reader.config_mut();
    config.check_end_names = false;
    config.allow_unmatched_ends = true;
    config.allow_dangling_amp = true;
    let mut gatherer = Gatherer { open: vec![Element::default()], passages: Vec::new(), line: 1 };
    let mut rest = source.text;
    loop {
        let outcome = match reader.read_event() {
            Ok(Event::Eof) => break,
            Ok(Event::Start(tag)) if HIDDEN.contains(&name_of(tag.name().as_ref()).as_str()) => reader
                .read_to_end(tag.name())
                .map(drop)
                .map_err(|_| "this element is never closed".to_owned()),
            Ok(event) => gatherer.take(&event),
            Err(_) => Err("this markup cannot be read".to_owned()),
        };
        outcome.map_err(|fault| {
            source.error(rest, &format!("{fault}; mend it, or write the rows without tags"))
        })?;
        let next = &source.text[source.text.floor_char_boundary(reader.buffer_position() as usize)..];
        gatherer.line += line_breaks(&rest[..rest.len().saturating_sub(next.len())]);
        rest = next;
    }
    while !gatherer.open.is_empty() {
        gatherer.close();
    }
    gatherer.passages.sort_by_key(|passage| passage.line);
    Ok(gatherer.passages)
}

/// A heading cell is a cell like any other.
fn name_of(written: &str) -> String {
    match written.to_lowercase() {
        heading if heading == "th" => "td".to_owned(),
        name => name,
    }
}

impl Gatherer {
    /// An error is a fault in the markup, in words.
    fn take(&mut self, event: &Event) -> std::result::Result<(), String> {
        match event {
            Event::Start(tag) => self.start(&name_of(tag.name().as_ref()))?,
            Event::End(tag) => self.end(&name_of(tag.name().as_ref()))?,
            Event::Empty(tag) => {
                let name = name_of(tag.name().as_ref());
                self.start(&name)?;
                if !TRANSPARENT.contains(&name.as_str()) && name != "br" {
                    self.add_text(&only_attribute(tag).unwrap_or_default());
                }
                self.end(&name)?;
            }
            Event::Text(text) => self.add_text(text),
            Event::CData(text) => self.add_text(text),
            Event::GeneralRef(entity) => self.add_text(&resolved(entity)),
            _ => {}
        }
        Ok(())
    }

    fn innermost(&mut self) -> &mut Element {
        self.open.last_mut().expect("the document stays open")
    }

    fn start(&mut self, name: &str) -> std::result::Result<(), String> {
        if name == "br" {
            self.innermost().text.push('\n');
        } else if self.open.len() > MOST_NESTED {
            return Err("the elements nest too deeply".to_owned());
        } else if !TRANSPARENT.contains(&name) {
            self.innermost().has_children = true;
            self.open.push(Element { name: name.to_owned(), line: self.line, ..Element::default() });
        }
        Ok(())
    }

    fn end(&mut self, name: &str) -> std::result::Result<(), String> {
        if name == "br" || TRANSPARENT.contains(&name) {
            return Ok(());
        }
        if self.open.len() == 1 || self.innermost().name != name {
            return Err(format!("the end of {} does not match the last tag that began", quote(name)));
        }
        self.close();
        Ok(())
    }

    fn add_text(&mut self, text: &str) {
        let own = &mut self.innermost().text;
        // A line break in the file after a `<br>` is not a second one.
        let is_after_break = own.ends_with('\n');
        own.push_str(if is_after_break { text.trim_start_matches(BREAKS) } else { text });
    }

    fn close(&mut self) {
        let Some(element) = self.open.pop() else { return };
        match (element.as_one_line(), self.open.last_mut()) {
            (Some(text), Some(parent)) => parent.add_child(element.name, element.line, text),
            _ => {
                self.passages.push(Passage { text: element.text, line: element.line });
                let passage = |run: Siblings| Passage { text: run.texts.join("\n"), line: run.line };
                self.passages.extend(element.runs.into_iter().map(passage));
            }
        }
    }
}

impl Element {
    /// Its text, or its children as the cells of a row, if that is all that it has.
    fn as_one_line(&self) -> Option<String> {
        let own = self.text.trim();
        if !self.has_children {
            let is_on_lines_of_its_own = self.text.contains(BREAKS);
            return (!own.contains(BREAKS))
                .then(|| if is_on_lines_of_its_own { own } else { &self.text }.to_owned());
        }
        let [Siblings { texts, .. }] = &self.runs[..] else { return None };
        let are_cells = texts.iter().map(|text| text.trim()).any(|text| text.is_empty() || is_one_cell(text));
        let is_row = texts.len() == 1 || are_cells;
        (own.is_empty() && is_row).then(|| texts.join(","))
    }

    fn add_child(&mut self, name: String, line: usize, text: String) {
        match self.runs.last_mut().filter(|run| run.name == name) {
            Some(run) => run.texts.push(text),
            None => self.runs.push(Siblings { name, line, texts: vec![text] }),
        }
    }
}

/// The row in `<row cells="XS.E"/>`.
fn only_attribute(tag: &BytesStart) -> Option<String> {
    let mut attributes = tag.attributes().flatten();
    let only = attributes.next().filter(|own| !["class", "style"].contains(&own.key.as_ref()))?;
    attributes.next().is_none().then(|| only.value.into_owned())
}

/// An entity that is not known stays as it is written, and so is no symbol.
fn resolved(entity: &BytesRef) -> String {
    match (entity.resolve_char_ref(), quick_xml::escape::resolve_xml_entity(entity)) {
        (Ok(Some('\u{A0}')), _) => " ".to_owned(),
        (Ok(Some(character)), _) => character.to_string(),
        (_, Some(text)) => text.to_owned(),
        _ if &**entity == "nbsp" => " ".to_owned(),
        _ => format!("&{};", &**entity),
    }
}
