use std::collections::BTreeMap;

use wanderlab_schelling::measures::Measures;
use wanderlab_schelling::{Board, Colour, Edges, Settings, Town};
use wanderlab_study::Control;
use wanderlab_study::schelling::figures::{MEASURES, Readings};
use wanderlab_study::schelling::random_placement;
use wanderlab_study::stats::Moments;

use crate::chance::settings;

type Values = [Option<f64>; 9];

fn values(measures: Measures) -> Values {
    std::array::from_fn(|index| (MEASURES[index].read)(&Readings { measures, ..Readings::default() }))
}

/// The inhabitants who touch the place at `index`.
fn touching(board: &Board, edges: Edges, index: usize) -> Vec<usize> {
    let size = board.size() as isize;
    let (row, column) = (index as isize / size, index as isize % size);
    (row - 1..=row + 1)
        .flat_map(|row| (column - 1..=column + 1).map(move |column| [row, column]))
        .filter(|place| edges == Edges::Folded || place.iter().all(|part| (0..size).contains(part)))
        .map(|[row, column]| (row.rem_euclid(size) * size + column.rem_euclid(size)) as usize)
        .filter(|&other| other != index && board.cells()[other].is_some())
        .collect()
}

fn cluster_sizes(board: &Board, edges: Edges) -> Vec<f64> {
    let (mut unseen, mut sizes) = (board.cells().to_vec(), Vec::new());
    for first in 0..unseen.len() {
        let Some(colour) = unseen[first].take() else { continue };
        let (mut stack, mut size) = (vec![first], 0.0);
        while let Some(place) = stack.pop() {
            size += 1.0;
            let around = touching(board, edges, place).into_iter();
            stack.extend(around.filter(|&other| unseen[other].take_if(|its| *its == colour).is_some()));
        }
        sizes.push(size);
    }
    sizes
}

/// Each definition, followed to the letter. Whatever divides by zero is undefined.
fn literal(board: &Board, settings: &Settings) -> Values {
    let (size, block, cells) = (board.size() as usize, settings.block as usize, board.cells());
    let people: Vec<usize> = (0..cells.len()).filter(|&place| cells[place].is_some()).collect();
    let [reds, greens] = Colour::BOTH.map(|colour| f64::from(board.count(colour)));
    let all = reds + greens;

    let mut blocks = BTreeMap::<_, [f64; 2]>::new();
    for &place in &people {
        let counts = blocks.entry((place / size / block, place % size / block)).or_default();
        counts[cells[place].unwrap() as usize] += 1.0;
    }
    let over_blocks = |term: &dyn Fn(f64, f64) -> f64| {
        blocks.values().map(|&[r, g]| term(r, g)).reduce(|a, b| a + b).unwrap_or(f64::NAN)
    };
    let entropy = |r: f64, g: f64| -> f64 {
        [r / (r + g), g / (r + g)].iter().filter(|&&share| share > 0.0).map(|share| -share * share.ln()).sum()
    };

    let pairs_of = |&a: &usize| touching(board, settings.edges, a).into_iter().map(move |b| (a, b));
    let pairs: Vec<_> = people.iter().flat_map(pairs_of).collect();
    let z = |place: usize| f64::from(cells[place] == Some(Colour::Red)) - reds / all;
    let products: f64 = pairs.iter().map(|&(a, b)| z(a) * z(b)).sum();
    let squares: f64 = people.iter().map(|&place| z(place) * z(place)).sum();
    let unlike = pairs.iter().filter(|&&(a, b)| cells[a] != cells[b]).count() as f64 / pairs.len() as f64;
    let clusters = cluster_sizes(board, settings.edges);
    [
        over_blocks(&|r, g| (r / reds - g / greens).abs() / 2.0),
        over_blocks(&|r, g| r / reds * r / (r + g)),
        over_blocks(&|r, g| g / greens * g / (r + g)),
        1.0 - over_blocks(&|r, g| (r + g) * entropy(r, g)) / (all * entropy(reds, greens)),
        all / pairs.len() as f64 * products / squares,
        100.0 * unlike,
        1.0 - unlike / (2.0 * reds * greens / (all * (all - 1.0))),
        clusters.len() as f64,
        clusters.into_iter().fold(f64::NAN, f64::max),
    ]
    .map(|value| value.is_finite().then_some(value))
}

fn scattered(settings: &Settings, seed: u64) -> Board {
    Town::new(settings, seed).unwrap().board().clone()
}

#[test]
fn every_measure_equals_its_literal_twin_to_nine_decimals() {
    for size in [8, 13, 63, 64, 65, 127, 128, 130] {
        let all = size * size;
        let (few, half) = (all / 9, all / 2);
        let towns =
            [(0, 0), (1, 0), (1, 1), (0, half), (all, 0), (few, few), (few, half), (half, all - half)];
        for (seed, (reds, greens)) in (0..).zip(towns) {
            for (edges, block) in [("folded", 5), ("bounded", 1), ("folded", size), ("bounded", size * 2 / 3)]
            {
                let pairs = format!("size={size} reds={reds} greens={greens} edges={edges} block={block}");
                let settings = settings(&pairs);
                let board = scattered(&settings, seed);
                let both =
                    values(Measures::of(&board, &settings)).into_iter().zip(literal(&board, &settings));
                for (measure, (ours, twin)) in MEASURES.iter().zip(both) {
                    let agree = ours.zip(twin).map_or(ours == twin, |(a, b)| (a - b).abs() < 1e-9);
                    assert!(agree, "{pairs}: {} is {ours:?}, not {twin:?}", measure.name);
                }
            }
        }
    }
}

#[test]
fn a_baseline_is_the_mean_of_other_random_boards() {
    for pairs in ["size=12 reds=30 greens=70", "size=17 reds=40 greens=25 edges=bounded block=4"] {
        let settings = settings(pairs);
        let baselines =
            random_placement(&scattered(&settings, 0), &settings).map(values).finish(&Control::default());
        let boards: Vec<_> =
            (1000..3000).map(|seed| values(Measures::of(&scattered(&settings, seed), &settings))).collect();
        for (index, baseline) in baselines.unwrap().into_iter().enumerate() {
            let sample: Moments = boards.iter().filter_map(|values| values[index]).collect();
            let name = MEASURES[index].name;
            let is_exact = ["morans_i", "unlike_percent", "freeman_index"].contains(&name);
            // Four standard errors, of these 2,000 boards and of the 200 behind a sampled baseline.
            let variance: f64 = 1.0 / 2000.0 + if is_exact { 0.0 } else { 1.0 / 200.0 };
            let gap = (baseline.unwrap() - sample.mean().unwrap()).abs();
            assert!(gap < 4.0 * sample.sd().unwrap() * variance.sqrt(), "{pairs}: {name} is {gap} off");
        }
    }
}

#[test]
fn a_baseline_is_undefined_where_its_measure_always_is() {
    for pairs in ["size=8 reds=0 greens=0", "size=8 reds=1 greens=0", "size=8 reds=0 greens=40"] {
        let settings = settings(pairs);
        let board = scattered(&settings, 1);
        let baselines = random_placement(&board, &settings).map(values).finish(&Control::default()).unwrap();
        let is_defined = |value: Option<f64>| value.map(f64::is_finite);
        assert_eq!(baselines.map(is_defined), literal(&board, &settings).map(is_defined), "{pairs}");
    }
}
