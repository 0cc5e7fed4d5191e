//! What the written analysis must say, and must not say, on unlike maps.

use std::collections::BTreeSet;

use wanderlab_grid::random::{Purpose, Stream, replicate_seed};
use wanderlab_present::words::thousands;
use wanderlab_study::wormhole::analyze;
use wanderlab_study::{Control, VERSION};
use wanderlab_wormhole::{Cell, Fleet, Map, OnAntimatter, Position, Settings, Tally, Walk};

const BUILT_IN: &str = "XXXXXEX/X.....X/X.....X/X.S...A/A.....X/E.....X/XXXEXXX";
const MOST_ARE_QUICKER: &str = "Most of the ships that escaped took less than the mean";

struct Essay {
    text: String,
    /// The text with every line break and run of spaces as one space.
    words: String,
    runs: Vec<(u64, Tally)>,
}

impl Essay {
    /// `None` if the ship is sealed in.
    fn write(settings: &Settings, seed: u64, solved: bool) -> Option<Self> {
        let walk = Walk::new(&settings.map, settings.fleet_antimatter()).ok()?;
        let (mut analysis, mut runs) =
            (analyze(settings.clone(), seed).finish(&Control::default()).unwrap(), Vec::new());
        for seed in (0..settings.runs).map(|run| replicate_seed(seed, run)) {
            let mut fleet = Fleet::new(&walk, settings.ships, seed).unwrap();
            while !fleet.advance(u64::MAX) {}
            runs.push((seed, fleet.tally().clone()));
        }
        if !solved {
            (analysis.exact, analysis.what_if) = (None, Vec::new());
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
fn the_built_in_map_gets_every_part_of_the_assignment() {
    let essay = essay_on(&Settings::default());
    essay.says(&[
        &BUILT_IN.replace('/', " "),
        "the mean escape time is 17.52 minutes and the chance of exploding is 45.20%",
        "standard deviation of 15.78 minutes",
        "Chance predicts 0.704 percentage points",
        "Chance predicts 0.302 minutes",
        "The likeliest end is the antimatter cell at row 4, column 0",
        "At 3 moves from the start, it is the nearest end. Every end has one open side",
        "The shortest way out takes 4 moves, or 2.00 minutes",
        MOST_ARE_QUICKER,
        "It is tempting to divide by all 50,000 ships instead, which gives 9.67 minutes. That is wrong",
        "law of large numbers",
        &format!(
            "Version Wanderlab {VERSION} Seed 42 Runs 10 Ships in a run 5,000 Time for a move 30 seconds"
        ),
    ]);
    for (number, (seed, tally)) in (1..).zip(&essay.runs) {
        let (escaped, exploded) = (thousands(tally.escaped()), thousands(tally.exploded()));
        let (lost, mean) = (tally.exploded() as f64 / 50.0, tally.escapes().mean().unwrap() / 2.0);
        essay.says(&[&format!(" {number} {seed} {escaped} {exploded} {lost:.2}% {mean:.2} ")]);
    }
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
fn where_nothing_explodes_dividing_by_all_ships_is_not_called_wrong() {
    let mut bouncing = settings(BUILT_IN, 2000, 5);
    bouncing.on_antimatter = Some(OnAntimatter::Bounce);
    let [bouncing, absent, cut_off] = [essay_on(&bouncing), essay("S../..E"), essay("S.EA")];
    bouncing.says(&["Antimatter is set to act as a wall", "28.21 minutes", "On antimatter bounce"]);
    absent.never_says(&["act as a wall", "no ship can reach"]);
    cut_off.says(&["one antimatter cell that no ship can reach"]);
    for essay in [bouncing, absent, cut_off] {
        essay.says(&["Every ship escaped", "dividing by all ships gives the same answer"]).never_says(&[
            "is wrong",
            "destroys the ship",
            "chance of exploding",
            "percentage points",
        ]);
    }
}

#[test]
fn with_no_exit_in_reach_there_is_no_mean() {
    essay("S.AE")
        .says(&[
            "the simulation gives no mean escape time",
            "no exit can be reached",
            "one exit that no ship can reach",
        ])
        .says(&["Only one cell can end a voyage", "A voyage lasts a mean of 6.00 minutes"])
        .never_says(&["Escape is possible", "float", MOST_ARE_QUICKER, "shortest way out", "finds an exit"]);
}

#[test]
fn an_escape_that_no_ship_made_is_given_its_chance() {
    let essay = essay(&gauntlet(99));
    essay
        .says(&["Escape is possible, but its chance is 8.0974e-58.", "moved 58 places to the left"])
        .says(&[
            "Exit (1, 100) 100 1 0",
            "192 other ends",
            "Two ends tie as the likeliest",
            "too large to print",
        ])
        .never_says(&["no exit", "chance of exploding is 100", MOST_ARE_QUICKER, "law of large numbers"]);
}

#[test]
fn a_chance_too_small_for_a_float_is_said_in_those_words() {
    let escape = essay(&gauntlet(600));
    escape.says(&["Escape is possible, but its chance is below what a float holds"]).never_says(&["no exit"]);
    let swapped = gauntlet(600).replace('A', "e").replace('E', "A").replace('e', "E");
    essay(&swapped)
        .says(&["An explosion is possible, but its chance is below what a float holds"])
        .never_says(&["every ship escapes", "every ship gets out", "Nothing within reach"]);
}

#[test]
fn voyages_of_one_move_are_not_called_lopsided() {
    essay(".A./ASE/.E.")
        .says(&["every escape takes exactly one move", "The four ends are equally likely"])
        .never_says(&[MOST_ARE_QUICKER, "lopsided", "likeliest", "does not steer", "can mislead"]);
    essay(".E./ESE/.E.").says(&["chance predicts no spread"]).never_says(&["cannot be predicted"]);
}

#[test]
fn nearness_is_credited_only_where_it_wins() {
    // The exit is 2 moves away and open on one side; the antimatter is 3 away and open on four.
    essay("XXX.../E.S.../XXX.A./XXX...")
        .says(&["Exit (1, 0) 2 1", "Antimatter (2, 4) 3 4", "it is not the nearest end"])
        .says(&["an end with more open sides beats a nearer one"])
        .never_says(&["Being near can help"]);
    essay("ES..A").says(&["it is the nearest end", "Being near can help"]).never_says(&["more open sides"]);
}

#[test]
fn distances_go_round_walls_and_closed_sides_do_not_count() {
    essay("SXE./.X.X/...X").says(&["It is 6 moves from the start", "it has one open side"]);
}

#[test]
fn one_run_or_one_ship_has_no_spread() {
    let one_run = essay_on(&settings(BUILT_IN, 5000, 1));
    one_run
        .says(&["There was only one run", "chance predicts a spread of 0.704"])
        .never_says(&["ranged from"]);
    essay_on(&settings("S..E", 1, 1))
        .says(&["flew a single ship. It escaped after", "One escape cannot show"])
        .never_says(&[MOST_ARE_QUICKER, "19 times in 20", "law of large numbers"]);
}

#[test]
fn times_follow_the_seconds_per_move() {
    let mut settings = settings("S.E", 2000, 2);
    for (seconds, mean, length) in [(1.0, "0.200", "1 second,"), (90.5, "18.10", "90.5 seconds,")] {
        settings.seconds_per_move = seconds;
        essay_on(&settings)
            .says(&[&format!("is {mean} minutes (12.00 moves)"), &format!("A move takes {length}")]);
    }
}

#[test]
fn a_map_past_the_solver_s_limit_gets_a_short_essay_that_says_so() {
    let mut settings = settings("SE", 1000, 3);
    settings.map = Map::empty(2100, 2100).unwrap();
    for (row, column) in (0..2100).step_by(20).flat_map(|row| (0..2100).step_by(20).map(move |at| (row, at)))
    {
        let cell = if (row + column) % 40 == 0 { Cell::Exit } else { Cell::Antimatter };
        settings.map.set(Position::new(row, column), cell).unwrap();
    }
    settings.map.set_start(Position::new(1003, 1003)).unwrap();
    let essay = Essay::write(&settings, 42, false).unwrap();
    essay
        .says(&["past the solver's limit", "4,398,975 open cells", "too large to print", "11,017 other ends"])
        .says(&[
            "come from the ships themselves",
            "give or take",
            "took the most ships is the exit at row 1000",
        ])
        .never_says(&["exact figure", "likeliest", "By exact calculation"]);
    assert!(essay.text.lines().count() < 200);
}

#[test]
fn what_is_said_to_happen_19_times_in_20_does() {
    let settings = settings(BUILT_IN, 400, 6);
    let (mut odd_spreads, mut odd_gaps) = (0usize, 0usize);
    for essay in (0..600).filter_map(|seed| Essay::write(&settings, seed, true)) {
        assert_eq!(essay.words.matches("19 times in 20").count(), 4);
        odd_spreads += essay.words.matches("than usual").count();
        odd_gaps += essay.words.matches("unusually large").count();
        assert_eq!(essay.has("unusually large"), !essay.has("law of large numbers"));
    }
    // One in 20 of 1,200 verdicts each. Tolerance: 4 standard errors.
    assert!(odd_spreads.abs_diff(60) <= 30 && odd_gaps.abs_diff(60) <= 30, "{odd_spreads}, {odd_gaps}");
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
    settings
}

#[test]
fn random_essays_are_well_formed_and_match_their_tallies() {
    let essays = (0..2000).filter_map(|case| Essay::write(&random_settings(case), case, case % 5 > 0));
    let mut skews = BTreeSet::new();
    for essay in essays {
        essay.never_says(&["NaN", " inf", " -0", ", .", " ,", "{", " 1 other end"]);
        for noun in
            ["ships", "moves", "runs", "rows", "columns", "seconds", "times", "ends", "exits", "open sides"]
        {
            essay.never_says(&[&format!(" 1 {noun}"), &format!("(1 {noun}"), &format!(" one {noun} ")]);
        }
        let is_tidy =
            |line: &str| line.is_ascii() && line.len() <= 78 && !line.ends_with(' ') && !line.ends_with("e-");
        assert!(essay.text.lines().all(is_tidy), "{}", essay.text);

        let total = |count: fn(&Tally) -> u64| essay.runs.iter().map(|(_, tally)| count(tally)).sum::<u64>();
        let (escaped, exploded) = (total(Tally::escaped), total(Tally::exploded));
        let moves = total(|tally| tally.escapes().total_moves());
        let bins = essay.runs.iter().flat_map(|(_, tally)| tally.escapes().bins());
        let quicker: u64 = bins.filter(|(bin, _)| bin.end() * escaped < moves).map(|(_, ships)| ships).sum();
        for (claim, is_true) in [
            (MOST_ARE_QUICKER, 2 * quicker > escaped),
            ("is wrong", exploded > 0),
            ("the simulation gives no mean escape time", escaped == 0),
        ] {
            assert_eq!(essay.has(claim), is_true, "{claim:?} in:\n{}", essay.text);
        }
        skews.insert((essay.has(MOST_ARE_QUICKER), essay.has("That did not happen here")));
    }
    assert_eq!(skews, [(false, false), (false, true), (true, false)].into());
}

#[test]
fn one_more_exit_is_described_truly() {
    essay(BUILT_IN).says(&[
        "For saving ships, the best cell is at row 4, column 1: with an exit there, the chance of escape would be 86.54% instead of 54.80%",
        "Of the wall cells, none does better than the one at row 3, column 0",
    ]);
    // An exit beside the start cuts off the antimatter. One in its place lets the slowest ships count.
    essay("ES.......A").says(&[
        "one of the best cells is at row 0, column 2: with an exit there, the chance of escape would be 100% instead of 88.89%",
        "row 0, column 9: with an exit there, the mean escape time would be 8.00 minutes instead of 5.67 minutes",
    ]).never_says(&["Of the wall cells"]);
    essay("S.AE")
        .says(&["the chance of escape would be 100%.", "the mean escape time would be 2.00 minutes."]);
    essay("S..E")
        .says(&["2.00 minutes instead of 12.00 minutes"])
        .never_says(&["For saving ships", "make the mean longer"]);
    essay(&gauntlet(99)).says(&["36.60% instead of 8.0974e-58"]);
    essay("SE").never_says(&["one more exit"]);
}
