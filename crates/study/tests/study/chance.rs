use wanderlab_schelling::measures::Basics;
use wanderlab_schelling::{Settings, Town};
use wanderlab_study::schelling::SETTINGS;
use wanderlab_study::schelling::figures::{BASICS, Readings};
use wanderlab_study::setting;
use wanderlab_study::stats::Moments;

/// Settings from `name=value` pairs.
pub fn settings(pairs: &str) -> Settings {
    let mut settings = Settings::default();
    for (name, value) in pairs.split_whitespace().filter_map(|pair| pair.split_once('=')) {
        setting::find(SETTINGS, name).unwrap().set(&mut settings, &value.into()).unwrap();
    }
    settings
}

fn values(basics: Basics) -> Vec<Option<f64>> {
    BASICS.iter().map(|figure| (figure.read)(&Readings { basics, ..Readings::default() })).collect()
}

#[test]
fn the_baseline_is_the_mean_of_random_boards() {
    for pairs in [
        "size=12 reds=30 greens=70 green_rule=45-75",
        "size=10 reds=9 greens=14 edges=bounded isolated=unhappy",
        "size=13 distance=3 edges=bounded basis=count red_rule=12-20 green_rule=0-14",
        "size=8 reds=40 greens=24 distance=2 red_rule=60-99",
    ] {
        let towns: Vec<Town> = (0..3000).map(|seed| Town::new(&settings(pairs), seed).unwrap()).collect();
        let samples: Vec<_> = towns.iter().map(|town| values(Basics::of(&town.figures()))).collect();
        for (figure, expected) in values(Basics::by_chance(&towns[0])).into_iter().enumerate() {
            let seen: Moments = samples.iter().filter_map(|sample| sample[figure]).collect();
            let four_standard_errors = 4.0 * seen.sd().unwrap() / (seen.count() as f64).sqrt();
            let miss = (seen.mean().unwrap() - expected.unwrap()).abs();
            assert!(miss < four_standard_errors, "{pairs}: figure {figure} is off by {miss}");
        }
    }
}

#[test]
fn an_undefined_baseline_is_empty() {
    let values = |pairs| values(Basics::by_chance(&Town::new(&settings(pairs), 1).unwrap()));
    assert_eq!(values("reds=0 greens=0"), [Some(0.0), Some(0.0), None, None, None]);
    assert_eq!(values("reds=1 greens=0 isolated=unhappy"), [Some(1.0), Some(0.0), None, None, None]);
}
