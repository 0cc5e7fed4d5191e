//! An experiment's results belong to their own settings and seed, and outlast a restart.

use egui::{Key, vec2};

use crate::support::experiment::{
    BOARDS, CommandLineSweep, FINISHED, HISTORY, OLDER, REPORT, RUN, RUNS, SUMMARY, export, finish,
    saved_scenario,
};
use crate::support::files::csv_rows;
use crate::support::town::{TOLERANT, go_to_round};
use crate::support::user::User;

const PLAN: &str = "size = 10\n[schelling.sweep]\nreplicates = 2\nvary = { min = [20, 40] }";
const STORED: &str = "experiment-results.toml";

fn with_plan(lines: &str) -> User {
    let mut user = User::new();
    user.opens("sweep.toml", &format!("format = 2\nseed = 7\n[schelling]\n{lines}"));
    user.sees(RUN);
    user
}

fn finished() -> User {
    let mut user = with_plan(PLAN);
    finish(&mut user);
    user
}

/// Leaves the field by that click, and not by Enter.
fn types_and_runs(user: &mut User, field: &str, text: &str) {
    user.reaches(field);
    user.types(field, text);
    user.window.run_steps(12);
    user.reaches(RUN);
}

fn stored(user: &User) -> String {
    let file = user.platform.state().settings.get(STORED).cloned();
    String::from_utf8(file.unwrap_or_default()).unwrap()
}

#[test]
fn after_a_new_seed_every_file_is_still_of_the_results_until_they_are_cleared() {
    let mut user = finished();
    user.enters("Schellingdale seed", "8");
    assert!(user.sees(OLDER).contains("with seed 7"));
    let command_line = CommandLineSweep::of(&saved_scenario(&mut user), &[]);
    for file in [RUNS, SUMMARY, REPORT] {
        command_line.assert_is_exported(&mut user, file);
    }

    user.clicks("Clear the results");
    assert_eq!(user.saves_town().seed, Some(8));
    user.clicks("Undo");
    command_line.assert_is_exported(&mut user, RUNS);
    user.clicks("Undo");
    user.sees(&command_line.headline);
}

#[test]
fn a_rule_changed_in_mid_run_gives_the_same_experiment_after_a_restart() {
    for makes_changes in [false, true] {
        let mut user = User::in_town(TOLERANT);
        go_to_round(&mut user, 20);
        user.enters("Red lower bound", "55");
        user.clicks_each(&["Experiment", "Setting 1", "Density"]);
        if makes_changes {
            user.clicks("Make the town's 1 change in mid-run in every run");
        }
        let before = user.saves_town();
        assert_eq!(before.table.given.changes.len(), usize::from(makes_changes));
        assert_eq!(
            before.table.given.resolve().unwrap().rule_of(wanderlab_schelling::Colour::Red).min(),
            30.0
        );
        assert_eq!(user.value("Red lower bound"), "30%");
        assert_eq!(user.restarts().saves_town(), before);
    }
}

#[test]
fn a_varied_density_fills_the_town_whatever_counts_the_form_has() {
    let mesa = wanderlab_study::schelling::Preset::named(&"mesa".into()).unwrap();
    let ways_to_fix_counts: [&dyn Fn(&mut User); 2] =
        [&|user| user.enters("Reds", "5"), &|user| user.clicks_each(&["Presets", mesa.title])];
    for fix_counts in ways_to_fix_counts {
        let mut user = User::in_town("size = 20");
        fix_counts(&mut user);
        user.clicks_each(&["Experiment", "Setting 1", "Density"]);
        for (field, text) in [("From 1", "20"), ("To 1", "60"), ("Step 1", "40"), ("Replicates", "1")] {
            user.enters(field, text);
        }
        finish(&mut user);
        let runs = csv_rows(&export(&mut user, RUNS));
        let reds: Vec<_> = runs.iter().map(|run| run["reds"].as_str()).collect();
        assert_eq!(reds, ["40", "120"]);
    }
}

#[test]
fn choosing_what_to_vary_leaves_the_town_alone() {
    let mut user = User::in_town("size = 12\nreds = 5\ndistance = 2\nmax_rounds = 900");
    let town = user.saves_town();
    user.clicks_each(&["Experiment", "Setting 1", "Density"]);
    user.sees("What is varied takes the place of the form's number of reds.");
    user.clicks_each(&["Setting 1", "Neighbourhood distance", "One town"]);
    assert_eq!(user.saves_town(), town);
}

#[test]
fn results_are_stored_as_soon_as_they_are_finished_and_come_back_with_their_own_seed() {
    let mut user = finished();
    let runs = export(&mut user, RUNS);
    // A page may be left without warning.
    assert!(stored(&user).starts_with("runs = 4\n"));
    user.enters("Schellingdale seed", "8");

    let mut user = user.restarts();
    assert_eq!(user.find("Stop"), None);
    assert!(user.sees(OLDER).contains("with seed 7"));
    assert_eq!(export(&mut user, RUNS), runs);
    assert_eq!(user.value("Schellingdale seed"), "8");
    user.clicks("Clear the results");
    assert_eq!(user.restarts().find("Curves"), None);
}

