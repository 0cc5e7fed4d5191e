//! Tips for the slips that newcomers make most, added to clap's errors.

use std::path::Path;

use clap::error::{ContextKind, ContextValue};
use clap::{Command, Error};

pub fn add_to(mut error: Error, program: &Command) -> Error {
    let word = |kind| error.get(kind).map(ContextValue::to_string);
    let tip = word(ContextKind::InvalidSubcommand)
        .and_then(|job| whole_command(&job, program))
        .or_else(|| flag_for_file(&word(ContextKind::InvalidArg)?));
    if let Some(tip) = tip {
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}

/// For a job without its model, or under the other one.
fn whole_command(job: &str, program: &Command) -> Option<String> {
    let model = program.get_subcommands().find(|model| model.find_subcommand(job).is_some())?;
    Some(format!("the command is 'wanderlab {} {job}'", model.get_name()))
}

fn flag_for_file(argument: &str) -> Option<String> {
    let tip = "a drawn board goes after --board, and a scenario after --scenario; a wormhole takes one map";
    Path::new(argument).is_file().then(|| tip.to_owned())
}
