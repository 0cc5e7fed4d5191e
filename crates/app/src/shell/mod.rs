//! The frame around the two tabs: the top bar, shortcuts, files and notices.

mod files;
mod help;
mod memory;
mod notice;

use egui::{Button, CentralPanel, Context, Frame, Key, Modifiers, Panel, Theme, Ui, vec2};
use wanderlab_present::wormhole::picture;
use wanderlab_study::Result;

use self::files::{Document, Files};
use self::memory::{Memory, Window};
use self::notice::Notice;
use crate::commands::{Command, Product, Tab, Wish, menu};
use crate::platform::{Export, Opened, Platform, Reply};
use crate::schelling::SchellingTab;
use crate::theme::{self, bold, colours};
use crate::widgets::{self, GAP};
use crate::wormhole::WormholeTab;

/// The window's title.
pub const TITLE: &str = "Wanderlab";

/// The whole app.
pub struct Wanderlab {
    ctx: Context,
    platform: Box<dyn Platform>,
    tab: Tab,
    wormhole: WormholeTab,
    schelling: SchellingTab,
    files: Files,
    memory: Memory,
    notice: Notice,
    shows_help: bool,
}

impl Wanderlab {
    /// The app as its user last left it.
    pub fn new(ctx: &Context, platform: Box<dyn Platform>) -> Self {
        theme::install(ctx);
        let mut app = Self {
            ctx: ctx.clone(),
            platform,
            tab: Tab::default(),
            wormhole: WormholeTab::default(),
            schelling: SchellingTab::default(),
            files: Files::new(ctx),
            memory: Memory::default(),
            notice: Notice::default(),
            shows_help: false,
        };
        app.recall();
        app
    }

    /// Where to hand a scenario, a map or a board for the app to open.
    pub fn opener(&self) -> Reply<Opened> {
        self.files.on_opened()
    }

    /// Draws one frame.
    pub fn show(&mut self, ui: &mut Ui) {
        self.take_input(ui);
        self.receive_files();
        let bar = Frame::new().fill(colours(ui).card).inner_margin(vec2(14.0, 6.0));
        Panel::top("bar").frame(bar).show(ui, |ui| ui.horizontal(|ui| self.show_bar(ui)));
        let page = CentralPanel::default().frame(Frame::new().fill(colours(ui).page).inner_margin(GAP));
        let request = page.show(ui, |ui| match self.tab {
            Tab::Wormhole => self.wormhole.show(ui),
            Tab::Schelling => self.schelling.show(ui),
        });
        match request.inner {
            Some(Wish::Open) => self.carry_out(Command::Open, ui),
            Some(Wish::Save(export)) => self.platform.save(export, self.files.on_saved()),
            None => {}
        }
        self.shows_help = self.shows_help && help::show(ui, self.tab);
        self.notice.show(ui);
        if self.memory.is_due(ui) {
            self.remember();
        }
    }

    fn show_bar(&mut self, ui: &mut Ui) {
        ui.add(widgets::icon(ui, "logo", 28.0, picture::logo).alt_text("Wanderlab's logo"));
        ui.label(bold(TITLE, 19.0));
        ui.add_space(18.0);
        for (tab, name) in [(Tab::Wormhole, "Wormhole"), (Tab::Schelling, "Schellingdale")] {
            if ui
                .add(Button::selectable(self.tab == tab, bold(name, 16.0)).min_size(vec2(0.0, 32.0)))
                .clicked()
            {
                (self.tab, self.notice) = (tab, Notice::default());
            }
        }
        widgets::at_right(ui, |ui| {
            self.shows_help |=
                ui.button("How it works").on_hover_text("The model, and the keys (F1)").clicked();
            let (other, name) = if ui.visuals().dark_mode {
                (Theme::Light, "Light theme")
            } else {
                (Theme::Dark, "Dark theme")
            };
            if ui.button(name).clicked() {
                ui.ctx().set_theme(other);
            }
            ui.menu_button("File", |ui| {
                for &(command, name) in menu(self.tab, self.schelling.view()) {
                    let keys = command.keys().map_or(String::new(), |keys| ui.ctx().format_shortcut(&keys));
                    if ui.add(Button::new(name).shortcut_text(keys)).accessible_name(name).clicked() {
                        self.carry_out(command, ui);
                    }
                }
            });
            if let Some(address) = self.platform.address()
                && ui.button("Copy a link").on_hover_text("It opens this experiment, with its seed").clicked()
            {
                self.copy_link(&address);
            }
        });
    }

