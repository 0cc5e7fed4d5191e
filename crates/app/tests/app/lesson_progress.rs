//! Nothing that a student did in a lesson is lost, and no prediction changes once it has been tried.

use egui::Key;
use egui::accesskit::Toggled;
use egui_kittest::kittest::NodeT;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wanderlab_app::link;

use crate::support::user::User;

const CHOICES: [&str; 2] = ["Few moves", "Many moves"];
const STEPS: usize = 3;
const TITLES: [&str; 2] = ["Monday", "Tuesday"];

/// Each of its steps is a small town that needs several moves.
fn lesson(title: &str) -> String {
    let step = |seed| {
        format!(
            "[[step]]\ntitle = 'A town'\ntools = ['run', 'step', 'restart']\nseed = {seed}\n\
             prediction = {{ question = 'How many?', figure = 'moves', choices = {CHOICES:?}, cuts = [5] }}\n\
             schelling = {{ size = 8, rule = [50, 100] }}\n"
        )
    };
    format!("lesson_format = 1\ntitle = '{title}'\n") + &(1..=STEPS).map(step).collect::<String>()
}

fn opens_link(user: &mut User, link: &str) {
    user.presses_ctrl(Key::Num1);
    user.opens("link.txt", link);
    user.sees(" · step ");
    user.looks();
}

fn opens_lesson(user: &mut User, title: &str) {
    opens_link(user, &format!("https://school.example/#{}", link::encode(&lesson(title)).unwrap()));
}

fn copies_link(user: &mut User) -> String {
    user.platform.state().address = Some("https://school.example/".to_owned());
    user.looks();
    user.clicks("Copy a link");
    user.platform.state().copied.clone()
}

fn in_lesson() -> User {
    let mut user = User::new();
    opens_lesson(&mut user, TITLES[0]);
    user
}

fn chosen(user: &User) -> Option<usize> {
    CHOICES.iter().position(|name| user.widget(name).accesskit_node().toggled() == Some(Toggled::True))
}

/// What a student would remember of a step.
#[derive(Clone, Default)]
struct StepMemory {
    guess: Option<usize>,
    is_tried: bool,
    verdict: Option<String>,
}

#[derive(Clone, Default)]
struct LessonMemory {
    step: usize,
    steps: [StepMemory; STEPS],
}

#[derive(Clone, Copy, Debug)]
enum Action {
    Predict(usize),
    OneMove,
    Run,
    Reset,
    Forward,
    Back,
    Reload,
    OpenLink(usize),
    ChooseInList,
    StartAgainAndUndo,
    StartAgain,
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        5 => (0..CHOICES.len()).prop_map(Action::Predict),
        2 => Just(Action::OneMove),
        4 => Just(Action::Run),
        1 => Just(Action::Reset),
        2 => Just(Action::Forward),
        2 => Just(Action::Back),
        2 => Just(Action::Reload),
        2 => (0..TITLES.len()).prop_map(Action::OpenLink),
        1 => Just(Action::ChooseInList),
        1 => Just(Action::StartAgainAndUndo),
        1 => Just(Action::StartAgain),
    ]
}

struct Student {
    user: User,
    /// An index of [`TITLES`].
    lesson: usize,
    memories: [LessonMemory; 2],
}

