//! Every job can be done without a pointer, and the focus is always in sight.

use egui::{Key, Modifiers, Rect, Shape, Theme, vec2};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::support::user::User;

const MAP: &str = "Picture of the wormhole";
const MOST_TABS: usize = 90;

impl User {
    fn focused_name(&self) -> String {
        let focused = self.window.root().children_recursive().find(|node| node.is_focused());
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    /// Goes on to the next widget whose name begins so.
    #[track_caller]
    fn tabs_to(&mut self, name: &str) {
        for _ in 0..MOST_TABS {
            self.presses(Key::Tab);
            if self.focused_name().starts_with(name) {
                return self.looks();
            }
        }
        panic!("Tab never reaches {name:?}: {:#?}", self.texts());
    }

    #[track_caller]
    fn uses(&mut self, name: &str) {
        self.tabs_to(name);
        self.presses(Key::Enter);
    }

    fn presses_each(&mut self, keys: &[Key]) {
        for &key in keys {
            self.presses(key);
        }
    }

    fn presses_with(&mut self, modifiers: Modifiers, key: Key) {
        self.window.key_press_modifiers(modifiers, key);
        self.looks();
    }

    /// Waits until the value of the focused widget has `part` in it.
    #[track_caller]
    fn hears(&mut self, part: &str) {
        self.waits_until(part, |user| {
            let mut nodes = user.window.root().children_recursive();
            nodes.any(|node| node.is_focused() && node.value().is_some_and(|value| value.contains(part)))
        });
    }

    fn focused_widget(&self) -> Option<egui::Response> {
        self.window.ctx.read_response(self.window.ctx.memory(|memory| memory.focused())?)
    }

    fn has_ring_around(&self, widget: Rect) -> bool {
        self.window.output().shapes.iter().any(|clipped| match &clipped.shape {
            Shape::Rect(ring) => ring.rect == widget && ring.stroke.width >= 2.0,
            _ => false,
        })
    }

    fn top_of(&self, text: &str) -> f32 {
        self.window.query_all_by_label_contains(text).next().unwrap().rect().top()
    }
}

fn on_small_map() -> User {
    let mut user = User::new();
    user.opens("map.txt", "XXXXX\nXS.EX\nX...X\nX...X\nXXXXX\n");
    user.sees("Opened map.txt");
    user
}

fn map_rows(user: &mut User) -> Vec<String> {
    user.saves_wormhole().table.map.to_string().lines().map(|row| row.replace(' ', "")).collect()
}

#[test]
fn an_exit_is_carried_put_back_and_undone() {
    let mut user = on_small_map();
    let before = map_rows(&mut user);
    user.tabs_to(MAP);
    user.hears("Start at");
    user.presses_each(&[Key::ArrowRight, Key::ArrowRight]);
    user.hears("of the fleet's ships end here");
    user.presses_each(&[Key::Enter, Key::ArrowLeft, Key::ArrowLeft, Key::Enter]);
    user.hears("It cannot go here");
    user.presses(Key::Escape);
    user.hears("Enter picks it up");
    assert_eq!(map_rows(&mut user), before);

    user.presses_each(&[Key::ArrowRight, Key::ArrowRight, Key::Enter, Key::ArrowDown, Key::Enter]);
    user.hears("Exit at");
    let after = map_rows(&mut user);
    assert_eq!([after[1].find('E'), after[2].find('E')], [None, Some(3)]);
    user.presses_ctrl(Key::Z);
    assert_eq!(map_rows(&mut user), before);
}

#[test]
fn a_wall_is_painted_and_the_cursor_stays_on_the_map() {
    let mut user = on_small_map();
    user.uses("Edit the map");
    user.uses("Paint wall");
    user.tabs_to(MAP);
    user.presses_each(&[Key::ArrowDown, Key::ArrowDown]);
    user.presses_with(Modifiers::SHIFT | Modifiers::COMMAND, Key::ArrowRight);
    user.hears("Wall at");
    let rows = map_rows(&mut user);
    assert_eq!(rows[3], "XXXXX");
    assert_eq!(rows[2].matches('X').count(), 2);
}

#[test]
fn an_inhabitant_is_carried_and_others_are_painted() {
    let mut user = User::new();
    user.opens("board.txt", "R...G\n.....\n..R..\n.....\nG....\n");
    user.sees("Opened board.txt");
    user.waits_for_board();
    user.tabs_to("Board: Now");
    user.hears("A red at");
    user.presses_each(&[Key::Enter, Key::ArrowRight]);
    user.hears("Enter puts it down here");
    user.presses(Key::Enter);
    user.hears("A red at");
    user.waits_for_board();
    user.presses(Key::ArrowLeft);
    user.hears("An empty place at");

    user.uses("Paint by hand");
    user.tabs_to("Board: Now");
    user.hears("Enter paints here");
    user.presses_with(Modifiers::SHIFT, Key::ArrowUp);
    user.hears("A red at");
    user.waits_for_board();
    user.presses(Key::ArrowDown);
    user.hears("A red at");
}

#[test]
fn the_arrows_move_a_rules_handles() {
    let mut user = User::in_town("red_rule = [30, 90]");
    user.tabs_to("Red rule, low handle");
    user.presses_repeatedly(Key::ArrowRight, 2);
    user.tabs_to("Red rule, high handle");
    user.presses(Key::ArrowLeft);
    assert_eq!([user.value("Red lower bound"), user.value("Red upper bound")], ["32%", "89%"]);
}

#[test]
fn every_tab_stop_is_in_sight_and_ringed() {
    for (size, theme) in [(vec2(360.0, 560.0), Theme::Light), (vec2(1000.0, 480.0), Theme::Dark)] {
        for tab in [Key::Num1, Key::Num2, Key::Num3] {
            let mut user = User::new();
            user.window.set_size(size);
            user.window.ctx.set_theme(theme);
            user.presses_ctrl(tab);
            let mut seen = Vec::new();
            for _ in 0..MOST_TABS {
                user.presses(Key::Tab);
                user.looks();
                let Some(widget) = user.focused_widget().filter(|widget| !seen.contains(&widget.id)) else {
                    break;
                };
                let name = user.focused_name();
                assert!(widget.interact_rect.contains(widget.rect.center()), "{name} is hidden at {size:?}");
                assert!(user.has_ring_around(widget.rect), "{name} has no ring");
                seen.push(widget.id);
            }
            assert!(seen.len() > 6, "{tab:?} at {size:?} has only {} stops", seen.len());
        }
    }
}

#[test]
fn keys_scroll_a_dialog() {
    let mut user = User::new();
    user.window.set_size(vec2(360.0, 560.0));
    user.presses(Key::F1);
    user.looks();
    let top = user.top_of("A random walk");
    let mut scrolled_by = |key| {
        user.presses(key);
        user.looks();
        top - user.top_of("A random walk")
    };
    let line = scrolled_by(Key::ArrowDown);
    let page = scrolled_by(Key::PageDown);
    let end = scrolled_by(Key::End);
    assert!(0.0 < line && 3.0 * line < page && page < end, "{line}, {page}, {end}");
    assert_eq!(scrolled_by(Key::Home), 0.0);
}

#[test]
fn a_menu_and_a_dialog_give_the_keyboard_back() {
    let mut user = User::new();
    user.uses("File");
    user.uses("Save");
    user.saved_file();
    user.looks();
    assert_eq!(user.focused_name(), "File");

    user.uses("Edit the map");
    user.uses("Paste…");
    user.uses("Close");
    user.looks();
    assert_eq!(user.focused_name(), "Paste…");
}

#[test]
fn a_page_key_scrolls_a_step_that_has_the_keyboard_before_it_turns() {
    let (lesson, _notes) = wanderlab_lesson::Lesson::read(wanderlab_lesson::BUILT_IN[1].as_bytes()).unwrap();
    let [first, second] = [0, 1].map(|step| lesson.steps[step].paragraphs[0].as_str());
    let mut user = User::new();
    user.window.set_size(vec2(360.0, 480.0));
    user.presses_ctrl(Key::Num3);
    user.uses(&lesson.title);
    user.presses_each(&[Key::Escape, Key::PageDown]);
    user.sees(second);
    user.looks();

    user.tabs_to(lesson.steps[1].prediction.as_ref().unwrap().choices.last().unwrap());
    let top = user.top_of(second);
    user.presses(Key::PageUp);
    user.looks();
    assert!(user.top_of(second) > top);
    user.presses_repeatedly(Key::PageUp, 5);
    user.sees(first);
}
