//! What `wormhole exact` adds on request, and the limits of the exact answer.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, assert_near};

fn corridor(open: usize) -> String {
    format!("S{}E", ".".repeat(open))
}

fn quantiles(result: &Value, key: &str) -> Value {
    result["times"]["quantiles"].as_array().unwrap().iter().map(|quantile| quantile[key].clone()).collect()
}

#[test]
fn only_what_is_asked_for_is_added() {
    let lab = Sandbox::new();
    for (flags, expected) in [
        ("", [false, false]),
        ("--times", [true, false]),
        ("--within 3", [true, false]),
        ("--what-if", [false, true]),
        ("--out all", [true, true]),
    ] {
        let result = lab.json(&format!("wormhole exact {flags}"));
        assert_eq!(["times", "what_if"].map(|key| result.get(key).is_some()), expected, "{flags}");
    }
}

#[test]
fn a_quantile_that_is_reached_exactly_is_not_missed() {
    let lab = Sandbox::new();
    // Half of the ships still flying end with each move, so 50% and 75% are ties.
    let result = lab.write("map", "ESA").json("wormhole exact map --times --seconds-per-move 60");
    assert_eq!(quantiles(&result, "share"), json!([0.1, 0.25, 0.5, 0.75, 0.9, 0.99]));
    for key in ["escape_minutes", "explode_minutes"] {
        assert_eq!(quantiles(&result, key), json!([1.0, 1.0, 1.0, 2.0, 4.0, 7.0]));
    }
    assert_eq!([&result["times"]["method"], &result["times"]["seed"]], [&json!("exact"), &Value::Null]);
    let safe = lab.write("map", "SE").json("wormhole exact map --times");
    assert_eq!(quantiles(&safe, "explode_minutes"), json!(vec![Value::Null; 6]));
}

#[test]
fn within_counts_the_moves_that_fit() {
    let lab = Sandbox::new();
    lab.write("map", "SE");
    // In floats, 0.3 ÷ 0.1 falls just short of 3.
    for (minutes, moves) in
        [("0", 0), ("0.09", 0), ("0.1", 1), ("0.3", 3), ("0,39", 3), ("5", 50), ("1e9", 1000)]
    {
        let result = lab.json(&format!("wormhole exact map --seconds-per-move 6 --within {minutes}"));
        assert_near(&result["times"]["within"]["escape_probability"], 1.0 - 0.75f64.powi(moves), 1e-12);
        assert_eq!(result["times"]["within"]["explode_probability"], 0.0);
    }
    assert_has(
        &lab.text("wormhole exact map --within 1"),
        &["43.75% of all ships have escaped", "are exact"],
    );
    lab.refuses("wormhole exact --within=-1", &["--within", "negative"]);
    lab.refuses("wormhole exact --within soon", &["--within", "soon"]);
}

#[test]
fn the_best_new_exit_does_what_it_promises() {
    let lab = Sandbox::new();
    let best = &lab.json("wormhole exact --what-if")["what_if"][0];
    assert_eq!([&best["row"], &best["column"], &best["kind"]], [&json!(4), &json!(1), &json!("open")]);
    let afresh = lab.json("wormhole exact --exit 4,1");
    for key in ["escape_probability", "mean_escape_minutes"] {
        assert_near(&best[key], afresh[key].as_f64().unwrap(), 1e-12);
    }
    assert_has(
        &lab.text("wormhole exact --what-if"),
        &["Saves the most ships", "Gives the quickest escapes"],
    );
}

#[test]
fn slow_maps_get_a_labelled_estimate_or_none() {
    let lab = Sandbox::new();
    // Nearly all ships leave at once, but the few that stray wander for millions of moves.
    let slow = format!("{0}\nS{1}\n{0}", format_args!("EEEE{}", "X".repeat(19_996)), ".".repeat(19_999));
    lab.write("slow", slow).write("slower", corridor(20_000));
    let result = lab.json("wormhole exact slow --within 0.5 --seed 4 --out out");
    let times = &result["times"];
    assert_eq!(
        [&times["method"], &times["ships"], &times["seed"]],
        [&json!("estimate"), &json!(100_000), &json!(4)]
    );
    // Four standard errors.
    assert_near(&times["within"]["escape_probability"], 0.5, 0.0064);
    assert_has(&lab.read("out/report.html"), &["estimates from a fleet of 100,000 ships (seed 4)"]);
    assert_has(&lab.read("out/scenario.toml"), &["seed = 4"]);
    assert_eq!(lab.json("wormhole exact slower --times")["times"]["method"], Value::Null);
    assert_has(&lab.text("wormhole exact slower --times"), &["even for a quick estimate"]);
}

#[test]
fn a_long_fleet_says_so_before_it_flies() {
    let lab = Sandbox::new();
    let mut child =
        lab.write("map", corridor(2999)).command("wormhole fleet map --threads 1").spawn().unwrap();
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    assert!(child.wait_with_output().unwrap().stdout.is_empty());
    assert_has(&note.unwrap().unwrap(), &["about 90,000,000,000 moves", "on one core"]);
    assert_eq!(lab.run("wormhole fleet").err, "");
}

#[test]
fn past_its_limits_exact_refuses_and_a_fleet_still_flies() {
    let lab = Sandbox::new();
    lab.write("long", corridor(2500))
        .refuses("wormhole exact long --what-if", &["--what-if", "2,501", "2,500"]);
    lab.write("vast", format!("{}\n", ".".repeat(2049)).repeat(2049));
    let map = "vast --start 0,0 --exit 0,1 --exit 2,0";
    lab.refuses(&format!("wormhole exact {map} --out out"), &["4,194,304", "fly a fleet"]);
    assert_eq!(lab.list(""), ["long", "vast"]);
    assert_eq!(lab.json(&format!("wormhole fleet {map} --ships 3 --seed 1 --out out"))["escaped"], 3);
    assert_has(&lab.read("out/report.html"), &["too large for the exact answer"]);
}
