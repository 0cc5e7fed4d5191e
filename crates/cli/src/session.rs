//! One command being carried out: its request, its notes and Ctrl-C.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use serde_json::Value;
use wanderlab_study::Error;
use wanderlab_study::control::Control;
use wanderlab_study::output::json_text;
use wanderlab_study::request::{Request, Source};
use wanderlab_study::sweep::Axis;

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn say(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A note from a job, which takes the place of its progress bar's line.
fn note(text: &str) {
    let terminal = console::Term::stderr();
    let _ = terminal.is_term().then(|| terminal.clear_line());
    say(&format!("note: {text}"));
}

pub struct Session {
    pub request: Request,
    pub control: Control,
}

impl Session {
    pub fn new() -> Self {
        let control = Control::with_notes(note);
        let interrupted = control.clone();
        // Without a handler Ctrl-C still stops the program, only less tidily.
        let _ = ctrlc::set_handler(move || {
            if interrupted.check().is_err() {
                std::process::exit(130);
            }
            interrupted.cancel();
        });
        Self { request: Request::default(), control }
    }

    /// Fills the request with the flags that were given.
    pub fn take(&mut self, flags: &ArgMatches) -> Result<(), Error> {
        let request = &mut self.request;
        for name in flags.ids().map(|id| id.to_string()) {
            if let Ok(Some(texts)) = flags.try_get_many::<String>(&name) {
                request.texts.insert(name, texts.cloned().collect());
            } else if let Ok(Some(true)) = flags.try_get_one::<bool>(&name) {
                request.switches.insert(name);
            } else if let Ok(Some(path)) = flags.try_get_one::<PathBuf>(&name) {
                match path.clone() {
                    path if name == "out" => request.out = Some(path),
                    path if path == Path::new("-") => {
                        drop(request.sources.insert(name, Source::StandardInput))
                    }
                    path => drop(request.sources.insert(name, Source::File(path))),
                }
            }
        }
        let axes = |texts: &Vec<String>| texts.iter().map(|text| Axis::from_flag(text)).collect();
        request.vary = request.texts.get("vary").map(axes).transpose()?;
        Ok(())
    }

    /// The result in the form that the flags ask for.
    pub fn present(&self, json: impl FnOnce() -> Value, text: impl FnOnce() -> String) -> String {
        if self.request.is_set("json") { json_text(&json()) } else { text() }
    }
}
