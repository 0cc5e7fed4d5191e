//! What a town's files and captions say is what was run.

use std::sync::mpsc;

use wanderlab_study::Control;
use wanderlab_study::schelling::run_recorded;

use crate::support::files::csv_rows;
use crate::support::town::{TOLERANT, run_at_once};
use crate::support::user::User;

fn comment_of(picture: &[u8]) -> String {
    let reader = png::Decoder::new(std::io::Cursor::new(picture)).read_info().unwrap();
    reader.info().utf8_text[0].get_text().unwrap()
}

#[test]
fn each_town_of_a_comparison_has_its_own_outcome_and_rules() {
    let mut user = User::in_town(TOLERANT);
    user.clicks("Compare both, side by side");
    user.waits_for_board();
    run_at_once(&mut user);
    let headlines = ["Version 1 · Settled", "Version 2 · Settled"].map(|headline| user.sees(headline));
    let comment = comment_of(&user.exports("Export the picture as PNG…", "schellingdale.png"));
    for (side, headline) in ["Left: Version 1", "Right: Version 2"].into_iter().zip(headlines) {
        let (_, so_far) = headline.split_once(" after ").unwrap();
        assert!(comment.contains(&format!("{side}. Outcome: settled, after {so_far}.")), "{comment}");
    }
    user.clicks("Present");
    for rules in [comment, user.sees("Each is happy")] {
        assert!(rules.contains("Version 1: The unhappy move to a random place"), "{rules}");
        assert!(rules.contains("Version 2: The unhappy move to the closest place"), "{rules}");
    }
}

#[test]
fn a_caption_names_the_last_rule_of_many_changes() {
    let change =
        |round| format!("[[schelling.changes]]\nafter_round = {round}\nrule = [{}, 100]\n", 30 + round);
    let mut user = User::in_town(&format!("{TOLERANT}{}", (1..=9).map(change).collect::<String>()));
    let comment = comment_of(&user.exports("Export the picture as PNG…", "schellingdale.png"));
    assert!(comment.contains("4 more changes, by which the reds' rule becomes 39-100"), "{comment}");
}

#[test]
fn a_town_with_passes_has_the_command_lines_history() {
    let mut user = User::in_town(&format!("{TOLERANT}turns = 'listed'"));
    run_at_once(&mut user);
    user.sees("Settled after");
    let exported = csv_rows(&user.exports_text("Export the figures as CSV…", "schellingdale-history.csv"));

    let (sender, lines) = mpsc::channel();
    let keep = Box::new(move |text: &str| {
        sender.send(text.to_owned()).unwrap();
        Ok(())
    });
    let settings = user.saves_town().table.given.resolve().unwrap();
    run_recorded(settings, 7, keep, None).finish(&Control::default()).unwrap();
    let recorded = csv_rows(&lines.try_iter().collect::<String>());
    assert_eq!(exported.len(), recorded.len());
    for (exported, recorded) in exported.iter().zip(&recorded) {
        assert!(recorded.iter().all(|(name, cell)| exported[name] == *cell), "{exported:?} {recorded:?}");
    }
}

#[test]
fn the_plot_over_time_tells_the_value_at_the_round_that_is_pointed_at() {
    let mut user = User::new();
    let plan = "[schelling.sweep]\nreplicates = 1\nevery = 50\nvary = { distance = [1] }";
    user.opens("sweep.toml", &format!("format = 2\nseed = 7\n[schelling]\n{TOLERANT}{plan}"));
    user.sees("Run the experiment");
    user.clicks("Run the experiment");
    user.sees("1 run");
    user.clicks("Over time");
    let plot = user.widget("Curves").rect();
    let tips = [plot.left_center(), plot.right_center()].map(|edge| {
        user.window.hover_at(edge.lerp(plot.center(), 0.01));
        user.looks();
        user.sees(" at round ")
    });
    assert!(tips[0].ends_with(" at round 0"), "{tips:?}");
    assert_ne!(tips[0].split(" at ").next(), tips[1].split(" at ").next());
}
