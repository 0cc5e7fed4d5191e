//! Rows inside XML, HTML and lists.

use crate::{MAP, assert_errors, map_and_notes};

#[test]
fn rows_are_found_in_any_markup() {
    let cells = |row: &str| row.chars().map(|cell| format!("\n  <td>{cell}</td>")).collect::<String>();
    let [first, second, third] = ["XXEX", "XS.A", "X..X"].map(cells);
    for file in [
        "<?xml version=\"1.0\"?>\n<maze>\n<name>One</name>\n<row>XXEX</row>\n<row>XS.A</row>\n<row>X..X</row>\n</maze>",
        "<maze><row cells=\"XXEX\"/><row cells=\"XS.A\"/><row cells=\"X..X\"/></maze>",
        "<map><data encoding=\"csv\">\nX,X,E,X,\nX,S,.,A,\nX,.,.,X\n</data></map>",
        "<html><head><meta charset=utf-8><style>p { a: b }</style></head><body><h1>Maze</h1><pre>XXEX\nX<b>S</b>.A\nX..X</pre></body></html>",
        "<p>XXEX<br>\nXS&nbsp;A<br>\nX&#32;&#160;X</p>",
        "<div><p>Our own maze</p><p>XXEX</p><p>XS.A</p><p>X..X</p></div>",
        &format!(
            "<table><thead><tr>{first}</tr></thead><tbody><tr>{second}</tr><tr>{third}</tr></tbody></table>"
        ),
        "<html><script>let map = ['XXEX', 'XS.A', 'X..X'];</script></html>",
        "rows:\n  - XXEX\n  - XS.A\n  - X..X",
        "rows:\n- \"XXEX\"\n- \"XS A\"\n- \"X  X\"",
    ] {
        assert_eq!(map_and_notes(file).0, MAP, "{file}");
    }
}

#[test]
fn a_mistake_in_markup_has_its_line() {
    assert_errors(&[
        ("<m>\n<r>XXEX</r>\n<r>XS.Q</r>\n</m>", "line 3: found 'Q'"),
        ("<m>\n<r>XXEX</r>\n<r>XS.</r>\n</m>", "line 3: the row ends early"),
        ("<ul>\n<li>XXEX\n<li>XS.A\n</ul>", "line 4, column 1: the end of 'ul' does not match"),
    ]);
}
