//! What the written analysis must say, and must not say, on unlike maps.

use std::collections::BTreeSet;

use wanderlab_grid::random::{Purpose, Stream, replicate_seed};
use wanderlab_present::words::thousands;
use wanderlab_study::wormhole::{analyze, analyze_flown};
use wanderlab_study::{Control, VERSION};
use wanderlab_wormhole::{Directions, Fleet, OnAntimatter, OnWall, Settings, Tally};

const BUILT_IN: &str = "XXXXXEX/X.....X/X.....X/X.S...A/A.....X/E.....X/XXXEXXX";
const MOST_ARE_QUICKER: &str = "Why most ships take less than the mean";

struct Essay {
    text: String,
    /// The text with every line break and run of spaces as one space.
    words: String,
    runs: Vec<(u64, Tally)>,
}

impl Essay {
    /// `None` if the ship is sealed in.
    fn write(settings: &Settings, seed: u64, solved: bool) -> Option<Self> {
        let walk = settings.walk(settings.fleet_antimatter()).ok()?;
        let (mut analysis, mut runs) =
            (analyze(settings.clone(), seed).finish(&Control::default()).unwrap(), Vec::new());
        for seed in (0..settings.runs).map(|run| replicate_seed(seed, run)) {
            let mut fleet = Fleet::new(&walk, settings.ships, seed).unwrap();
            while !fleet.advance(u64::MAX) {}
            runs.push((seed, fleet.tally().clone()));
        }
        if !solved {
            (analysis.exact, analysis.one_ship) = (None, None);
        }
        let text = wanderlab_present::wormhole::essay(&analysis);
        Some(Self { words: text.split_whitespace().collect::<Vec<_>>().join(" "), text, runs })
    }

    fn has(&self, claim: &str) -> bool {
        self.words.contains(claim)
    }

    #[track_caller]
    fn says(&self, claims: &[&str]) -> &Self {
        for claim in claims {
            assert!(self.has(claim), "{claim:?} is missing from:\n{}", self.text);
        }
        self
    }

    #[track_caller]
    fn never_says(&self, claims: &[&str]) -> &Self {
        for claim in claims {
            assert!(!self.has(claim), "{claim:?} is in:\n{}", self.text);
        }
        self
    }
}

fn settings(rows: &str, ships: u64, runs: u32) -> Settings {
    let mut settings = Settings::default();
    (settings.map, settings.ships, settings.runs) = (rows.replace('/', "\n").parse().unwrap(), ships, runs);
    settings
}

fn essay_on(settings: &Settings) -> Essay {
    Essay::write(settings, 42, true).unwrap()
}

fn essay(rows: &str) -> Essay {
    essay_on(&settings(rows, 2000, 5))
}

/// `S`, this many open cells and `E`, between two rows of antimatter.
fn gauntlet(open: usize) -> String {
    format!("{0}/S{1}E/{0}", "A".repeat(open + 2), ".".repeat(open))
}

#[test]
fn the_answer_comes_first_and_the_rest_takes_about_600_words() {
    let essay = essay_on(&Settings::default());
    assert!(essay.words.split_once("The mean escape time was").is_some_and(|(before, _)| before.len() < 220));
    essay.says(&[
        &BUILT_IN.replace('/', " "),
        "28.2 minutes on average in part 1, but only 17.5 minutes in part 2",
        "within 0.59 minutes of the exact value and its losses within 1.4 percentage points",
        "the mean escape time is 17.52 minutes and the chance of exploding is 45.20%",
        "luck explains any difference",
        "The antimatter at row 4, column 0 is the likeliest, and no end is nearer",
        MOST_ARE_QUICKER,
        "Dividing the escapers' time by all ships gives 9.67 minutes",
        &format!("Wanderlab {VERSION} from seed 42"),
    ]);
    for (number, (seed, tally)) in (1..).zip(&essay.runs) {
        let (lost, mean) = (tally.exploded() as f64 / 50.0, tally.escapes().mean().unwrap() / 2.0);
        essay.says(&[&format!(" {number} {seed} {} {lost:.2}% {mean:.2} ", thousands(tally.escaped()))]);
    }
    let prose = essay.text.lines().filter(|line| !line.starts_with([' ', '-', '=']));
    let words = prose.flat_map(str::split_whitespace).count();
    assert!((500..700).contains(&words), "{words}");
}

#[test]
fn runs_have_their_own_seeds_and_the_essay_repeats() {
    let settings = settings(BUILT_IN, 50, 10);
    let first = essay_on(&settings);
    assert_eq!(first.runs.iter().map(|(seed, _)| seed).collect::<BTreeSet<_>>().len(), 10);
    assert_eq!(first.text, essay_on(&settings).text);
    assert_ne!(first.runs, Essay::write(&settings, 43, true).unwrap().runs);
}

#[test]
fn flown_fleets_come_first_and_are_added_to_only_if_too_few() {
    let flown = essay(BUILT_IN).runs;
    for (runs, expected) in [(3, 5), (7, 7)] {
        let analysis = analyze_flown(settings(BUILT_IN, 2000, runs), 1, flown.clone())
            .finish(&Control::default())
            .unwrap();
        assert_eq!((analysis.record.runs.len(), analysis.record.runs[4].seed), (expected, flown[4].0));
    }
}

