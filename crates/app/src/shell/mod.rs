//! The frame around the tabs: the top bar, shortcuts, files and notices.

mod bar;
mod files;
mod help;
mod import;
mod memory;
mod notice;
mod presenting;

use egui::{CentralPanel, Context, Frame, Key, Modifiers, Panel, Ui, vec2};
use wanderlab_lesson::Lesson;
use wanderlab_study::{Job, Result, table};

use self::bar::Bar;
pub use self::bar::TITLE;
use self::files::{Document, Files};
use self::memory::{Memory, TabFiles, Window};
use self::notice::Notice;
use crate::commands::{Command, Product, Tab, View, Wish, menu};
use crate::lessons::LessonsTab;
use crate::platform::{Export, Opened, Platform, Reply};
use crate::schelling::SchellingTab;
use crate::theme::{self, colours};
use crate::widgets::{self, GAP};
use crate::wormhole::{Photo, WormholeTab};

/// The whole app.
pub struct Wanderlab {
    ctx: Context,
    platform: Box<dyn Platform>,
    tab: Tab,
    wormhole: WormholeTab,
    schelling: SchellingTab,
    lessons: LessonsTab,
    files: Files,
    memory: Memory,
    notice: Notice,
    shows_help: bool,
    is_presenting: bool,
    decimal_commas: bool,
    /// What a screen reader was last told.
    spoken: String,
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
            lessons: LessonsTab::default(),
            files: Files::new(ctx),
            memory: Memory::default(),
            notice: Notice::default(),
            shows_help: false,
            is_presenting: false,
            decimal_commas: false,
            spoken: String::new(),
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
        if self.platform.is_asking() {
            ui.disable();
        }
        let mut command = ui.is_enabled().then(|| self.take_input(ui)).flatten();
        self.receive_files(ui);
        if !self.is_presenting {
            command = self.show_bar(ui).or(command);
        }
        let margin = if widgets::is_narrow(ui) { 6.0 } else { GAP };
        let page = CentralPanel::default().frame(Frame::new().fill(colours(ui).page).inner_margin(margin));
        let wish = page.show(ui, |ui| self.show_page(ui));
        if !ui.input(|input| input.pointer.any_down()) {
            widgets::end_hold(ui);
            self.wormhole.note_work();
            self.schelling.note_work();
        }
        match wish.inner {
            Some(Wish::Open) => command = Some(Command::Open),
            Some(Wish::OpenPhoto) => self.platform.open(self.files.on_photo()),
            Some(Wish::Paste(text)) => self.paste(text),
            Some(Wish::Save(export)) => self.save(export),
            None => {}
        }
        // Only now, so that a field which was being typed in has handed over its text.
        if let Some(command) = command {
            self.carry_out(command, ui).unwrap_or_else(|error| self.notice.warn(&error));
            ui.ctx().request_repaint();
        }
        self.files.follow(ui, &*self.platform, &mut self.notice);
        if self.tab != Tab::Wormhole {
            self.wormhole.keep_going();
        }
        if self.tab != Tab::Schelling {
            self.schelling.keep_going(ui);
        }
        self.shows_help = self.shows_help && help::show(ui, self.tab);
        if let Some(command) = self.notice.show(ui) {
            self.carry_out(command, ui).unwrap_or_else(|error| self.notice.warn(&error));
        }
        self.announce();
        if self.memory.is_due(ui) {
            self.remember();
        }
    }

    fn show_bar(&mut self, ui: &mut Ui) -> Option<Command> {
        let mut bar = Bar {
            tab: self.tab,
            view: self.schelling.view(),
            can_go: match self.tab {
                Tab::Wormhole => self.wormhole.can_go(),
                Tab::Schelling => self.schelling.can_go(),
                Tab::Lessons => [false; 2],
            },
            has_links: self.platform.address().is_some(),
            shows_help: &mut self.shows_help,
            decimal_commas: &mut self.decimal_commas,
        };
        let frame = Frame::new()
            .fill(colours(ui).card)
            .inner_margin(vec2(if widgets::is_narrow(ui) { 6.0 } else { 14.0 }, 6.0));
        Panel::top("bar").frame(frame).show(ui, |ui| ui.horizontal(|ui| bar.show(ui)).inner).inner
    }

    fn show_page(&mut self, ui: &mut Ui) -> Option<Wish> {
        if self.is_presenting {
            let (wish, is_left) =
                presenting::show(ui, self.tab, (&mut self.wormhole, &mut self.schelling, &mut self.lessons));
            self.is_presenting = !is_left;
            return wish;
        }
        match self.tab {
            Tab::Wormhole => return self.wormhole.show(ui),
            Tab::Lessons => return self.lessons.show(ui),
            Tab::Schelling => self.schelling.show(ui),
        }
        None
    }

    fn announce(&mut self) {
        let spoken = self.notice.warning().map(str::to_owned).unwrap_or_else(|| match self.tab {
            Tab::Wormhole => self.wormhole.spoken(),
            Tab::Schelling => self.schelling.spoken(),
            Tab::Lessons => self.lessons.spoken(),
        });
        if spoken != self.spoken {
            self.platform.announce(&spoken);
            self.spoken = spoken;
        }
    }

    /// Gives the command whose keys were pressed.
    fn take_input(&mut self, ui: &Ui) -> Option<Command> {
        self.shows_help ^= ui.input(|input| input.key_pressed(Key::F1));
        if let Some(file) = ui.input(|input| input.raw.dropped_files.first().cloned()) {
            self.platform.read_dropped(file, self.files.on_opened());
        }
        // Nothing may change the work behind a dialog, or under a brush.
        if ui.memory(|memory| memory.top_modal_layer().is_some())
            || ui.input(|input| input.pointer.any_down())
        {
            return None;
        }
        self.take_pasted(ui);
        if widgets::key_pressed(ui, Key::P) || (self.is_presenting && widgets::key_pressed(ui, Key::Escape)) {
            return Some(Command::Present);
        }
        let mut commands = [Tab::Wormhole, Tab::Schelling, Tab::Lessons].map(Command::Switch).to_vec();
        commands.extend(menu(self.tab, self.schelling.view()).map(|&(command, _)| command));
        if !ui.ctx().text_edit_focused() {
            if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)) {
                return Some(Command::Redo);
            }
            commands.extend([Command::Undo, Command::Redo]);
        }
        let is_pressed = |command: &Command| {
            command.keys().is_some_and(|keys| ui.input_mut(|input| input.consume_shortcut(&keys)))
        };
        let command = commands.into_iter().find(is_pressed)?;
        ui.memory_mut(egui::Memory::stop_text_input);
        Some(command)
    }

    fn take_pasted(&self, ui: &Ui) {
        let pasted = |event: &egui::Event| {
            if let egui::Event::Paste(text) = event { Some(text.clone()) } else { None }
        };
        if let Some(text) =
            ui.input(|input| input.events.iter().find_map(pasted)).filter(|_| !ui.ctx().text_edit_focused())
        {
            self.paste(text);
        }
    }

    fn paste(&self, text: String) {
        self.files.on_opened()(Ok(Opened { name: "the pasted text".to_owned(), bytes: text.into_bytes() }));
    }

    fn carry_out(&mut self, command: Command, ui: &Ui) -> Result<()> {
        self.schelling.finish_changes();
        match (command, self.tab) {
            (Command::Open, _) => self.platform.open(self.files.on_opened()),
            (Command::Show(guide), _) => self.platform.show_guide(guide)?,
            (Command::Switch(tab), _) => (self.tab, self.notice) = (tab, Notice::default()),
            (Command::CopyLink, _) => self.copy_link()?,
            (Command::Present, _) => self.is_presenting = !self.is_presenting,
            (Command::Worksheet, _) => self.save(self.lessons.worksheet()?),
            (Command::AnswerKey, _) => self.save(self.lessons.answer_key()?),
            (Command::SaveScenario, Tab::Lessons) => self.save(Export::text("lesson.toml", self.scenario()?)),
            (_, Tab::Lessons) => {}
            (Command::Undo | Command::Redo, Tab::Wormhole) => self.wormhole.go(command == Command::Undo),
            (Command::Undo | Command::Redo, Tab::Schelling) => self.schelling.go(command == Command::Undo),
            (Command::SaveScenario, Tab::Wormhole) => {
                self.save(Export::text("wormhole.toml", self.scenario()?))
            }
            (Command::SaveScenario, Tab::Schelling) => {
                self.save(Export::text("schellingdale.toml", self.scenario()?))
            }
            (Command::Export(Product::Picture), Tab::Wormhole) => self.save(self.wormhole.picture()?),
            (Command::Export(Product::Report), Tab::Wormhole) => self.save(self.wormhole.report()?),
            (Command::Export(Product::Record), Tab::Wormhole) => self.save(self.wormhole.voyage_film()?),
            (Command::ExportFleetFilm, _) => self.save(self.wormhole.fleet_film()?),
            (Command::ExportFields, _) => self.save(self.wormhole.fields()?),
            (Command::ExportHistogram, _) => self.save(self.wormhole.histogram()?),
            (Command::Export(_), Tab::Wormhole) => self.save(self.wormhole.figures()?),
            (Command::Export(product), Tab::Schelling) => {
                self.save(self.schelling.export(product, colours(ui).board)?)
            }
        }
        Ok(())
    }

    fn save(&mut self, mut export: Export) {
        if self.decimal_commas && export.name.ends_with(".csv") {
            export.content = export.content.then(|csv, _| table::with_decimal_commas(&csv).map(Job::ready));
        }
        self.files.make(export);
    }

    fn scenario(&self) -> Result<String> {
        Ok(match self.tab {
            Tab::Wormhole => self.wormhole.scenario().to_string(),
            Tab::Schelling => self.schelling.scenario()?.to_string(),
            Tab::Lessons => self.lessons.current()?.file.clone(),
        })
    }

    fn copy_link(&mut self) -> Result<()> {
        let link = format!(
            "{}#{}",
            self.platform.address().unwrap_or_default(),
            crate::link::encode(&self.scenario()?)?
        );
        if self.platform.can_copy() {
            self.ctx.copy_text(link);
            self.notice.tell("Copied a link. Paste it into a message.".to_owned());
        } else {
            self.platform.show_to_copy(&link);
        }
        Ok(())
    }

    fn receive_files(&mut self, ui: &Ui) {
        for document in self.files.receive(ui, self.tab, &mut self.notice) {
            self.memory.write_soon();
            self.tab = document.tab();
            match document {
                Document::Lesson(lesson) => self.lessons.use_lesson(lesson),
                Document::Map(map) => self.wormhole.use_map(map),
                Document::Photo(image) => self.wormhole.photo = Photo::of(image),
                Document::Class(sheet) => self.wormhole.check.use_sheet(sheet),
                Document::Board(board) => self.schelling.use_board(board),
                Document::Wormhole(scenario) => self.wormhole.use_scenario(scenario),
                Document::Schelling(scenario) => self.schelling.use_scenario(*scenario),
            }
        }
    }

    fn recall(&mut self) {
        let (platform, notice) = (&*self.platform, &mut self.notice);
        let window = Window::recall(platform, &self.ctx);
        (self.tab, self.decimal_commas) = (window.tab, window.decimal_commas);
        if Window::is_first_start(platform) {
            notice.offer_lessons();
        }
        let own = platform.recall(memory::LESSON).and_then(|file| Some(Lesson::read(&file).ok()?.0));
        self.memory.lesson = own.as_ref().map(|lesson| lesson.file.clone());
        self.lessons = LessonsTab::recalled(own, window.lesson);
        if let Some((now, earlier)) = TabFiles::recall(platform, notice) {
            self.wormhole = WormholeTab::recalled(now, earlier);
            self.memory.wormhole = TabFiles::holding(self.wormhole.to_store());
        }
        let photo =
            platform.recall(memory::PHOTO).and_then(|text| String::from_utf8(text).ok()).unwrap_or_default();
        self.wormhole.photo = Photo::recalled(&photo);
        self.memory.photo = Some(self.wormhole.photo.to_store().to_owned());
        let schelling = TabFiles::recall(platform, notice);
        let was_stored = schelling.is_some();
        let sweeps_changes = window.sweeps_changes.unwrap_or(window.view == View::Experiment);
        self.schelling = SchellingTab::recalled(schelling.unwrap_or_default(), window.view, sweeps_changes);
        if was_stored {
            self.memory.schelling = TabFiles::holding(self.schelling.to_store());
        }
        // A link that comes with the page must find the work that it replaces.
        self.wormhole.note_work();
        self.schelling.note_work();
    }

    /// Writes what has changed since it was last written.
    pub fn remember(&mut self) {
        let mut window = Window::of(&self.ctx, self.tab, self.schelling.view());
        (window.decimal_commas, window.sweeps_changes) =
            (self.decimal_commas, Some(self.schelling.sweeps_changes()));
        let work = (self.wormhole.to_store(), self.schelling.to_store());
        window.lesson = self.lessons.bookmark();
        let lesson = self.lessons.own().map(|lesson| lesson.file.clone());
        self.memory.write(
            &*self.platform,
            work,
            lesson,
            self.wormhole.photo.to_store(),
            window,
            &mut self.notice,
        );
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
