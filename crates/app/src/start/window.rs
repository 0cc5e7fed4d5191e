//! The desktop window: drawn with OpenGL if that works, and by the processor if not.

use std::cell::Cell;
use std::env;
use std::error::Error;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::process::{Command, ExitCode};
use std::sync::Arc;

use eframe::{NativeOptions, UserEvent};
use egui::{Context, IconData, ViewportBuilder};
use wanderlab_app::platform::Computer;
use wanderlab_app::{TITLE, Wanderlab};
use wanderlab_present::wormhole::picture::logo;
use winit::event_loop::EventLoop;
use winit::window::Window;

use super::size::{Keeper, Size};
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
    #[cfg(target_os = "linux")]
    super::libraries::check()?;
    let events = match EventLoop::<UserEvent>::with_user_event().build() {
        Ok(events) => events,
        // winit does not try X11 when Wayland is named and fails.
        Err(_) if ["WAYLAND_DISPLAY", "DISPLAY"].iter().all(|name| env::var_os(name).is_some()) => {
            return start_again(|command| command.env_remove("WAYLAND_DISPLAY"));
        }
        Err(cause) => {
            // winit begins with a place in its own source.
            let text = cause.to_string();
            let told = text.strip_prefix("os error at ").and_then(|rest| rest.split_once(": "));
            return Err(told.map_or(&*text, |(_, told)| told).into());
        }
    };
    if !may_use_opengl {
        software::show(events, viewport(), create)
    } else if show_with_opengl(events)? {
        Ok(())
    } else if may_use_software {
        start_again(|command| command.env(RENDERER, "software"))
    } else {
        Err(format!("OpenGL 2 is not available; remove {RENDERER} to draw without it").into())
    }
}

/// Hands over to a new process, since winit makes only one event loop and cannot run it again after a panic.
fn start_again(change: impl FnOnce(&mut Command) -> &mut Command) -> Result<(), Box<dyn Error>> {
    let mut command = Command::new(env::current_exe()?);
    change(command.args(env::args_os().skip(1)));
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut command).into());
    #[cfg(not(unix))]
    std::process::exit(command.status()?.code().unwrap_or(1))
}

/// Returns false if the app never got as far as starting.
fn show_with_opengl(events: EventLoop<UserEvent>) -> Result<bool, Box<dyn Error>> {
    let has_started = Cell::new(false);
    let creator = |creation: &eframe::CreationContext| {
        let window = creation.winit_window().ok_or("there is no window")?;
        has_started.set(true);
        alarm::arm(true);
        Ok(Box::new(create(&creation.egui_ctx, window)) as Box<dyn eframe::App>)
    };
    let options = NativeOptions { viewport: viewport(), ..Default::default() };
    let mut app = eframe::create_native(TITLE, options, Box::new(creator), &events);
    // A missing driver is an error on some systems and a panic on others.
    alarm::arm(false);
    let outcome = catch_unwind(AssertUnwindSafe(|| events.run_app(&mut app)));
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
        .with_app_id("wanderlab")
        .with_inner_size(Size::recall().points())
}

/// The app, with the file that was dropped on its icon or named after it.
fn create(ctx: &Context, window: &Arc<Window>) -> Wanderlab {
    Keeper::install(ctx, window);
    let app = Wanderlab::new(ctx, Box::new(Computer::new(ctx, Arc::clone(window))));
    if let Some(path) = env::args_os().nth(1) {
        Computer::read(path.into(), app.opener());
    }
    app
}
