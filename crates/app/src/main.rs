//! Opens Wanderlab, in a window or on a web page.
#![windows_subsystem = "windows"]

mod start;

fn main() -> std::process::ExitCode {
    start::run()
}