#[test]
fn awkward_maps_get_true_sentences() {
    let mut bouncing = settings(BUILT_IN, 2000, 5);
    bouncing.on_antimatter = Some(OnAntimatter::Bounce);
    for essay in [essay_on(&bouncing), essay("S../..E"), essay("S.EA")] {
        essay.says(&["Every ship escaped", "the same rules decide"]).never_says(&[
            "exploding",
            "percentage points",
            "neither",
        ]);
    }
    essay("S.AE").says(&["No exit can be reached."]).never_says(&["Escape is possible", MOST_ARE_QUICKER]);
    essay(&gauntlet(99)).says(&[
        "its chance is only 8.1e-58.",
        "nine places further left",
        "too large to print",
        "exploding is over 99.99%",
    ]);
    essay(&gauntlet(600)).says(&["below what a float holds"]).never_says(&["No exit"]);
    essay(".A./ASE/.E.")
        .says(&["Every escape took 0.5 minutes", "no end is favoured"])
        .never_says(&["likeliest"]);
    essay(".E./ESE/.E.").says(&["luck has no say"]).never_says(&["Why the runs differ"]);
    essay("S.A").says(&["luck has no say", "Every run gives just that"]).never_says(&["luck explains"]);
    essay_on(&settings("S..E", 1, 1))
        .says(&["1 run of 1 ship", "One escape cannot show"])
        .never_says(&["19 times in 20"]);
    Essay::write(&settings(BUILT_IN, 100, 2), 1, false)
        .unwrap()
        .says(&["cannot be checked", "busiest"])
        .never_says(&["exactly", "long run"]);
}

#[test]
fn nearness_is_credited_only_where_it_wins() {
    essay("XXX.../E.S.../XXX.A./XXX...")
        .says(&["Antimatter at row 2, column 4 3", "though the exit at row 1, column 0 is nearer"]);
    essay("ES..A").says(&["no end is nearer"]);
    essay("SXE./.X.X/...X").says(&["6 moves from the start"]);
    essay("XXXXXXX/XE....X/X.....X/X.S..AX/X.....X/X...A.E/XXAXXXX").never_says(&["open side"]);
}

#[test]
fn other_rules_are_told() {
    let mut settings = settings(BUILT_IN, 2000, 3);
    settings.directions = Directions::new([1.0, 3.0, 2.0, 4.0, 0.0, 0.0, 0.0, 0.0, 0.0]).unwrap();
    (settings.on_wall, settings.max_moves) = (OnWall::Redraw, Some(20));
    essay_on(&settings).says(&[
        "up (10%), down (30%), left (20%) or right (40%)",
        "no wall blocks",
        "after 20 moves has timed out",
        "drift down and right",
    ]);
}

#[test]
fn a_correct_fleet_is_doubted_once_in_50() {
    let settings = settings(BUILT_IN, 400, 6);
    let essays = (0..1500).filter_map(|seed| Essay::write(&settings, seed, true));
    let doubted = essays.filter(|essay| !essay.has("luck explains any difference")).count();
    // Tolerance: 3.5 standard errors.
    assert!(doubted.abs_diff(30) <= 19, "{doubted}");
}

fn random_settings(case: u64) -> Settings {
    let mut stream = Stream::new(case, Purpose::Placement, 0);
    let mut below = |bound: usize| stream.below(bound as u32) as usize;
    let mixture = [".XEA", "......XEA", "....XE", ".EEA", "..........AAAE"][below(5)].as_bytes();
    let (rows, columns) = (1 + below(7), 1 + below(7));
    let mut cells: Vec<char> = (0..rows * columns).map(|_| mixture[below(mixture.len())].into()).collect();
    cells[below(rows * columns)] = 'S';
    let rows: Vec<String> = cells.chunks(columns).map(String::from_iter).collect();
    let mut settings = settings(&rows.join("/"), [1, 2, 3, 20, 500][below(5)], [1, 2, 3, 12][below(4)]);
    settings.seconds_per_move = [30.0, 1.0, 0.25, 60.0, 1e-9, 1e9][below(6)];
    settings.on_antimatter = (below(5) == 0).then_some(OnAntimatter::Bounce);
    if case % 2 == 1 {
        settings.directions = Directions::new([(); 9].map(|()| (below(4) / 2) as f64)).unwrap_or_default();
        settings.on_wall = [OnWall::Stay, OnWall::Redraw][below(2)];
        settings.max_moves = [None, Some(1), Some(20)][below(3)];
    }
    settings
}

#[test]
fn random_essays_are_well_formed_and_match_their_tallies() {
    let essays = (0..2000).filter_map(|case| Essay::write(&random_settings(case), case, case % 5 > 0));
    let mut skews = BTreeSet::new();
    for essay in essays {
        essay.never_says(&[
            "NaN",
            " inf",
            " -0",
            ", .",
            " ,",
            "{",
            " 1 others",
            " 1 ships",
            " 1 moves",
            " 1 runs",
        ]);
        let is_tidy = |line: &str| line.is_ascii() && line.len() <= 78 && !line.ends_with(' ');
        assert!(essay.text.lines().all(is_tidy), "{}", essay.text);

        let total = |count: fn(&Tally) -> u64| essay.runs.iter().map(|(_, tally)| count(tally)).sum::<u64>();
        let (escaped, ships) = (total(Tally::escaped), total(Tally::ships));
        let moves = total(|tally| tally.escapes().total_moves());
        let bins = essay.runs.iter().flat_map(|(_, tally)| tally.escapes().bins());
        let quicker: u64 = bins.filter(|(bin, _)| bin.end() * escaped < moves).map(|(_, ships)| ships).sum();
        assert!(!essay.has(MOST_ARE_QUICKER) || 2 * quicker > escaped, "{}", essay.text);
        for (claim, is_true) in [
            ("which is neither", 0 < escaped && escaped < ships),
            ("Every ship escaped", escaped == ships),
            ("there is no mean escape time", escaped == 0),
        ] {
            assert_eq!(essay.has(claim), is_true, "{claim:?} in:\n{}", essay.text);
        }
        skews.insert((essay.has(MOST_ARE_QUICKER), essay.has("not the usual")));
    }
    assert_eq!(skews, [(false, false), (false, true), (true, false)].into());
}
