//! Checking the figures of one program, or of a class.

use egui::{Button, Key, RichText, ScrollArea, TextEdit, Ui};
use wanderlab_present::report::PAGE;
use wanderlab_present::words::{amount, percent, thousands};
use wanderlab_present::wormhole::marking;
use wanderlab_study::request::Request;
use wanderlab_study::wormhole::check::{Check, Mark, Verdict, check, read_class, requested};
use wanderlab_study::{Job, Result};

use super::setup::Setup;
use crate::commands::Wish;
use crate::platform::Export;
use crate::task::Task;
use crate::theme::{bold, colours};
use crate::widgets;

/// Each field's name in a request, and its label.
const FIELDS: [(&str, &str); 3] = [
    ("mean_minutes", "Mean time, in minutes"),
    ("exploded_percent", "Exploded, in percent"),
    ("exploded", "or in ships"),
];

#[derive(Default)]
pub struct CheckDialog {
    pub is_open: bool,
    is_of_class: bool,
    figures: [String; 3],
    sheet: String,
    /// Whether to check without waiting for the button.
    is_due: bool,
    checking: Option<Task<Check>>,
    checked: Option<Result<Check>>,
    /// The setup's revision and its ships, which that was for.
    checked_for: (u64, u64),
}

impl CheckDialog {
    pub fn use_sheet(&mut self, sheet: String) {
        (self.sheet, self.is_open, self.is_of_class, self.is_due) = (sheet, true, true, true);
    }

    pub fn show(&mut self, ui: &Ui, setup: &mut Setup) -> Option<Wish> {
        let mut wish = None;
        self.is_open = self.is_open
            && widgets::dialog(ui, "Check a program's figures", 860.0, |ui| {
                ScrollArea::vertical().auto_shrink([false, false]).show(ui, |ui| {
                    wish = self.show_form(ui, setup);
                    wish = self.show_result(ui).or(wish.take());
                });
            });
        wish
    }

    fn show_form(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<Wish> {
        let (before, mut wish) = ((self.is_of_class, self.figures.clone(), self.sheet.clone()), None);
        ui.horizontal_wrapped(|ui| {
            for (is_of_class, name) in [(false, "One program"), (true, "A class")] {
                if ui.add(Button::selectable(self.is_of_class == is_of_class, name)).clicked() {
                    self.is_of_class = is_of_class;
                }
            }
            ui.weak("Is it a bug, or bad luck?");
        });
        ui.label(RichText::new(marking::subject(setup.settings())).color(colours(ui).gold));
        if self.is_of_class {
            ui.label("Paste a sheet with the columns name, mean_minutes, exploded_percent or exploded, and perhaps ships. Rows of one name are pooled.");
            ScrollArea::both().id_salt("sheet").max_height(96.0).show(ui, |ui| {
                let area = TextEdit::multiline(&mut self.sheet).code_editor().lock_focus(false);
                let area = area.hint_text("name,mean_minutes,exploded_percent\nTeam 1,14.9,45.1");
                ui.add(area.desired_rows(5).desired_width(f32::INFINITY))
                    .accessible_name("The class's sheet");
            });
        } else {
            ui.label("Type what the program printed, with all its digits. Either figure may be left out.");
            egui::Grid::new("printed").show(ui, |ui| {
                for (text, (_, label)) in self.figures.iter_mut().zip(FIELDS) {
                    ui.label(label);
                    let field = ui.add_sized([96.0, 26.0], TextEdit::singleline(text)).accessible_name(label);
                    self.is_due |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
                    ui.end_row();
                }
            });
        }
        ui.horizontal_wrapped(|ui| {
            ui.label("A run has");
            setup.field(ui, "ships", 86.0);
            ui.label("ships.");
            self.is_due |= widgets::primary(ui, "Check", true).clicked();
            wish = (self.is_of_class && ui.button("Open a sheet…").clicked()).then_some(Wish::Open);
        });
        setup.show_refusal(ui, &["ships"]);
        let now = (setup.revision(), setup.settings().ships);
        if std::mem::replace(&mut self.checked_for, now) != now
            || before != (self.is_of_class, self.figures.clone(), self.sheet.clone())
        {
            (self.checking, self.checked) = (None, None);
        }
        if std::mem::take(&mut self.is_due) {
            (self.checking, self.checked) = (Some(Task::announced(ui.ctx(), self.job(setup))), None);
        }
        wish
    }

    fn job(&self, setup: &Setup) -> Job<'static, Check> {
        let (settings, sheet) = (setup.settings().clone(), self.is_of_class.then(|| self.sheet.clone()));
        let typed = FIELDS.iter().zip(&self.figures).filter(|(_, text)| !text.trim().is_empty());
        let values = typed.map(|((name, _), text)| (name.to_string(), vec![text.as_str().into()])).collect();
        Job::later(move |control| {
            let (submissions, notes) = match sheet {
                Some(sheet) => read_class(sheet.as_bytes(), settings.ships)?,
                None => requested(&Request { values, ..Request::default() }, &settings, control)?,
            };
            Ok(check(settings, submissions, notes))
        })
    }

