//! A start from Windows' Explorer, whose console would close before anyone could read it.

use std::io::{self, IsTerminal};
use std::path::Path;
use std::{env, process};

use clap::Command;

/// A shell has printed at least its prompt, so only a console made for this program is still blank.
fn has_own_console() -> bool {
    io::stdin().is_terminal()
        && winapi_util::console::screen_buffer_info(io::stdout())
            .is_ok_and(|screen| screen.cursor_position() == (0, 0))
}

/// After a double click, or a file dropped on the icon, opens the app or says what this program is.
/// Returns false after any other start.
pub fn answer(command: fn() -> Command) -> bool {
    let files: Vec<_> = env::args_os().skip(1).collect();
    let is_dropped = |file| Path::new(file).is_absolute() && Path::new(file).is_file();
    if !(files.iter().all(is_dropped) && has_own_console()) {
        return false;
    }
    let app = env::current_exe().unwrap_or_default().with_file_name("wanderlab-app.exe");
    if process::Command::new(app).args(files).spawn().is_err() {
        let _ = command().print_help();
        println!(
            "\nThis is Wanderlab's command line, for a terminal. The window is\n\
             wanderlab-app.exe, which could not be started from this folder.\n\
             Press Enter to close."
        );
        let _ = io::stdin().read_line(&mut String::new());
    }
    true
}
