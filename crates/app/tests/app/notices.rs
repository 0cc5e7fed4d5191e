//! Messages and menus go when they have done their job, and hide nothing.

use egui::Key;

use crate::support::user::User;

const NO_FLEET: &str = "no fleet to film yet";

#[test]
fn a_refusal_covers_nothing_and_goes_with_the_next_action() {
    let mut user = User::new();
    user.clicks_each(&["File", "Export the fleet as an animated GIF…"]);
    user.sees(NO_FLEET);
    assert!(user.widget("Dismiss").rect().top() >= user.widget("Picture of the wormhole").rect().bottom());
    user.clicks("Fly the fleet");
    assert_eq!(user.find(NO_FLEET), None);
}

#[test]
fn enter_on_an_entry_closes_its_menu() {
    let mut user = User::new();
    user.clicks("File");
    user.widget("Write CSV with decimal commas").focus();
    user.looks();
    user.presses(Key::Enter);
    assert_eq!(user.find("Write CSV with decimal commas"), None);
}

#[test]
fn a_link_is_called_copied_only_if_it_was() {
    let mut user = User::new();
    user.platform.state().address = Some("https://example.org/lab/".to_owned());
    user.platform.state().refuses_to_copy = true;
    user.looks();
    user.clicks("Copy a link");
    assert_eq!(user.find("Copied"), None);
    user.platform.state().refuses_to_copy = false;
    user.clicks("Copy a link");
    user.sees("Copied a link");
    assert!(user.platform.state().copied.starts_with("https://example.org/lab/#1."));
}

#[test]
fn a_screenshot_does_not_replace_the_town() {
    let mut picture = Vec::new();
    let greys: Vec<u8> = (0..=255).collect();
    png::Encoder::new(&mut picture, 16, 16).write_header().unwrap().write_image_data(&greys).unwrap();
    let mut user = User::in_town("");
    let before = user.saves_town();
    user.platform.offer("screen.png", picture);
    user.presses_ctrl(Key::O);
    user.sees("a photograph or a screenshot and not a board");
    assert!(user.saves_town() == before);
}

#[test]
fn a_warning_does_not_rearrange_a_laptops_page() {
    for (tab, control) in [("Wormhole", "Fly the fleet"), ("Schellingdale", "Presets")] {
        let mut user = User::new();
        user.clicks(tab);
        let before = user.widget(control).rect();
        user.platform.offer("empty.txt", "");
        user.presses_ctrl(Key::O);
        user.sees("Dismiss");
        assert_eq!(user.widget(control).rect().top(), before.top(), "{tab}");
    }
}
