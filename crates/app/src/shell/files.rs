//! Files on their way in and out.

use std::sync::mpsc::{self, Receiver, Sender};

use egui::Context;
use wanderlab_schelling::Board;
use wanderlab_study::Error;
use wanderlab_study::scenario::Scenario;
use wanderlab_wormhole::Map;

use super::Tab;
use super::notice::Notice;
use crate::desk::{Opened, Reply};
use crate::task::Task;

pub enum Document {
    Scenario(Box<Scenario>),
    Map(Map),
    Board(Board),
}

enum Event {
    Opened(Opened),
    Saved(String),
}

pub struct Files {
    ctx: Context,
    sender: Sender<Result<Event, Error>>,
    events: Receiver<Result<Event, Error>>,
    /// Gives the document, and what to tell the user.
    reading: Option<Task<(Document, String)>>,
}

impl Files {
    pub fn new(ctx: &Context) -> Self {
        let (sender, events) = mpsc::channel();
        Self { ctx: ctx.clone(), sender, events, reading: None }
    }

    fn reply<T: 'static>(&self, event: fn(T) -> Event) -> Reply<T> {
        let (sender, ctx) = (self.sender.clone(), self.ctx.clone());
        Box::new(move |result| {
            // This fails only once the window has closed.
            let _ = sender.send(result.map(event));
            ctx.request_repaint();
        })
    }

    pub fn on_opened(&self) -> Reply<Opened> {
        self.reply(Event::Opened)
    }

    pub fn on_saved(&self) -> Reply<String> {
        self.reply(Event::Saved)
    }

    /// Tells the user what has happened, and gives a document that has been read.
    pub(super) fn receive(&mut self, tab: Tab, notice: &mut Notice) -> Option<Document> {
        for event in self.events.try_iter() {
            match event {
                Ok(Event::Opened(file)) => {
                    self.reading = Some(Task::at_once(&self.ctx, move || read(&file, tab)))
                }
                Ok(Event::Saved(name)) => notice.tell(format!("Saved {name}.")),
                Err(error) => notice.warn(&error),
            }
        }
        let (document, message) =
            Task::poll(&mut self.reading)?.inspect_err(|error| notice.warn(error)).ok()?;
        notice.tell(message);
        Some(document)
    }
}

type Reader = fn(&[u8]) -> Result<(Document, Vec<String>), Error>;

/// Tries each kind of document. If none fits, the error is that of the likeliest.
fn read(file: &Opened, tab: Tab) -> Result<(Document, String), Error> {
    let scenario: Reader = |bytes| match Scenario::read(bytes)? {
        (Scenario { wormhole: None, schelling: None, .. }, _) => {
            Err(Error::input("it has no [wormhole] or [schelling] table"))
        }
        (scenario, notes) => Ok((Document::Scenario(Box::new(scenario)), notes)),
    };
    let map: Reader = |bytes| Ok(Map::read(bytes).map(|(map, notes)| (Document::Map(map), notes))?);
    let board: Reader = |bytes| Ok(Board::read(bytes).map(|(board, notes)| (Document::Board(board), notes))?);
    let [likeliest, others @ ..] = match tab {
        _ if file.name.to_lowercase().ends_with(".toml") => [scenario, map, board],
        Tab::Wormhole => [map, board, scenario],
        Tab::Schelling => [board, map, scenario],
    };
    let (document, notes) = likeliest(&file.bytes)
        .or_else(|error| others.iter().find_map(|reader| reader(&file.bytes).ok()).ok_or(error))
        .map_err(|error| error.within(format_args!("cannot open {}", file.name)))?;
    let notes: String = notes.iter().map(|note| format!(" {}", crate::widgets::sentence(note))).collect();
    Ok((document, format!("Opened {}.{notes}", file.name)))
}
