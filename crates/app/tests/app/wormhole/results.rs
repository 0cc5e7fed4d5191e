//! A result belongs to its inputs: it stays while they do, comes back with them, and is what gets saved.

use egui::Key;

use crate::support::files::csv_rows;
use crate::support::user::User;
use crate::support::wormhole::{MAP, MAP_SIDE, drags_there_and_back, flies, writes_the_analysis};

const EXIT: [u32; 2] = [0, 5];
const MOUSE: &str = "The mouse on an island";

fn moves_the_exit(user: &mut User) {
    user.strokes(MAP, MAP_SIDE, EXIT, [1, 5]);
}

/// The seeds in the essay's table of runs.
fn seeds_in(essay: &str) -> Vec<u64> {
    let rows = essay.lines().skip_while(|line| !line.contains("Seed")).skip(1);
    rows.map_while(|row| row.split_whitespace().nth(1)?.parse().ok()).collect()
}

fn on_one_line(essay: &str) -> String {
    essay.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_essay_begins_with_the_users_fleets_after_a_detour_and_names_those_left_out() {
    let mut user = User::new();
    user.enters("Number of ships", "300");
    flies(&mut user);
    user.enters("Number of ships", "500");
    let seeds: Vec<_> = (0..5).map(|_| flies(&mut user)).collect();
    moves_the_exit(&mut user);
    flies(&mut user);
    user.presses_ctrl(Key::Z);
    let essay = writes_the_analysis(&mut user, "Write the analysis");
    assert_eq!(seeds_in(&essay)[..5], seeds);
    assert!(on_one_line(&essay).contains("leaves out your 1 fleet of 300 ships"), "{essay}");
}

#[test]
fn a_drag_that_ends_where_it_began_changes_nothing() {
    let mut user = User::new();
    user.clicks("Start");
    user.sees("Escaped in");
    flies(&mut user);
    writes_the_analysis(&mut user, "Write the analysis");
    user.sees("The gold curve is exact");
    let before = user.texts();
    drags_there_and_back(&mut user, EXIT, [1, 5]);
    assert_eq!(user.texts(), before);
}

#[test]
fn the_saved_seed_is_that_of_the_fleet_shown() {
    let mut user = User::new();
    let seed = flies(&mut user);
    writes_the_analysis(&mut user, "Write the analysis");
    user.clicks("Start");
    user.sees("Escaped in");
    assert_eq!(user.saves_wormhole().seed, Some(seed));
    moves_the_exit(&mut user);
    flies(&mut user);
    user.presses_ctrl(Key::Z);
    assert_eq!(user.saves_wormhole().seed, Some(seed));
    assert_eq!(user.value("Wormhole seed"), seed.to_string());
}

#[test]
fn a_fleet_goes_with_its_size_or_its_seed_and_comes_back_with_undo() {
    let mut user = User::new();
    let seed = flies(&mut user);
    let figures = user.reads_after("Mean escape time", 3);
    for field in ["Number of ships", "Wormhole seed"] {
        user.enters(field, "77");
        assert_eq!(user.find("95% interval"), None);
        flies(&mut user);
        user.presses_ctrl(Key::Z);
        assert_eq!(user.reads_after("Mean escape time", 3), figures);
        assert_eq!(user.saves_wormhole().seed, Some(seed));
    }
}

#[test]
fn an_essay_that_is_read_again_takes_in_later_fleets() {
    let mut user = User::new();
    let mut seeds: Vec<_> = (0..3).map(|_| flies(&mut user)).collect();
    writes_the_analysis(&mut user, "Write the analysis");
    seeds.extend((0..2).map(|_| flies(&mut user)));
    let essay = writes_the_analysis(&mut user, "Read it again");
    assert_eq!(seeds_in(&essay)[..5], seeds);
    assert_eq!(writes_the_analysis(&mut user, "Read it again"), essay);
}

#[test]
fn a_seed_that_is_not_kept_serves_only_the_receivers_first_flight() {
    let mut sender = User::new();
    assert_eq!(sender.saves_wormhole().seed, None);
    let seed = flies(&mut sender);
    let file = sender.saves_wormhole().to_string();
    assert!(file.contains("keep_seed = false"));

    let mut receiver = User::new();
    receiver.opens("wormhole.toml", &file);
    receiver.sees("Opened wormhole.toml");
    let mut receiver = receiver.restarts();
    receiver.clicks("Start");
    assert_eq!(flies(&mut receiver), seed);
    assert_ne!(flies(&mut receiver), seed);
    assert_ne!(flies(&mut receiver.restarts()), seed);
}

#[test]
fn a_kept_seed_serves_all_the_receivers_flights() {
    let mut sender = User::new();
    let seed = flies(&mut sender);
    sender.clicks("Keep this seed");
    let mut receiver = User::new();
    receiver.opens("wormhole.toml", &sender.saves_wormhole().to_string());
    receiver.sees("Opened wormhole.toml");
    assert_eq!([flies(&mut receiver), flies(&mut receiver)], [seed, seed]);
}

#[test]
fn rules_that_differ_are_named_until_restore_resets_them() {
    const DIFFERENCES: &str = "Unlike in the assignment, a move takes 60 seconds; antimatter is just a wall.";
    let mut user = User::new();
    user.reaches("More settings");
    user.enters("Seconds per move", "60");
    user.reaches("is just a wall");
    user.reaches("More settings");
    user.sees(DIFFERENCES);
    user.reaches("Check a program…");
    user.sees("the assignment's first map, under other rules");
    assert_eq!(user.texts().iter().filter(|text| *text == DIFFERENCES).count(), 2);
    user.clicks_each(&["Close", "Edit the map", "Restore the original"]);
    assert_eq!(user.saves_wormhole().table, wanderlab_wormhole::Settings::default());
}

#[test]
fn an_examples_rules_leave_with_its_map_and_the_users_own_stay() {
    let mut user = User::new();
    user.clicks_each(&["Examples", MOUSE, "Edit the map"]);
    user.enters("Rows", "9");
    user.opens("mine.txt", "S.E\n");
    user.sees("Opened mine.txt");
    assert_eq!(user.saves_wormhole().table.max_moves, None);

    user.opens("own.toml", "format = 2\n[wormhole]\nmax_moves = 100");
    user.sees("Opened own.toml");
    user.opens("other.txt", "S..E\n");
    user.sees("Opened other.txt");
    assert_eq!(user.saves_wormhole().table.max_moves, Some(100));
}

#[test]
fn a_limit_on_moves_shows_in_the_figures_the_table_the_csv_and_the_caption() {
    let mut user = User::new();
    flies(&mut user);
    user.opens(
        "limit.toml",
        "format = 2\nseed = 1\n[wormhole]\nmax_moves = 4\nmap = 'A.S.E'\ndirections = 'left=1,right=1'",
    );
    user.sees("Opened limit.toml");
    flies(&mut user);
    let [figure, exact] = &user.reads_after("Timed out", 2)[..] else { unreachable!() };
    // Half of the ships that are at the start after an even number of moves are back there two moves later.
    assert_eq!(exact, "Exact: 25.00%");
    let table = user.reads_after("Seed", 12);
    assert!(figure.contains(&table[4]), "{figure} {table:?}");
    assert_eq!(table[10], "no limit");

    let rows = csv_rows(&user.exports_text("Export the figures as CSV…", "wormhole-runs.csv"));
    let marks: Vec<_> = rows.iter().map(|row| [&row["map_number"], &row["max_moves"]]).collect();
    assert_eq!(marks, [["1", ""], ["2", "4"]]);
    assert_eq!(rows[1]["map"], "A.S.E");
    assert!(figure.replace(',', "").starts_with(&format!("{} (", rows[1]["timed_out"])));

    let picture = user.exports("Export the picture as PNG…", "wormhole.png");
    assert!(String::from_utf8_lossy(&picture).contains("after 4 moves has timed out"));
}
