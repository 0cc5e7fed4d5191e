//! A report: one HTML file that needs nothing else, and its pictures as files. All text is escaped on its way in.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use wanderlab_study::VERSION;

const STYLE: &str = include_str!("report.css");
/// The name of a report's page.
pub const PAGE: &str = "report.html";

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub html: String,
    /// PNG and SVG files, by name.
    pub pictures: Vec<(&'static str, Vec<u8>)>,
}

pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// An `img` element that holds a PNG or an SVG file.
pub fn embedded(file: &[u8], description: &str) -> String {
    let kind = if file.starts_with(b"<") { "svg+xml" } else { "png" };
    format!(
        "<img alt=\"{}\" src=\"data:image/{kind};base64,{}\">",
        escaped(description),
        STANDARD.encode(file)
    )
}

impl Report {
    pub(crate) fn new(title: &str, lead: &str) -> Self {
        let (title, lead) = (escaped(title), escaped(lead));
        let html = format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n<p class=\"lead\">{lead}</p>\n"
        );
        Self { html, pictures: Vec::new() }
    }

    fn element(&mut self, tag: &str, text: &str) {
        self.html += &format!("<{tag}>{}</{tag}>\n", escaped(text));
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

    /// Side by side, where there is room. Each has a file's name, a caption and a file.
    pub(crate) fn pictures(
        &mut self,
        pictures: impl IntoIterator<Item = (&'static str, impl AsRef<str>, Vec<u8>)>,
    ) {
        self.html += "<div class=\"figures\">\n";
        for (name, caption, file) in pictures {
            let (image, caption) = (embedded(&file, caption.as_ref()), escaped(caption.as_ref()));
            self.html += &format!("<figure>{image}<figcaption>{caption}</figcaption></figure>\n");
            self.pictures.push((name, file));
        }
        self.html += "</div>\n";
    }

    /// The first row is the heading.
    pub(crate) fn table(&mut self, rows: &[Vec<String>]) {
        self.rows("<table>\n", rows);
    }

    /// The same, with words in its first three columns.
    pub(crate) fn table_with_words(&mut self, rows: &[Vec<String>]) {
        self.rows("<table class=\"words\">\n", rows);
    }

    fn rows(&mut self, opening: &str, rows: &[Vec<String>]) {
        self.html += opening;
        for (index, row) in rows.iter().enumerate() {
            self.html += "<tr>";
            row.iter().for_each(|cell| self.element(if index == 0 { "th" } else { "td" }, cell));
            self.html += "</tr>\n";
        }
        self.html += "</table>\n";
    }

    /// Folded away if the report is a hand-out, which has one page.
    pub(crate) fn methods(&mut self, paragraph: &str, references: &[&str], is_folded: bool) {
        self.html += if is_folded {
            "<details><summary>Methods and references</summary>\n"
        } else {
            "<h2>Methods</h2>\n"
        };
        self.paragraph(paragraph);
        self.html += "<ul class=\"references\">\n";
        references.iter().for_each(|reference| self.element("li", &format!("{reference}.")));
        self.html += if is_folded { "</ul></details>\n" } else { "</ul>\n" };
    }

    pub(crate) fn definitions<'a>(&mut self, terms: impl Iterator<Item = (&'a str, &'a str)>) {
        self.html += "<dl>\n";
        for (term, definition) in terms {
            self.element("dt", term);
            self.element("dd", definition);
        }
        self.html += "</dl>\n";
    }

    /// Ends with how to repeat the result.
    pub(crate) fn finish(mut self, command: &str, scenario: &str) -> Self {
        /// A larger scenario is mostly a map, which the folder holds anyway.
        const LONGEST_SHOWN: usize = 100_000;
        self.heading("How to repeat it");
        self.paragraph(&format!("With Wanderlab {VERSION}, this command gives the same result:"));
        self.element("pre", command);
        if scenario.len() <= LONGEST_SHOWN {
            self.html += "<details><summary>scenario.toml, which the app opens too</summary>\n";
            self.element("pre", scenario);
            self.html += "</details>\n";
        }
        self.html += "</html>\n";
        self
    }

    pub(crate) fn files(self) -> impl Iterator<Item = (&'static str, Vec<u8>)> {
        self.pictures.into_iter().chain([(PAGE, self.html.into_bytes())])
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
        page.pictures([("", markup, Vec::new())]);
        let html = page.finish(markup, markup).html;
        assert_eq!(
            (html.matches("&lt;b a=&quot;1&quot;&gt;&amp;").count(), html.contains("<b ")),
            (8, false)
        );
    }
}
