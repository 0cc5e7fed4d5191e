//! A real city: zones, the observed board, and the dissimilarity of each pair of colours.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, assert_has, assert_near, assert_same_files};

/// Its zones hold 4 reds; 1 red and 2 greens; and 1 red and 4 greens.
const CITY: &str = "RR.G\nRRGR\n.GG#\nGRG.\n";
const ZONES: &str = "7,7,300,300\n7,7,300,300\n65535,65535,65535,65535\n65535,65535,65535,65535\n";
const DISSIMILARITY: f64 = (4.0 + 1.0 + 3.0) / 6.0 / 2.0;
const RUN: &str = "schelling run --board city.txt --seed 1 --measures";
const SWEEP: &str = "schelling sweep --board city.txt --placement scattered --seed 1 --replicates 3";

fn city() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("city.txt", CITY).write("zones.csv", ZONES);
    sandbox
}

#[test]
fn the_measures_of_blocks_are_over_the_zones() {
    let run = city().json(&format!("{RUN} --zones zones.csv"));
    assert_near(&run["start"]["dissimilarity"], DISSIMILARITY, 1e-12);
    assert_near(&run["start"]["isolation_reds"], (16.0 / 4.0 + 1.0 / 3.0 + 1.0 / 5.0) / 6.0, 1e-12);
    assert_eq!((&run["settings"]["zones"], &run["settings"]["block"]), (&json!(3), &Value::Null));
    assert!(run.get("observed").is_none() && run["start"].get("dissimilarity_between").is_none());
}

#[test]
fn zones_that_are_squares_give_what_blocks_do_by_chance_too() {
    let row = |row: u32| (0..13).map(|column| format!("{} ", row / 3 * 10 + column / 3)).collect::<String>();
    let sandbox = Sandbox::new();
    sandbox.write("zones.txt", (0..13).map(row).collect::<Vec<_>>().join("\n"));
    let run = |flag| sandbox.json(&format!("schelling run --size 13 --groups 3 --seed 2 --measures {flag}"));
    let zoned = run("--zones zones.txt");
    let in_blocks = run("--block 3");
    for part in ["start", "end", "random_placement"] {
        assert_eq!(zoned[part], in_blocks[part], "{part}");
    }
}

#[test]
fn zones_are_read_as_people_save_them() {
    let plain = "1 1 2 2\n1 1 2 2\n3 3 3 3\n3 3 3 3\n";
    let each_cell = |separator: &str, ending: &str| {
        let line = |line: &str| {
            line.split(' ').map(|cell| format!("{cell}{ending}")).collect::<Vec<_>>().join(separator)
        };
        plain.lines().map(line).collect::<Vec<_>>().join("\r\n")
    };
    let files = [
        each_cell("\t", ""),
        each_cell(", ", ".0"),
        each_cell(";", ",0"),
        each_cell(" ", ",000"),
        each_cell(" ", ".000000000000000000e+00"),
        plain.replace('\n', "\r"),
        format!("\u{feff}Wards 2020\n\n{plain}\n\nSource: the census\n"),
        format!("ncols 4\nnrows 4\ncellsize 50\n{plain}"),
        "Wards;;;;\n;;;;\n;1;1;2;2\n;1;1;2;2\n;;;;\n;3;3;3;3\n;3;3;3;3;\n".to_owned(),
        ",0,1,2,3\n0,1,1,2,2\n1,1,1,2,2\n2,3,3,3,3\n3,3,3,3,3\n".to_owned(),
        "   0  1  2  3\n0  1  1  2  2\n1  1  1  2  2\n2  3  3  3  3\n3  3  3  3  3\n".to_owned(),
        "\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,1,2,2\n\"2\",1,1,2,2\n\"3\",3,3,3,3\n\"4\",3,3,3,3\n"
            .to_owned(),
    ];
    let sandbox = city();
    for file in files {
        sandbox.write("saved.csv", &file).text(&format!("{RUN} --zones saved.csv --force --out run"));
        assert!(sandbox.read("run/scenario.toml").contains(&format!("zones = '''\n{plain}'''")), "{file}");
    }
    sandbox.write("lists.toml", "[schelling]\nsize = 3\nzones = [[1, 1, 2], [1, 1, 2], [5, 5, 5]]");
    assert_eq!(sandbox.json("schelling run --scenario lists.toml")["settings"]["zones"], 3);
}

