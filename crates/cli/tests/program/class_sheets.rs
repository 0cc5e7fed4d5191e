//! Class sheets as forms and spreadsheets give them. The figures are for the built-in map.

use crate::inputs::with_inputs;
use crate::sandbox::{Sandbox, assert_has};

const CHECK: &str = "wormhole check --results class.csv";
const HEADINGS: &str = "name,mean_minutes,exploded_percent\n";

fn with_sheet(sheet: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("class.csv", sheet);
    sandbox
}

fn verdicts(sheet: &str, flags: &str) -> Vec<String> {
    verdicts_in(&with_sheet(sheet).json(&format!("{CHECK} {flags}")))
}

pub fn check_of_file(file: &str) -> serde_json::Value {
    with_inputs().json(&format!("wormhole check --results {file}"))
}

/// `A fits`, for each submission.
pub fn verdicts_in(result: &serde_json::Value) -> Vec<String> {
    let word = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let marks = result["submissions"].as_array().unwrap();
    marks.iter().map(|mark| format!("{} {}", word(&mark["name"]), word(&mark["verdict"]))).collect()
}

#[test]
fn a_heading_gets_its_role_from_its_plain_words() {
    for headings in [
        "Name,Mean escape time,% exploded",
        "Student,\"Mean time, in minutes\",\"Exploded, in percent\"",
        "Team name,Average time (min),Percentage of ships lost",
        "Name,Minutes,Exploded",
        "1. Your team,2. Mean time of the ships that escaped,3. Destroyed",
    ] {
        let sheet = format!("{headings}\nA,17.5,45.0%\nB,1051,45.2%\nC,17.5,60%");
        assert_eq!(verdicts(&sheet, ""), ["A fits", "B wrong", "C wrong"], "{headings}");
    }
    assert_eq!(verdicts("name,mean_minutes,exploded_percent,Number of ships\nA,19.6,50,100", ""), ["A fits"]);
    assert_eq!(verdicts("name,time,% lost\nA,1.051E+03,45", ""), ["A wrong"]);
    assert_eq!(verdicts("name,time,Ships lost\nA,17.5,2260\nB,17.5,45", ""), ["A fits", "B wrong"]);
}

#[test]
fn a_forms_export_is_read_as_it_is_and_a_bad_cell_affects_only_its_row() {
    let sheet = "Timestamp,Start time,Email Address,Your team,What was the average time (in minutes)?,\
                 What percentage of ships exploded?\n\
                 2026/03/02 10:01:11,10:00,one@example.org,Team 1,17.5 min,45.1%\n\
                 2026/03/02 10:03:40,10:01,two@example.org,Team 2,14.9 minutes,45 %\n\
                 2026/03/02 10:09:02,10:02,three@example.org,Team 3,absent,\n";
    assert_eq!(verdicts(sheet, ""), ["Team 1 fits", "Team 2 wrong"]);
    let sandbox = with_sheet(sheet);
    assert_eq!(sandbox.json(&format!("{CHECK} --out o"))["not_judged"][0]["name"], "Team 3");
    assert_has(&sandbox.text(CHECK), &["Not judged: Team 3", "line 4", "'absent' is not a number"]);
    assert_has(&sandbox.read("o/report.html"), &["Not judged: Team 3"]);
    assert_has(&sandbox.read("o/verdicts.csv"), &["Team 3,not judged"]);
}

#[test]
fn other_locales_errors_and_means_are_understood() {
    let sheet = "name;mean_minutes;exploded_percent;ships\nŘ;17,5;%45,1;5’000\nB;#NV;45,2;5000\nMittelwert;17,5;45,15;5000";
    assert_eq!(verdicts(sheet, ""), ["Ř fits", "B fits"]);
    let sandbox = with_sheet(sheet);
    sandbox.text(&format!("{CHECK} --out o"));
    assert!(sandbox.read("o/verdicts.csv").starts_with("\u{feff}name,"));
}

