//! The app on a web page.

use std::process::ExitCode;

use eframe::{App, CreationContext, WebOptions, WebRunner};
use wanderlab_app::Wanderlab;
use wanderlab_app::platform::{Browser, browser, mirror};

pub fn run() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| browser::fail(&format!("It met a fault of its own: it {panic}"))));
    wasm_bindgen_futures::spawn_local(start());
    ExitCode::SUCCESS
}

async fn start() {
    let creator = Box::new(|creation: &CreationContext| Ok(create_app(creation)));
    match WebRunner::new().start(browser::canvas(), WebOptions::default(), creator).await {
        Ok(()) => browser::ready(),
        Err(cause) => {
            let cause = cause.as_string().unwrap_or_default();
            browser::fail(&format!("It needs WebGL, which did not start: {cause}"));
        }
    }
}

/// The app, with the scenario in the page's address.
fn create_app(creation: &CreationContext) -> Box<dyn App> {
    mirror::install(&creation.egui_ctx);
    let app = Wanderlab::new(&creation.egui_ctx, Box::new(Browser));
    Browser::follow_link(app.opener());
    Box::new(app)
}
