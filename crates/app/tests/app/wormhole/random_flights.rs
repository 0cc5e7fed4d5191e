//! Whatever the user does, the command line gives the figures on the screen from what is saved and exported.

use egui::Key;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wanderlab_present::words::{amount, thousands};
use wanderlab_present::wormhole::commands;
use wanderlab_present::wormhole::text::WrittenFigure;
use wanderlab_study::Control;
use wanderlab_study::request::{Request, Source};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::wormhole::{FleetResult, SETTINGS};
use wanderlab_wormhole::Settings;

use crate::support::files::{CsvRow, csv_rows};
use crate::support::user::User;
use crate::support::wormhole::{MAP, MAP_SIDE, drags_there_and_back, flies, writes_the_analysis};

/// Each action comes with a number below this, which picks its details.
const NUMBERS: u32 = 25;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Start,
    Fly,
    Write,
    Drag,
    DragAndBack,
    Ships,
    Seed,
    KeepSeed,
    OpenRules,
    Restore,
    Undo,
    Redo,
    OtherTabAndBack,
    OpenWhatWasSaved,
    Reload,
}

/// Flights come more often, so that the other actions meet results.
const ACTIONS: &[Action] = {
    use Action::*;
    &[
        Start,
        Start,
        Fly,
        Fly,
        Fly,
        Fly,
        Write,
        Drag,
        Drag,
        DragAndBack,
        Ships,
        Seed,
        KeepSeed,
        OpenRules,
        Restore,
        Undo,
        Undo,
        Redo,
        OtherTabAndBack,
        OpenWhatWasSaved,
        Reload,
    ]
};

/// The results on the screen, and the scenario that is saved with them.
#[derive(Debug, PartialEq)]
struct Seen {
    saved: Scenario<Settings>,
    ship: Option<String>,
    /// The mean time, and the ships that exploded.
    fleet: Option<[String; 2]>,
    has_essay: bool,
}

impl Seen {
    fn by(user: &mut User) -> Self {
        let saved = user.saves_wormhole();
        let figures = ["Mean escape time", "Exploded"].map(|name| user.reads_after(name, 1).remove(0));
        let is_headline = |text: &String| text.ends_with(" minutes") && text.starts_with(char::is_alphabetic);
        Self {
            saved,
            ship: user.texts().into_iter().take_while(|text| text != "Part 2: a fleet").find(is_headline),
            fleet: (figures[0] != "–").then_some(figures),
            has_essay: user.find("Read it again").is_some(),
        }
    }

    fn request(&self) -> Request {
        let mut request = Request::default();
        request.sources.insert("scenario".to_owned(), Source::Given(self.saved.to_string().into_bytes()));
        request
    }

    fn assert_the_command_line_agrees(&self, user: &mut User) {
        if let Some([mean, exploded]) = &self.fleet {
            let fleet = fleet_of(&self.request());
            let minutes = WrittenFigure::mean_escape_time(&fleet).value;
            assert_eq!(*mean, minutes.map_or("none".to_owned(), |minutes| format!("{minutes} minutes")));
            assert!(exploded.starts_with(&format!("{} (", thousands(fleet.tally.exploded()))));
        }
        if let Some(headline) = &self.ship {
            let mut request = self.request();
            // A ship whose seed is not the scenario's states its own.
            if let Some(seed) = user.texts().iter().find_map(|text| text.strip_prefix("seed ")) {
                request.values.insert("seed".to_owned(), vec![seed.into()]);
            }
            let (_, ship) = commands::ship(&request, &Control::default()).unwrap();
            assert!(headline.ends_with(&format!(" {} minutes", amount(ship.minutes))), "{headline}");
        }
    }

    fn results(&self) -> (&Option<String>, &Option<[String; 2]>, bool) {
        (&self.ship, &self.fleet, self.has_essay)
    }
}

fn fleet_of(request: &Request) -> FleetResult {
    commands::fleet(request, &Control::default()).unwrap().fleet.unwrap()
}