#[test]
fn runs_that_the_stored_file_lacks_are_played_again() {
    let mut user = finished();
    let runs = export(&mut user, RUNS);
    let mut file: toml::Table = stored(&user).parse().unwrap();
    let first_row = file["rows"].as_str().unwrap().split_inclusive('\n').next().unwrap().to_owned();
    file["rows"] = (first_row + "a damaged row\n").into();
    let user = user.restarts();
    user.platform.store(STORED, file.to_string());

    let mut user = User::at(user.platform);
    user.sees(FINISHED);
    assert_eq!(export(&mut user, RUNS), runs);
}

#[test]
fn the_first_format_of_stored_results_opens() {
    let user = with_plan(PLAN).restarts();
    user.platform.store(STORED, include_str!("../../fixtures/experiment-results-1.toml"));
    let mut user = User::at(user.platform);
    user.sees(FINISHED);
    assert_eq!(export(&mut user, RUNS), export(&mut finished(), RUNS));
}

#[test]
fn damaged_results_are_told_of_once_and_leave_the_plan() {
    let mut user = finished().restarts();
    let plan = user.saves_town();
    user.platform.store(STORED, "runs = ");
    let mut user = User::at(user.platform);
    user.sees("results of your last experiment could not be read");
    assert_eq!(user.saves_town(), plan);
    assert_eq!(user.restarts().find("could not be read"), None);
}

#[test]
fn opening_their_own_scenario_keeps_the_results_and_undo_brings_them_back_from_another() {
    let mut user = finished();
    let headline = user.sees(FINISHED);
    let scenario = saved_scenario(&mut user);
    user.opens("same.toml", &scenario);
    user.sees("Opened same.toml");
    user.sees(&headline);

    user.opens("other.toml", &scenario.replace("seed = 7", "seed = 8"));
    user.sees("Opened other.toml");
    assert_eq!(user.find("Curves"), None);
    user.presses_ctrl(Key::Z);
    user.sees(&headline);
}

#[test]
fn a_click_on_run_takes_what_was_just_typed() {
    // In a small window the town's fields come after the button.
    for window in [vec2(1356.0, 690.0), vec2(900.0, 690.0)] {
        let mut user = finished();
        user.window.set_size(window);
        user.looks();
        for (field, text, runs) in [("Replicates", "3", "6"), ("Values 1", "10,20,30", "9")] {
            types_and_runs(&mut user, field, text);
            user.sees(&format!("{runs}{FINISHED}"));
        }

        user.enters("Values 1", "1o");
        types_and_runs(&mut user, "Values 1", "10,20");
        user.sees(&format!("6{FINISHED}"));

        types_and_runs(&mut user, "Schellingdale seed", "8");
        user.waits_until("the new results", |user| user.find(FINISHED).is_some());
        assert_eq!(user.saves_town().seed, Some(8));
    }
}

#[test]
fn a_click_on_run_does_nothing_if_what_was_just_typed_is_refused() {
    for window in [vec2(1356.0, 690.0), vec2(900.0, 690.0)] {
        let mut user = with_plan(PLAN);
        user.window.set_size(window);
        user.looks();
        for field in ["Schellingdale seed", "Replicates"] {
            types_and_runs(&mut user, field, "x");
            user.looks();
            assert_eq!([user.find("Stop"), user.find("Curves")], [None, None]);
        }
    }
}

#[test]
fn present_leads_back_from_a_run_to_its_experiment() {
    let mut user = finished();
    user.presses(Key::P);
    user.clicks_at(user.widget("Curves").rect().left_center() + vec2(5.0, 0.0));
    user.clicks("Back to the experiment");
    user.sees(FINISHED);
    user.sees("Stop presenting");
}

#[test]
fn the_histories_and_the_boards_are_the_command_lines() {
    let mut user = finished();
    user.clicks_each(&["File", "Export the histories as CSV…"]);
    user.sees("measured only the end of each run");
    user.enters("Rounds between measurements", "25");
    finish(&mut user);
    let command_line = CommandLineSweep::of(&saved_scenario(&mut user), &["boards"]);
    command_line.assert_is_exported(&mut user, HISTORY);
    command_line.assert_is_exported(&mut user, BOARDS);
}

#[test]
fn an_exported_plot_says_how_many_panels_it_leaves_out() {
    let eight = "size = [8, 9], density = [50, 60], move = ['random', 'closest']";
    let nine = "size = [8, 9, 10], density = [50, 60, 70]";
    for (panels, note) in [(eight, None), (nine, Some("These are the first 8 of 9 panels."))] {
        let vary = format!("min = [10, 20, 30], max = [70, 80, 90], {panels}");
        let mut user =
            with_plan(&format!("max_rounds = 50\n[schelling.sweep]\nreplicates = 1\nvary = {{ {vary} }}"));
        finish(&mut user);
        let plot = user.exports_text("Export the plot as SVG…", "plot.svg");
        assert_eq!(plot.lines().find(|line| line.contains("These are the first")), note);
    }
}
