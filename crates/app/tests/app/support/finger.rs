//! A finger on the screen, with the events that a browser gives for it.

use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase};

use super::user::User;

fn touch(id: u64, phase: TouchPhase, pos: Pos2) -> Event {
    Event::Touch { device_id: TouchDeviceId(0), id: TouchId(id), phase, pos, force: None }
}

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton { pos, button: PointerButton::Primary, pressed, modifiers: Modifiers::NONE }
}

impl User {
    fn frame_with(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().events.extend(events);
        self.window.step();
    }

    pub fn lands(&mut self, point: Pos2) {
        self.frame_with([button(point, true), touch(0, TouchPhase::Start, point)]);
    }

    pub fn lifts(&mut self, point: Pos2) {
        self.frame_with([button(point, false)]);
        self.frame_with([button(point, false), Event::PointerGone, touch(0, TouchPhase::End, point)]);
        self.window.run_steps(20);
    }

    pub fn taps_at(&mut self, point: Pos2) {
        self.lands(point);
        self.lifts(point);
    }

    #[track_caller]
    pub fn taps(&mut self, name: &str) {
        self.taps_at(self.widget(name).rect().center());
    }

    /// The finger comes to rest before it lifts, so nothing glides on.
    pub fn swipes(&mut self, from: Pos2, to: Pos2) {
        self.lands(from);
        self.slides_finger(from, to);
        self.lifts(to);
    }

    pub fn swipes_with_two_fingers(&mut self, from: Pos2, to: Pos2) {
        let second = from + egui::vec2(40.0, 0.0);
        self.lands(from);
        self.frame_with([button(from, true), touch(1, TouchPhase::Start, second)]);
        self.slides_finger(from, to);
        self.frame_with([touch(1, TouchPhase::End, second)]);
        self.lifts(to);
    }

    fn slides_finger(&mut self, from: Pos2, to: Pos2) {
        for step in 1..=10 {
            let point = from.lerp(to, (step as f32 / 6.0).min(1.0));
            self.frame_with([Event::PointerMoved(point), touch(0, TouchPhase::Move, point)]);
        }
    }
}
