//! The one message that the app shows at a time.
//!
//! News floats in the gap of the top bar, where it hides no work, or in a small window at its foot. A warning stays
//! longer, so it gets a strip of its own under the page.

use std::time::Duration;

use egui::{Align2, Area, Color32, Event, Frame, Id, Label, Order, Panel, RichText, Sense, Ui, Vec2, vec2};
use wanderlab_study::Error;
use web_time::Instant;

use crate::commands::{Command, Tab};
use crate::theme::colours;
use crate::widgets;

/// Only a window wider than this has a gap in its top bar.
const WIDTH_FOR_A_GAP: f32 = 1200.0;
const GAP_POSITION: Vec2 = vec2(516.0, 3.0);
/// At the foot of a phone, news would cover a lesson's buttons.
const UNDER_TOP_BAR: Vec2 = vec2(0.0, 48.0);
const GAP_WIDTH: f32 = 240.0;
const WARNING_WIDTH: f32 = 420.0;
/// What a message's frame and button take from a narrow window.
const ROOM_BESIDE_TEXT: f32 = 130.0;

const TIME_TO_NOTICE: Duration = Duration::from_secs(3);
const TIME_PER_LETTER: Duration = Duration::from_millis(60);
const TIME_FOR_OFFER: Duration = Duration::from_secs(30);

#[derive(Default)]
pub struct Notice {
    message: Option<Message>,
}

struct Message {
    kind: MessageKind,
    text: String,
    /// `None` stays until it is dismissed.
    expires: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
enum MessageKind {
    News,
    Warning,
    /// Why a command cannot be carried out just now. Whatever the user does next may change that.
    Refusal,
    OfferOfLessons,
}

enum Reaction {
    Dismiss,
    TryLesson,
}

impl Notice {
    /// Shows `text` for long enough to read it.
    pub fn tell(&mut self, text: String) {
        let expires = Instant::now() + TIME_TO_NOTICE + TIME_PER_LETTER * text.len() as u32;
        self.message = Some(Message { kind: MessageKind::News, text, expires: Some(expires) });
    }

    pub fn warn(&mut self, error: &Error) {
        self.tell_error(MessageKind::Warning, error);
    }

    pub fn refuse(&mut self, error: &Error) {
        self.tell_error(MessageKind::Refusal, error);
    }

    fn tell_error(&mut self, kind: MessageKind, error: &Error) {
        self.message = Some(Message { kind, text: widgets::sentence(error.on_screen()), expires: None });
    }

    /// Call this before the frame's commands are carried out.
    pub fn drop_refusal_if_user_acts(&mut self, ui: &Ui) {
        let is_action = |event: &Event| {
            matches!(event, Event::PointerButton { pressed: false, .. } | Event::Key { pressed: true, .. })
        };
        if ui.input(|input| input.events.iter().any(is_action)) {
            self.message.take_if(|message| message.kind == MessageKind::Refusal);
        }
    }

    pub fn offer_lessons(&mut self) {
        self.message = Some(Message {
            kind: MessageKind::OfferOfLessons,
            text: "New here?".to_owned(),
            expires: Some(Instant::now() + TIME_FOR_OFFER),
        });
    }

    pub fn withdraw_offer(&mut self) {
        self.message.take_if(|message| message.kind == MessageKind::OfferOfLessons);
    }

    pub fn warning(&self) -> Option<&str> {
        let message = self.message.as_ref()?;
        message.is_warning().then_some(&message.text)
    }

    pub fn clear(&mut self) {
        self.message = None;
    }

    pub fn clear_warning(&mut self) {
        self.message.take_if(|message| message.is_warning());
    }

    /// Takes room for a warning, before the page takes the rest.
    pub fn show_strip(&mut self, ui: &mut Ui) {
        let Some(message) = self.message.as_ref().filter(|message| message.has_strip(ui)) else { return };
        let frame = Frame::new().fill(colours(ui).card).inner_margin(vec2(12.0, 5.0));
        let row =
            |ui: &mut Ui| ui.horizontal(|ui| message.show_row(ui, colours(ui).error, f32::INFINITY)).inner;
        if Panel::bottom("warning").frame(frame).show(ui, row).inner.is_some() {
            self.clear();
        }
    }

    /// Shows any other message. Gives the command that the user took up.
    pub fn show(&mut self, ui: &Ui) -> Option<Command> {
        self.message.take_if(|message| message.is_over(ui));
        match self.message.as_ref().filter(|message| !message.has_strip(ui))?.show(ui)? {
            Reaction::Dismiss => {
                self.clear();
                None
            }
            Reaction::TryLesson => Some(Command::SwitchTo(Tab::Lessons)),
        }
    }
}

impl Message {
    fn is_warning(&self) -> bool {
        matches!(self.kind, MessageKind::Warning | MessageKind::Refusal)
    }

    /// Behind a dialog it would be out of reach.
    fn has_strip(&self, ui: &Ui) -> bool {
        self.is_warning() && !widgets::is_dialog_open(ui)
    }

    fn is_over(&self, ui: &Ui) -> bool {
        let has_expired = self.expires.is_some_and(|expires| expires <= Instant::now());
        let gives_way = self.kind == MessageKind::OfferOfLessons && widgets::is_dialog_open(ui);
        has_expired || gives_way
    }

    fn show(&self, ui: &Ui) -> Option<Reaction> {
        if let Some(expires) = self.expires {
            ui.ctx().request_repaint_after(expires.saturating_duration_since(Instant::now()));
        }
        let area = Area::new(Id::unique(("notice", &self.text))).order(Order::Tooltip);
        let has_gap = ui.ctx().content_rect().width() > WIDTH_FOR_A_GAP;
        let area = if has_gap && !self.is_warning() {
            area.anchor(Align2::LEFT_TOP, GAP_POSITION)
        } else if widgets::is_narrow(ui) && self.kind == MessageKind::News {
            area.anchor(Align2::CENTER_TOP, UNDER_TOP_BAR)
        } else {
            area.anchor(Align2::CENTER_BOTTOM, [0.0, -6.0])
        };
        let ink = if self.is_warning() { colours(ui).error } else { colours(ui).accent_ink };
        let frame = Frame::window(ui.style()).stroke((1.5, ink)).inner_margin(vec2(12.0, 5.0));
        let widest = if self.is_warning() { WARNING_WIDTH } else { GAP_WIDTH };
        let row = |ui: &mut Ui| ui.horizontal(|ui| self.show_row(ui, ink, widest)).inner;
        area.show(ui.ctx(), |ui| frame.show(ui, row).inner).inner
    }

    fn show_row(&self, ui: &mut Ui, ink: Color32, widest: f32) -> Option<Reaction> {
        ui.set_max_width(widest.min(ui.ctx().content_rect().width() - ROOM_BESIDE_TEXT));
        let label = ui.add(Label::new(RichText::new(&self.text).color(ink)).wrap().sense(Sense::click()));
        match self.kind {
            MessageKind::News => label.clicked().then_some(Reaction::Dismiss),
            MessageKind::Warning | MessageKind::Refusal => {
                ui.button("Dismiss").clicked().then_some(Reaction::Dismiss)
            }
            MessageKind::OfferOfLessons => {
                let accepted = ui.button("Try a lesson").clicked().then_some(Reaction::TryLesson);
                let declined = ui.button("Not now").clicked().then_some(Reaction::Dismiss);
                accepted.or(declined)
            }
        }
    }
}
