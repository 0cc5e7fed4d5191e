//! Files on their way in and out.

use std::sync::mpsc::{self, Receiver, Sender};

use egui::Context;
use wanderlab_schelling::Board;
use wanderlab_study::input::OwnFile;
use wanderlab_study::scenario::{self, Scenario, Table};
use wanderlab_study::schelling::SchellingTable;
use wanderlab_study::{Error, Result};
use wanderlab_wormhole::{Map, Settings};

use super::notice::Notice;
use crate::commands::Tab;
use crate::link;
use crate::platform::{Opened, Reply};
use crate::task::Task;

pub enum Document {
    Wormhole(Scenario<Settings>),
    Schelling(Scenario<SchellingTable>),
    Map(Map),
    Board(Board),
}

impl Document {
    pub fn tab(&self) -> Tab {
        if matches!(self, Self::Wormhole(_) | Self::Map(_)) { Tab::Wormhole } else { Tab::Schelling }
    }
}

enum Event {
    Opened(Opened),
    Saved(String),
}

pub struct Files {
    ctx: Context,
    sender: Sender<Result<Event>>,
    events: Receiver<Result<Event>>,
    /// Gives the documents, and what to tell the user.
    reading: Option<Task<(Vec<Document>, String)>>,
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

    /// Tells the user what has happened, and gives the documents that have been read.
    pub(super) fn receive(&mut self, tab: Tab, notice: &mut Notice) -> Vec<Document> {
        for event in self.events.try_iter() {
            match event {
                Ok(Event::Opened(file)) => {
                    self.reading = Some(Task::at_once(&self.ctx, move || read(&file, tab)))
                }
                Ok(Event::Saved(name)) => notice.tell(format!("Saved {name}.")),
                Err(error) => notice.warn(&error),
            }
        }
        match Task::poll(&mut self.reading) {
            Some(Ok((documents, message))) => return (notice.tell(message), documents).1,
            Some(Err(error)) => notice.warn(&error),
            None => {}
        }
        Vec::new()
    }
}

type Read = Result<(Vec<Document>, Vec<String>)>;

fn one<T>(read: Result<(T, Vec<String>), impl Into<Error>>, kind: fn(T) -> Document) -> Read {
    read.map(|(document, notes)| (vec![kind(document)], notes)).map_err(Into::into)
}

/// A document for each model that it has a table for.
fn read_scenario(bytes: &[u8]) -> Read {
    let (mut documents, mut notes) = (Vec::new(), Vec::new());
    for table in scenario::tables(bytes)?.into_iter().rev() {
        let (document, more) = match table {
            Settings::NAME => one(Scenario::read(bytes), Document::Wormhole)?,
            _ => one(Scenario::read(bytes), Document::Schelling)?,
        };
        documents.extend(document);
        notes.extend(more);
    }
    if documents.is_empty() {
        Err(Error::input("it has no [wormhole] or [schelling] table"))
    } else {
        Ok((documents, notes))
    }
}

/// A grid is tried as the tab's own kind and then as the other. If neither fits, the error is that of the first.
fn read(file: &Opened, tab: Tab) -> Result<(Vec<Document>, String)> {
    let map = || one(Map::read(&file.bytes), Document::Map);
    let board = || one(Board::read(&file.bytes), Document::Board);
    let read = match OwnFile::recognise(&file.bytes) {
        Some(OwnFile::Scenario) => read_scenario(&file.bytes),
        Some(OwnFile::Link) => {
            let address = String::from_utf8_lossy(&file.bytes);
            link::decode(address.trim().rsplit('#').next().unwrap_or_default())
                .and_then(|file| read_scenario(&file))
        }
        Some(other) => Err(other.is_not("scenario, a map or a board")),
        None if file.name.to_lowercase().ends_with(".toml") => {
            read_scenario(&file.bytes).or_else(|error| map().or(board()).or(Err(error)))
        }
        None if tab == Tab::Wormhole => map().or_else(|error| board().or(Err(error))),
        None => board().or_else(|error| map().or(Err(error))),
    };
    let (documents, notes) = read.map_err(|error| error.within(format_args!("cannot open {}", file.name)))?;
    let notes: String = notes.iter().map(|note| format!(" {}", crate::widgets::sentence(note))).collect();
    Ok((documents, format!("Opened {}.{notes}", file.name)))
}
