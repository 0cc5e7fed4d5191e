//! Changing the wormhole's map.

use std::sync::Arc;

use egui::{Event, Key};
use wanderlab_present::words::amount;
use wanderlab_present::wormhole::text::exact_percent;
use wanderlab_study::wormhole::{Fate, Wanted};
use wanderlab_wormhole::Map;

use crate::support::platform::DroppedText;
use crate::support::user::User;
use crate::support::wormhole::{MAP, MAP_SIDE, solution};

fn with_tools() -> User {
    let mut user = User::new();
    user.clicks("Edit the map");
    user
}

fn rows(user: &mut User) -> Vec<String> {
    user.saves_wormhole().table.map.to_string().lines().map(String::from).collect()
}

fn original_rows() -> Vec<String> {
    Map::default().to_string().lines().map(String::from).collect()
}

#[track_caller]
fn sees_new_exact_values(user: &mut User) {
    let exact = solution(&user.saves_wormhole().table, Wanted::default()).answer;
    let minutes = amount(exact.mean_escape_minutes().unwrap());
    assert_ne!(minutes, "17.52");
    user.sees(&format!("Exact: {minutes} minutes"));
    user.sees(&format!("Exact: {}", exact_percent(&exact, Fate::Explode)));
}

#[test]
fn a_stroke_paints_every_cell_on_its_way_and_is_undone_as_one() {
    let mut user = with_tools();
    assert_eq!(user.find("Undo"), None);
    user.clicks("Paint wall");
    user.strokes(MAP, MAP_SIDE, [2, 1], [2, 4]);
    assert_eq!(rows(&mut user)[2], "XXXXX.X");
    sees_new_exact_values(&mut user);
    user.clicks("Undo");
    assert_eq!(rows(&mut user), original_rows());
    user.sees("Exact: 17.52 minutes");
    user.clicks("Redo");
    assert_eq!(rows(&mut user)[2], "XXXXX.X");
    user.presses_ctrl(Key::Z);
    assert_eq!(rows(&mut user), original_rows());
    user.presses_ctrl(Key::Y);
    assert_eq!(rows(&mut user)[2], "XXXXX.X");
    user.clicks("Restore the original");
    assert_eq!(rows(&mut user), original_rows());
}

#[test]
fn every_brush_paints_its_piece() {
    let mut user = with_tools();
    let brushes = ["Paint space", "Paint start", "Paint exit", "Paint antimatter", "Paint wall"];
    for (column, brush) in (0..).zip(brushes) {
        user.clicks(brush);
        user.strokes(MAP, MAP_SIDE, [1, column], [1, column]);
    }
    assert_eq!(rows(&mut user)[1..4], [".SEAX.X", "X.....X", "X.....A"]);
}

#[test]
fn pieces_are_dragged_without_the_tools_and_results_for_the_old_map_go() {
    let mut user = User::new();
    user.clicks("Start");
    user.sees("Escaped in");
    user.strokes(MAP, MAP_SIDE, [3, 2], [1, 2]);
    user.strokes(MAP, MAP_SIDE, [0, 5], [2, 5]);
    user.strokes(MAP, MAP_SIDE, [3, 6], [3, 4]);
    assert_eq!(rows(&mut user)[..4], ["XXXXXXX", "X.S...X", "X....EX", "X...A.X"]);
    sees_new_exact_values(&mut user);
    assert_eq!(user.find("Escaped in"), None);
}

#[test]
fn resizing_keeps_the_top_left_corner() {
    let mut user = with_tools();
    user.enters("Rows", "4");
    user.enters("Columns", "9");
    assert_eq!(rows(&mut user), ["XXXXXEX..", "X.....X..", "X.....X..", "X.S...A.."]);
    sees_new_exact_values(&mut user);
    user.enters("Rows", "9000000");
    user.sees("16,777,216");
    assert_eq!(user.value("Rows"), "4");
}

#[test]
fn an_array_is_pasted_and_a_mistake_in_it_is_pointed_out() {
    let mut user = with_tools();
    user.clicks("Paste…");
    user.types("The map's text", r#"Dim map = {{"S", "Q"}, {"A", "E"}}"#);
    user.clicks("Use this map");
    user.sees("Line 1, column");
    user.types("The map's text", r#"Dim map = {{"S", "."}, {"A", "E"}}"#);
    user.clicks("Use this map");
    user.sees("Opened the pasted text");
    assert_eq!(user.find("Use this map"), None);
    assert_eq!(rows(&mut user), ["S.", "AE"]);
    sees_new_exact_values(&mut user);
}

#[test]
fn a_map_is_opened_dropped_or_pasted_on_the_window() {
    let mut user = User::new();
    user.opens("one.txt", "S.E\n");
    user.sees("Opened one.txt");
    assert_eq!(rows(&mut user), ["S.E"]);
    let dropped = DroppedText { path: "two.csv".into(), text: "E,S\nA,X\n" };
    user.window.input_mut().dropped_files.push(Arc::new(dropped));
    user.sees("Opened two.csv");
    assert_eq!(rows(&mut user), ["ES", "AX"]);
    user.window.event(Event::Paste(r#"["S..", "..E"]"#.to_owned()));
    user.sees("Opened the pasted text");
    assert_eq!(rows(&mut user), ["S..", "..E"]);
    user.opens("three.txt", "S..\n.E\n");
    user.sees("Cannot open three.txt");
    assert_eq!(rows(&mut user), ["S..", "..E"]);
}

#[test]
fn a_map_that_cannot_run_says_why() {
    let mut user = User::new();
    for (map, reason) in [("..E", "has no start"), ("SXE", "sealed in")] {
        user.opens("map.txt", map);
        user.sees(reason);
        assert!(!["Start", "Fly the fleet", "Write the analysis"].iter().any(|name| user.can_use(name)));
    }
    // A map without a start has brought the tools out.
    user.clicks("Restore the original");
    user.clicks("Start");
    user.sees("Escaped in");
}

#[test]
fn a_pasted_text_outlasts_a_click_outside_its_dialog() {
    let mut user = with_tools();
    user.clicks("Paste…");
    user.types("The map's text", "S..E");
    user.clicks_at(egui::pos2(3.0, 400.0));
    assert_eq!(user.find("Use this map"), None);
    user.clicks("Paste…");
    assert_eq!(user.value("The map's text"), "S..E");
}

#[test]
fn what_was_under_a_piece_returns() {
    let mut user = with_tools();
    user.strokes(MAP, MAP_SIDE, [3, 2], [3, 0]);
    assert_eq!(rows(&mut user)[3], "S.....A");
    user.strokes(MAP, MAP_SIDE, [3, 0], [3, 2]);
    assert_eq!(rows(&mut user), original_rows());
    user.clicks_each(&["Undo", "Paint start"]);
    user.strokes(MAP, MAP_SIDE, [3, 2], [3, 2]);
    assert_eq!(rows(&mut user), original_rows());
}
