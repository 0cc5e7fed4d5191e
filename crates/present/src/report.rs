//! A report: one HTML file that needs nothing else, and its pictures as files.

use wanderlab_study::VERSION;

use crate::html::{self, escaped};
use crate::words::TableRow;

/// The name of a report's page.
pub const PAGE: &str = "report.html";

const STYLE: &str = include_str!("report.css");
/// In bytes. A larger scenario is mostly a map, which the folder holds anyway.
const LONGEST_SCENARIO_SHOWN: usize = 100_000;

/// All text is escaped on its way in.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub html: String,
    pub pictures: Vec<Illustration>,
}

/// A PNG or an SVG file, to be shown in a report.
#[derive(Clone, Debug, PartialEq)]
pub struct Illustration {
    pub name: &'static str,
    caption: String,
    pub file: Vec<u8>,
}

impl Illustration {
    pub(crate) fn new(name: &'static str, caption: &str, file: Vec<u8>) -> Self {
        Self { name, caption: caption.to_owned(), file }
    }
}

impl Report {
    pub(crate) fn new(title: &str, lead: &str) -> Self {
        let html = format!("{}<p class=\"lead\">{}</p>\n", html::opening(title, STYLE), escaped(lead));
        Self { html, pictures: Vec::new() }
    }

    fn element(&mut self, tag: &str, text: &str) {
        self.html += &html::element(tag, text);
    }

    pub(crate) fn heading(&mut self, text: &str) {
        self.element("h2", text);
    }

    pub(crate) fn subheading(&mut self, text: &str) {
        self.element("h3", text);
    }

    pub(crate) fn paragraph(&mut self, text: &str) {
        self.element("p", text);
    }

    /// Side by side, where there is room.
    pub(crate) fn illustrations(&mut self, illustrations: impl IntoIterator<Item = Illustration>) {
        self.html += "<div class=\"figures\">\n";
        for picture in illustrations {
            let image = html::image(&picture.file, &picture.caption);
            let caption = escaped(&picture.caption);
            self.html += &format!("<figure>{image}<figcaption>{caption}</figcaption></figure>\n");
            self.pictures.push(picture);
        }
        self.html += "</div>\n";
    }

    /// The first row is the heading.
    pub(crate) fn table(&mut self, rows: &[TableRow]) {
        self.html += "<table>\n";
        self.rows(rows);
        self.html += "</table>\n";
    }

    /// The same, with words in its first three columns.
    pub(crate) fn table_with_words(&mut self, rows: &[TableRow]) {
        self.html += "<table class=\"words\">\n";
        self.rows(rows);
        self.html += "</table>\n";
    }

    fn rows(&mut self, rows: &[TableRow]) {
        for (index, row) in rows.iter().enumerate() {
            self.html += "<tr>";
            for cell in row {
                // A screen reader would announce an empty corner as a heading.
                let tag = if index == 0 && !cell.is_empty() { "th" } else { "td" };
                self.element(tag, cell);
            }
            self.html += "</tr>\n";
        }
    }

    pub(crate) fn methods(&mut self, paragraph: &str, references: &[&str]) {
        self.heading("Methods");
        self.paragraph(paragraph);
        self.references(references);
        self.html += "\n";
    }

    /// For a report that is a hand-out, and has one page.
    pub(crate) fn folded_methods(&mut self, paragraph: &str, references: &[&str]) {
        self.html += "<details><summary>Methods and references</summary>\n";
        self.paragraph(paragraph);
        self.references(references);
        self.html += "</details>\n";
    }

    fn references(&mut self, references: &[&str]) {
        self.html += "<ul class=\"references\">\n";
        for reference in references {
            self.element("li", &format!("{reference}."));
        }
        self.html += "</ul>";
    }

    /// Each term, with its definition.
    pub(crate) fn definitions<'a>(&mut self, terms: impl Iterator<Item = (&'a str, &'a str)>) {
        self.html += "<dl>\n";
        for (term, definition) in terms {
            self.element("dt", term);
            self.element("dd", definition);
        }
        self.html += "</dl>\n";
    }

    /// Ends with how to repeat the result.
    pub(crate) fn finish(self, command: &str, scenario: &str) -> Self {
        self.finish_for(VERSION, command, scenario)
    }

    /// The same for a result that another `version` gave.
    pub(crate) fn finish_for(mut self, version: &str, command: &str, scenario: &str) -> Self {
        self.heading("How to repeat it");
        self.paragraph(&format!("With Wanderlab {version}, this command gives the same result:"));
        self.element("pre", command);
        if scenario.len() <= LONGEST_SCENARIO_SHOWN {
            self.html += "<details><summary>scenario.toml, which the app opens too</summary>\n";
            self.element("pre", scenario);
            self.html += "</details>\n";
        }
        self.html += "</main>\n</html>\n";
        self
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let markup = "<b a=\"1\">&";
        let mut page = Report::new(markup, markup);
        page.table(&[vec![markup.to_owned()]]);
        page.illustrations([Illustration::new("", markup, Vec::new())]);
        let html = page.finish(markup, markup).html;
        assert_eq!(html.matches("&lt;b a=&quot;1&quot;&gt;&amp;").count(), 8);
        assert!(!html.contains("<b "));
    }
}
