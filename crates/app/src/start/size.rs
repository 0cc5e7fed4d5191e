//! The window's size: as the user last left it, but never more than the screen has room for.

use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use egui::{Context, Plugin, Ui, Vec2, ViewportCommand, vec2};
use serde::{Deserialize, Serialize};
use wanderlab_app::platform::SettingsFolder;
use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::window::Window;

const FILE: &str = "size.toml";
const SMALLEST: Vec2 = vec2(390.0, 400.0);
/// winit cannot tell the work area. This leaves room for a frame, a title bar of 40 and a taskbar of 48.
const SURROUND: Vec2 = vec2(10.0, 88.0);
/// How long a size must last to be written.
const QUIET: Duration = Duration::from_millis(300);

/// In the system's points, whatever the app's zoom.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Size {
    width: u16,
    height: u16,
    maximized: bool,
}

impl Size {
    pub fn recall() -> Self {
        let stored = SettingsFolder::of_this_user().read(FILE).unwrap_or_default();
        toml::from_slice(&stored).unwrap_or(Self { width: 1356, height: 690, maximized: false })
    }

    pub fn points(self) -> Vec2 {
        vec2(self.width.into(), self.height.into()).max(SMALLEST)
    }

    fn with_points(self, points: Vec2) -> Self {
        Self { width: points.x.round() as u16, height: points.y.round() as u16, ..self }
    }
}

/// Fits the window to its screen, and then writes down each size that the user gives it.
pub struct Keeper {
    /// The window must be able to close while the context lives on.
    window: Weak<Window>,
    /// The size that was last set or written.
    kept: Size,
    is_fitted: bool,
    change: Option<(Size, Instant)>,
}

impl Keeper {
    pub fn install(ctx: &Context, window: &Arc<Window>) {
        let mut keeper =
            Self { window: Arc::downgrade(window), kept: Size::recall(), is_fitted: false, change: None };
        keeper.fit(ctx, window);
        ctx.add_plugin(keeper);
    }

    fn fit(&mut self, ctx: &Context, window: &Window) {
        // Wayland names a window's screen, and its scale, only once the window shows.
        let Some(screen) = window.current_monitor() else { return ctx.request_repaint_after(QUIET) };
        let logical = |points: Vec2| LogicalSize::new(points.x, points.y);
        let whole = in_points(screen.size(), window);
        // A screen that is being unplugged, or a virtual one, may claim no size.
        let room = if whole.y > 2.0 * SURROUND.y { (whole - SURROUND).floor() } else { self.kept.points() };
        let size = self.kept.points().min(room);
        window.set_min_inner_size(Some(logical(SMALLEST.min(room))));
        if window.outer_position().is_ok() {
            let _ = window.request_inner_size(logical(size));
            let (corner, margin) = (screen.position(), (room - size) / 2.0 * window.scale_factor() as f32);
            window.set_outer_position(PhysicalPosition::new(
                corner.x + margin.x as i32,
                corner.y + margin.y as i32,
            ));
        } else {
            // Wayland has no positions, and sends no event for this, so the renderer must be the one to ask.
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / ctx.zoom_factor()));
        }
        if self.kept.maximized {
            ctx.send_viewport_cmd(ViewportCommand::Maximized(true));
        }
        (self.kept, self.is_fitted) = (self.kept.with_points(size), true);
    }

    fn follow(&mut self, ctx: &Context, window: &Window) {
        let points = in_points(window.inner_size(), window);
        let now = match window.is_maximized() {
            // Windows gives a minimised window no size.
            _ if points.min_elem() < 1.0 => self.kept,
            true => Size { maximized: true, ..self.kept },
            false => Size { maximized: false, ..self.kept.with_points(points) },
        };
        let since = self.change.take().filter(|(size, _)| *size == now).map(|(_, since)| since);
        if now == self.kept {
            return;
        }
        if since.is_some_and(|since| since.elapsed() >= QUIET) {
            self.kept = now;
            // The app itself tells the user when this folder cannot be written.
            let text = toml::to_string(&now).unwrap_or_default();
            let _ = SettingsFolder::of_this_user().write(FILE, text.as_bytes());
        } else {
            self.change = Some((now, since.unwrap_or_else(Instant::now)));
            ctx.request_repaint_after(QUIET);
        }
    }
}

fn in_points(pixels: PhysicalSize<u32>, window: &Window) -> Vec2 {
    vec2(pixels.width as f32, pixels.height as f32) / window.scale_factor() as f32
}

impl Plugin for Keeper {
    fn debug_name(&self) -> &'static str {
        "the window's size"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        match self.window.upgrade() {
            Some(window) if self.is_fitted => self.follow(ui.ctx(), &window),
            Some(window) => self.fit(ui.ctx(), &window),
            None => {}
        }
    }
}
