//! Opens Wanderlab's window.

use std::path::PathBuf;

use wanderlab_app::desk::Computer;
use wanderlab_app::{TITLE, Wanderlab};

fn main() -> eframe::Result {
    let viewport = egui::ViewportBuilder::default()
        .with_title(TITLE)
        .with_inner_size([1356.0, 690.0])
        .with_min_inner_size([900.0, 560.0]);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        TITLE,
        options,
        Box::new(|creation| {
            let mut app = Wanderlab::new(&creation.egui_ctx, Box::new(Computer::of_this_user()));
            if let Some(path) = std::env::args_os().nth(1) {
                app.open_path(PathBuf::from(path));
            }
            Ok(Box::new(app))
        }),
    )
}
