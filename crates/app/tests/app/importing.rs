//! Grids in other people's symbols.

use egui::{Event, Key};

use crate::support::user::User;
use crate::support::wormhole::MAP;

const MAZE: &str = "#####\n#A  #\n# # #\n#   #\n##B##\n";
const QUESTION: &str = "What do the symbols mean?";

#[test]
fn a_maze_goes_through_the_dialog_to_a_fleet() {
    let mut user = User::new();
    user.opens("maze.txt", MAZE);
    user.sees(QUESTION);
    assert!(!user.can_use("Use this map"));
    user.clicks_each(&["A is start", "B is exit", "Use this map", "Fly the fleet"]);
    user.sees("Exact: 31.00 minutes");
    user.sees("Histogram of escape times");
    assert_eq!(user.saves_wormhole().table.map.to_string(), "XXXXX\nXS..X\nX.X.X\nX...X\nXXEXX\n");
}

#[test]
fn a_pasted_matrix_gets_its_start_and_exit_afterwards() {
    let mut user = User::new();
    user.window.event(Event::Paste("1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 0 0 0 1\n1 1 0 1 1".to_owned()));
    user.sees(QUESTION);
    user.clicks_each(&["1 is wall", "0 is open", "Use this map"]);
    for (brush, cell) in [("Paint start", [1, 1]), ("Paint exit", [4, 2])] {
        user.clicks(brush);
        user.clicks_at(user.cell(MAP, 5, cell));
    }
    user.sees("Exact: 31.00 minutes");
}

#[test]
fn closing_the_dialog_changes_nothing() {
    let mut user = User::new();
    let before = user.saves_wormhole();
    user.opens("maze.txt", MAZE);
    user.sees(QUESTION);
    user.presses(Key::Escape);
    assert_eq!(user.find(QUESTION), None);
    assert_eq!(user.saves_wormhole(), before);
}

#[test]
fn a_board_of_three_letters_is_asked_about_and_a_convention_is_told() {
    let mut user = User::in_town("");
    user.opens("town.txt", &"M B F M M B B F\n".repeat(8));
    user.sees(QUESTION);
    user.clicks_each(&["M is red", "B is green", "F is empty", "Use this board"]);
    assert_eq!(
        user.saves_town().table.given.resolve().unwrap().board.unwrap().to_string(),
        "RG.RRGG.\n".repeat(8)
    );
    user.opens("maze.txt", "#S.E#");
    user.sees("Read '#' as wall.");
}

#[test]
fn one_of_several_grids_is_chosen_by_its_picture_and_then_explained() {
    let mut user = User::new();
    user.opens("levels.txt", &format!("S.E\nThe next level\n{}", MAZE.replace('#', "X").replace(' ', ".")));
    user.sees("Which grid do you mean?");
    user.clicks("Grid 2");
    user.sees(QUESTION);
    user.clicks_each(&["A is start", "B is exit", "Use this map"]);
    assert_eq!(user.saves_wormhole().table.map.to_string(), "XXXXX\nXS..X\nX.X.X\nX...X\nXXEXX\n");
}

#[test]
fn a_legend_fills_in_the_dialog_and_does_not_decide() {
    let mut user = User::new();
    user.opens("room.txt", "S.A\n..E\n\nA = exit\nE = enemy");
    user.sees("the legend says 'A = exit'");
    user.clicks("Use this map");
    assert_eq!(user.saves_wormhole().table.map.to_string(), "S.E\n..A\n");
}
