//! Other rules, marking, and what a student hands in.

use egui::Key;
use egui_kittest::kittest::Queryable;
use wanderlab_present::wormhole::picture::as_png;
use wanderlab_wormhole::{Map, OnWall};

use crate::support::files::csv_rows;
use crate::support::platform::FakePlatform;
use crate::support::user::{User, WINDOW};

#[test]
fn other_rules_are_folded_away_and_change_the_answers() {
    let mut user = User::new();
    user.reaches("More settings");
    assert!(user.find("A blocked move").is_none());
    user.reaches("Other rules");
    user.reaches("is drawn again");
    user.sees("Exact: 14.97 minutes");
    user.enters("Weight of down", "1/2");
    user.enters("Limit on moves", "100");
    user.reaches("More settings");
    user.sees("after 100 moves has timed out");
    let settings = user.restarts().saves_wormhole().table;
    assert_eq!(settings.on_wall, OnWall::Redraw);
    let [_up, down, ..] = settings.directions.weights();
    assert_eq!(down, 0.5);
    assert_eq!(settings.max_moves, Some(100));
}

#[test]
fn an_example_brings_its_rules_and_the_next_takes_them_away() {
    let mut user = User::new();
    for (example, lost, has_plain_moves) in
        [("The gambler's ruin", "89.16%", false), ("The long corridor", "0.00%", true)]
    {
        user.clicks("Examples");
        user.clicks(example);
        user.sees(&format!("Exact: {lost}"));
        assert_eq!(user.saves_wormhole().table.has_plain_moves(), has_plain_moves);
    }
}

#[test]
fn the_form_gives_both_exact_means_and_films_both_parts() {
    let mut user = User::new();
    user.clicks("Start");
    user.sees("Exact mean: 28.21 minutes. Antimatter was a wall");
    user.clicks("Fly the fleet");
    user.sees("(exact: 16.94)");
    user.clicks("Replay the fleet");
    user.sees(" flying, ");
    let voyage_film = user.exports("Export the voyage as an animated GIF…", "wormhole-voyage.gif");
    assert!(voyage_film.starts_with(b"GIF89a"));
    let fleet_film = user.exports("Export the fleet as an animated GIF…", "wormhole-fleet.gif");
    assert!(fleet_film.starts_with(b"GIF89a"));
    user.reaches("Write the analysis");
    user.sees("You flew run 1 yourself");
}

#[test]
fn a_program_and_a_class_are_checked() {
    let mut user = User::new();
    user.reaches("Check a program…");
    user.enters("Mean time, in minutes", "14,9");
    user.sees("wall-is-free: A move into a wall");
    user.clicks("A class");
    user.platform.offer("class.csv", "Name;Mean minutes\nAl;17,5\nBo;9,6");
    user.clicks("Open a sheet…");
    user.sees("Bo");
    user.clicks("Check");
    user.sees("Of 2 programs, 1 fits, 0 are doubtful and 1 is wrong.");
    user.clicks("Save as CSV…");
    let verdicts = csv_rows(&String::from_utf8(user.saved("verdicts.csv")).unwrap());
    let bo = verdicts.iter().find(|row| row["name"] == "Bo").unwrap();
    assert_eq!(bo["verdict"], "wrong");
    assert_eq!(bo["explanations"], "divided-by-all-ships, never-right");
}

#[test]
fn a_sheets_roles_are_shown_before_any_verdict_and_can_be_changed() {
    let mut user = User::new();
    user.opens("class.csv", "Team,Result,% lost\nAl,1051,45.2");
    user.sees("Role of Result");
    assert!(user.find("Of 1 program").is_none());
    user.clicks("Check");
    user.sees("to hold the time");
    user.clicks("The roles are right as shown");
    user.sees("Al: fits");
    user.clicks_each(&["Role of Result", "Mean minutes", "Check"]);
    user.sees("Al: wrong");
}

#[test]
fn a_picture_stays_on_the_form_until_it_is_removed() {
    let mut user = User::new();
    let bytes = as_png(&Map::default(), None, None, "")
        .unwrap()
        .finish(&wanderlab_study::Control::default())
        .unwrap();
    user.platform.offer("wormhole.png", bytes);
    user.presses_ctrl(Key::O);
    user.sees("Opened wormhole.png");
    let mut user = user.restarts();
    user.clicks("Remove the picture");
    assert!(user.restarts().find("Remove the picture").is_none());
}

#[test]
fn a_stored_picture_of_format_1_opens() {
    const ONE_PIXEL: &str =
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
    let platform = FakePlatform::default();
    platform.store("picture.txt", ONE_PIXEL);
    User::at(platform).sees("Remove the picture");
}

#[test]
fn a_refused_weight_says_why_in_sight() {
    let mut user = User::new();
    user.reaches("More settings");
    user.reaches("Other rules");
    user.enters("Weight of up", "-1");
    const WHY: &str = "'-1' is not a weight; give 0 or more, like 2, 0.25 or 1/3.";
    user.waits_until("the message in sight", |user| {
        user.window.query_all_by_label(WHY).any(|label| label.rect().bottom() < WINDOW.y)
    });
}

#[test]
fn a_sheet_with_unknown_headings_is_still_opened_as_a_sheet() {
    let mut user = User::new();
    user.reaches("Check a program…");
    user.clicks("A class");
    user.platform.offer("klasse.csv", "Wer,Dauer,Weg\nAl,14.9,45.1\nBo,17.5,45.3");
    user.clicks("Open a sheet…");
    user.sees("Role of Dauer");
}

#[test]
fn a_sheet_is_pasted_without_a_click_on_its_box() {
    let mut user = User::new();
    user.reaches("Check a program…");
    user.clicks("A class");
    user.window.event(egui::Event::Paste("name,mean_minutes\nAl,17.5".to_owned()));
    user.looks();
    user.clicks("Check");
    user.sees("Al: fits");
}
