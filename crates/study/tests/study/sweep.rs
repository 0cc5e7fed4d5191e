//! Sweeps: their values, their columns and their rows.

use std::collections::BTreeSet;

use wanderlab_schelling::Colour;
use wanderlab_study::request::Varied;
use wanderlab_study::schelling::sweep::{self, Axis, Plan, Row, Sweep, Variable};
use wanderlab_study::{Control, Error};

use crate::support::given;

pub fn axis(flag: &str) -> Result<Axis, Error> {
    let (name, values) = flag.split_once('=').unwrap();
    Axis::new(name, &Varied::Typed(values.to_owned()))
}

fn sweep(pairs: &str, axes: &str, replicates: u32) -> Sweep {
    let axes = axes.split_whitespace().map(|flag| axis(flag).unwrap()).collect();
    Sweep::new(given(pairs), Plan::new(axes, replicates), 42, &Control::default()).unwrap()
}

/// The rows of at most so many slices.
fn first_rows(sweep: &Sweep, threads: usize, slice: u64, slices: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    let control = Control::default();
    control.use_threads(threads);
    let mut job = sweep::runs(sweep.clone(), 0..sweep.runs(), |more| {
        rows.extend_from_slice(more);
        Ok(())
    });
    for _ in 0..slices {
        if job.advance(slice, &control).unwrap().is_some() {
            break;
        }
    }
    drop(job);
    rows
}

fn rows(sweep: &Sweep, threads: usize, slice: u64) -> Vec<Row> {
    first_rows(sweep, threads, slice, usize::MAX)
}

#[test]
fn every_setting_changes_the_results() {
    let base = "size=12 reds=30 greens=30 move=closest red_rule=2-80 green_rule=2-80";
    let axes = "min=2,50 max=60,80 red_min=2,50 red_max=60,80 green_min=2,50 green_max=60,80 size=12,13 \
                reds=30,31 greens=30,31 distance=1,2 red_rule=2-80,50-80 green_rule=2-80,50-80 \
                move=random,closest,anywhere,swap,wander max_rounds=5,50 rounds_each=0,1 edges=folded,bounded isolated=happy,unhappy \
                basis=share,count metric=chebyshev,manhattan,euclidean turns=random,shuffled,listed block=3,4";
    let own = Colour::ALL
        .map(|colour| format!("{0}s=5,6 {0}_min=2,50 {0}_max=10,80 {0}_rule=2-80,50-80", colour.name()));
    let further = "rows=12,13 columns=12,13 neighbourhood=square,diamond groups=2,3 density=50,60 red_share=30,40 \
                   placement=scattered,checkerboard,sorted rule=2-80,50-80 exceptions=10,20 exception_min=2,50 \
                   exception_max=60,80 exception_rule=2-80,50-80 spread=0,20 utility_at_0=0,0.5 utility_at_100=0,0.5 \
                   oneself=excluded,included reach=1,2 staying=allowed,never looks=1,2 restless=0,50 noise=0,0.1";
    let cases = [
        (base, axes),
        ("size=12 groups=8 rule=2-80", &own[2..].join(" ")),
        ("size=12 move=best rule=45-55 exceptions=10 exception_rule=50-60 max_rounds=100", further),
    ];
    let mut names = BTreeSet::new();
    for (base, axis) in
        cases.into_iter().flat_map(|(base, axes)| axes.split_whitespace().map(move |axis| (base, axis)))
    {
        let sweep = sweep(base, axis, 3);
        let values: Vec<_> = rows(&sweep, 1, 1 << 20).into_iter().map(|row| row.values).collect();
        let results: BTreeSet<_> = values.chunks(3).map(|point| format!("{point:?}")).collect();
        assert_eq!(results.len() as u64, sweep.points(), "{axis}");
        names.insert(sweep.plan().axes[0].name());
    }
    assert_eq!(names, Variable::all().map(|variable| variable.name).collect());
}

/// The settings' columns of `runs.csv`: those before the results, and those after them.
fn setting_columns(sweep: &Sweep) -> (String, String) {
    let header = Row::header(sweep).trim_end().replace(',', " ");
    let (varied, rest) = header.split_once("point replicate").unwrap();
    let (_, others) = rest.split_once("start_cluster_index").unwrap();
    (varied.trim().to_owned(), others.trim().to_owned())
}

#[test]
fn what_was_varied_comes_first() {
    for (pairs, axes, expected) in [
        ("", "", ""),
        ("", "move=random,closest min=10,20", "move min red_min green_min"),
        ("groups=3", "green_max=90 size=9,10", "green_max size"),
        (
            "groups=3 green_rule=20-90",
            "rule=10-90,20-90 blue_min=5",
            "rule red_min red_max blue_min blue_max",
        ),
    ] {
        let (varied, _) = setting_columns(&sweep(pairs, axes, 1));
        assert_eq!(varied, expected, "{pairs}: {axes}");
    }
}

#[test]
fn a_further_setting_has_columns_only_when_it_is_set_or_varied() {
    let (_, core) = setting_columns(&sweep("", "", 1));
    assert_eq!(
        core,
        "size edges distance reds greens red_min red_max green_min green_max isolated basis move metric turns \
         max_rounds block"
    );
    let (varied, others) = setting_columns(&sweep("restless=5", "spread=0", 1));
    assert_eq!(varied, "spread");
    assert_eq!(others, core.replace("turns", "turns restless"));
}

#[test]
fn a_range_keeps_its_ends() {
    let values =
        |flag| axis(flag).unwrap().values().map(|value| value.to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!(values("min=40.1:40.7:0.1"), "40.1 40.2 40.3 40.4 40.5 40.6 40.7");
    assert_eq!(values("max=100:90:5"), "100 95 90");
    assert_eq!(values("size=8:13:2"), "8 10 12");
    assert_eq!(values("distance=2:2"), "2");
}

#[test]
fn replicates_differ_and_every_point_has_the_same_ones() {
    let sweep = sweep("size=10", "move=random,closest", 10);
    let seeds: BTreeSet<_> = (0..10).map(|replicate| sweep.seed_of(0, replicate)).collect();
    assert!(seeds.len() == 10 && seeds.iter().all(|&seed| seed < 1 << 32));
    let header = Row::header(&sweep);
    let at_start = |row: &Row| {
        let cells = header.split(',').zip(row.line.split(','));
        String::from_iter(cells.filter_map(|(name, cell)| name.starts_with("start_").then_some(cell)))
    };
    let starts: Vec<_> = rows(&sweep, 2, 1 << 20).iter().map(at_start).collect();
    assert_eq!(starts[..10], starts[10..]);
    assert_eq!(starts.iter().collect::<BTreeSet<_>>().len(), 10);
}

#[test]
fn threads_and_slices_change_no_row() {
    // Long runs among short ones, so that they finish out of order and outlast a slice.
    let sweep = sweep(
        "size=10 reds=8 greens=12 distance=2 red_rule=17-33 max_rounds=150000",
        "green_rule=62-70,0-100,30-99",
        3,
    );
    let expected = rows(&sweep, 1, u64::MAX);
    assert_eq!(expected.len(), 9);
    for (threads, slice) in [(1, 1), (2, 1), (3, 50_000), (16, 1 << 22)] {
        assert_eq!(rows(&sweep, threads, slice), expected, "{threads} threads, slices of {slice}");
    }
}

#[test]
fn a_huge_sweep_hands_over_its_first_rows_at_once() {
    // The first step only prepares the work.
    let first = first_rows(&sweep("size=8 max_rounds=0", "", 100_000_000), 1, u64::MAX, 2);
    assert!((1..20_000).contains(&first.len()), "{}", first.len());
}
