//! Nothing that the user has made is lost, and what is saved is what was seen.

use egui::Key;
use wanderlab_schelling::Movement;
use wanderlab_study::Control;
use wanderlab_study::schelling::run;

use crate::support::files::csv_rows;
use crate::support::town::{BOARD, TOLERANT, go_to_round, run_at_once, so_far};
use crate::support::user::User;
use crate::support::wormhole::MAP;

const CHANGE: &str = "[[schelling.changes]]\nafter_round = 200\nred_rule = [50, 100]\n";
const PLAN: &str = "size = 12\n[schelling.sweep]\nreplicates = 2\nvary = { min = [10, 20] }";

fn painted() -> User {
    let mut user = User::in_town(TOLERANT);
    user.clicks("Paint by hand");
    user.strokes(BOARD, 20, [3, 2], [3, 12]);
    user.waits_for_board();
    assert!(user.saves_town().table.given.resolve().unwrap().board.is_some());
    user
}

fn with_plan(lines: &str) -> User {
    let mut user = User::new();
    user.opens("sweep.toml", &format!("format = 1\nseed = 7\n[schelling]\n{lines}"));
    user.sees("Run the experiment");
    user
}

fn runs_csv(user: &mut User) -> String {
    user.exports_text("Export the runs as CSV…", "runs.csv")
}

#[test]
fn idle_clicks_keep_a_run_with_changes() {
    let mut user = User::in_town(&format!("{TOLERANT}{CHANGE}"));
    let before = user.saves_town();
    run_at_once(&mut user);
    let end = user.sees("Settled after");
    user.clicks_each(&["Version 1: any place that suits them", "Experiment", "One town", "One town"]);
    assert_eq!(user.saves_town(), before);
    assert_eq!(user.find("Settled after"), Some(end));
    user.clicks("Restart");
    user.sees("Ready to start");
    assert_eq!(user.saves_town(), before);
}

#[test]
fn the_antimatter_that_is_already_chosen_keeps_the_fleet() {
    let mut user = User::new();
    user.clicks_each(&["More settings", "is just a wall", "Fly the fleet"]);
    let interval = user.sees("95% interval");
    user.clicks("is just a wall");
    assert_eq!(user.find("95% interval"), Some(interval));
}

#[test]
fn a_higher_limit_keeps_the_run() {
    let mut user = User::in_town(&format!("{TOLERANT}max_rounds = 250\n{CHANGE}"));
    run_at_once(&mut user);
    user.sees("Limit reached after 250 rounds");
    user.reaches("Round limit");
    user.enters("Round limit", "9000");
    user.sees("Paused after 250 rounds");
    assert_eq!(user.saves_town().table.given.resolve().unwrap().changes.len(), 1);
}

#[test]
fn a_painting_comes_back_after_a_new_board_and_can_itself_be_undone() {
    let mut user = painted();
    let painting = user.saves_town();
    user.presses(Key::B);
    assert_eq!(user.saves_town().table.given.resolve().unwrap().board, None);
    user.clicks("Undo");
    assert_eq!(user.saves_town(), painting);
    user.presses_ctrl(Key::Z);
    assert_eq!(user.saves_town().table.given.resolve().unwrap().board, None);
}

#[test]
fn what_a_file_replaced_comes_back_after_a_restart() {
    let mut user = painted();
    let painting = user.saves_town();
    user.opens("other.toml", "format = 1\nseed = 1\n[schelling]\nsize = 9");
    user.waits_for_board();
    user.opens("mine.txt", "S..\n.AE\n");
    let map = user.saves_wormhole().table.map;
    user.opens("theirs.txt", "SE\n");

    let mut user = user.restarts();
    user.clicks("Undo");
    assert_eq!(user.saves_wormhole().table.map, map);
    user.clicks("Schellingdale");
    user.clicks("Undo");
    assert_eq!(user.saves_town(), painting);
}

#[test]
fn saving_takes_the_value_that_is_being_typed() {
    let mut user = User::new();
    user.types("Number of ships", "77");
    assert_eq!(user.saves_wormhole().table.ships, 77);
}

#[test]
fn a_comparison_has_one_clock_and_reopens_to_the_same_ends() {
    let mut user = User::in_town(TOLERANT);
    user.clicks("Compare both, side by side");
    user.waits_for_board();
    run_at_once(&mut user);
    user.sees("Version 1 · Settled after");
    go_to_round(&mut user, 150);
    user.sees("Version 2 · Paused after 150 rounds");
    user.enters("Red lower bound", "50");
    user.clicks("Run until convergence");
    let saved = user.saves_town();
    assert!(saved.table.is_comparison && saved.to_string().contains("format = 2"));

    let mut other = User::new();
    other.opens("saved.toml", &saved.to_string());
    other.sees("Version 2 · Ready to start");
    run_at_once(&mut other);
    for (version, movement) in [(1, Movement::Random), (2, Movement::Closest)] {
        let mut settings = saved.table.given.resolve().unwrap();
        settings.movement = movement;
        let end = run(settings, 7).finish(&Control::default()).unwrap().town;
        for user in [&mut user, &mut other] {
            user.sees(&format!("Version {version} · Settled {}", so_far(&end)));
        }
    }
    let end = other.sees("Version 2 · Settled");
    other.restarts().sees(&end);
}

