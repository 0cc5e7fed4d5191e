//! A sweep's points by number and by name, its seeds, and its differences.

use std::collections::BTreeSet;
use std::fs;

use crate::sandbox::{Sandbox, assert_has, assert_same_files};
use crate::table;

const SWEEP: &str =
    "schelling sweep --size 10 --vary min=30,33,50 --vary move=random,closest --replicates 3 --seed 1";

#[test]
fn every_table_of_points_has_their_number_and_what_was_varied() {
    let sandbox = Sandbox::new();
    sandbox.text(
        "schelling sweep --size 8 --vary red-rule=20-90,37.5-100 --vary green-min=10,20 \
         --replicates 1 --every 1000000 --max-rounds 0 --out o",
    );
    for name in ["runs.csv", "summary.csv", "history-summary.csv"] {
        let rows = table::rows(&sandbox.read(&format!("o/{name}")));
        let points = table::cells(&rows, &["point", "red_rule", "green_min"]);
        assert_eq!(
            points,
            ["0 20 to 90 10", "1 20 to 90 20", "2 37.5 to 100 10", "3 37.5 to 100 20"],
            "{name}"
        );
    }
}

#[test]
fn independent_seeds_hold_for_a_row_a_scenario_and_a_resumed_sweep() {
    let sandbox = Sandbox::new();
    sandbox.text(&format!("{SWEEP} --seeds independent --out whole"));
    let runs = sandbox.read("whole/runs.csv");
    let rows = table::rows(&runs);
    assert_eq!(BTreeSet::from_iter(table::cells(&rows, &["seed"])).len(), 18);
    assert_has(
        &sandbox.read("whole/report.html"),
        &["--seeds independent", "Every run had its own seed", "Welch"],
    );

    let last = &rows[17];
    let again =
        sandbox.json(&format!("schelling run --size 10 --rule 50-99 --move closest --seed {}", last["seed"]));
    assert_eq!(again["rounds"].to_string(), last["rounds"]);

    sandbox.text("schelling sweep --scenario whole/scenario.toml --out saved");
    assert_same_files(&sandbox, "whole", "saved");

    fs::create_dir(sandbox.path("broken")).unwrap();
    sandbox.write("broken/scenario.toml", sandbox.read("whole/scenario.toml"));
    sandbox.write("broken/runs.csv.partial", runs.split_inclusive('\n').take(8).collect::<String>());
    sandbox.refuses("schelling sweep --out broken --resume --seeds shared", &["seeds 'independent'"]);
    sandbox.text("schelling sweep --out broken --resume");
    assert_same_files(&sandbox, "whole", "broken");

    sandbox.refuses("schelling sweep --seeds own --out o", &["--seeds", "independent"]);
}

#[test]
fn the_output_and_the_report_have_the_differences_and_the_same_rules() {
    let sandbox = Sandbox::new();
    let title = "Same-colour neighbours at move=closest minus move=random";
    assert_has(&sandbox.text(&format!("{SWEEP} --out o")), &[title, "Replicates needed"]);
    let report = sandbox.read("o/report.html");
    assert_has(&report, &[title, "Among 8 places, these values of min are the same rule: 30 and 33."]);
    sandbox.text("schelling redraw o");
    assert_eq!(sandbox.read("o/report.html"), report);

    assert_has(
        &sandbox.text("schelling sweep --size 8 --vary min=30,33 --out same"),
        &["0.0 (it never varied)"],
    );
    assert_has(
        &sandbox.text("schelling sweep --size 8 --vary min=30,50 --replicates 1 --out one"),
        &["(too few runs)"],
    );
}

#[test]
fn a_setting_that_gives_way_is_named_with_its_values() {
    let sandbox = Sandbox::new();
    let run = sandbox.run("schelling run --preset netlogo --size 10 --edges bounded --seed 1");
    assert_has(&run.err, &["edges replaces the move of the preset: wander becomes random"]);

    let netlogo = "schelling sweep --preset netlogo --replicates 2 --seed 1";
    let sweep = sandbox.run(&format!("{netlogo} --size 10 --vary edges=folded,bounded --out o"));
    assert_has(&sweep.err, &["whose edges it does not go with: wander becomes random"]);
    for output in [sweep.out, sandbox.read("o/report.html")] {
        assert_has(&output, &["What else differs", "move (wander becomes random)"]);
    }
    // The counts and the limit merely follow the size.
    assert!(!sandbox.text(&format!("{netlogo} --vary size=8,10 --out sizes")).contains("What else"));
}

#[test]
fn two_bounds_that_are_one_rule_need_no_replicates() {
    let sandbox = Sandbox::new();
    let sweep = "schelling sweep --size 10 --rule 0-100 --seeds independent --seed 1";
    let printed = sandbox.text(&format!("{sweep} --vary min=30,33 --vary distance=1,2 --out o"));
    assert_has(&printed, &["with distance=1, these values of min are the same rule: 30 and 33."]);
    let rows: Vec<_> = printed.lines().filter(|line| line.ends_with("  the same rule")).collect();
    assert!(rows.len() == 1 && rows[0].trim_start().starts_with("1 "), "{printed}");
    assert_has(&sandbox.read("o/report.html"), &["<td>the same rule</td>"]);
}

#[test]
fn intervals_come_with_the_reason_for_their_width() {
    let sandbox = Sandbox::new();
    let reason = "The intervals allow for a rare run";
    let sweep = "schelling sweep --size 8 --vary min=10,20,30 --seed 1";
    assert!(!sandbox.text(&format!("{sweep} --replicates 29 --out few")).contains(reason));
    assert_has(&sandbox.text(&format!("{sweep} --replicates 30 --out enough")), &[reason]);
    assert_has(&sandbox.read("enough/report.html"), &[reason]);
}

#[test]
fn the_measure_that_is_asked_for_has_a_column() {
    let sandbox = Sandbox::new();
    let heading = "Dissimilarity (95% interval)";
    assert!(!sandbox.text(&format!("{SWEEP} --out o")).contains(heading));
    let printed = sandbox.text("schelling redraw o --measure dissimilarity");
    let mean: f64 = table::rows(&sandbox.read("o/summary.csv"))[0]["dissimilarity_mean"].parse().unwrap();
    for output in [printed, sandbox.read("o/report.html")] {
        assert_has(&output, &[heading, &format!("{mean:.3}")]);
    }
}

#[test]
fn the_methods_say_what_was_varied_in_english() {
    let sandbox = Sandbox::new();
    sandbox.text(
        "schelling sweep --size 8 --move best --vary oneself=excluded,included --vary staying=allowed,never \
         --vary rounds-each=1,2 --replicates 1 --out o",
    );
    assert_has(
        &sandbox.read("o/report.html"),
        &[
            "We varied whether inhabitants count themselves (oneself: excluded or included)",
            "whether a mover may stay at home (staying:",
            "the limit of rounds for each inhabitant (rounds_each:",
        ],
    );
}
