//! Whatever the user does around an experiment, its files are those that its saved scenario gives on the command line.

use egui::{Key, vec2};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use crate::support::experiment::{
    BOARDS, CommandLineSweep, FINISHED, HISTORY, OLDER, REPORT, RUN, RUNS, SUMMARY, export, finish,
    saved_scenario,
};
use crate::support::user::User;

const START: &str = "format = 2\nseed = 7\n[schelling]\nsize = 8\nmax_rounds = 200\n\
                     [schelling.sweep]\nreplicates = 2\nvary = { min = [20, 40] }";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    Enter(&'static str, &'static str),
    Click(&'static str),
    Vary(&'static str),
    ChangeRuleInMidRun,
    ToggleChanges,
    Run,
    Clear,
    Undo,
    Redo,
    // None of the rest changes an input.
    PlayTown(&'static str),
    WatchRun,
    OpenWhatIsSaved,
    Restart,
}

const ACTIONS: [Action; 26] = [
    Action::Enter("Schellingdale seed", "7"),
    Action::Enter("Schellingdale seed", "8"),
    Action::Enter("Replicates", "1"),
    Action::Enter("Reds", "9"),
    Action::Enter("Green upper bound", "90"),
    Action::Enter("Rounds between measurements", "60"),
    Action::Click("Version 1: any place that suits them"),
    Action::Click("Version 2: the closest such place"),
    Action::Vary("Density"),
    Action::Vary("Most alike wanted"),
    Action::ChangeRuleInMidRun,
    Action::ToggleChanges,
    Action::Run,
    Action::Run,
    Action::Run,
    Action::Clear,
    Action::Undo,
    Action::Undo,
    Action::Redo,
    Action::PlayTown("One round"),
    Action::PlayTown("Restart"),
    Action::PlayTown("Compare both, side by side"),
    Action::WatchRun,
    Action::OpenWhatIsSaved,
    Action::Restart,
    Action::Restart,
];

impl Action {
    fn changes_no_input(self) -> bool {
        matches!(self, Self::PlayTown(_) | Self::WatchRun | Self::OpenWhatIsSaved | Self::Restart)
    }

    fn may_replace_results(self) -> bool {
        matches!(self, Self::Run | Self::Clear | Self::Undo | Self::Redo)
    }

    /// It begins and ends in the Experiment view.
    fn take(self, mut user: User) -> User {
        match self {
            Self::Enter(field, text) => user.enters(field, text),
            Self::Click(name) => user.clicks(name),
            Self::Vary(label) => user.clicks_each(&["Setting 1", label]),
            Self::ChangeRuleInMidRun => {
                play_town(&mut user, "One round");
                user.enters("Red lower bound", "45");
            }
            Self::ToggleChanges => click_if_there(&mut user, "Make the town's"),
            Self::Run if user.can_use(RUN) => drop(finish(&mut user)),
            Self::Run => {}
            Self::Clear => click_if_there(&mut user, "Clear the results"),
            Self::Undo => user.presses_ctrl(Key::Z),
            Self::Redo => user.presses_ctrl(Key::Y),
            Self::PlayTown(button) => play_town(&mut user, button),
            Self::WatchRun if has_results(&user) => {
                user.clicks_at(user.widget("Curves").rect().left_center() + vec2(5.0, 0.0));
                user.clicks("Back to the experiment");
            }
            Self::WatchRun => {}
            Self::OpenWhatIsSaved => {
                let scenario = saved_scenario(&mut user);
                user.opens("link.toml", &scenario);
                user.sees("Opened link.toml");
            }
            Self::Restart => user = user.restarts(),
        }
        user.clicks("Experiment");
        user
    }
}

fn click_if_there(user: &mut User, part_of_name: &str) {
    if let Some(name) = user.find(part_of_name) {
        user.clicks(&name);
    }
}

fn play_town(user: &mut User, button: &str) {
    user.clicks("One town");
    user.waits_for_board();
    if user.can_use(button) {
        user.clicks(button);
    }
    user.waits_for_board();
}

fn has_results(user: &User) -> bool {
    user.find("Curves").is_some()
}

/// What the view shows and gives.
#[derive(Debug, PartialEq)]
struct Seen {
    scenario: String,
    /// `None` without results.
    runs: Option<String>,
    /// `None` unless the results are of the form.
    headline: Option<String>,
}

impl Seen {
    fn by(user: &mut User) -> Self {
        let runs = has_results(user).then(|| export(user, RUNS));
        Self { scenario: saved_scenario(user), runs, headline: user.find(FINISHED) }
    }

    fn assert_is_the_command_lines(&self, user: &mut User) {
        let command_line = CommandLineSweep::of(&self.scenario, &[]);
        match &self.headline {
            Some(headline) => assert!(headline.starts_with(&command_line.headline), "{headline}"),
            None => assert!(user.find(OLDER).is_some()),
        }
        for file in [RUNS, SUMMARY, REPORT] {
            command_line.assert_is_exported(user, file);
        }
        if self.scenario.contains("every = ") {
            command_line.assert_is_exported(user, HISTORY);
        }
        CommandLineSweep::of(&self.scenario, &["boards"]).assert_is_exported(user, BOARDS);
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 6, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn results_belong_to_their_inputs(actions in prop::collection::vec(select(&ACTIONS[..]), 14)) {
        let mut user = User::new();
        user.opens("sweep.toml", START);
        user.sees(RUN);
        // Undo then cannot reach the default town, whose experiment takes long.
        user = user.restarts();
        finish(&mut user);
        let mut before = Seen::by(&mut user);
        for action in actions {
            user = action.take(user);
            let after = Seen::by(&mut user);
            if after.runs.is_some() && (after != before || action == Action::Restart) {
                after.assert_is_the_command_lines(&mut user);
            }
            if !action.may_replace_results() {
                prop_assert_eq!(&after.runs, &before.runs, "{:?}", action);
            }
            if action.changes_no_input() && before.headline.is_some() {
                prop_assert_eq!(&after, &before, "{:?}", action);
            }
            if matches!(action, Action::Run | Action::Clear) && after != before {
                user.presses_ctrl(Key::Z);
                prop_assert_eq!(&Seen::by(&mut user), &before, "undoing {:?}", action);
                user.presses_ctrl(Key::Y);
                prop_assert_eq!(&Seen::by(&mut user), &after, "redoing {:?}", action);
            }
            before = after;
        }
    }
}
