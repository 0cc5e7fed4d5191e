//! A tab on a projector: its picture, and little else.

use egui::{Ui, vec2};

use crate::commands::{Tab, View, Wish};
use crate::lessons::LessonsTab;
use crate::schelling::SchellingTab;
use crate::stage::{self, Part};
use crate::widgets;
use crate::wormhole::WormholeTab;

/// The height of the row with the way out.
const FOOT: f32 = 33.0;

type Tabs<'a> = (&'a mut WormholeTab, &'a mut SchellingTab, &'a mut LessonsTab);

/// Also tells whether the user wants to leave.
pub fn show(ui: &mut Ui, tab: Tab, (wormhole, schelling, lessons): Tabs) -> (Option<Wish>, bool) {
    let (mut wish, mut is_left) = (None, false);
    let mut over_the_way_out = |ui: &mut Ui, contents: &mut dyn FnMut(&mut Ui)| {
        widgets::boxed(ui, ui.available_size() - vec2(0.0, FOOT), contents);
        is_left =
            ui.horizontal(|ui| widgets::at_right(ui, |ui| ui.button("Stop presenting (P)").clicked())).inner;
    };
    match tab {
        Tab::Lessons => over_the_way_out(ui, &mut |ui| wish = lessons.show(ui)),
        Tab::Schelling if schelling.view() == View::Experiment => {
            over_the_way_out(ui, &mut |ui| schelling.show_only_experiment(ui))
        }
        Tab::Schelling => {
            schelling.work_on(ui);
            stage::split(ui, schelling.aspect(), stage::PANEL, |ui, part| match part {
                Part::Picture => schelling.show_picture(ui, true),
                Part::Panel => over_the_way_out(ui, &mut |ui| {
                    stage::panel(ui, "presented town", |ui| {
                        let scale = stage::enlarge(ui);
                        schelling.show_presented(ui, scale);
                    });
                }),
            });
        }
        Tab::Wormhole => stage::split(ui, wormhole.aspect(), stage::PANEL, |ui, part| match part {
            Part::Picture => wormhole.show_picture(ui, true),
            Part::Panel => over_the_way_out(ui, &mut |ui| {
                stage::panel(ui, "presented map", |ui| {
                    stage::enlarge(ui);
                    wormhole.show_presented(ui);
                });
            }),
        }),
    }
    (wish, is_left)
}