impl Student {
    fn does(mut self, action: Action) -> Self {
        let title = TITLES[self.lesson];
        let user = &mut self.user;
        let memory = &mut self.memories[self.lesson];
        let is_begun = memory.step > 0 || memory.steps.iter().any(|step| step.guess.is_some());
        let step = &mut memory.steps[memory.step];
        match action {
            Action::Predict(choice) => {
                user.widget(CHOICES[choice]).click();
                if !step.is_tried {
                    step.guess = Some(choice);
                }
            }
            Action::OneMove if step.guess.is_some() && !step.is_tried => {
                user.clicks("Next move");
                user.sees("Paused after");
                step.is_tried = true;
            }
            Action::Run if step.guess.is_some() => {
                user.waits_for_board();
                user.clicks_each(&["Restart", "Run until convergence"]);
                let is_of_this_run = |text: &String| !text.starts_with("Your last run");
                step.verdict =
                    Some(user.waits("the verdict", |user| user.find("you predicted").filter(is_of_this_run)));
                step.is_tried = true;
            }
            Action::Reset => user.clicks("Reset"),
            Action::Forward => {
                user.presses(Key::PageDown);
                memory.step = (memory.step + 1).min(STEPS - 1);
            }
            Action::Back => {
                user.presses(Key::PageUp);
                memory.step = memory.step.saturating_sub(1);
            }
            Action::Reload => self.user = self.user.restarts(),
            Action::OpenLink(lesson) => {
                opens_lesson(user, TITLES[lesson]);
                self.lesson = lesson;
            }
            Action::ChooseInList => {
                user.clicks("All lessons");
                user.reaches(title);
            }
            Action::StartAgainAndUndo if is_begun => {
                starts_again(user, title);
                user.presses_ctrl(Key::Z);
            }
            Action::StartAgain if is_begun => {
                starts_again(user, title);
                *memory = LessonMemory::default();
            }
            _ => {}
        }
        self.user.looks();
        self
    }

    fn finds_everything_as_it_was_left(&mut self) {
        let memory = &self.memories[self.lesson];
        let step = &memory.steps[memory.step];
        let place = format!("{} · step {} of {STEPS}", TITLES[self.lesson], memory.step + 1);
        assert_eq!(self.user.sees(" · step "), place);
        assert_eq!(chosen(&self.user), step.guess);
        assert_eq!(self.user.can_use(CHOICES[0]), !step.is_tried);
        let verdict = self.user.find("you predicted").map(|text| text.replace("Your last run: ", ""));
        assert_eq!(verdict, step.verdict);
    }
}

fn starts_again(user: &mut User, title: &str) {
    user.clicks("All lessons");
    user.reaches(&format!("Start again: {title}"));
}

proptest! {
    #![proptest_config(Config {
        cases: 10,
        rng_seed: RngSeed::Fixed(26),
        failure_persistence: None,
        max_shrink_iters: 20,
        ..Config::default()
    })]

    #[test]
    fn whatever_a_student_does_their_place_predictions_and_verdicts_stay(
        actions in prop::collection::vec(any_action(), 20),
    ) {
        let mut student = Student { user: in_lesson(), lesson: 0, memories: Default::default() };
        for action in actions {
            student = student.does(action);
            student.finds_everything_as_it_was_left();
        }
    }
}

#[test]
fn a_steps_town_waits_as_it_was_left() {
    let mut user = in_lesson();
    user.clicks_each(&[CHOICES[0], "Next move"]);
    let status = user.sees("Paused after");
    user.clicks_each(&["Next", "All lessons"]);
    user.reaches(TITLES[0]);
    user.clicks("Back");
    assert_eq!(user.sees("Paused after"), status);
}

#[test]
fn a_link_leads_to_the_senders_step_once_and_holds_no_prediction() {
    let mut teacher = in_lesson();
    teacher.clicks_each(&["Next", CHOICES[1]]);
    let link = copies_link(&mut teacher);

    let mut student = User::new();
    opens_link(&mut student, &link);
    student.sees("Monday · step 2 of 3");
    assert_eq!(chosen(&student), None);
    assert_eq!(student.exports_text("Save the lesson…", "lesson-monday.toml"), lesson(TITLES[0]));
    student.clicks_each(&["Back", CHOICES[0]]);

    let mut student = student.restarts();
    opens_link(&mut student, &link);
    student.sees("Monday · step 1 of 3");
    assert_eq!(chosen(&student), Some(0));

    teacher.clicks("Next");
    opens_link(&mut student, &copies_link(&mut teacher));
    student.sees("Monday · step 3 of 3");
}
