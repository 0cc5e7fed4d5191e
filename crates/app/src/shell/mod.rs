//! The frame around the two tabs: the top bar, shortcuts, files and notices.

mod files;
mod help;
mod memory;
mod notice;

use egui::{Button, CentralPanel, Context, Frame, Key, KeyboardShortcut, Modifiers, Panel, Theme, Ui, vec2};
use wanderlab_study::scenario::Scenario;
use wanderlab_study::{Error, picture};

use self::files::{Document, Files};
use self::memory::Memory;
use self::notice::Notice;
use crate::desk::{Desk, Export, Opened, Reply};
use crate::schelling::{Product, SchellingTab, View};
use crate::theme::{self, bold, colours};
use crate::widgets::{self, GAP};
use crate::wormhole::WormholeTab;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Tab {
    #[default]
    Wormhole,
    Schelling,
}

/// What a tab asks of the shell.
pub enum Request {
    Open,
    Save(Export),
}

#[derive(Clone, Copy)]
enum Command {
    Open,
    SaveScenario,
    Export(Product),
    ExportFields,
    ExportHistogram,
}

impl Command {
    fn keys(self) -> Option<KeyboardShortcut> {
        let key = match self {
            Self::Open => Key::O,
            Self::SaveScenario => Key::S,
            Self::Export(Product::Picture) => Key::P,
            Self::Export(Product::Figures) => Key::E,
            Self::Export(_) | Self::ExportFields | Self::ExportHistogram => return None,
        };
        Some(KeyboardShortcut::new(Modifiers::COMMAND, key))
    }
}

type Menu = &'static [(Command, &'static str)];

const SCENARIO_MENU: Menu = &[(Command::Open, "Open…"), (Command::SaveScenario, "Save the scenario…")];
const WORMHOLE_MENU: Menu = &[
    (Command::Export(Product::Picture), "Export the picture as PNG…"),
    (Command::Export(Product::Figures), "Export the figures as CSV…"),
    (Command::ExportFields, "Export every cell's values as CSV…"),
    (Command::ExportHistogram, "Export the histogram as CSV…"),
    (Command::Export(Product::Report), "Export the report as HTML…"),
];
const TOWN_MENU: Menu = &[
    (Command::Export(Product::Picture), "Export the picture as PNG…"),
    (Command::Export(Product::Figures), "Export the figures as CSV…"),
    (Command::Export(Product::Record), "Export the run as an animated GIF…"),
    (Command::Export(Product::Report), "Export the report as HTML…"),
];
const EXPERIMENT_MENU: Menu = &[
    (Command::Export(Product::Picture), "Export the plot as SVG…"),
    (Command::Export(Product::Figures), "Export the summary as CSV…"),
    (Command::Export(Product::Record), "Export the runs as CSV…"),
    (Command::Export(Product::Report), "Export the report as HTML…"),
];

/// The whole app.
pub struct Wanderlab {
    ctx: Context,
    desk: Box<dyn Desk>,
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
    pub fn new(ctx: &Context, desk: Box<dyn Desk>) -> Self {
        theme::install(ctx);
        let mut app = Self {
            ctx: ctx.clone(),
            desk,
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
            Some(Request::Open) => self.carry_out(Command::Open, ui),
            Some(Request::Save(export)) => self.desk.save(export, self.files.on_saved()),
            None => {}
        }
        self.shows_help = self.shows_help && help::show(ui, self.tab);
        self.notice.show(ui);
        self.remember_when_quiet(ui);
    }

    fn show_bar(&mut self, ui: &mut Ui) {
        ui.add(widgets::icon(ui, "logo", 28.0, picture::logo).alt_text("Wanderlab's logo"));
        ui.label(bold(crate::TITLE, 19.0));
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
                for &(command, name) in self.commands() {
                    let keys = command.keys().map_or(String::new(), |keys| ui.ctx().format_shortcut(&keys));
                    if ui.add(Button::new(name).shortcut_text(keys)).accessible_name(name).clicked() {
                        self.carry_out(command, ui);
                    }
                }
            });
            if let Some(address) = self.desk.address()
                && ui.button("Copy a link").on_hover_text("It opens this experiment, with its seed").clicked()
            {
                self.copy_link(&address);
            }
        });
    }

    /// The File menu, to suit what is showing.
    fn commands(&self) -> impl Iterator<Item = &'static (Command, &'static str)> + use<> {
        SCENARIO_MENU.iter().chain(match (self.tab, self.schelling.view()) {
            (Tab::Wormhole, _) => WORMHOLE_MENU,
            (Tab::Schelling, View::Town) => TOWN_MENU,
            (Tab::Schelling, View::Experiment) => EXPERIMENT_MENU,
        })
    }

    fn take_input(&mut self, ui: &Ui) {
        for &(command, _) in self.commands() {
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
            self.desk.read_dropped(file, self.files.on_opened());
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
        let scenario = |name| self.scenario().map(|scenario| Export::text(name, scenario.to_string()));
        let export = match (command, self.tab) {
            (Command::Open, _) => return self.desk.open(self.files.on_opened()),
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
            Ok(export) => self.desk.save(export, self.files.on_saved()),
            Err(error) => self.notice.warn(&error),
        }
    }

    fn scenario(&self) -> Result<Scenario, Error> {
        if self.tab == Tab::Wormhole { Ok(self.wormhole.scenario()) } else { self.schelling.scenario() }
    }

    fn copy_link(&mut self, address: &str) {
        match self.scenario().and_then(|scenario| crate::link::encode(&scenario.to_string())) {
            Ok(link) => {
                self.ctx.copy_text(format!("{address}#{link}"));
                self.notice.tell("Copied a link to this experiment. Paste it into a message.".to_owned());
            }
            Err(error) => self.notice.warn(&error),
        }
    }

    fn receive_files(&mut self) {
        let Some(document) = self.files.receive(self.tab, &mut self.notice) else { return };
        self.remember_soon();
        match document {
            Document::Map(map) => {
                self.wormhole.use_map(map);
                self.tab = Tab::Wormhole;
            }
            Document::Board(board) => {
                self.schelling.use_board(board);
                self.tab = Tab::Schelling;
            }
            Document::Scenario(scenario) => self.use_scenario(*scenario),
        }
    }

    fn use_scenario(&mut self, scenario: Scenario) {
        if let Some(settings) = scenario.schelling {
            self.schelling.use_settings(settings, scenario.seed, scenario.sweep);
            self.tab = Tab::Schelling;
        }
        if let Some(settings) = scenario.wormhole {
            self.wormhole.use_settings(settings, scenario.seed);
            self.tab = Tab::Wormhole;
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
