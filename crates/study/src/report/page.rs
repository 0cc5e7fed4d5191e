//! The HTML of a report. All text is escaped on its way in.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::VERSION;
use crate::measures::Measure;

const STYLE: &str = include_str!("style.css");

pub struct Page(String);

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A picture with its caption.
pub struct Figure<'a> {
    pub caption: &'a str,
    /// A PNG or an SVG file.
    pub file: &'a [u8],
}

impl Page {
    pub fn new(title: &str, lead: &str) -> Self {
        let (title, lead) = (escaped(title), escaped(lead));
        Self(format!(
            "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n<h1>{title}</h1>\n<p class=\"lead\">{lead}</p>\n"
        ))
    }

    fn element(&mut self, tag: &str, text: &str) {
        self.0 += &format!("<{tag}>{}</{tag}>\n", escaped(text));
    }

    pub fn heading(&mut self, text: &str) {
        self.element("h2", text);
    }

    pub(crate) fn paragraph(&mut self, text: &str) {
        self.element("p", text);
    }

    /// Side by side, where there is room.
    pub fn figures(&mut self, figures: &[Figure]) {
        self.0 += "<div class=\"figures\">\n";
        for Figure { caption, file } in figures {
            let (kind, caption) = (if file.starts_with(b"<") { "svg+xml" } else { "png" }, escaped(caption));
            let image =
                format!("<img alt=\"{caption}\" src=\"data:image/{kind};base64,{}\">", STANDARD.encode(file));
            self.0 += &format!("<figure>{image}<figcaption>{caption}</figcaption></figure>\n");
        }
        self.0 += "</div>\n";
    }

    /// The first row is the heading.
    pub fn table(&mut self, rows: &[Vec<String>]) {
        self.0 += "<table>\n";
        for (index, row) in rows.iter().enumerate() {
            self.0 += "<tr>";
            row.iter().for_each(|cell| self.element(if index == 0 { "th" } else { "td" }, cell));
            self.0 += "</tr>\n";
        }
        self.0 += "</table>\n";
    }

    pub(crate) fn definitions<'a>(&mut self, measures: impl IntoIterator<Item = &'a Measure>) {
        self.0 += "<dl>\n";
        for measure in measures {
            self.element("dt", measure.label);
            self.element("dd", measure.definition);
        }
        self.0 += "</dl>\n";
    }

    /// Ends with how to repeat the result.
    pub fn finish(mut self, command: &str, scenario: &str) -> Vec<u8> {
        /// A larger scenario is mostly a map, which the folder holds anyway.
        const LONGEST_SHOWN: usize = 100_000;
        self.heading("How to repeat it");
        self.paragraph(&format!("With Wanderlab {VERSION}, this command gives the same result:"));
        self.element("pre", command);
        if scenario.len() <= LONGEST_SHOWN {
            self.0 += "<details><summary>scenario.toml, which the app opens too</summary>\n";
            self.element("pre", scenario);
            self.0 += "</details>\n";
        }
        (self.0 + "</html>\n").into_bytes()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let markup = "<b a=\"1\">&";
        let mut page = Page::new(markup, markup);
        page.table(&[vec![markup.to_owned()]]);
        page.figures(&[Figure { caption: markup, file: b"" }]);
        let html = String::from_utf8(page.finish(markup, markup)).unwrap();
        assert_eq!(
            (html.matches("&lt;b a=&quot;1&quot;&gt;&amp;").count(), html.contains("<b ")),
            (8, false)
        );
    }
}
