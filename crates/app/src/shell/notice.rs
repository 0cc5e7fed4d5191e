//! A message in the gap of the top bar, where it hides no work. A warning needs more room, and goes to the foot of the
//! window, as all do in a small one.

use std::time::Duration;

use egui::{Align2, Area, Frame, Id, Label, Order, RichText, Sense, Ui};
use wanderlab_study::Error;
use web_time::Instant;

use crate::commands::{Command, Tab};
use crate::theme::colours;
use crate::widgets::sentence;

/// The width of a text that keeps clear of the top bar's buttons.
const IN_THE_GAP: f32 = 240.0;
const OFFER: &str = "New here?";

/// The text, and when it goes away. A warning stays until it is dismissed.
#[derive(Default)]
pub struct Notice(Option<(String, Option<Instant>)>);

impl Notice {
    pub fn tell(&mut self, text: String) {
        let reading_time = Duration::from_millis(3000 + 60 * text.len() as u64);
        self.0 = Some((text, Some(Instant::now() + reading_time)));
    }

    pub fn warn(&mut self, error: &Error) {
        self.0 = Some((sentence(error.on_screen()), None));
    }

    pub fn drop_warning(&mut self) {
        self.0.take_if(|(_, until)| until.is_none());
    }

    pub fn offer_lessons(&mut self) {
        self.0 = Some((OFFER.to_owned(), Some(Instant::now() + Duration::from_secs(30))));
    }

    pub fn warning(&self) -> Option<&str> {
        self.0.as_ref().filter(|(_, until)| until.is_none()).map(|(text, _)| text.as_str())
    }

    /// Gives the command that the user took up.
    pub fn show(&mut self, ui: &Ui) -> Option<Command> {
        self.0.take_if(|(_, until)| until.is_some_and(|until| until <= Instant::now()));
        // The offer gives way to a dialog.
        self.0.take_if(|(text, _)| text == OFFER && ui.memory(|memory| memory.top_modal_layer().is_some()));
        let (text, until) = self.0.as_ref()?;
        until
            .inspect(|until| ui.ctx().request_repaint_after(until.saturating_duration_since(Instant::now())));
        let ink = if until.is_some() { colours(ui).accent_ink } else { colours(ui).error };
        let screen = ui.ctx().content_rect().width();
        let (corner, offset) = if screen > 1200.0 && until.is_some() {
            (Align2::LEFT_TOP, [516.0, 3.0])
        } else {
            (Align2::CENTER_BOTTOM, [0.0, -6.0])
        };
        let area = Area::new(Id::unique(("notice", text))).order(Order::Tooltip).anchor(corner, offset);
        let mut command = None;
        let row = |ui: &mut Ui| {
            ui.set_max_width((screen - 130.0).min(if until.is_some() { IN_THE_GAP } else { 420.0 }));
            let label = ui.add(Label::new(RichText::new(text).color(ink)).wrap().sense(Sense::click()));
            if until.is_some() && text != OFFER {
                return label.clicked();
            }
            command = (text == OFFER && ui.button("Try a lesson").clicked())
                .then_some(Command::Switch(Tab::Lessons));
            ui.button(if text == OFFER { "Not now" } else { "Dismiss" }).clicked()
        };
        let frame = Frame::window(ui.style()).stroke((1.5, ink)).inner_margin(egui::vec2(12.0, 5.0));
        if area.show(ui.ctx(), |ui| frame.show(ui, |ui| ui.horizontal(row).inner).inner).inner {
            self.0 = None;
        }
        command
    }
}
