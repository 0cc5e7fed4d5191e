//! Names and lessons in other scripts, judged by the glyphs that are painted.
//!
//! Those that need fonts run in `.ci/run`, which installs fonts-noto-core and fonts-wqy-microhei.

use egui::epaint::text::Glyph;
use egui::{Event, Galley, Key, Shape};

use egui_kittest::kittest::Queryable;

use crate::support::user::User;

fn marks(name: &str) -> User {
    let mut user = User::new();
    user.reaches("Check a program…");
    user.clicks("A class");
    user.window.event(Event::Paste(format!("name,mean_minutes\n{name},17.5")));
    user.looks();
    user.clicks("Check");
    user.sees(": fits");
    user.looks();
    user
}

fn reads_lesson(text: &str) -> User {
    let mut user = User::new();
    let step = format!(
        "[[step]]\ntitle = 'A step'\ntext = '{text}'\ntools = ['run']\nseed = 1\n[step.schelling]\nsize = 10"
    );
    user.opens("lesson.toml", &format!("lesson_format = 1\ntitle = 'A lesson'\n{step}"));
    user.sees(text);
    user.looks();
    user
}

fn painted<'a>(user: &'a User, part: &str) -> &'a Galley {
    let galley = user.window.output().shapes.iter().find_map(|clipped| match &clipped.shape {
        Shape::Text(text) if text.galley.text().contains(part) => Some(&*text.galley),
        _ => None,
    });
    galley.unwrap_or_else(|| panic!("{part} is not painted"))
}

/// The glyphs of a row that leave ink, from left to right.
fn inked(galley: &Galley, row: usize) -> Vec<Glyph> {
    let row = &galley.rows[row];
    let mut glyphs = row.glyphs.clone();
    glyphs.retain(|glyph| !glyph.uv_rect.is_nothing() && glyph.advance_width > 0.0);
    let middle = |glyph: &Glyph| {
        let corners = &row.visuals.mesh.vertices[glyph.first_vertex as usize..];
        corners[0].pos.x.midpoint(corners[1].pos.x)
    };
    glyphs.sort_by(|first, second| middle(first).total_cmp(&middle(second)));
    glyphs
}

fn from_the_left(galley: &Galley, row: usize) -> String {
    inked(galley, row).iter().map(|glyph| glyph.chr).collect()
}

/// As the letters of right-to-left text stand, from the left.
fn reversed(text: &str) -> String {
    text.replace(' ', "").chars().rev().collect()
}

#[test]
#[ignore = "needs fonts"]
fn each_letter_of_a_name_has_a_glyph_of_its_own() {
    for name in ["王小明", "さくら", "김민준", "कमल", "สมชาย", "דוד"] {
        let user = marks(name);
        let glyphs = inked(painted(&user, ": fits"), 0);
        let first_two = [glyphs[0], glyphs[1]];
        assert!(first_two.iter().all(|glyph| name.contains(glyph.chr)), "{name}");
        assert_ne!(first_two[0].uv_rect.min, first_two[1].uv_rect.min, "{name} is a row of boxes");
    }
}

#[test]
#[ignore = "needs fonts"]
fn a_name_runs_from_right_to_left_and_its_verdict_does_not() {
    for name in ["أحمد", "محمد عبد الرحمن", "דוד כהן"] {
        let user = marks(name);
        assert_eq!(from_the_left(painted(&user, ": fits"), 0), reversed(name) + ":fits");
        assert_eq!(from_the_left(painted(&user, ",17.5"), 1), reversed(name) + ",17.5");
    }
}

#[test]
fn a_letter_that_no_font_has_reverses_nothing() {
    // Unicode keeps this place for Hebrew, and has no letter in it.
    let user = marks("\u{5FF}");
    assert_eq!(from_the_left(painted(&user, ": fits"), 0), "\u{5FF}:fits");
}

#[test]
#[ignore = "needs fonts"]
fn numbers_and_latin_words_keep_their_order_in_a_right_to_left_lesson() {
    let user = reads_lesson("في Run نحو 25 أو ٣٧ جار.");
    let expected =
        [".", &reversed("جار"), "٣٧", &reversed("أو"), "25", &reversed("نحو"), "Run", &reversed("في")];
    assert_eq!(from_the_left(painted(&user, "٣٧"), 0), expected.concat());
}

#[test]
#[ignore = "needs fonts"]
fn a_right_to_left_paragraph_starts_at_the_top_right_and_ends_flush_right() {
    let user = reads_lesson(&format!("ראשון {}אחרון", "שכן טוב ".repeat(20)));
    let galley = painted(&user, "ראשון");
    let last = galley.rows.len() - 1;
    assert!(last > 0);
    assert!(from_the_left(galley, 0).ends_with(&reversed("ראשון")));
    assert!(from_the_left(galley, last).starts_with(&reversed("אחרון")));
    assert!((galley.rows[last].rect().right() - galley.rect.right()).abs() <= 1.0);
}

#[test]
fn a_right_to_left_name_is_typed_and_corrected() {
    let mut user = User::new();
    user.reaches("Check a program…");
    user.clicks("A class");
    user.window.event(Event::Paste("mean_minutes,name\n17.5,".to_owned()));
    user.looks();
    user.window.get_by_role(egui::accesskit::Role::MultilineTextInput).focus();
    user.looks();
    user.presses_ctrl(Key::End);
    for letter in "أحمدد".chars() {
        user.window.event(Event::Text(letter.into()));
        user.looks();
    }
    user.presses(Key::End);
    user.presses(Key::Backspace);
    user.clicks("Check");
    user.sees("أحمد: fits");
}