    fn take_input(&mut self, ui: &Ui) {
        for &(command, _) in menu(self.tab, self.schelling.view()) {
            if command.keys().is_some_and(|keys| ui.input_mut(|input| input.consume_shortcut(&keys))) {
                self.carry_out(command, ui);
            }
        }
        for (tab, key) in [(Tab::Wormhole, Key::Num1), (Tab::Schelling, Key::Num2)] {
            if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
                self.tab = tab;
            }
        }
        self.shows_help ^= ui.input(|input| input.key_pressed(Key::F1));
        if let Some(file) = ui.input(|input| input.raw.dropped_files.first().cloned()) {
            self.platform.read_dropped(file, self.files.on_opened());
        }
        let pasted = |event: &egui::Event| {
            if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
        };
        if let Some(text) =
            ui.input(|input| input.events.iter().find_map(pasted)).filter(|_| !ui.ctx().text_edit_focused())
        {
            self.files.on_opened()(Ok(Opened {
                name: "the pasted text".to_owned(),
                bytes: text.into_bytes(),
            }));
        }
    }

    fn carry_out(&mut self, command: Command, ui: &Ui) {
        let scenario = |name| self.scenario().map(|scenario| Export::text(name, scenario));
        let export = match (command, self.tab) {
            (Command::Open, _) => return self.platform.open(self.files.on_opened()),
            (Command::SaveScenario, Tab::Wormhole) => scenario("wormhole.toml"),
            (Command::SaveScenario, Tab::Schelling) => scenario("schellingdale.toml"),
            (Command::Export(Product::Picture), Tab::Wormhole) => self.wormhole.picture(),
            (Command::Export(Product::Report), Tab::Wormhole) => self.wormhole.report(),
            (Command::ExportFields, _) => self.wormhole.fields(),
            (Command::ExportHistogram, _) => self.wormhole.histogram(),
            (Command::Export(_), Tab::Wormhole) => self.wormhole.figures(),
            (Command::Export(product), Tab::Schelling) => self.schelling.export(product, colours(ui).board),
        };
        match export {
            Ok(export) => self.platform.save(export, self.files.on_saved()),
            Err(error) => self.notice.warn(&error),
        }
    }

    fn scenario(&self) -> Result<String> {
        Ok(if self.tab == Tab::Wormhole {
            self.wormhole.scenario().to_string()
        } else {
            self.schelling.scenario()?.to_string()
        })
    }

    fn copy_link(&mut self, address: &str) {
        match self.scenario().and_then(|scenario| crate::link::encode(&scenario)) {
            Ok(link) => {
                self.ctx.copy_text(format!("{address}#{link}"));
                self.notice.tell("Copied a link to this experiment. Paste it into a message.".to_owned());
            }
            Err(error) => self.notice.warn(&error),
        }
    }

    fn receive_files(&mut self) {
        for document in self.files.receive(self.tab, &mut self.notice) {
            self.memory.write_soon();
            self.tab = document.tab();
            match document {
                Document::Map(map) => self.wormhole.use_map(map),
                Document::Board(board) => self.schelling.use_board(board),
                Document::Wormhole(scenario) => self.wormhole.use_scenario(scenario),
                Document::Schelling(scenario) => self.schelling.use_scenario(scenario),
            }
        }
    }

    fn recall(&mut self) {
        let (platform, notice) = (&*self.platform, &mut self.notice);
        memory::recall(platform, notice)
            .into_iter()
            .for_each(|scenario| self.wormhole.use_scenario(scenario));
        memory::recall(platform, notice)
            .into_iter()
            .for_each(|scenario| self.schelling.use_scenario(scenario));
        let window = Window::recall(platform, &self.ctx);
        self.tab = window.tab;
        self.schelling.set_view(window.view);
    }

    /// Writes what has changed since it was last written.
    pub fn remember(&mut self) {
        let window = Window::of(&self.ctx, self.tab, self.schelling.view());
        let (wormhole, schelling) = (self.wormhole.scenario_to_keep(), self.schelling.scenario_to_keep());
        self.memory.write(&*self.platform, wormhole, schelling, window, &mut self.notice);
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
