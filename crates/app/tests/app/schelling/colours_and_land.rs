//! More colours, exceptions and land.

use wanderlab_schelling::{Cell, Colour, Movement, Place, Rule};

use crate::support::town::{BOARD, command_line_run, run_at_once};
use crate::support::user::User;

#[test]
fn one_click_adds_a_colour_with_its_own_sentence_and_figures() {
    let mut user = User::in_town("size = 12");
    for word in ["blue", "exception", "blocked", "Remove"] {
        assert_eq!(user.find(word), None);
    }
    user.clicks("Add a colour");
    user.sees("of its neighbours are blue.");
    user.enters("Blue lower bound", "1/3");
    user.waits_for_board();
    assert_eq!(["Reds", "Blues", "Blue lower bound"].map(|name| user.value(name)), ["36", "36", "33.33%"]);
    run_at_once(&mut user);
    let town = command_line_run(&mut user).town;
    user.sees(&format!("{:.1}%", town.figures().same_percent_of(Colour::Blue).unwrap()));
    user.clicks("Remove the last colour");
    user.waits_for_board();
    assert!(user.find("blue").is_none() && !user.saves_town().to_string().contains("blue"));
}

#[test]
fn exceptions_get_a_sentence_whose_rule_can_change_in_mid_run() {
    let mut user = User::in_town("size = 12");
    user.clicks_each(&["Variations", "What they want"]);
    user.enters("Exceptions", "10%");
    user.clicks("Close");
    user.sees("10% of each colour are exceptions");
    user.clicks("One round");
    user.enters("Exception lower bound", "80");
    let town = user.saves_town().table.given.resolve().unwrap();
    assert_eq!(town.exception_rule, Rule::new(60.0, 100.0).ok());
    assert_eq!(town.changes[0].exception_rule, Rule::new(80.0, 100.0).ok());
}

#[test]
fn painted_land_survives_a_new_board_whenever_it_was_painted() {
    let mut user = User::in_town("size = 10");
    user.clicks_each(&["Paint by hand", "Paint blocked"]);
    for (row, blocked) in [(2, "10 blocked places"), (6, "20 blocked places")] {
        user.strokes(BOARD, 10, [row, 0], [row, 9]);
        user.waits_for_board();
        user.clicks("New board");
        user.sees(blocked);
        user.clicks("One round");
    }
    let town = user.saves_town().table.given.resolve().unwrap();
    assert_eq!(town.board, None);
    assert_eq!(town.land.unwrap().get(Place::new(6, 4)), Some(Cell::Blocked));
    user.clicks("Clear the land");
    assert_eq!(user.saves_town().table.given.resolve().unwrap().land, None);
}

#[test]
fn a_file_of_dots_and_hashes_is_land_and_a_maze_is_not() {
    let mut user = User::in_town("");
    user.opens("river.txt", &"...##.....\n".repeat(5));
    user.sees("10 blocked places");
    assert_eq!(["Rows", "Columns", "Reds"].map(|name| user.value(name)), ["5", "10", "15"]);
    user.clicks_each(&["Variations", "Close"]);
    user.opens("maze.txt", "#####\n#S..#\n#..E#\n#####\n");
    user.sees("Exact:");
}

#[test]
fn going_back_to_version_1_gives_up_the_noise() {
    let mut user = User::in_town("size = 10\nmove = 'swap'\nnoise = 0.1");
    user.clicks("Version 1: any place that suits them");
    user.waits_for_board();
    let town = user.saves_town().table.given.resolve().unwrap();
    assert_eq!(town.movement, Movement::Random);
    assert_eq!(town.noise, 0.0);
}

#[test]
fn typing_a_count_ends_the_varying_of_the_density_and_undo_brings_it_back() {
    let mut user = User::in_town("size = 10");
    user.clicks_each(&["Experiment", "Setting 1", "Density"]);
    user.enters("Reds", "5");
    assert_eq!(user.saves_town().table.sweep.unwrap().axes, []);
    user.clicks("Undo");
    assert!(user.saves_town().table.sweep.unwrap().varies("density"));
}

#[test]
fn a_later_variation_replaces_one_that_it_does_not_go_with() {
    let mut user = User::in_town("size = 10\nrestless = 5");
    user.clicks_each(&["Variations", "A round", "Order of turns: the unhappy in turn"]);
    assert_eq!(user.value("Restlessness"), "0");
}

#[test]
fn a_presets_counts_follow_the_size_on_the_form() {
    let mut user = User::in_town("size = 10");
    user.clicks_each(&["Presets", "Mesa's example"]);
    user.enters("Size", "40");
    assert_eq!(user.value("Reds"), "640");
}