    fn show_result(&mut self, ui: &mut Ui) -> Option<Wish> {
        self.checked = Task::poll(&mut self.checking).or(self.checked.take());
        Task::show_progress(&mut self.checking, ui);
        let check = self.checked.as_ref()?.as_ref().inspect_err(|error| widgets::problem(ui, error)).ok()?;
        let mut wish = None;
        ui.separator();
        if check.is_of_class {
            ui.horizontal_wrapped(|ui| {
                ui.label(bold(marking::headline(check), 17.0));
                if ui.button("Save the report…").clicked() {
                    let check = check.clone();
                    wish = Some(Export::of(PAGE, Job::once(move |_| Ok(marking::report(&check)?.html))));
                }
                if ui.button("Save as CSV…").clicked() {
                    wish = Some(Export::text(marking::VERDICTS_FILE, marking::csv(check)));
                }
            });
            check.notes.iter().for_each(|note| drop(ui.label(widgets::sentence(note))));
            widgets::small(ui, format!("{} {}", marking::standard(check), marking::LUCK_IN_A_CLASS));
            ui.spacing_mut().item_spacing.y = 2.0;
            check.marks.iter().for_each(|mark| show_line(ui, mark));
        } else {
            check.marks.iter().for_each(|mark| show_reasons(ui, mark, 17.0));
            ui.weak(marking::standard(check));
        }
        wish.map(Wish::Save)
    }
}

fn coloured(ui: &Ui, text: RichText, verdict: Verdict) -> RichText {
    let colours = colours(ui);
    text.color([colours.text, colours.gold, colours.error][verdict as usize])
}

/// A line that unfolds into the reasons.
fn show_line(ui: &mut Ui, mark: &Mark) {
    let slip = mark.explanations.first().map_or(String::new(), |slip| format!(", perhaps {}", slip.name));
    let line = RichText::new(format!("{}: {}{slip}", mark.submission.name, mark.verdict.name()));
    egui::CollapsingHeader::new(coloured(ui, line, mark.verdict)).show(ui, |ui| {
        let (ships, minutes, lost) = mark.submission.pooled();
        let minutes = minutes.map_or(String::new(), |minutes| format!(", {} minutes", amount(minutes)));
        let lost = lost.map_or(String::new(), |lost| format!(", {} exploded", percent(lost)));
        ui.weak(format!("{} ships{minutes}{lost}", thousands(ships)));
        show_reasons(ui, mark, 14.0);
    });
}

fn show_reasons(ui: &mut Ui, mark: &Mark, size: f32) {
    ui.label(coloured(ui, bold(marking::verdict(mark), size), mark.verdict));
    for slip in &mark.explanations {
        ui.add(egui::Label::new(format!("{}: {}", slip.name, slip.hint)).selectable(true));
    }
}
