//! The dialog that checks the figures of one program, or of a class.

mod form;
mod roles;
mod verdicts;

use egui::{RichText, ScrollArea, Ui};
use wanderlab_present::wormhole::{marking, rules};
use wanderlab_study::Remedy;
use wanderlab_study::wormhole::check::{Check, ClassSheet};
use wanderlab_wormhole::Settings;

use self::form::CheckForm;
use super::run::{Outcome, Run};
use super::setup::Setup;
use crate::commands::FileRequest;
use crate::task::Task;
use crate::theme::colours;
use crate::widgets::{self, KeyScrolling};

#[derive(Default)]
pub struct CheckDialog {
    is_open: bool,
    form: CheckForm,
    /// Whether a check is to begin in this frame.
    is_due: bool,
    run: Run<Check>,
}

impl Outcome for Check {
    fn has_same_numbers(own: &Settings, other: &Settings) -> bool {
        own.ships == other.ships
    }
}

impl CheckDialog {
    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// Opens with this sheet. It is checked only once the teacher has seen the roles of its columns.
    pub fn open_class(&mut self, sheet: ClassSheet) {
        self.form.use_sheet(sheet);
        self.is_open = true;
        self.run = Run::default();
    }

    pub fn show(&mut self, ui: &Ui, setup: &mut Setup) -> Option<FileRequest> {
        if !self.is_open {
            return None;
        }
        let mut request = None;
        self.is_open = widgets::dialog(ui, "Check a program's figures", 860.0, |ui| {
            request = ScrollArea::vertical()
                .auto_shrink(false)
                .show_with_keys(ui, |ui| self.show_contents(ui, setup))
                .inner;
        });
        request
    }

    fn show_contents(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<FileRequest> {
        let form_before = self.form.clone();
        let from_form = self.show_form(ui, setup);

        if self.form != form_before {
            self.run = Run::default();
        }
        if std::mem::take(&mut self.is_due) {
            let checking = Task::start_slow(ui.ctx(), self.form.check(setup.settings().clone()));
            self.run = Run::begin(setup.inputs(), checking);
        }
        self.show_result(ui, setup).or(from_form)
    }

    fn show_form(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<FileRequest> {
        self.form.show_kinds(ui);
        ui.label(RichText::new(marking::subject(setup.settings())).color(colours(ui).gold));
        if let Some(unusual_rules) = rules::unusual_for_a_fleet(setup.settings()) {
            ui.label(RichText::new(unusual_rules).color(colours(ui).gold));
        }
        if self.form.is_of_class() {
            self.form.show_sheet(ui);
        } else {
            self.is_due |= self.form.show_figures(ui);
        }

        let mut request = None;
        ui.horizontal_wrapped(|ui| {
            ui.label("A run has");
            setup.show_field(ui, "ships", 86.0);
            ui.label("ships.");
            self.is_due |= widgets::primary_button(ui, "Check").clicked();
            if self.form.is_of_class() && ui.button("Open a sheet…").clicked() {
                request = Some(FileRequest::OpenSheet);
            }
        });
        setup.show_refusal(ui, &["ships"]);
        request
    }

    fn show_result(&mut self, ui: &mut Ui, setup: &Setup) -> Option<FileRequest> {
        self.run.poll();
        self.run.show_progress(ui, setup);
        match self.run.result(setup)? {
            Ok(check) => verdicts::show(ui, check).map(FileRequest::Save),
            Err(error) => {
                widgets::show_error(ui, error);
                if error.remedy == Some(Remedy::GiveColumns)
                    && ui.button("The roles are right as shown").clicked()
                {
                    self.form.confirm_roles();
                    self.is_due = true;
                    ui.ctx().request_repaint();
                }
                None
            }
        }
    }
}
