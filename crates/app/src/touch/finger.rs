//! Turns one finger's path into what a mouse would do to the same end.

use std::collections::VecDeque;

use egui::emath::History;
use egui::{
    Context, Event, Modifiers, MouseWheelSource, MouseWheelUnit, PointerButton, Pos2, TouchPhase, vec2,
};

use super::glide::Glide;
use super::target::Touched;

/// A tap may stray this many points.
const TAP_RADIUS: f32 = 8.0;
/// In a panel, a drag goes this many times as far sideways as up or down. All else scrolls.
const LEAST_DRAG_FLATNESS: f32 = 2.0;
/// A finger that rests on a control for this many seconds is reading its help.
const HOLD_SECONDS: f64 = 0.7;
/// egui shows a tip only if the pointer has moved this long after its last click.
const SECONDS_FROM_CLICK_TO_HOVER: f64 = 0.15;
/// A flick's speed is measured over this many seconds.
const FLICK_SECONDS: f32 = 0.1;

#[derive(Clone, Copy, Default)]
enum Gesture {
    #[default]
    None,
    Undecided {
        target: Touched,
        since: f64,
    },
    Holding,
    Scrolling,
    Gliding(Glide),
    Dragging(PointerButton),
    /// The pointer stays where the finger was, so that it shows what hovering would.
    Tapped {
        time: f64,
    },
}

pub struct Finger {
    gesture: Gesture,
    origin: Pos2,
    position: Pos2,
    recent_heights: History<f32>,
    /// The events that egui is yet to get, frame by frame.
    frames: VecDeque<Vec<Event>>,
}

impl Default for Finger {
    fn default() -> Self {
        Self {
            gesture: Gesture::None,
            origin: Pos2::ZERO,
            position: Pos2::ZERO,
            recent_heights: History::new(2..100, FLICK_SECONDS),
            frames: VecDeque::new(),
        }
    }
}

impl Finger {
    pub fn is_scrolling(&self) -> bool {
        matches!(self.gesture, Gesture::Scrolling | Gesture::Gliding(_))
    }

    pub fn land(&mut self, ctx: &Context, position: Pos2, now: f64) {
        let target = Touched::at(ctx, position);
        self.gesture = match self.gesture {
            // Catching a panel that is still moving presses nothing in it.
            Gesture::Gliding(glide) if glide.is_fast() && target != Touched::Picture => Gesture::Scrolling,
            Gesture::None | Gesture::Tapped { .. } | Gesture::Gliding(_) => {
                Gesture::Undecided { target, since: now }
            }
            _ => return,
        };
        self.origin = position;
        self.position = position;
        self.recent_heights.clear();
        self.recent_heights.add(now, position.y);
        self.send(Event::PointerMoved(position));
    }

    pub fn move_to(&mut self, position: Pos2, now: f64) {
        let travel = position - self.origin;
        let has_left = travel.length() > TAP_RADIUS;
        let is_sideways = travel.x.abs() > LEAST_DRAG_FLATNESS * travel.y.abs();
        match self.gesture {
            Gesture::Undecided { target, .. } if has_left && (target == Touched::Picture || is_sideways) => {
                self.begin_drag(PointerButton::Primary);
                self.send(Event::PointerMoved(position));
            }
            Gesture::Undecided { .. } | Gesture::Holding if has_left => {
                self.gesture = Gesture::Scrolling;
                self.scroll(travel.y);
            }
            Gesture::Scrolling => self.scroll(position.y - self.position.y),
            Gesture::Dragging(_) => self.send(Event::PointerMoved(position)),
            _ => {}
        }
        self.position = position;
        self.recent_heights.add(now, position.y);
    }

    /// Two fingers move a picture as the middle button does, which never edits it.
    pub fn join_another(&mut self) {
        match self.gesture {
            Gesture::Undecided { target: Touched::Picture, .. } => self.begin_drag(PointerButton::Middle),
            Gesture::Undecided { .. } => self.gesture = Gesture::Scrolling,
            _ => {}
        }
    }

