//! Each claim of a built-in lesson, held against the engine. A test finds its step by the claim's own words.

use wanderlab_lesson::{BUILT_IN, Lesson, Step, Subject, Tool};
use wanderlab_schelling::{Cell, Colour, Movement, Outcome, Place, Rule, Settings, Town};
use wanderlab_study::Control;
use wanderlab_study::stats::Moments;
use wanderlab_study::wormhole::{ExactResult, Wanted, solve};
use wanderlab_wormhole::Position;

/// Students press New board, so a claim must hold for all of these too.
const SEEDS: u64 = 30;

/// For each prediction in turn: words from its step's explanation, and the choice that those say is right.
const EXPLAINED: [(&str, &str); 15] = [
    ("one move sets off the next", "Five or more"),
    ("the town has sorted itself", "Over 70%"),
    ("The pattern outlasts its cause", "Over 70%: it stays as it is"),
    ("the clusters come apart", "About half: it mixes again"),
    ("as mixed as chance.", "About half: it mixes again"),
    ("one more chance for the bias", "Even more sorted"),
    ("more thoroughly than chance", "Well under half"),
    ("Being stuck is a result", "Stuck: some are unhappy, with nowhere to go"),
    ("the towns are not", "Less sorted"),
    ("about as sorted as with two groups", "Over two thirds"),
    ("but it still sorts it", "About half"),
    ("The few build clusters", "Higher"),
    ("undoes its own progress", "Over 20 minutes"),
    ("the square of the distance", "Nearly four times as long"),
    ("keeps falling back out", "Under 40%"),
];

fn steps() -> Vec<Step> {
    let mut steps = Vec::new();
    for file in BUILT_IN {
        let (lesson, _notes) = Lesson::read(file.as_bytes()).unwrap();
        steps.extend(lesson.steps);
    }
    steps
}

fn all_words(step: &Step) -> String {
    let mut texts = [step.paragraphs.clone(), step.afterwards.clone()].concat();
    if let Some(prediction) = &step.prediction {
        texts.push(prediction.question.clone());
    }
    texts.join(" ")
}

#[track_caller]
fn step_saying(claim: &str) -> Step {
    steps().into_iter().find(|step| all_words(step).contains(claim)).expect("no step says that")
}

#[track_caller]
fn town_saying(claim: &str) -> Settings {
    let Subject::Town(table) = step_saying(claim).subject else { panic!("{claim:?} has no town") };
    table.given.preview()
}

#[track_caller]
fn map_saying(claim: &str) -> wanderlab_wormhole::Settings {
    let Subject::Map(map) = step_saying(claim).subject else { panic!("{claim:?} has no map") };
    map
}

struct Run {
    start: Town,
    end: Town,
}

/// One for each seed.
fn runs(settings: &Settings) -> Vec<Run> {
    let mut runs = Vec::new();
    for seed in 1..=SEEDS {
        let start = Town::new(settings, seed).unwrap();
        let mut end = Town::new(settings, seed).unwrap();
        end.advance(u64::MAX);
        runs.push(Run { start, end });
    }
    runs
}

/// The percentage of alike neighbours, as a mean over the seeds.
struct PercentAlike {
    at_start: f64,
    at_end: f64,
}

fn percent_alike(settings: &Settings) -> PercentAlike {
    let runs = runs(settings);
    let mean = |town: fn(&Run) -> &Town| {
        runs.iter().map(|run| town(run).figures().same_percent().unwrap()).sum::<f64>() / SEEDS as f64
    };
    PercentAlike { at_start: mean(|run| &run.start), at_end: mean(|run| &run.end) }
}

#[track_caller]
fn assert_near(found: f64, claimed: f64, tolerance: f64) {
    assert!((found - claimed).abs() <= tolerance, "{found} is not {claimed}");
}

fn unhappy(town: &Town) -> Vec<Place> {
    town.board().places().filter(|&home| town.inhabitant(home).is_some_and(|who| !who.is_happy)).collect()
}

