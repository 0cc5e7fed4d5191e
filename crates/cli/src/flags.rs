//! The flags that commands share, and those made from a model's table of settings.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use wanderlab_study::setting::Setting;

/// A model's command. Only the one that is called gets its flags, since making them all takes as long as a small run.
pub fn job(name: &'static str, about: &'static str, add_flags: fn(Command) -> Command) -> Command {
    Command::new(name).about(about).defer(add_flags)
}

/// A flag whose text is read by the same code as in files and forms.
pub fn text(name: &'static str, value_name: impl Into<String>, help: impl Into<String>) -> Arg {
    let flag = Arg::new(name).long(name.replace('_', "-")).value_name(value_name.into());
    // The reader says what is wrong with a value such as -1,-1, which clap would take for a flag.
    flag.help(help.into()).allow_hyphen_values(true)
}

pub fn path(name: &'static str, value_name: &'static str, help: &'static str) -> Arg {
    text(name, value_name, help).allow_hyphen_values(false).value_parser(value_parser!(PathBuf))
}

pub fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name.replace('_', "-")).help(help).action(ArgAction::SetTrue)
}

/// Its help ends with its default.
pub fn of_setting<S: Default>(setting: &Setting<S>) -> Arg {
    let default = setting.default_value().map_or(String::new(), |default| format!(" [default: {default}]"));
    text(setting.name, setting.placeholder(), format!("{}{default}", setting.help))
}

/// `meanings` lists what a symbol can mean, with an example.
pub fn key(meanings: &str) -> Arg {
    text("key", "MEANING=SYMBOLS", format!("Read other symbols as {meanings}. It may be repeated"))
        .action(ArgAction::Append)
}

pub fn grid() -> Arg {
    text("grid", "N", "Which grid of the file to take, where it has several or can be read in several ways")
}

pub fn threads() -> Arg {
    text("threads", "N", "How many threads to use; the result is the same [default: one for each core]")
}

/// `--out`, and `--force` with it.
pub fn out(value_name: &'static str, help: &'static str) -> [Arg; 2] {
    [path("out", value_name, help), switch("force", "Let --out replace files")]
}

/// Those of every job that runs a model.
pub fn common() -> [Arg; 3] {
    [
        text("seed", "N", "Repeat a run. Without it, a fresh seed is drawn and shown"),
        path("scenario", "FILE", "Take the seed and the settings from a scenario file; flags override it"),
        json(),
    ]
}

pub fn json() -> Arg {
    switch("json", "Print one JSON object, unrounded")
}
