//! The settings that go beyond Schellingdale's own rules, in a dialog.

use egui::{Button, Grid, Label, RichText, ScrollArea, Ui};
use wanderlab_present::words;
use wanderlab_schelling::{Basis, Movement, Rule, Settings};
use wanderlab_study::schelling::{SETTINGS, rules_under};
use wanderlab_study::setting::{Kind, Setting};
use wanderlab_study::{Error, Result};

use super::player::TownPlayer;
use crate::theme::bold;
use crate::widgets;

/// Every other setting has a row here.
const ON_THE_FORM: [&str; 7] = ["size", "reds", "greens", "distance", "red_rule", "green_rule", "max_rounds"];
/// The room for the names and the buttons, beside the help.
const CHOICES_WIDTH: f32 = 410.0;

type Rules = [Option<Rule>; 2];

#[derive(Default)]
pub struct Variations {
    is_open: bool,
    refusal: Option<Error>,
    /// The rules before and after the last change of basis, so that changing back loses nothing to rounding.
    converted: Option<[Rules; 2]>,
}

fn all() -> impl Iterator<Item = &'static Setting<Settings>> {
    SETTINGS.iter().filter(|setting| !ON_THE_FORM.contains(&setting.name))
}

/// Those in force that the form does not show.
fn in_force(settings: &Settings) -> Vec<String> {
    all()
        .filter(|setting| !setting.is_default(settings))
        .filter(|setting| setting.name != "move" || settings.movement == Movement::Anywhere)
        .filter_map(|setting| Some(format!("{} {}", setting.name, setting.get(settings)?)))
        .collect()
}

impl Variations {
    pub fn show(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        let in_force = in_force(player.settings());
        let (name, help) = match in_force.len() {
            0 => ("Variations".to_owned(), "Edges, turns and other ways to change the model".to_owned()),
            count => (format!("Variations: {count}"), words::listed(&in_force, "and")),
        };
        let button = ui.add(Button::new(name).selected(!in_force.is_empty())).accessible_name("Variations");
        if button.on_hover_text(help).clicked() {
            (self.is_open, self.refusal) = (true, None);
        }
        self.is_open = self.is_open
            && widgets::dialog(ui, "Variations", 920.0, |ui| {
                ScrollArea::vertical().show(ui, |ui| self.show_all(ui, player));
            });
    }

    fn show_all(&mut self, ui: &mut Ui, player: &mut TownPlayer) {
        let help_width = ui.available_width() - CHOICES_WIDTH;
        Grid::new("variations").striped(true).spacing([16.0, 10.0]).show(ui, |ui| {
            for setting in all() {
                ui.label(bold(setting.label, 15.0)).on_hover_text(setting.help);
                if let Some(text) = ui.horizontal(|ui| show_value(ui, setting, player.settings())).inner {
                    self.refusal = self.set(player, setting, &text).err();
                }
                let help = Label::new(RichText::new(setting.help).small().weak()).wrap();
                ui.vertical(|ui| {
                    ui.set_width(help_width);
                    ui.add(help)
                });
                ui.end_row();
            }
        });
        self.refusal.iter().for_each(|error| widgets::problem(ui, error));
        if player.settings().basis == Basis::Count {
            let [red, green] = wanderlab_schelling::Colour::BOTH.map(|colour| player.rule(colour));
            ui.label(format!("The rules count neighbours: {red} for reds, and {green} for greens."));
        }
    }

    fn set(&mut self, player: &mut TownPlayer, setting: &Setting<Settings>, text: &str) -> Result<()> {
        let mut trial = player.settings().clone();
        setting.enter(&mut trial, text)?;
        if let Some(error) = trial.validate().err().filter(|error| error.setting() == Some(setting.name)) {
            return Err(error.into());
        }
        player.edit(|settings| {
            if trial.basis != settings.basis {
                let before = [settings.red_rule, settings.green_rule];
                let after = match self.converted {
                    Some([original, converted]) if converted == before => original,
                    _ => rules_under(trial.basis, settings).map(Some),
                };
                [settings.red_rule, settings.green_rule] = after;
                self.converted = Some([before, after]);
            }
            setting.enter(settings, text)
        })
    }
}

/// Gives the value that the user chose or typed.
fn show_value(ui: &mut Ui, setting: &Setting<Settings>, settings: &Settings) -> Option<String> {
    let Kind::Choice { names, .. } = setting.kind else {
        return widgets::setting_field(ui, setting, settings, 70.0);
    };
    let (name, value) =
        (setting.label, setting.get(settings).map_or(String::new(), |value| value.to_string()));
    ui.spacing_mut().item_spacing.x = 4.0;
    let mut chosen = None;
    for &choice in names {
        let button = ui.add(Button::new(choice).selected(choice == value));
        if button.accessible_name(format!("{name}: {choice}")).on_hover_text(setting.help).clicked() {
            chosen = Some(choice.to_owned()).filter(|choice| *choice != value);
        }
    }
    chosen
}
