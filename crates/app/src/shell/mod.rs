//! The frame around the tabs, and the order of things in each frame.

mod actions;
mod bar;
mod files;
mod help;
mod keys;
mod memory;
mod menus;
mod notice;
mod presenting;
mod tabs;

use egui::{CentralPanel, Context, Frame, Key, Ui};

use self::bar::Bar;
pub use self::bar::TITLE;
use self::files::Files;
use self::memory::Memory;
use self::notice::Notice;
use self::tabs::Tabs;
use crate::commands::{Command, FileRequest};
use crate::platform::{Opened, Platform, Reply};
use crate::scripts;
use crate::theme::{self, colours};
use crate::touch;
use crate::widgets::{self, GAP};

/// The whole app.
pub struct Wanderlab {
    ctx: Context,
    platform: Box<dyn Platform>,
    tabs: Tabs,
    files: Files,
    memory: Memory,
    notice: Notice,
    shows_help: bool,
    is_presenting: bool,
    /// Whether CSV files are written with decimal commas.
    decimal_commas: bool,
    /// What a screen reader was last told.
    spoken: String,
}

impl Wanderlab {
    /// The app as its user last left it.
    pub fn new(ctx: &Context, platform: Box<dyn Platform>) -> Self {
        theme::install(ctx);
        if platform.wants_less_motion() {
            theme::reduce_motion(ctx);
        }
        scripts::install(ctx);
        touch::install(ctx);
        if platform.can_paste() {
            widgets::offer_pasting(ctx);
        }
        let mut memory = Memory::default();
        let mut notice = Notice::default();
        let recalled = memory.recall(&*platform, ctx, &mut notice);
        Self {
            ctx: ctx.clone(),
            platform,
            tabs: recalled.tabs,
            files: Files::new(ctx),
            memory,
            notice,
            shows_help: false,
            is_presenting: false,
            decimal_commas: recalled.decimal_commas,
            spoken: String::new(),
        }
    }

    /// Where to hand a scenario, a map or a board for the app to open.
    pub fn opener(&self) -> Reply<Opened> {
        self.files.on_opened()
    }

    /// Writes what has changed since it was last written.
    pub fn remember(&mut self) {
        self.memory.write(&*self.platform, &self.ctx, &self.tabs, self.decimal_commas, &mut self.notice);
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        if self.platform.has_file_dialog() {
            ui.disable();
        }
        theme::fit_tips_to_window(ui.ctx());
        let shortcut = self.take_input(ui);
        self.open_documents(ui);

        let clicked = if self.is_presenting { None } else { self.show_bar(ui) };
        self.notice.show_strip(ui);
        let request = self.show_page(ui);
        self.notice.drop_refusal_if_user_acts(ui);
        if !widgets::is_pointer_down(ui) {
            widgets::unblock_clicks(ui);
            self.tabs.record_undo_steps();
        }

        // Only now, so that a field which was being typed in has handed over its text.
        if let Some(request) = request {
            self.serve(request, ui);
        }
        if let Some(command) = clicked.or(shortcut) {
            self.carry_out(command, ui);
        }
        if let Some(reply) = widgets::take_paste_request(ui.ctx()) {
            self.platform.paste(Box::new(reply));
        }
        self.files.save_finished(&*self.platform, &mut self.notice);
        self.files.show_progress(ui);
        self.tabs.keep_hidden_tabs_going(ui);

        if self.shows_help {
            self.shows_help = help::show(ui, self.tabs.current);
        }
        // The offer would cover Undo, and its user has found something to do.
        if self.tabs.can_undo() {
            self.notice.withdraw_offer();
        }
        if let Some(command) = self.notice.show(ui) {
            self.carry_out(command, ui);
        }
        widgets::scroll_by_keys(ui);
        widgets::show_focus(ui);
        self.tell_screen_reader();
        if self.tabs.lessons.take_has_new_progress() {
            self.memory.write_soon();
        }
        if self.memory.is_due(ui, &self.tabs) {
            self.remember();
        }
    }

    /// Takes up a dropped file or a pasted text, and gives the command whose keys were pressed.
    fn take_input(&mut self, ui: &Ui) -> Option<Command> {
        if !ui.is_enabled() {
            return None;
        }
        if ui.input(|input| input.key_pressed(Key::F1)) {
            self.shows_help = !self.shows_help;
        }
        if let Some(file) = ui.input(|input| input.raw.dropped_files.first().cloned()) {
            self.platform.read_dropped(file, self.files.on_opened());
        }
        // Nothing may change the work behind a dialog, or under a brush.
        if widgets::is_dialog_open(ui) || widgets::is_pointer_down(ui) {
            return None;
        }
        if let Some(text) = keys::pasted_text(ui) {
            self.files.open_pasted(text);
        }
        let leaves_presenting = self.is_presenting && widgets::key_pressed(ui, Key::Escape);
        if leaves_presenting || widgets::key_pressed(ui, Key::P) {
            return Some(Command::TogglePresenting);
        }
        keys::take_shortcut(ui, self.tabs.file_menu())
    }

    fn open_documents(&mut self, ui: &Ui) {
        for document in self.files.receive(ui, self.tabs.current, &mut self.notice) {
            self.memory.write_soon();
            self.tabs.open(document);
        }
    }

    fn show_bar(&mut self, ui: &mut Ui) -> Option<Command> {
        let bar = Bar {
            tab: self.tabs.current,
            file_menu: self.tabs.file_menu(),
            can_undo: self.tabs.can_undo(),
            can_redo: self.tabs.can_redo(),
            has_links: self.platform.address().is_some(),
            shows_help: &mut self.shows_help,
            decimal_commas: &mut self.decimal_commas,
            chosen: None,
        };
        bar.show(ui)
    }

    fn show_page(&mut self, ui: &mut Ui) -> Option<FileRequest> {
        let margin = if widgets::is_narrow(ui) { 6.0 } else { GAP };
        let frame = Frame::new().fill(colours(ui).page).inner_margin(margin);
        let page = CentralPanel::default().frame(frame).show(ui, |ui| {
            if self.is_presenting {
                presenting::show(ui, &mut self.tabs, &mut self.is_presenting)
            } else {
                self.tabs.show(ui)
            }
        });
        page.inner
    }

    fn tell_screen_reader(&mut self) {
        let spoken = match self.notice.warning() {
            Some(warning) => warning.to_owned(),
            None => self.tabs.spoken(),
        };
        if spoken != self.spoken {
            self.platform.announce(&spoken);
            self.spoken = spoken;
            // A run ends without any input, and a page may be left right after.
            self.memory.write_soon();
        }
    }
}

impl eframe::App for Wanderlab {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.remember();
    }
}
