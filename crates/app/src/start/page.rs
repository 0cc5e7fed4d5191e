//! The app on a web page.

use std::process::ExitCode;

use wanderlab_app::Wanderlab;
use wanderlab_app::platform::{Browser, browser};

pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| browser::fail(&format!("It met a fault of its own: it {panic}"))));
    wasm_bindgen_futures::spawn_local(async {
        let creator = |creation: &eframe::CreationContext| {
            let app = Wanderlab::new(&creation.egui_ctx, Box::new(Browser));
            Browser::follow_link(app.opener());
            Ok(Box::new(app) as Box<dyn eframe::App>)
        };
        match eframe::WebRunner::new().start(browser::canvas(), Default::default(), Box::new(creator)).await {
            Ok(()) => browser::ready(),
            Err(cause) => browser::fail(&format!(
                "It needs WebGL, which did not start: {}",
                cause.as_string().unwrap_or_default()
            )),
        }
    });
    ExitCode::SUCCESS
}
