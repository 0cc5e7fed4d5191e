//! What a finger means.
//!
//! egui takes a finger for a mouse, so whatever it lands on is pressed at once. Here the press is held back until
//! the finger has shown whether it taps, scrolls or drags. No widget needs to know of that.

mod finger;
mod glide;
mod target;

use std::collections::BTreeSet;

use egui::{Context, Event, Plugin, PointerButton, RawInput, TouchId, TouchPhase, Ui};

use self::finger::Finger;
pub use self::target::{keep_drags, read_by_taps};

pub fn install(ctx: &Context) {
    ctx.add_plugin(TouchScreen::default());
}

/// Whether a finger, rather than a mouse, was the last to point.
pub fn is_in_use(ui: &Ui) -> bool {
    ui.ctx().with_plugin(|screen: &mut TouchScreen| screen.is_in_use).unwrap_or(false)
}

/// Whether a swipe is moving a panel. What passes under the finger meanwhile is not being pointed at.
pub fn is_scrolling(ui: &Ui) -> bool {
    ui.ctx().with_plugin(|screen: &mut TouchScreen| screen.finger.is_scrolling()).unwrap_or(false)
}

#[derive(Default)]
struct TouchScreen {
    touches: BTreeSet<TouchId>,
    /// The first of them, which the platform reports as a pointer too.
    finger: Finger,
    is_in_use: bool,
}

impl Plugin for TouchScreen {
    fn debug_name(&self) -> &'static str {
        "touch screen"
    }

    fn input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        let now = input.time.unwrap_or_else(|| ctx.input(|last| last.time) + f64::from(input.predicted_dt));
        let has_touch_event = input.events.iter().any(|event| matches!(event, Event::Touch { .. }));
        if has_touch_event || !self.touches.is_empty() {
            self.is_in_use = true;
            input.events.retain(|event| !self.take(ctx, event, now));
        } else if input.events.iter().any(|event| matches!(event, Event::PointerMoved(_))) {
            self.is_in_use = false;
            self.finger = Finger::default();
        }
        input.events.extend(self.finger.events_for_frame(ctx, now));
    }
}

impl TouchScreen {
    /// Returns whether the event is to be kept from egui.
    fn take(&mut self, ctx: &Context, event: &Event, now: f64) -> bool {
        match *event {
            Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. } => {
                self.finger.land(ctx, pos, now);
            }
            Event::PointerButton { button: PointerButton::Primary, .. } => self.finger.lift(ctx, now),
            Event::PointerMoved(position) => self.finger.move_to(position, now),
            Event::PointerGone => {}
            Event::Touch { id, phase, .. } => {
                self.count(id, phase);
                return false;
            }
            _ => return false,
        }
        true
    }

    fn count(&mut self, id: TouchId, phase: TouchPhase) {
        match phase {
            TouchPhase::Start => {
                self.touches.insert(id);
                if self.touches.len() > 1 {
                    self.finger.join_another();
                }
            }
            TouchPhase::Move => {}
            TouchPhase::End => {
                self.touches.remove(&id);
            }
            TouchPhase::Cancel => {
                self.touches.remove(&id);
                self.finger.cancel();
            }
        }
    }
}