#[test]
fn bad_zones_are_refused_by_their_cell() {
    let with_second_row = |row: &str| format!("1,1,2,2\n{row}\n3,3,3,3\n3,3,3,3\n");
    let sandbox = city();
    for (file, expected) in [
        (with_second_row("1,1,2.5,2"), ["line 2: the cell at row 1, column 2", "not a whole number"]),
        (with_second_row("1,nan,2,2"), ["row 1, column 1", "not a whole number"]),
        (with_second_row("1,1,2,65536"), ["row 1, column 3", "too large"]),
        (with_second_row("-1,1,2,2"), ["row 1, column 0", "negative"]),
        (with_second_row("1,x,2,2"), ["row 1, column 1", "not a number"]),
        (with_second_row("1,,2,2"), ["row 1, column 1", "is empty"]),
        (with_second_row("1,1,2"), ["row 1, column 3", "is empty"]),
        (with_second_row("1,1,2,2,2"), ["row 1, column 4", "beyond the 4 columns"]),
        (with_second_row("1,1,2.000,2"), ["row 1, column 2", "thousands or decimals"]),
        (
            with_second_row(""),
            ["3 × 4 and the board is 4 × 4", "row 3, column 0 (counted from 0) has no zone"],
        ),
        ("1 1 1 1 2\n".repeat(4), ["4 × 5", "row 0, column 4 (counted from 0) is off the board"]),
        ("1;1;2;2\n".repeat(3) + "1 200;3;1 200;1 200", ["row 3, column 0", "not a number"]),
        (format!("0,1,2,3\n{ZONES}"), ["5 × 4", "without its header"]),
        (CITY.to_owned(), ["bad.csv", "no table of numbers"]),
        ("T0,T0,T1,T1\n".repeat(4), ["line 1 holds 'T0'", "column 0"]),
        (format!("Our tracts\n{}", "T0;T0;T1;T1\n".repeat(4)), ["line 2 holds 'T0'", "column 0"]),
        (String::new(), ["bad.csv", "no table of numbers"]),
    ] {
        sandbox.write("bad.csv", file).refuses(&format!("{RUN} --zones bad.csv"), &expected);
    }
}

#[test]
fn zones_and_blocks_replace_each_other_from_above() {
    let sandbox = city();
    sandbox.text(&format!("{RUN} --zones zones.csv --out zoned"));
    sandbox.text(&format!("{RUN} --block 2 --out blocks"));
    for (flag, note) in [("--block 2", "block replaces the zones"), ("--size 9", "size replaces the zones")] {
        let ran = sandbox.run(&format!("schelling run --scenario zoned/scenario.toml {flag} --json"));
        assert_has(&ran.err, &[note]);
        assert!(ran.code == Some(0) && !ran.out.contains("zones"));
    }
    let over_blocks =
        sandbox.json("schelling run --scenario blocks/scenario.toml --zones zones.csv --measures");
    assert_near(&over_blocks["start"]["dissimilarity"], DISSIMILARITY, 1e-12);

    assert_has(&sandbox.run(&format!("{RUN} --zones zones.csv --block 2")).err, &["block has no effect"]);
    sandbox.refuses(&format!("{SWEEP} --zones zones.csv --vary block=1,2 --out no"), &["block", "zones"]);
    sandbox.refuses(&format!("{SWEEP} --vary zones=1,2 --out no"), &["zones"]);
}

