//! The pieces of an HTML page that needs no other file. Each escapes the text that it is given.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use wanderlab_study::message::is_control;

/// Control characters are dropped, but for those that lay out text.
pub fn escaped(text: &str) -> String {
    let printable = text.replace(|letter: char| is_control(letter) && !matches!(letter, '\n' | '\t'), "");
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// The start of a page, up to and with its main heading. It leaves `main` open. `style` is CSS.
pub fn opening(title: &str, style: &str) -> String {
    let title = escaped(title);
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n<main>\n<h1>{title}</h1>\n"
    )
}

/// An element that holds only text.
pub fn element(tag: &str, text: &str) -> String {
    format!("<{tag}>{}</{tag}>\n", escaped(text))
}

/// An `img` element that holds a PNG or an SVG file.
pub fn image(file: &[u8], description: &str) -> String {
    let kind = if file.starts_with(b"<") { "svg+xml" } else { "png" };
    let description = escaped(description);
    let data = STANDARD.encode(file);
    format!("<img alt=\"{description}\" src=\"data:image/{kind};base64,{data}\">")
}
