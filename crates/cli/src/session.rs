//! One command being carried out: its request, its notes and Ctrl-C.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use clap::ArgMatches;
use serde::Serialize;
use wanderlab_present::output::write_json;
use wanderlab_study::message::quoted;
use wanderlab_study::request::{Request, Source, Varied};
use wanderlab_study::{Control, Error, Result};

use crate::progress;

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
        let stop = move || {
            if interrupted.check().is_err() {
                std::process::exit(130);
            }
            interrupted.cancel();
        };
        // Without a handler Ctrl-C still stops the program, only less tidily.
        let _ = ctrlc::set_handler(stop.clone());
        // ctrlc's own way to hear this signal would also undo `nohup`.
        #[cfg(unix)]
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([signal_hook::consts::SIGTERM]) {
            let _ = std::thread::Builder::new().spawn(move || signals.forever().for_each(|_| stop()));
        }
        Self { request: Request::default(), control }
    }

    /// Fills the request with the flags that were given.
    pub fn take(&mut self, flags: &ArgMatches) -> Result<()> {
        let request = &mut self.request;
        for name in flags.ids().map(|id| id.to_string()) {
            if let Ok(Some(texts)) = flags.try_get_many::<String>(&name) {
                request.values.insert(name, texts.map(|text| text.as_str().into()).collect());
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
        let vary = flags.try_get_many::<String>("vary").ok().flatten();
        request.vary = vary.map(|axes| axes.map(|axis| varied(axis)).collect()).transpose()?;
        Ok(())
    }

    /// Does `job` under a progress bar.
    pub fn watch<T>(&self, job: impl FnOnce(&Request, &Control) -> Result<T>) -> Result<T> {
        progress::show_during(&self.control, || job(&self.request, &self.control))
    }

    /// Prints a result in the form that the flags ask for.
    pub fn print<S: Serialize>(
        &self,
        summary: impl FnOnce() -> S,
        text: impl FnOnce() -> String,
    ) -> Result<()> {
        let mut output = BufWriter::new(io::stdout().lock());
        let written = if self.request.has("json") {
            write_json(&mut output, &summary())
        } else {
            output.write_all(text().as_bytes())
        };
        match written.and_then(|()| output.flush()) {
            // A reader such as `head` has all that it wants.
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
            result => result.map_err(|cause| Error::failure(format!("cannot print the result: {cause}"))),
        }
    }
}

fn varied(flag: &str) -> Result<(String, Varied)> {
    let Some((name, values)) = flag.split_once('=') else {
        let message =
            format!("{} is not NAME=VALUES; write it like min=10:70:5 or move=random,closest", quoted(flag));
        return Err(Error::input(message).about("vary"));
    };
    Ok((name.to_owned(), Varied::Typed(values.to_owned())))
}
