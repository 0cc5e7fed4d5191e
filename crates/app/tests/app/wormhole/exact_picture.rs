//! Heat maps, the exact curve, the examples, and the files that hold them.

use egui::Key;
use wanderlab_present::words::{amount, percent};
use wanderlab_present::wormhole::examples::EXAMPLES;
use wanderlab_present::wormhole::picture::whole;
use wanderlab_present::wormhole::{Heat, Layer, report};
use wanderlab_study::Control;
use wanderlab_study::wormhole::times::Times;
use wanderlab_study::wormhole::{Fate, Findings, Wanted, fields_csv, findings};
use wanderlab_wormhole::{Field, Map, Position, Settings};

use crate::support::files::{assert_captioned, csv_rows};
use crate::support::user::User;
use crate::support::wormhole::{MAP, MAP_SIDE, solution};

const VISITS: Layer = Layer::Field(Field::Visits);

fn choose_layer(user: &mut User, title: &str) {
    user.clicks_each(&["Heat map", title]);
}

/// An open square with the start and an exit in opposite corners.
fn open_room(user: &mut User, side: usize) {
    let rest_of_row = ".".repeat(side - 1);
    let middle_rows = format!("{}\n", ".".repeat(side)).repeat(side - 2);
    user.opens("room.txt", &format!("S{rest_of_row}\n{middle_rows}{rest_of_row}E\n"));
    user.sees("Opened room.txt");
}

#[test]
fn each_layer_has_its_legend_its_meaning_and_its_values() {
    let mut user = User::new();
    let solution = solution(&Settings::default(), Wanted::ALL);
    for layer in Layer::all() {
        let title = layer.title();
        let meaning = layer.meaning();
        let heat = Heat::of(&solution, layer).unwrap();
        choose_layer(&mut user, title);
        user.points_at(MAP, MAP_SIDE, [2, 3]);
        user.sees(&format!("{title}: {}", heat.describe(Position::new(2, 3)).unwrap()));
        user.sees(meaning);
        assert_eq!(user.reads_after("Colour scale", 5), heat.legend());
    }
    choose_layer(&mut user, "No heat map");
    assert_eq!(user.find("Colour scale"), None);
}

#[test]
fn an_end_tells_its_share_of_the_ships_and_their_time() {
    let mut user = User::new();
    for end in solution(&Settings::default(), Wanted::default()).answer.ends() {
        user.points_at(MAP, MAP_SIDE, [end.row, end.column]);
        let words = user.sees(&format!(" at {}", end.position()));
        assert!(words.contains(&format!("{} of the fleet's", percent(100.0 * end.probability))), "{words}");
        let minutes = Settings::default().minutes(end.mean_moves.unwrap());
        assert!(words.contains(&format!("They take {} minutes", amount(minutes))), "{words}");
    }
}

#[test]
fn the_heat_map_follows_the_brush_and_is_exported_with_its_legend() {
    let mut user = User::new();
    user.clicks("Edit the map");
    user.clicks("Paint wall");
    choose_layer(&mut user, "Visits");
    user.sees("Colour scale");
    user.strokes(MAP, MAP_SIDE, [2, 1], [2, 4]);
    let settings = user.saves_wormhole().table;
    assert_ne!(settings.map, Map::default());
    let heat = Heat::of(&solution(&settings, Wanted::ALL), VISITS).unwrap();
    user.points_at(MAP, MAP_SIDE, [4, 3]);
    user.sees(&format!("Visits: {}", heat.describe(Position::new(4, 3)).unwrap()));
    let expected = whole(&settings.map, None, Some(&heat), 1024);
    assert_captioned(&user.exports("Export the picture as PNG…", "wormhole.png"), &expected);
}

#[test]
fn the_last_heat_map_stays_while_the_next_is_solved() {
    let mut user = User::new();
    choose_layer(&mut user, "Visits");
    user.sees("Colour scale");
    open_room(&mut user, 150);
    let next = solution(&user.saves_wormhole().table, Wanted { fields: true, ..Wanted::default() });
    let legend = Heat::of(&next, VISITS).unwrap().legend();
    // Reading fails in any frame that has no scale.
    user.waits_until("the new legend", |user| user.reads_after("Colour scale", 5) == legend);
}

