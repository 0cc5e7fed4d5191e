//! Ctrl-C and SIGTERM. The first asks the job to stop, and a second ends the program at once.
//!
//! If a handler cannot be set they still stop the program, only less tidily.

use wanderlab_study::Control;

/// What shells give for a program that Ctrl-C stopped.
pub const EXIT_CODE: u8 = 130;

/// ctrlc would start a thread, which takes as long as a small run. Its way to hear SIGTERM would also undo `nohup`.
#[cfg(unix)]
pub fn listen(control: &Control) {
    use signal_hook::consts::{SIGINT, SIGTERM};
    use signal_hook::flag;

    for signal in [SIGINT, SIGTERM] {
        // They act in this order, so the exit waits for a second signal.
        let _ = flag::register_conditional_shutdown(signal, EXIT_CODE.into(), control.cancel_flag());
        let _ = flag::register(signal, control.cancel_flag());
    }
}

#[cfg(windows)]
pub fn listen(control: &Control) {
    let control = control.clone();
    let _ = ctrlc::set_handler(move || {
        if control.check().is_err() {
            std::process::exit(EXIT_CODE.into());
        }
        control.cancel();
    });
}
