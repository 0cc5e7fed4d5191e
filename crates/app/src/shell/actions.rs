//! Carries out the user's commands, and the tabs' requests for files.

use egui::Ui;
use wanderlab_study::{Result, table};

use super::Wanderlab;
use crate::commands::{Command, FileRequest, Tab};
use crate::link;
use crate::platform::Export;
use crate::theme::colours;

impl Wanderlab {
    pub(super) fn serve(&mut self, request: FileRequest, ui: &Ui) {
        match request {
            FileRequest::Open => self.carry_out(Command::Open, ui),
            FileRequest::OpenPhoto => self.platform.open(self.files.on_photo_opened()),
            FileRequest::OpenSheet => self.platform.open(self.files.on_sheet_opened()),
            FileRequest::OpenZones(shape) => self.platform.open(self.files.on_zones_opened(shape)),
            FileRequest::OpenText(text) => self.files.open_pasted(text),
            FileRequest::Save(export) => self.save(export),
        }
    }

    /// A command that fails is refused, with the reason.
    pub(super) fn carry_out(&mut self, command: Command, ui: &Ui) {
        // What is saved or exported must hold every change that the user has made.
        self.tabs.schelling.make_pending_changes();
        if let Err(error) = self.try_to_carry_out(command, ui) {
            self.notice.refuse(&error);
        }
        ui.ctx().request_repaint();
    }

    fn try_to_carry_out(&mut self, command: Command, ui: &Ui) -> Result<()> {
        match command {
            Command::Open => self.platform.open(self.files.on_opened()),
            Command::Save => self.save(self.own_file()?),
            Command::ExportWormhole(file) => self.save(self.tabs.wormhole.export(file)?),
            Command::ExportTown(file) => self.save(self.tabs.schelling.export_town(file, colours(ui).board)?),
            Command::ExportExperiment(file) => self.save(self.tabs.schelling.export_experiment(file)?),
            Command::ExportLesson(file) => self.save(self.tabs.lessons.export(file)?),
            Command::TogglePresenting => self.is_presenting = !self.is_presenting,
            Command::ShowGuide(guide) => self.platform.show_guide(guide)?,
            Command::Undo => self.tabs.undo(),
            Command::Redo => self.tabs.redo(),
            Command::CopyLink => self.copy_link()?,
            Command::SwitchTo(tab) => {
                self.tabs.current = tab;
                self.notice.clear();
            }
        }
        Ok(())
    }

    /// The tab's scenario, or its lesson.
    fn own_file(&self) -> Result<Export> {
        let name = match self.tabs.current {
            Tab::Wormhole => "wormhole.toml",
            Tab::Schelling => "schellingdale.toml",
            Tab::Lessons => return self.tabs.lessons.lesson_file(),
        };
        Ok(Export::text(name, self.tabs.scenario_text()?))
    }

    fn save(&mut self, mut export: Export) {
        if self.decimal_commas && export.name.ends_with(".csv") {
            export.content = export.content.then(|csv, _| Ok(table::with_decimal_commas(csv)));
        }
        self.files.make(export);
    }

    fn copy_link(&mut self) -> Result<()> {
        let address = self.platform.address().unwrap_or_default();
        let scenario = link::encode(&self.tabs.scenario_text()?)?;
        let link = format!("{address}#{scenario}");
        let reply = self.files.on_link_copied(&link);
        self.platform.copy_link(link, reply);
        Ok(())
    }
}
