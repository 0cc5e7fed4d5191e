//! The dialog that checks the figures of one program, or of a class.

mod form;
mod roles;
mod verdicts;

use egui::{RichText, ScrollArea, Ui};
use wanderlab_present::wormhole::marking;
use wanderlab_study::wormhole::check::{Check, ClassSheet};
use wanderlab_study::{Remedy, Result};

use self::form::CheckForm;
use super::setup::Setup;
use crate::commands::FileRequest;
use crate::task::Task;
use crate::theme::colours;
use crate::widgets;

#[derive(Default)]
pub struct CheckDialog {
    is_open: bool,
    form: CheckForm,
    /// Whether a check is to begin in this frame.
    is_due: bool,
    checking: Option<Task<Check>>,
    checked: Option<Result<Check>>,
    checked_against: CheckedSetup,
}

/// All of the setup that a check depends on.
#[derive(Default, PartialEq)]
struct CheckedSetup {
    revision: u64,
    ships: u64,
}

impl CheckDialog {
    pub fn open(&mut self) {
        self.is_open = true;
    }

    /// Opens with this sheet. It is checked only once the teacher has seen the roles of its columns.
    pub fn open_class(&mut self, sheet: ClassSheet) {
        self.form.use_sheet(sheet);
        self.is_open = true;
        self.checking = None;
        self.checked = None;
    }

    pub fn show(&mut self, ui: &Ui, setup: &mut Setup) -> Option<FileRequest> {
        if !self.is_open {
            return None;
        }
        let mut request = None;
        self.is_open = widgets::dialog(ui, "Check a program's figures", 860.0, |ui| {
            request =
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_contents(ui, setup)).inner;
        });
        request
    }

    fn show_contents(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<FileRequest> {
        let form_before = self.form.clone();
        let from_form = self.show_form(ui, setup);

        let against = CheckedSetup { revision: setup.revision(), ships: setup.settings().ships };
        if self.form != form_before || self.checked_against != against {
            self.checking = None;
            self.checked = None;
            self.checked_against = against;
        }
        if std::mem::take(&mut self.is_due) {
            self.checking = Some(Task::start_slow(ui.ctx(), self.form.check(setup.settings().clone())));
            self.checked = None;
        }
        self.show_result(ui).or(from_form)
    }

    fn show_form(&mut self, ui: &mut Ui, setup: &mut Setup) -> Option<FileRequest> {
        self.form.show_kinds(ui);
        ui.label(RichText::new(marking::subject(setup.settings())).color(colours(ui).gold));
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
                request = Some(FileRequest::Open);
            }
        });
        setup.show_refusal(ui, &["ships"]);
        request
    }

    fn show_result(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        if let Some(checked) = Task::poll(&mut self.checking) {
            self.checked = Some(checked);
        }
        Task::show_progress(&mut self.checking, ui);
        match self.checked.as_ref()? {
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