    pub fn lift(&mut self, ctx: &Context, now: f64) {
        match self.gesture {
            Gesture::Undecided { target: Touched::Control, .. } if ctx.text_edit_focused() => {
                // The field hands over its text in the frame of the press, before the button acts.
                self.begin_drag(PointerButton::Primary);
                self.cancel();
            }
            Gesture::Undecided { target: Touched::Control, .. } => {
                // All in this frame, since a browser opens a keyboard or a file only in answer to the tap.
                self.send(button_event(self.origin, PointerButton::Primary, true));
                self.send(button_event(self.origin, PointerButton::Primary, false));
                self.leave();
            }
            Gesture::Undecided { .. } => {
                self.begin_drag(PointerButton::Primary);
                self.send(button_event(self.origin, PointerButton::Primary, false));
                self.gesture = Gesture::Tapped { time: now };
            }
            Gesture::Holding => self.gesture = Gesture::None,
            Gesture::Scrolling => {
                self.recent_heights.add(now, self.position.y);
                let speed = self.recent_heights.velocity().unwrap_or(0.0);
                self.gesture = Gesture::Gliding(Glide::new(speed, now));
            }
            Gesture::Dragging(_) => self.cancel(),
            Gesture::None | Gesture::Gliding(_) | Gesture::Tapped { .. } => {}
        }
    }

    /// Lets go of whatever is pressed.
    pub fn cancel(&mut self) {
        if let Gesture::Dragging(button) = self.gesture {
            self.send(button_event(self.position, button, false));
        }
        self.leave();
    }

    /// Call this once in each frame, after the finger's own events.
    pub fn events_for_frame(&mut self, ctx: &Context, now: f64) -> Vec<Event> {
        self.pass_time(ctx, now);
        let events = self.frames.pop_front().unwrap_or_default();
        let awaits_time = matches!(
            self.gesture,
            Gesture::Undecided { target: Touched::Control, .. }
                | Gesture::Gliding(_)
                | Gesture::Tapped { .. }
        );
        if awaits_time || !self.frames.is_empty() {
            ctx.request_repaint();
        }
        events
    }

    fn pass_time(&mut self, ctx: &Context, now: f64) {
        match &mut self.gesture {
            Gesture::Undecided { target: Touched::Control, since } if now - *since > HOLD_SECONDS => {
                self.gesture = Gesture::Holding;
            }
            Gesture::Gliding(glide) => match glide.advance(now) {
                Some(distance) => self.scroll(distance),
                None => self.leave(),
            },
            Gesture::Tapped { time } if self.frames.is_empty() => {
                let click_time =
                    ctx.input(|last| last.time - f64::from(last.pointer.time_since_last_click()));
                if now - click_time.max(*time) > SECONDS_FROM_CLICK_TO_HOVER {
                    self.gesture = Gesture::None;
                    self.send(Event::PointerMoved(self.origin));
                }
            }
            _ => {}
        }
    }

    fn begin_drag(&mut self, button: PointerButton) {
        self.gesture = Gesture::Dragging(button);
        self.send(button_event(self.origin, button, true));
        // egui looks for what was pressed where the pointer is at the end of a frame.
        self.frames.push_back(Vec::new());
    }

    /// As a wheel, which a list at its end hands on to the panel around it.
    fn scroll(&mut self, distance: f32) {
        // Without a start, egui would smooth the movement, and the panel would lag behind the finger.
        for (phase, distance) in [(TouchPhase::Start, 0.0), (TouchPhase::Move, distance)] {
            self.send(Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta: vec2(0.0, distance),
                phase,
                source: MouseWheelSource::Unknown,
                modifiers: Modifiers::NONE,
            });
        }
    }

    fn leave(&mut self) {
        self.gesture = Gesture::None;
        self.send(Event::PointerGone);
    }

    fn send(&mut self, event: Event) {
        match self.frames.back_mut() {
            Some(frame) => frame.push(event),
            None => self.frames.push_back(vec![event]),
        }
    }
}

fn button_event(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}