#[test]
fn a_refused_plan_keeps_the_results_and_a_typo_keeps_the_plan() {
    let mut user = with_plan(PLAN);
    user.clicks("Run the experiment");
    user.sees("4 runs at");
    let results = runs_csv(&mut user);
    let plan = user.saves_town();
    user.enters("Values 1", "99.5, 100");
    user.clicks("Run the experiment");
    user.sees("so none can run");
    assert_eq!(runs_csv(&mut user), results);
    user.enters("Values 1", "10, 20");
    user.enters("Values 1", "10, 2o");
    let mut user = user.restarts();
    assert_eq!(user.value("Values 1"), "10,20");
    assert_eq!(user.saves_town(), plan);
}

#[test]
fn a_stopped_experiment_goes_on_where_it_was() {
    let mut user = with_plan("size = 200\n[schelling.sweep]\nreplicates = 100000\nvary = { min = [30] }");
    user.clicks("Run the experiment");
    user.sees("Curves");
    user.clicks("Stop");
    let before = runs_csv(&mut user);
    user.clicks("Go on");
    let after = std::iter::repeat_with(|| runs_csv(&mut user))
        .take(2000)
        .find(|now| now.len() > before.len() + 2000)
        .unwrap();
    assert!(after.starts_with(&before));
    for (number, row) in (1..).zip(csv_rows(&after)) {
        assert_eq!(row["replicate"], number.to_string());
    }
}

#[test]
fn going_past_the_limit_in_an_opened_run_leaves_the_experiment() {
    let mut user = with_plan(
        "size = 12\nmax_rounds = 5\n[schelling.sweep]\nreplicates = 1\nvary = { min = '10:60:10', max = '70:95:5' }",
    );
    user.clicks("Run the experiment");
    user.sees("36 runs at");
    let plan = user.saves_town();
    user.clicks_at(user.widget("Phase diagram").rect().center());
    user.sees("Limit reached after 5 rounds");
    user.clicks("Go on past the limit");
    user.clicks("Back to the experiment");
    assert_eq!(user.saves_town(), plan);
    user.sees("36 runs at");
}

#[test]
fn a_stopped_fleet_shows_no_other_fleets_figures() {
    let mut user = User::new();
    user.clicks("Fly the fleet");
    user.sees("95% interval");
    user.enters("Number of ships", "500000000000");
    user.clicks("Fly the fleet");
    user.clicks("Stop");
    assert_eq!(user.find("95% interval"), None);
}

#[test]
fn a_piece_dropped_on_another_stays_where_it_was() {
    let mut user = User::new();
    user.opens("map.txt", "A...E\n.....\n..S..\n.....\n.....\n");
    user.sees("Opened map.txt");
    let before = user.saves_wormhole().table.map;
    user.strokes(MAP, 5, [0, 0], [0, 4]);
    assert_eq!(user.saves_wormhole().table.map, before);
}

#[test]
fn undo_does_nothing_behind_a_dialog() {
    let mut user = User::new();
    user.enters("Number of ships", "77");
    user.clicks("Write the analysis");
    user.sees("Close");
    user.presses_ctrl(Key::Z);
    user.clicks("Close");
    assert_eq!(user.saves_wormhole().table.ships, 77);
}

#[test]
fn a_number_that_cannot_be_read_flies_no_fleet() {
    let mut user = User::new();
    user.types("Number of ships", "abc");
    user.clicks("Fly the fleet");
    user.sees("abc");
    user.enters("Number of ships", "77");
    user.clicks("Fly the fleet");
    user.sees("Histogram of escape times");
    let table = user.exports_text("Export the figures as CSV…", "wormhole-runs.csv");
    assert_eq!(csv_rows(&table).len(), 1);
}

#[test]
fn the_apps_own_files_are_named_when_they_cannot_be_opened() {
    let mut user = with_plan(PLAN);
    user.clicks("Run the experiment");
    user.sees("4 runs at");
    let report = user.exports_text("Export the report as HTML…", "report.html");
    for (name, content, words) in
        [("a.html", report, "a report"), ("a.csv", runs_csv(&mut user), "a table of results")]
    {
        user.opens(name, &content);
        assert!(user.sees(name).contains(words), "{:?}", user.find(name));
    }
}

#[test]
fn tables_can_suit_a_spreadsheet_with_decimal_commas() {
    let mut user = User::in_town("size = 8");
    let export =
        |user: &mut User| user.exports_text("Export the figures as CSV…", "schellingdale-history.csv");
    let plain = export(&mut user);
    user.clicks("File");
    user.clicks("Write CSV with decimal commas");
    let mut user = user.restarts();
    user.waits_for_board();
    let version = wanderlab_study::VERSION;
    let expected = plain.replace(',', ";").replace('.', ",").replace(&version.replace('.', ","), version);
    assert_eq!(export(&mut user), expected);
}