#[test]
fn a_fleet_flown_before_the_solve_still_gets_the_exact_columns() {
    let mut user = User::new();
    user.enters("Number of ships", "1");
    let open = format!("{}\n", ".".repeat(500)).repeat(499);
    // One voyage takes far less time than the solve.
    user.opens("hall.txt", &format!("ESE{}\n{open}", ".".repeat(497)));
    user.sees("Opened hall.txt");
    user.presses(Key::F);
    user.waits_until("the run", |user| user.reads_after("Seed", 2) == ["1", "1"]);
    user.sees("Exact: 0");
    let csv = user.exports_text("Export the figures as CSV…", "wormhole-runs.csv");
    let mut exact_cells = csv_rows(&csv).remove(0);
    exact_cells.retain(|name, _| name.starts_with("exact"));
    assert!(!exact_cells.is_empty() && exact_cells.values().all(|cell| !cell.is_empty()), "{csv}");
}

#[test]
fn a_map_too_large_for_a_layer_says_so_and_keeps_the_others() {
    let mut user = User::new();
    open_room(&mut user, 60);
    choose_layer(&mut user, "With an exit here: mean escape time");
    user.sees("new exits are ranked for at most 2,500");
    assert_eq!(user.find("Colour scale"), None);
    choose_layer(&mut user, "Mean time");
    user.sees("Colour scale");
}

#[test]
fn a_fleet_brings_the_exact_curve_and_its_estimates_as_ships_are_added() {
    let mut user = User::new();
    let settings = Settings::default();
    assert_eq!(user.find("As ships are added"), None);
    user.clicks("Fly the fleet");
    let solution = solution(&settings, Wanted::ALL);
    let Some(Times::Exact(times)) = solution.times else { panic!("the times are not exact") };
    let median = times.quantile(Fate::Escape, 0.5).unwrap();
    user.sees(&format!("the exact median, {}", amount(settings.minutes(median as f64))));
    user.clicks("As ships are added");
    user.sees("Mean escape time, minutes, as ships are added");
    user.sees("Exploded, %, as ships are added");
    assert_eq!(user.find("Histogram of escape times"), None);
    user.clicks("Escape times");
    user.sees("Histogram of escape times");
}

#[test]
fn the_times_of_a_slow_map_are_called_estimates() {
    let mut user = User::new();
    open_room(&mut user, 150);
    user.enters("Number of ships", "20");
    user.clicks("Fly the fleet");
    assert!(user.sees("too long for the exact curve: these are estimates").contains("the fleet's median"));
}

#[test]
fn each_example_tells_its_surprise_and_can_be_undone() {
    let mut user = User::new();
    for (index, example) in EXAMPLES.iter().enumerate() {
        user.clicks("Examples");
        user.clicks(example.title);
        user.sees(example.surprise);
        assert_eq!(user.saves_wormhole().table.map, example.settings().unwrap().map);
        if index == 0 {
            user.presses_ctrl(Key::Z);
        } else {
            user.clicks("Back to the last map");
        }
        assert_eq!(user.saves_wormhole().table.map, Map::default());
        assert_eq!(user.find(example.surprise), None);
    }
}

#[test]
fn the_files_are_the_command_lines_with_and_without_a_fleet() {
    let mut user = User::new();
    let settings = Settings::default();
    let control = Control::default();
    let all = findings(settings.clone(), 42).finish(&control).unwrap();
    let fields = all.solution.clone().unwrap().fields.unwrap();
    let fields = fields_csv(&settings.map, &fields).collect::<String>().into_bytes();
    assert_eq!(user.exports("Export every cell's values as CSV…", "fields.csv"), fields);
    for findings in [Findings { fleet: None, ..all.clone() }, all] {
        if findings.fleet.is_some() {
            user.enters("Wormhole seed", "42");
            user.clicks("Fly the fleet");
            user.sees("Histogram of escape times");
        }
        let histogram = user.exports_text("Export the histogram as CSV…", "histogram.csv");
        assert_eq!(histogram, findings.histogram_csv());
        let page = report(findings.clone()).finish(&control).unwrap().html.into_bytes();
        assert!(user.exports("Export the report as HTML…", "report.html") == page);
    }
}
