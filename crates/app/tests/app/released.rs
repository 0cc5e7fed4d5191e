//! What the app of 0.1.0 stored and linked opens whole, and plays to the figures that it exported then.

use std::fs;
use std::path::{Path, PathBuf};

use egui::{Key, Modifiers};
use wanderlab_app::link;

use crate::platform::FakePlatform;
use crate::schelling_runs::run_at_once;
use crate::user::User;

const STORED: [&str; 3] = ["wormhole.toml", "schellingdale.toml", "window.toml"];

fn fixture(case: &str, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/0.1.0").join(case).join(name)
}

fn export(user: &mut User, key: Key) -> String {
    user.presses_with(Modifiers::COMMAND, key);
    String::from_utf8(user.platform.0.borrow_mut().saved.take().unwrap().1).unwrap()
}

fn play(user: &mut User, case: &str) {
    match case {
        "wormhole" => {
            user.waits("the exact answer", |user| user.find("working it out").is_none().then_some(()));
            user.clicks("Fly the fleet");
            user.sees("95% interval");
        }
        "town" => {
            user.waits_for_board();
            run_at_once(user);
            user.sees("Settled after");
        }
        _ => {
            user.clicks("Run the experiment");
            user.sees(" points: ");
        }
    }
}

fn check(mut user: User, case: &str) {
    let recorded =
        |name| fs::read_to_string(fixture(case, name)).unwrap().replace("0.1.0", wanderlab_study::VERSION);
    assert_eq!(export(&mut user, Key::S), recorded("saved.toml"), "{case}");
    play(&mut user, case);
    let (now, then) = (export(&mut user, Key::E), recorded("figures.csv"));
    // Which rounds of a town are sampled depends on how it was played.
    let ends = |csv: &str| {
        [csv.lines().next(), csv.lines().nth(1), csv.lines().last()].map(|line| line.unwrap().to_owned())
    };
    for (then, now) in ends(&then).iter().zip(ends(&now)) {
        let is_near = |(a, b): (f64, f64)| (a - b).abs() <= 1e-9 * a.abs();
        let agree = |(a, b): (&str, &str)| a == b || a.parse().ok().zip(b.parse().ok()).is_some_and(is_near);
        assert!(now.split(',').count() >= then.split(',').count(), "{case}: {now}");
        assert!(then.split(',').zip(now.split(',')).all(agree), "{case}:\n{then}\n{now}");
    }
}

#[test]
fn stored_settings_open() {
    for case in ["wormhole", "town", "experiment"] {
        let platform = FakePlatform::default();
        let stored = STORED.map(|name| (name.to_owned(), fs::read(fixture(case, name)).unwrap()));
        platform.0.borrow_mut().settings.extend(stored);
        let mut user = User::at(platform);
        user.sees("Dark theme");
        assert_eq!(user.find("Dismiss"), None);
        check(user, case);
    }
}

#[test]
fn links_open() {
    for case in ["wormhole", "town", "experiment"] {
        let scenario = link::decode(fs::read_to_string(fixture(case, "link")).unwrap().trim()).unwrap();
        let mut user = User::new();
        user.opens("link.toml", str::from_utf8(&scenario).unwrap());
        assert_eq!(user.sees("Opened"), "Opened link.toml.");
        check(user, case);
    }
}