#[test]
fn each_prediction_has_the_answer_that_its_step_explains() {
    let mut steps = steps();
    steps.retain(|step| step.prediction.is_some());
    assert_eq!(steps.len(), EXPLAINED.len());
    for (mut step, (claim, right_choice)) in steps.into_iter().zip(EXPLAINED) {
        assert!(step.afterwards.join(" ").contains(claim), "{claim}");
        let prediction = step.prediction.clone().unwrap();
        let can_vary = step.tools.contains(&Tool::NewBoard) || step.tools.contains(&Tool::Fleet);
        let seeds = if can_vary { SEEDS } else { 1 };
        for seed in step.seed..step.seed + seeds {
            step.seed = seed;
            let answer = prediction.answer(&step.play().finish(&Control::default()).unwrap());
            let choice = &prediction.choices[answer.choice.unwrap()];
            assert_eq!(choice, right_choice, "{claim}, seed {seed}: {}", answer.found);
        }
    }
}

#[test]
fn five_leavers_make_one_household_unhappy() {
    let full = Town::new(&town_saying("Here everyone is happy"), 1).unwrap();
    let thinned = Town::new(&town_saying("Five households have left"), 1).unwrap();
    assert!(unhappy(&full).is_empty());
    assert_eq!(full.board().inhabitants() - thinned.board().inhabitants(), 5);
    let [home] = unhappy(&thinned)[..] else { panic!("one is to be unhappy") };
    assert!(!thinned.destinations(home).is_empty());
    assert_eq!(town_saying("Only one household is unhappy").board.as_ref(), Some(thinned.board()));
}

#[test]
fn a_mild_bias_sorts_a_town_and_a_milder_one_hardly_does() {
    let town = town_saying("over 400 households");
    assert!(town.inhabitants().iter().sum::<u32>() > 400);
    let alike = percent_alike(&town);
    assert_near(alike.at_start, 50.0, 2.0);
    assert_near(alike.at_end, 79.0, 2.0);

    let mut milder = town_saying("lower bounds to 15%");
    milder.rule = Rule::new(15.0, 100.0).ok();
    let alike = percent_alike(&milder);
    assert_near(alike.at_start, 50.0, 2.0);
    assert_near(alike.at_end, 55.0, 2.0);
}

#[test]
fn can_it_be_undone() {
    let sorted = &runs(&town_saying("over 400 households"))[0].end;
    let unbiased = town_saying("This town sorted itself while");
    assert_eq!(unbiased.board.as_ref(), Some(sorted.board()));
    assert_eq!(runs(&unbiased)[0].end.moves(), 0);

    let stirred = percent_alike(&town_saying("slowly stir the town"));
    assert_near(stirred.at_start, 79.0, 1.5);
    assert_near(stirred.at_end, 50.0, 1.5);
    assert_near(percent_alike(&town_saying("starts at about 80% alike")).at_start, 80.0, 1.5);
}

#[test]
fn too_many_of_ones_own() {
    for Run { end: town, .. } in runs(&town_saying("then have too many of their own")) {
        let unhappy = unhappy(&town);
        let is_over_80_percent_alike =
            |&&home: &&Place| town.inhabitant(home).is_some_and(|who| 5 * who.alike > 4 * who.neighbours);
        assert!(2 * unhappy.iter().filter(is_over_80_percent_alike).count() > unhappy.len());
    }
    let mut version_1 = town_saying("Version 1 will end at about 80%");
    version_1.movement = Movement::Random;
    assert_near(percent_alike(&version_1).at_end, 80.0, 2.0);
    for run in runs(&town_saying("Even at 95% the town gets stuck")) {
        assert_eq!(run.end.outcome(), Some(Outcome::Stuck));
    }
}

#[test]
fn three_groups_start_less_happy_than_two_and_end_as_sorted() {
    let three = town_saying("only a third of anyone's neighbours");
    let two = town_saying("over 400 households");
    let alike = percent_alike(&three);
    assert_near(alike.at_start, 33.3, 4.0);
    assert_near(alike.at_end, percent_alike(&two).at_end, 4.0);
    for (of_three, of_two) in runs(&three).iter().zip(runs(&two)) {
        assert!(unhappy(&of_three.start).len() > unhappy(&of_two.start).len());
    }
}