#[test]
fn numbers_that_may_be_a_missing_figure_are_asked_about() {
    let sheet = "name,Result,exploded_percent\nA,1051,45.2";
    with_sheet(sheet).refuses(CHECK, &["to hold the time", "'Result'", "--column \"ROLE=Result\""]);
    assert_eq!(verdicts(sheet, "--column mean_minutes=Result"), ["A wrong"]);
    assert_eq!(verdicts(sheet, "--column ignore=result"), ["A fits"]);
    with_sheet(sheet).refuses(&format!("{CHECK} --column name=Who"), &["no column is headed 'who'"]);

    for unclear in ["Time in seconds,% lost", "Minutes,Lost"] {
        with_sheet(&format!("Name,{unclear}\nA,17.5,45")).refuses(CHECK, &["are unread"]);
    }
    with_sheet("Name,Mean time,% lost\nA,17:30,45").refuses(CHECK, &["'Mean time' are unread"]);
    with_sheet("First name,Last name,time\nA,B,17.5").refuses(CHECK, &["could each be", "name=First name"]);

    let czech = "Jméno;Čas;Ztráty\nA;17,5;45,1";
    with_sheet(czech).refuses(CHECK, &["'Čas' and 'Ztráty'"]);
    let roles = "--column name=Jméno --column mean_minutes=Čas --column exploded_percent=Ztráty";
    assert_eq!(verdicts(czech, roles), ["A fits"]);
}

#[test]
fn columns_that_look_swapped_are_asked_about() {
    let sheet = format!("{HEADINGS}A,45.1,17.45\nB,45.2,17.50\nC,45.3,17.55");
    with_sheet(&sheet).refuses(CHECK, &["were swapped", "mean_minutes=exploded_percent"]);
    let swapped = "--column mean_minutes=exploded_percent --column exploded_percent=mean_minutes";
    assert_eq!(verdicts(&sheet, swapped), ["A fits", "B fits", "C fits"]);
    assert_eq!(verdicts(&sheet, "--column mean_minutes=mean_minutes"), ["A wrong", "B wrong", "C wrong"]);
}

#[test]
fn rows_of_one_name_are_pooled_only_if_luck_explains_their_differences() {
    for rows in ["A,14.97,45.1\nA,20.07,45.3", "A,17.5,35.2\nA,17.5,55.2"] {
        let sheet = format!("{HEADINGS}{rows}");
        assert_eq!(verdicts(&sheet, ""), ["A wrong", "A wrong"]);
        assert_has(&with_sheet(&sheet).text(CHECK), &["rows of A differ by more than luck"]);
    }
    assert_eq!(verdicts(&format!("{HEADINGS}A,17.2,44.6\na,17.9,46.0"), ""), ["A fits"]);
    assert_eq!(verdicts(&format!("{HEADINGS}A,1040,44.6\nA,1065,46.0"), ""), ["A wrong"]);
}

#[test]
fn a_slip_that_most_share_casts_doubt_on_the_sheet_and_the_rules_are_stated() {
    let text = with_sheet(&format!("{HEADINGS}A,1051,45\nB,1040,46\nC,17.5,45")).text(CHECK);
    assert!(text.starts_with("Most of these programs look like seconds-as-minutes"), "{text}");
    assert_has(&text, &["the assignment's first map", "Every 30 seconds a ship moves"]);
}

#[test]
fn each_teachers_file_gets_its_verdicts() {
    for (file, expected) in [
        ("label-as-heading.csv", &["Team 1 fits", "Team 2 wrong", "Team 3 wrong"][..]),
        ("ships-heading.csv", &["Team 1 fits"]),
        ("same-name.csv", &["Team A wrong", "Team A wrong"]),
        ("form-export.csv", &["Team 1 fits", "Team 2 wrong"]),
        ("other-locales.csv", &["Team 1 fits", "Team 2 fits"]),
        ("central-european.csv", &["Tým Řeřicha a šťovík fits", "Tým Žlutí čápi z třetí řady wrong"]),
    ] {
        assert_eq!(verdicts_in(&check_of_file(file)), expected, "{file}");
    }
    assert_eq!(check_of_file("form-export.csv")["not_judged"][0]["name"], "Team 3");
    with_inputs().refuses("wormhole check --results swapped.csv", &["were swapped", "--column"]);
}