#[test]
fn a_run_from_a_board_placed_afresh_shows_that_board_as_observed() {
    let sandbox = city();
    let as_drawn = sandbox.json(&format!("{RUN} --zones zones.csv"));
    let printed = sandbox.text(&format!("{RUN} --zones zones.csv --placement scattered --out run"));
    let summary: Value = serde_json::from_str(&sandbox.read("run/summary.json")).unwrap();
    assert_eq!(summary["observed"], as_drawn["start"]);
    assert_ne!(summary["start"], as_drawn["start"]);
    assert_has(&printed, &["Random placement Observed"]);
    assert_has(&sandbox.read("run/report.html"), &["Observed", "over 3 zones", "Lines part the zones"]);
    assert_has(&sandbox.read("run/same-colour.svg"), &["observed"]);

    sandbox.text("schelling run --scenario run/scenario.toml --out again");
    assert_same_files(&sandbox, "run", "again");
    let of_others = sandbox.json("schelling run --scenario run/scenario.toml --reds 2");
    assert!(of_others.get("observed").is_none());
}

#[test]
fn a_sweep_has_the_observed_figures_that_all_its_points_share() {
    let sandbox = city();
    let summary = sandbox.json(&format!("{SWEEP} --zones zones.csv --vary min=10,40 --out study"));
    assert_near(&summary["observed"]["dissimilarity"], DISSIMILARITY, 1e-12);
    assert!(
        summary["observed"]["same_percent"].is_number() && summary["observed"].get("unhappy_reds").is_none()
    );
    assert_has(&sandbox.read("study/chosen-measure.svg"), &["Dissimilarity", "observed"]);
    assert_has(&sandbox.read("study/report.html"), &["Observed on the drawn board: 0.667"]);
    assert_eq!(sandbox.json("schelling redraw study"), summary);
    sandbox.write("others.csv", ZONES.replace("300", "7"));
    sandbox.refuses("schelling sweep --resume --zones others.csv --out study", &["zones"]);

    let observed_under =
        |axis: &str| sandbox.json(&format!("{SWEEP} --vary {axis} --force --out other"))["observed"].take();
    let of_edges = observed_under("edges=folded,bounded");
    assert!(
        of_edges["dissimilarity"].is_number()
            && of_edges["same_percent"].is_null()
            && of_edges["clusters"].is_null()
    );
    let of_blocks = observed_under("block=1,2");
    assert!(of_blocks["dissimilarity"].is_null() && of_blocks["same_percent"].is_number());
    let of_counts =
        sandbox.json("schelling sweep --scenario study/scenario.toml --vary reds=6,2 --out counts");
    assert!(of_counts.get("observed").is_none());
}

#[test]
fn each_pair_of_three_colours_has_its_dissimilarity() {
    let sandbox = city();
    // The zones hold 3 reds and a blue; a red and 2 greens; and 2 greens and 3 blues.
    sandbox.write("city.txt", "RR.G\nRBGR\n.GB#\nGBB.\n");
    let run = sandbox.json(&format!("{RUN} --zones zones.csv"));
    let expected = json!([
        { "colours": ["red", "green"], "value": 0.75 },
        { "colours": ["red", "blue"], "value": 0.75 },
        { "colours": ["green", "blue"], "value": 0.5 },
    ]);
    assert_eq!(run["start"]["dissimilarity_between"], expected);
    assert_has(
        &sandbox.text(&format!("{RUN} --zones zones.csv")),
        &["Dissimilarity, greens and blues 0.500"],
    );
}

#[test]
fn a_sweep_lists_dissimilarity_beside_the_observed_one_whose_key_is_dotted() {
    let sandbox = city();
    let printed = sandbox.text(&format!("{SWEEP} --zones zones.csv --vary min=10,40 --out study"));
    for output in [printed, sandbox.read("study/report.html")] {
        assert_has(&output, &["Dissimilarity (95% interval)"]);
    }
    let plot = sandbox.read("study/chosen-measure.svg");
    assert_eq!(plot.matches(r#"width="2" height="2""#).count(), 3);
}

#[test]
fn a_flag_that_makes_it_another_town_says_that_the_observed_board_is_left_out() {
    let sandbox = city();
    sandbox.text(&format!("{RUN} --placement scattered --out o"));
    let notes = |flags: &str| {
        let output =
            sandbox.command(&format!("schelling run --scenario o/scenario.toml {flags}")).output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    let note = "the observed board of the scenario is left out";
    assert_has(&notes("--reds 2"), &[note]);
    assert!(!notes("--rule 10-100").contains(note));
}