/// The mean share of alike neighbours at the end, of those who are no exceptions.
fn share_alike_of_the_easy_going(settings: &Settings) -> f64 {
    let mut shares = Moments::default();
    for Run { end: town, .. } in runs(settings) {
        for who in town.board().places().filter_map(|home| town.inhabitant(home)) {
            if !who.is_exception && who.neighbours > 0 {
                shares.add(f64::from(who.alike) / f64::from(who.neighbours));
            }
        }
    }
    shares.mean().unwrap()
}

#[test]
fn a_fussy_few_sort_the_easy_going_too() {
    let all_easy_going = town_saying("just a fifth alike");
    let with_a_fussy_few = town_saying("compared with the last town");
    assert_near(percent_alike(&all_easy_going).at_end, 55.0, 2.0);
    assert!(
        share_alike_of_the_easy_going(&with_a_fussy_few)
            > share_alike_of_the_easy_going(&all_easy_going) + 0.03
    );
}

fn is_west_of_river(town: &Town, at: Place) -> bool {
    (0..at.column).all(|column| town.board().get(Place::new(at.row, column)) != Some(Cell::Blocked))
}

#[test]
fn every_colour_lives_on_both_banks_and_nobody_has_a_neighbour_across() {
    for Run { end: town, .. } in runs(&town_saying("Every colour lives on both banks")) {
        let homes = town.board().places().filter(|&at| town.inhabitant(at).is_some());
        let (west, east): (Vec<Place>, Vec<Place>) = homes.partition(|&at| is_west_of_river(&town, at));
        for bank in [&west, &east] {
            for &colour in &Colour::ALL[..3] {
                assert!(bank.iter().any(|&at| town.board().get(at) == Some(Cell::Home(colour))));
            }
        }
        for here in &west {
            for there in &east {
                let distance = here.row.abs_diff(there.row).max(here.column.abs_diff(there.column));
                assert!(distance > 1, "neighbours across the river");
            }
        }
    }
}

fn exact(settings: wanderlab_wormhole::Settings) -> ExactResult {
    solve(settings, Wanted::default()).finish(&Control::default()).unwrap().answer
}

/// The rows and columns between the start and each end.
fn distances_to_ends(claim: &str) -> Vec<u32> {
    let answer = exact(map_saying(claim));
    let start = answer.settings.map.start().unwrap();
    answer.ends().iter().map(|end| end.row.abs_diff(start.row) + end.column.abs_diff(start.column)).collect()
}

#[test]
fn exits_are_as_far_and_as_slow_to_reach_as_is_said() {
    assert_eq!(distances_to_ends("five moves away"), [5]);
    assert_eq!(distances_to_ends("ten moves away"), [10]);
    assert_eq!(distances_to_ends("One exit is four moves away"), [4, 8]);

    let short_corridor = map_saying("two and a half minutes");
    assert_eq!(short_corridor.minutes(5.0), 2.5);
    let near = exact(short_corridor).mean_escape_minutes().unwrap();
    let far = exact(map_saying("ten moves away")).mean_escape_minutes().unwrap();
    assert_near(near, 30.0, 0.1);
    assert_near(far / near, 3.7, 0.1);
}

#[test]
fn nine_ships_in_ten_can_be_saved() {
    let mut rescue = map_saying("save nine ships in ten");
    assert!(exact(rescue.clone()).exact.escape_probability() < 0.6);
    // Beside an exit, with both antimatter cells dragged into corners.
    rescue.map = rescue.map.to_string().replace('A', "X").replacen("XXXXXEX", "AXXXXEA", 1).parse().unwrap();
    rescue.map.set_start(Position::new(5, 1)).unwrap();
    assert!(exact(rescue).exact.escape_probability() > 0.9);
}
