//! What the written analysis must say, and must not say, on unlike maps.

use std::collections::BTreeSet;

use wanderlab_grid::random::{Purpose, Stream, replicate_seed};
use wanderlab_present::words::thousands;
use wanderlab_study::wormhole::{OwnFleets, analyze, analyze_flown};
use wanderlab_study::{Control, VERSION};
use wanderlab_wormhole::{Directions, Fleet, OnAntimatter, OnWall, Settings, Tally};

const BUILT_IN: &str = "XXXXXEX/X.....X/X.....X/X.S...A/A.....X/E.....X/XXXEXXX";
const MOST_ARE_QUICKER: &str = "Why most ships take less than the mean";

struct Essay {
    text: String,
    /// The text with every line break and run of spaces as one space.
    words: String,
    /// Each run's seed and tally, from fleets that the test flew itself.
    runs: Vec<(u64, Tally)>,
}

/// Whether an essay has the exact answer to go by.
#[derive(Clone, Copy, PartialEq)]
enum ExactAnswer {
    Known,
    Unknown,
}

impl Essay {
    /// `None` if the ship is sealed in.
    fn write(settings: &Settings, seed: u64, exact: ExactAnswer) -> Option<Self> {
        let walk = settings.walk(settings.fleet_antimatter()).ok()?;
        let mut runs = Vec::new();
        for seed in (0..settings.runs).map(|run| replicate_seed(seed, run)) {
            let mut fleet = Fleet::new(&walk, settings.ships, seed).unwrap();
            while !fleet.advance(u64::MAX) {}
            runs.push((seed, fleet.tally().clone()));
        }
        let mut analysis = analyze(settings.clone(), seed).finish(&Control::default()).unwrap();
        if exact == ExactAnswer::Unknown {
            analysis.exact = None;
            analysis.one_ship = None;
        }
        let text = wanderlab_present::wormhole::essay(&analysis);
        Some(Self { words: text.split_whitespace().collect::<Vec<_>>().join(" "), text, runs })
    }

    fn has(&self, claim: &str) -> bool {
        self.words.contains(claim)
    }

    /// Over all runs.
    fn total(&self, count: fn(&Tally) -> u64) -> u64 {
        self.runs.iter().map(|(_, tally)| count(tally)).sum()
    }

