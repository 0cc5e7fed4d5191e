//! The system's libraries that winit loads as it starts. It would panic without one, or not say which.

use std::env;

fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}

pub fn check() -> Result<(), String> {
    let uses_x11 = is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY") && !is_set("WAYLAND_SOCKET");
    // Each with its package on Debian and Ubuntu.
    let mut libraries = vec![("libxkbcommon", "libxkbcommon0", xkbcommon_dl::xkbcommon_option().is_some())];
    if uses_x11 {
        libraries.extend([
            ("libX11", "libx11-6", x11_dl::xlib::Xlib::open().is_ok()),
            ("libX11-xcb", "libx11-xcb1", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
            ("libXcursor", "libxcursor1", x11_dl::xcursor::Xcursor::open().is_ok()),
            ("libXi", "libxi6", x11_dl::xinput2::XInput2::open().is_ok()),
            ("libxkbcommon-x11", "libxkbcommon-x11-0", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
        ]);
    }
    let (names, packages): (Vec<_>, Vec<_>) = libraries
        .into_iter()
        .filter(|(.., is_there)| !is_there)
        .map(|(name, package, _)| (name, package))
        .unzip();
    if names.is_empty() {
        return Ok(());
    }
    Err(format!(
        "this system lacks {}. On Debian or Ubuntu, run: sudo apt install {}",
        names.join(", "),
        packages.join(" ")
    ))
}
