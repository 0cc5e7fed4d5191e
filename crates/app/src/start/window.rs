//! The desktop window: drawn with OpenGL if that works, and by the processor if not.

use std::cell::Cell;
use std::env;
use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::ExitCode;

use eframe::{NativeOptions, UserEvent};
use egui::{Context, IconData, ViewportBuilder};
use egui_winit::winit::event_loop::EventLoop;
use egui_winit::winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use wanderlab_app::platform::Computer;
use wanderlab_app::{TITLE, Wanderlab};
use wanderlab_present::wormhole::picture::logo;

use super::{alarm, software};

/// Set to `software` where a driver starts but draws badly, or to `opengl` to rule the fallback out.
const RENDERER: &str = "WANDERLAB_RENDERER";

pub fn run() -> ExitCode {
    alarm::watch_for_panics();
    let Err(cause) = show() else { return ExitCode::SUCCESS };
    alarm::raise(format!("Wanderlab cannot show its window: {cause}"));
    ExitCode::FAILURE
}

fn show() -> Result<(), Box<dyn Error>> {
    let (may_use_opengl, may_use_software) = match env::var(RENDERER).unwrap_or_default().as_str() {
        "" => (true, true),
        "opengl" => (true, false),
        "software" => (false, true),
        other => {
            return Err(format!("{RENDERER} is '{other}'; set it to opengl or software, or remove it").into());
        }
    };
    let mut events = EventLoop::<UserEvent>::with_user_event().build()?;
    if may_use_opengl && show_with_opengl(&mut events)? {
        return Ok(());
    }
    if !may_use_software {
        return Err(format!("OpenGL 2 is not available; remove {RENDERER} to draw without it").into());
    }
    software::show(&mut events, viewport(), create)
}

/// Returns false if the app never got as far as starting.
fn show_with_opengl(events: &mut EventLoop<UserEvent>) -> Result<bool, Box<dyn Error>> {
    let has_started = Cell::new(false);
    let creator = |creation: &eframe::CreationContext| {
        has_started.set(true);
        alarm::arm(true);
        Ok(Box::new(create(&creation.egui_ctx)) as Box<dyn eframe::App>)
    };
    let options = NativeOptions { viewport: viewport(), centered: true, ..Default::default() };
    let mut app = eframe::create_native(TITLE, options, Box::new(creator), events);
    // A missing driver is an error on some systems and a panic on others.
    alarm::arm(false);
    let outcome = catch_unwind(AssertUnwindSafe(|| events.run_app_on_demand(&mut app)));
    alarm::arm(true);
    match outcome {
        _ if !has_started.get() => Ok(false),
        Ok(ended) => Ok(ended.map(|()| true)?),
        // The alarm has been raised already.
        Err(_) => std::process::exit(101),
    }
}

fn viewport() -> ViewportBuilder {
    let icon = IconData { rgba: logo(64).straight_rgba(), width: 64, height: 64 };
    ViewportBuilder::default()
        .with_title(TITLE)
        .with_icon(icon)
        .with_inner_size([1356.0, 690.0])
        .with_min_inner_size([900.0, 560.0])
}

/// The app, with the file that was dropped on its icon or named after it.
fn create(ctx: &Context) -> Wanderlab {
    let app = Wanderlab::new(ctx, Box::new(Computer::of_this_user()));
    if let Some(path) = env::args_os().nth(1) {
        Computer::read(path.into(), app.opener());
    }
    app
}