    fn escapes_quicker_than_the_mean(&self) -> u64 {
        let escaped = self.total(Tally::escaped);
        let moves = self.total(|tally| tally.escapes().total_moves());
        let bins = self.runs.iter().flat_map(|(_, tally)| tally.escapes().bins());
        bins.filter(|(bin, _)| bin.end() * escaped < moves).map(|(_, ships)| ships).sum()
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

/// A `/` parts the map's rows.
fn settings(rows: &str, ships: u64, runs: u32) -> Settings {
    let mut settings = Settings::default();
    settings.map = rows.replace('/', "\n").parse().unwrap();
    settings.ships = ships;
    settings.runs = runs;
    settings
}

fn essay_on(settings: &Settings) -> Essay {
    Essay::write(settings, 42, ExactAnswer::Known).unwrap()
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
        "a mean time of 16.9 to 18.1 minutes. As often, it has losses of 43.8% to 46.6%",
        "the mean escape time is 17.52 minutes and the chance of exploding is 45.20%",
        "luck explains any difference",
        "The antimatter at row 4, column 0 is the likeliest, and no end is nearer",
        MOST_ARE_QUICKER,
        "Dividing the escapers' time by all ships gives 9.67 minutes",
        &format!("Wanderlab {VERSION} from seed 42"),
    ]);
    for (number, (seed, tally)) in (1..).zip(&essay.runs) {
        // Of 5,000 ships, which make two moves a minute.
        let lost = tally.exploded() as f64 / 50.0;
        let mean = tally.escapes().mean().unwrap() / 2.0;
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
    assert_ne!(first.runs, Essay::write(&settings, 43, ExactAnswer::Known).unwrap().runs);
}

#[test]
fn flown_fleets_come_first_and_are_added_to_only_if_too_few() {
    let flown = essay(BUILT_IN).runs;
    for (runs, expected) in [(3, 5), (7, 7)] {
        let own = OwnFleets { flown: flown.clone(), ..OwnFleets::default() };
        let analysis =
            analyze_flown(settings(BUILT_IN, 2000, runs), 1, own).finish(&Control::default()).unwrap();
        let (fifth_seed, _) = flown[4];
        assert_eq!(analysis.record.runs.len(), expected);
        assert_eq!(analysis.record.runs[4].seed, fifth_seed);
    }
}

#[test]
fn awkward_maps_get_true_sentences() {
    let mut bouncing = settings(BUILT_IN, 2000, 5);
    bouncing.on_antimatter = Some(OnAntimatter::Bounce);
    for essay in [essay_on(&bouncing), essay("S../..E"), essay("S.EA")] {
        essay.says(&["Every ship escaped", "the same rules decide"]).never_says(&[
            "exploding",
            "losses of",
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
        .says(&["1 run of 1 ship", "One escape cannot show", "that takes runs of about 30 ships"])
        .never_says(&["19 times in 20"]);
    Essay::write(&settings(BUILT_IN, 100, 2), 1, ExactAnswer::Unknown)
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
    settings.on_wall = OnWall::Redraw;
    settings.max_moves = Some(20);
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
    let essays = (0..1500).filter_map(|seed| Essay::write(&settings, seed, ExactAnswer::Known));
    let doubted = essays.filter(|essay| !essay.has("luck explains any difference")).count();
    // Tolerance: 3.5 standard errors.
    assert!(doubted.abs_diff(30) <= 19, "{doubted}");
}

fn pick<T: Copy>(stream: &mut Stream, choices: &[T]) -> T {
    choices[stream.below(choices.len() as u32) as usize]
}

fn random_map(stream: &mut Stream) -> String {
    let mixture = pick(stream, &[".XEA", "......XEA", "....XE", ".EEA", "..........AAAE"]);
    let rows = 1 + stream.below(7);
    let columns = 1 + stream.below(7);
    let mut cells: Vec<char> = (0..rows * columns).map(|_| pick(stream, mixture.as_bytes()).into()).collect();
    cells[stream.below(rows * columns) as usize] = 'S';
    let rows: Vec<String> = cells.chunks(columns as usize).map(String::from_iter).collect();
    rows.join("/")
}

/// Odd cases have other rules than the assignment's.
fn random_settings(case: u64) -> Settings {
    let stream = &mut Stream::new(case, Purpose::Placement, 0);
    let map = random_map(stream);
    let ships = pick(stream, &[1, 2, 3, 20, 500]);
    let runs = pick(stream, &[1, 2, 3, 12]);
    let mut settings = settings(&map, ships, runs);
    settings.seconds_per_move = pick(stream, &[30.0, 1.0, 0.25, 60.0, 1e-9, 1e9]);
    settings.on_antimatter = (stream.below(5) == 0).then_some(OnAntimatter::Bounce);
    if case % 2 == 1 {
        let weights = std::array::from_fn(|_| pick(stream, &[0.0, 0.0, 1.0, 1.0]));
        settings.directions = Directions::new(weights).unwrap_or_default();
        settings.on_wall = pick(stream, &[OnWall::Stay, OnWall::Redraw]);
        settings.max_moves = pick(stream, &[None, Some(1), Some(20)]);
    }
    settings
}

#[test]
fn random_essays_are_well_formed_and_match_their_tallies() {
    // Whether an essay says that most ships are quicker than the mean, and whether it says the opposite.
    let mut skews = BTreeSet::new();
    for case in 0..2000 {
        let exact = if case % 5 == 0 { ExactAnswer::Unknown } else { ExactAnswer::Known };
        let Some(essay) = Essay::write(&random_settings(case), case, exact) else { continue };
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

        let escaped = essay.total(Tally::escaped);
        let ships = essay.total(Tally::ships);
        if essay.has(MOST_ARE_QUICKER) {
            assert!(2 * essay.escapes_quicker_than_the_mean() > escaped, "{}", essay.text);
        }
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
