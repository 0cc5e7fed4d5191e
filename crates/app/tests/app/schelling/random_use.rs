//! Whatever the user does to a town, the command line makes of its files what the screen shows, and no work is lost.

use egui::Key;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wanderlab_app::link;
use wanderlab_present::schelling::text::counted_basics;
use wanderlab_schelling::measures::Basics;
use wanderlab_schelling::{Change, Town, Until};
use wanderlab_study::request::{Request, Source};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::schelling::{Sample, SchellingTable, play, request, run};
use wanderlab_study::{Control, table};

use crate::support::files::csv_rows;
use crate::support::town::{BOARD, so_far};
use crate::support::user::User;

const TOWN: &str = "size = 12\nred_rule = [40, 100]\ngreen_rule = [30, 100]\nmax_rounds = 400\n";
const VARIATIONS: [&str; 3] = ["", "exceptions = 20\nexception_rule = [60, 100]", "turns = 'listed'"];
const SIDE: u32 = 12;

#[derive(Clone, Debug)]
enum Action {
    Click(&'static str),
    Run,
    Enter(&'static str, u32),
    Rewind(f32),
    Paint(&'static str, [u32; 2], u32),
    Drag([u32; 2], [u32; 2]),
    VisitExperiment,
    Present,
    Reload,
    OpenOwnLink,
}

const PLAYING: [&str; 4] = ["One round", "Next move", "Step back", "Restart"];
const EDITING: [&str; 4] = [
    "Version 1: any place that suits them",
    "Version 2: the closest such place",
    "Compare both, side by side",
    "Add a colour",
];
/// Only these may take away changes in mid-run.
const CLEARING: [&str; 4] =
    ["New board", "Drop the changes", "Start again with these rules", "Remove the last colour"];

fn action() -> impl Strategy<Value = Action> {
    let one_of = |names: &'static [&'static str]| prop::sample::select(names);
    let place = || [0..SIDE, 0..SIDE];
    let fields = one_of(&["Red lower bound", "Green lower bound", "Schellingdale seed", "Reds"]);
    let brushes = one_of(&["Paint red", "Paint empty", "Paint blocked"]);
    prop_oneof![
        4 => one_of(&PLAYING).prop_map(Action::Click),
        3 => one_of(&EDITING).prop_map(Action::Click),
        2 => one_of(&CLEARING).prop_map(Action::Click),
        4 => Just(Action::Run),
        4 => (fields, 1..40u32).prop_map(|(field, number)| Action::Enter(field, number)),
        2 => (0.0..1.0f32).prop_map(Action::Rewind),
        3 => (brushes, place(), 0..SIDE).prop_map(|(brush, from, column)| Action::Paint(brush, from, column)),
        3 => (place(), place()).prop_map(|(from, to)| Action::Drag(from, to)),
        1 => Just(Action::VisitExperiment),
        1 => Just(Action::Present),
        1 => Just(Action::Reload),
        1 => Just(Action::OpenOwnLink),
    ]
}

impl Action {
    fn done_by(&self, mut user: User) -> User {
        let board = if user.find(BOARD).is_some() { BOARD } else { "Board: Version 2" };
        match *self {
            Self::Click(name) => click_if_usable(&mut user, name),
            Self::Run => {
                user.slides("Speed", 1.0);
                let past_limit = user.find("Go on past the limit");
                click_if_usable(&mut user, past_limit.as_deref().unwrap_or("Run until convergence"));
            }
            Self::Enter(field, number) if user.can_use(field) => {
                user.reaches(field);
                user.enters(field, &number.to_string());
            }
            Self::Enter(..) => {}
            Self::Rewind(fraction) => user.slides("Timeline", fraction),
            Self::Paint(brush, [row, column], last_column) => {
                user.clicks_each(&["Paint by hand", brush]);
                user.strokes(board, SIDE, [row, column], [row, last_column]);
                user.clicks("Paint by hand");
            }
            Self::Drag(from, to) => user.strokes(board, SIDE, from, to),
            Self::VisitExperiment => user.clicks_each(&["Experiment", "One town"]),
            Self::Present => user.presses_repeatedly(Key::P, 2),
            Self::Reload => return user.restarts(),
            Self::OpenOwnLink => {
                let link = link::encode(&user.saves_town().to_string()).unwrap();
                let mut other = User::new();
                other.opens("link.txt", &format!("https://school.example/#{link}"));
                other.sees("Opened");
                return other;
            }
        }
        user
    }

    /// Whether it leads to another round of the same run.
    fn moves_the_clock(&self) -> bool {
        match self {
            Self::Click(name) => PLAYING.contains(name),
            _ => matches!(self, Self::Run | Self::Rewind(_) | Self::OpenOwnLink),
        }
    }

    fn may_drop_changes(&self) -> bool {
        matches!(self, Self::Click(name) if CLEARING.contains(name))
    }
}

fn click_if_usable(user: &mut User, name: &str) {
    if user.texts().iter().any(|text| text == name) && user.can_use(name) {
        user.reaches(name);
    }
}

/// What the tab shows and saves, once its clock has come to rest.
#[derive(Debug, PartialEq)]
struct Screen {
    round: u64,
    towns: Vec<ShownTown>,
    saved: Scenario<SchellingTable>,
}

#[derive(Debug, PartialEq)]
struct ShownTown {
    headline: String,
    counters: Vec<String>,
}

impl Screen {
    fn of(user: &mut User) -> Self {
        user.waits_for_board();
        user.waits_until("rest", |user| user.platform.state().spoken != "The town is running.");
        let saved = user.saves_town();
        let rows = 2 * (1 + saved.table.given.preview().colours().len());
        // A row is its explanation, its name and three figures. A single town's first figure is of its start.
        let cells = user.reads_after("Random", 5 * rows);
        let first_column = if saved.table.is_comparison { 2 } else { 3 };
        let headlines = user.texts().into_iter().filter(|text| is_headline(text));
        let towns = headlines.zip(first_column..).map(|(headline, column)| ShownTown {
            headline,
            counters: cells.chunks(5).map(|row| row[column].clone()).collect(),
        });
        let round = user.value("Go to round").replace(',', "").parse().unwrap();
        Self { round, towns: towns.collect(), saved }
    }

    /// The towns that the command line makes of the saved file, each as far as its headline says that it has come.
    fn command_line_towns(&self) -> Vec<Town> {
        let control = Control::default();
        let mut asked = Request::default();
        asked.sources.insert("scenario".to_owned(), Source::Given(self.saved.to_string().into_bytes()));
        let mut towns = Vec::new();
        for (shown, movement) in self.towns.iter().zip(["random", "closest"]) {
            if self.saved.table.is_comparison {
                asked.values.insert("move".to_owned(), vec![movement.into()]);
            }
            let request::AskedRun { mut settings, seed, .. } = request::run(&asked, &control).unwrap();
            settings.changes.retain(|change| change.after_round <= self.round);
            towns.push(if shown.is_paused() {
                let mut town = Town::new(&settings, seed).unwrap();
                play(&mut town, Until::Round(self.round)).finish(&control).unwrap();
                town
            } else {
                run(settings, seed).finish(&control).unwrap().town
            });
        }
        towns
    }

    fn assert_is_the_command_lines(&self, user: &mut User) {
        assert_eq!(self.towns.len(), 1 + usize::from(self.saved.table.is_comparison));
        let colours = self.saved.table.given.preview().colours();
        let is_over = !user.can_use("One round");
        for (shown, town) in self.towns.iter().zip(self.command_line_towns()) {
            let ending =
                if town.rounds() == 0 && shown.is_paused() { "start".to_owned() } else { so_far(&town) };
            assert!(shown.headline.ends_with(&ending), "{} is not {ending}", shown.headline);
            assert_eq!(shown.counters, counted_basics(&Basics::of(&town.figures()), &colours));
            if is_over {
                let rows =
                    csv_rows(&user.exports_text("Export the figures as CSV…", "schellingdale-history.csv"));
                let end = csv_rows(&table::named_with_header(&[Sample::of(&town).cells(&colours)])).remove(0);
                let has_end = rows.iter().any(|row| end.iter().all(|(name, cell)| row[name] == *cell));
                assert!(has_end, "{end:?} is not in {rows:?}");
            }
        }
    }

    fn assert_has_changes_of(&self, earlier: &Self) {
        for old in &earlier.saved.table.given.changes {
            // One of the present round may have been added to.
            let is_kept =
                |new: &Change| new == old || [new.after_round, old.after_round] == [earlier.round; 2];
            assert!(self.saved.table.given.changes.iter().any(is_kept), "{old:?} is lost");
        }
    }
}

impl ShownTown {
    fn is_paused(&self) -> bool {
        self.headline.contains("Paused") || self.headline.contains("Ready")
    }
}

fn is_headline(text: &str) -> bool {
    let tells_rounds_and_moves = text.contains(" after ") && text.contains(" and ");
    let is_sentence = text.ends_with('.');
    text.ends_with("Ready to start") || (tells_rounds_and_moves && !is_sentence)
}

proptest! {
    #![proptest_config(Config {
        cases: 8, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn a_town_belongs_to_its_inputs(
        variation in prop::sample::select(&VARIATIONS),
        actions in prop::collection::vec(action(), 20),
    ) {
        let mut user = User::in_town(&format!("{TOWN}{variation}"));
        let mut before = Screen::of(&mut user);
        for action in actions {
            println!("{action:?}");
            user = action.done_by(user);
            let after = Screen::of(&mut user);
            after.assert_is_the_command_lines(&mut user);
            if !action.may_drop_changes() {
                after.assert_has_changes_of(&before);
            }
            if after.saved != before.saved {
                user.presses_ctrl(Key::Z);
                prop_assert_eq!(&Screen::of(&mut user), &before, "undoing");
                user.presses_ctrl(Key::Y);
                prop_assert_eq!(&Screen::of(&mut user), &after, "redoing");
            } else if !action.moves_the_clock() {
                prop_assert_eq!(&after, &before, "no input has changed");
            }
            before = after;
        }
    }
}
