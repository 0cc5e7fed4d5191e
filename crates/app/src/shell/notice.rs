//! A message in the gap of the top bar, where it hides no work.

use std::time::Duration;

use egui::{Align2, Area, Frame, Id, Label, Order, RichText, Ui};
use wanderlab_study::Error;
use web_time::Instant;

use crate::theme::colours;
use crate::widgets::sentence;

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

    pub fn show(&mut self, ui: &Ui) {
        self.0.take_if(|(_, until)| until.is_some_and(|until| until <= Instant::now()));
        let Some((text, until)) = &self.0 else { return };
        until
            .inspect(|until| ui.ctx().request_repaint_after(until.saturating_duration_since(Instant::now())));
        let ink = if until.is_some() { colours(ui).accent_ink } else { colours(ui).error };
        let area = Area::new(Id::unique(("notice", text)))
            .order(Order::Tooltip)
            .anchor(Align2::CENTER_TOP, [-24.0, 3.0]);
        let row = |ui: &mut Ui| {
            ui.set_max_width(420.0);
            ui.add(Label::new(RichText::new(text).color(ink)).wrap());
            ui.button("Dismiss").clicked()
        };
        let frame = Frame::window(ui.style()).stroke((1.5, ink)).inner_margin(egui::vec2(12.0, 5.0));
        if area.show(ui.ctx(), |ui| frame.show(ui, |ui| ui.horizontal(row).inner).inner).inner {
            self.0 = None;
        }
    }
}
