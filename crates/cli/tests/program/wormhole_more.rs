//! Other rules, the check and the animations.

use crate::sandbox::{Sandbox, assert_has, assert_near};

#[test]
fn other_rules_reach_every_job_and_its_scenario() {
    let sandbox = Sandbox::new();
    let drift = sandbox.json("wormhole exact --directions Up=1/2,down=1.5,left=1,right=2 --out o");
    assert_near(&drift["escape_probability"], 0.618_679_869_883_872_8, 1e-9);
    assert_has(&sandbox.read("o/scenario.toml"), &["format = 2", "up=0.5,down=1.5,left=1,right=2"]);
    assert_has(&sandbox.read("o/report.html"), &["up (10%), down (30%), left (20%) or right (40%)"]);
    sandbox.write("s.toml", "[wormhole]\ndirections = { up = 1, down = 3, left = 2, right = 4 }");
    assert_eq!(sandbox.json("wormhole exact --scenario s.toml")["mean_moves"], drift["mean_moves"]);

    let fleet = sandbox.json("wormhole fleet --max-moves 100 --seed 1 --ships 1e5");
    assert_near(&fleet["exact"]["timeout_probability"], 0.044_436_113_016_896_754, 1e-10);
    // Four standard errors.
    assert_near(&fleet["timed_out_percent"], 4.44, 0.26);
    assert_eq!(sandbox.json("wormhole ship --max-moves 2")["timed_out"], true);
    assert!(sandbox.json("wormhole fleet").get("timed_out").is_none());
    assert_has(&sandbox.text("wormhole fleet --directions up=1 --max-moves 9"), &["5,000 timed out"]);
}

#[test]
fn rules_that_cannot_be_had_are_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.refuses("wormhole fleet --directions up=1", &["--directions", "row 3, column 2", "no end"]);
    sandbox.refuses("wormhole fleet --directions up=1,5,down=1", &["'5' is not NAME=WEIGHT"]);
    sandbox.refuses("wormhole fleet --directions upp=1", &["did you mean up?"]);
    sandbox.refuses("wormhole fleet --directions up=-1", &["not a weight"]);
    sandbox.refuses("wormhole fleet --max-moves 0", &["--max-moves"]);
    sandbox.refuses("wormhole exact --on-wall redraw --what-if", &["--what-if", "assignment's rules"]);
}

#[test]
fn the_check_marks_one_program_or_a_class() {
    let sandbox = Sandbox::new();
    let one = sandbox.json("wormhole check --mean-minutes 14.9 --exploded 2255");
    assert!(one["verdict"] == "wrong" && one["explanations"][0]["name"] == "wall-is-free");
    sandbox.write("class.csv", "name;mean_minutes;exploded_percent\n=1+1;17,4;45,9\n<b>Bo;35,2;44,8\n");
    let class = sandbox.json("wormhole check --results class.csv --out o");
    assert!(class["submissions"][0]["verdict"] == "fits" && class["submissions"][1]["name"] == "<b>Bo");
    assert_has(&sandbox.read("o/verdicts.csv"), &["'=1+1,fits", "<b>Bo,wrong,moves-as-minutes"]);
    assert_has(
        &sandbox.read("o/report.html"),
        &["<h3>&lt;b&gt;Bo</h3>", "1 fits, 0 are doubtful and 1 is wrong"],
    );
    sandbox.refuses("wormhole check", &["nothing to check"]);
}

#[test]
fn a_sheets_totals_are_no_students() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "class.csv",
        "name,minutes,exploded_percent\nAnn,17.4,45\nBo,17.6,66\nAverage,17.5,55.5\nTOTAL:,35,111\n",
    );
    let line = "wormhole check --results class.csv";
    assert_eq!(sandbox.json(line)["submissions"].as_array().unwrap().len(), 2);
    assert_has(&sandbox.run(line).err, &["being no student: 'Average' (line 4), 'TOTAL:' (line 5)"]);
}

#[test]
fn a_weight_may_be_a_percentage() {
    let exact = |weights| Sandbox::new().json(&format!("wormhole exact --directions {weights}"));
    assert_eq!(
        exact("up=12.5%,down=37.5%,left=25%,right=1/4"),
        exact("up=0.125,down=0.375,left=0.25,right=0.25")
    );
}

#[test]
fn a_film_changes_no_result() {
    let sandbox = Sandbox::new();
    for (job, film) in [("ship", "voyage.gif"), ("fleet --ships 50", "fleet.gif")] {
        let plain = sandbox.json(&format!("wormhole {job} --seed 4"));
        assert_eq!(sandbox.json(&format!("wormhole {job} --seed 4 --out o --gif --force")), plain);
        let films: Vec<String> =
            sandbox.list("o").into_iter().filter(|name| name.ends_with(".gif")).collect();
        assert_eq!(films, [film]);
    }
}

#[test]
fn a_check_says_what_it_could_not_tell() {
    let sandbox = Sandbox::new();
    let either = "could be the mean over the ships that escaped, or over all voyages";
    assert_has(&sandbox.text("wormhole check --mean-minutes 17.3"), &[either]);
    assert!(!sandbox.text("wormhole check --exploded-percent 45.1").contains("The time"));
    sandbox.write("class.csv", "name,mean_minutes,exploded_percent\nAnn,NaN,45.1\n");
    assert_has(
        &sandbox.run("wormhole check --results class.csv").err,
        &["NaN, and was not judged: 'Ann' (line 2)"],
    );
}