/// A row of the table holds all that it takes to fly its fleet again.
fn assert_flies_again(row: &CsvRow) {
    let mut request = Request::default();
    for name in SETTINGS.iter().map(|setting| setting.name).chain(["seed"]) {
        if let Some(cell) = row.get(name).filter(|cell| !cell.is_empty()) {
            request.values.insert(name.to_owned(), vec![cell.as_str().into()]);
        }
    }
    request.sources.insert("map".to_owned(), Source::Given(row["map"].replace('/', "\n").into_bytes()));
    let fleet = fleet_of(&request);
    assert_eq!(row["exploded"], fleet.tally.exploded().to_string());
    assert_eq!(row["timed_out"], fleet.tally.timed_out().to_string());
    assert_eq!(row["mean_escape_minutes"].parse().ok(), fleet.mean_escape_minutes().map(|mean| mean.value));
}

fn opens(user: &mut User, scenario: &str) {
    user.opens("some.toml", scenario);
    user.sees("Opened some.toml");
    user.looks();
}

fn act(mut user: User, action: Action, number: u32, before: &Seen) -> User {
    const RULES: [&str; 4] =
        ["max_moves = 30", "seconds_per_move = 60", "on_antimatter = 'bounce'", "on_wall = 'redraw'"];
    let start = before.saved.table.map.start().unwrap();
    let start = [start.row, start.column];
    let inner_cell = [1 + number / 5, 1 + number % 5];
    match action {
        Action::Start => {
            user.clicks("Start");
            user.sees("Exact mean");
        }
        Action::Fly => _ = flies(&mut user),
        Action::Write => _ = writes_the_analysis(&mut user, "Write the analysis"),
        Action::Drag => user.strokes(MAP, MAP_SIDE, start, inner_cell),
        Action::DragAndBack => drags_there_and_back(&mut user, start, inner_cell),
        Action::Ships => user.enters("Number of ships", ["200", "300"][number as usize % 2]),
        Action::Seed => user.enters("Wormhole seed", &(number % 3).to_string()),
        Action::KeepSeed => user.clicks("Keep this seed"),
        Action::OpenRules => {
            let rule = RULES[number as usize % RULES.len()];
            opens(&mut user, &format!("seed = {number}\nkeep_seed = false\n[wormhole]\nships = 200\n{rule}"));
        }
        Action::Restore => user.clicks_each(&["Edit the map", "Restore the original", "Edit the map"]),
        Action::Undo => user.presses_ctrl(Key::Z),
        Action::Redo => user.presses_ctrl(Key::Y),
        Action::OtherTabAndBack => user.clicks_each(&["Lessons", "Wormhole"]),
        Action::OpenWhatWasSaved => opens(&mut user, &before.saved.to_string()),
        Action::Reload => return user.restarts(),
    }
    user
}

proptest! {
    #![proptest_config(Config {
        cases: 10, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn what_is_saved_gives_what_is_seen_and_only_a_new_input_drops_a_result(
        actions in prop::collection::vec((prop::sample::select(ACTIONS), 0..NUMBERS), 25)
    ) {
        let mut user = User::new();
        let mut before = Seen::by(&mut user);
        for (action, number) in actions {
            user = act(user, action, number, &before);
            let after = Seen::by(&mut user);
            after.assert_the_command_line_agrees(&mut user);

            match action {
                Action::Start => prop_assert_eq!((&after.fleet, after.has_essay), (&before.fleet, before.has_essay)),
                Action::Fly => prop_assert_eq!((&after.ship, after.has_essay), (&before.ship, before.has_essay)),
                Action::Write => prop_assert_eq!((&after.ship, &after.fleet), (&before.ship, &before.fleet)),
                Action::DragAndBack | Action::KeepSeed | Action::OtherTabAndBack | Action::OpenWhatWasSaved => {
                    prop_assert_eq!(after.results(), before.results(), "{:?}", action);
                }
                Action::Undo | Action::Redo | Action::Reload => {}
                _ if after.saved == before.saved => prop_assert_eq!(&after, &before, "{:?}", action),
                _ => {
                    user.presses_ctrl(Key::Z);
                    prop_assert_eq!(Seen::by(&mut user), before, "undoing {:?}", action);
                    user.presses_ctrl(Key::Y);
                    prop_assert_eq!(&Seen::by(&mut user), &after, "redoing {:?}", action);
                }
            }
            before = after;
        }
        flies(&mut user);
        csv_rows(&user.exports_text("Export the figures as CSV…", "wormhole-runs.csv")).iter().for_each(assert_flies_again);
    }
}
