//! A window that the processor draws, for computers and remote desktops without OpenGL.

mod raster;

use std::error::Error;
use std::num::NonZero;
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::UserEvent;
use egui::{Context, ViewportBuilder, ViewportId};
use egui_winit::accesskit_winit;
use wanderlab_app::Wanderlab;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::{Window, WindowId};

use self::raster::Raster;

/// No screen refresh paces these frames.
const SHORTEST_FRAME: Duration = Duration::from_millis(16);

type Fallible<T> = Result<T, Box<dyn Error>>;
type Create = fn(&Context, &Arc<Window>) -> Wanderlab;

/// Runs the app until its window is closed.
pub fn show(events: EventLoop<UserEvent>, viewport: ViewportBuilder, create: Create) -> Fallible<()> {
    let mut handler = Handler { viewport, create, proxy: events.create_proxy(), screen: None, failure: None };
    events.run_app(&mut handler)?;
    handler.failure.map_or(Ok(()), Err)
}

struct Handler {
    viewport: ViewportBuilder,
    create: Create,
    proxy: EventLoopProxy<UserEvent>,
    screen: Option<Screen>,
    failure: Option<Box<dyn Error>>,
}

struct Screen {
    app: Wanderlab,
    input: egui_winit::State,
    surface: softbuffer::Surface<Arc<Window>, Arc<Window>>,
    window: Arc<Window>,
    raster: Raster,
    last_frame: Instant,
    next_frame: Option<Instant>,
}

impl Handler {
    fn open(&self, events: &ActiveEventLoop) -> Fallible<Screen> {
        let ctx = Context::default();
        // Those discs would need smoothly sampled textures.
        ctx.tessellation_options_mut(|options| options.prerasterized_discs = false);
        let proxy = self.proxy.clone();
        ctx.set_request_repaint_callback(move |request| {
            if let Some(when) = Instant::now().checked_add(request.delay) {
                let _ = proxy.send_event(UserEvent::RequestRepaint {
                    viewport_id: request.viewport_id,
                    when,
                    cumulative_pass_nr: 0,
                });
            }
        });
        // Screen readers must be attached before the window first shows.
        let window =
            Arc::new(egui_winit::create_window(&ctx, events, &self.viewport.clone().with_visible(false))?);
        let scale = Some(window.scale_factor() as f32);
        let mut input = egui_winit::State::new(
            ctx.clone(),
            ViewportId::ROOT,
            &*window,
            scale,
            window.theme(),
            Some(8192),
        );
        input.init_accesskit(events, &window, self.proxy.clone());
        let surface =
            softbuffer::Surface::new(&softbuffer::Context::new(Arc::clone(&window))?, Arc::clone(&window))?;
        let (app, now) = ((self.create)(&ctx, &window), Instant::now());
        window.set_visible(true);
        Ok(Screen {
            app,
            input,
            surface,
            window,
            raster: Raster::default(),
            last_frame: now,
            next_frame: Some(now),
        })
    }

    fn fail(&mut self, events: &ActiveEventLoop, cause: Box<dyn Error>) {
        self.failure = Some(cause);
        events.exit();
    }
}

impl Screen {
    fn draw(&mut self) -> Fallible<()> {
        let size = self.window.inner_size();
        let Some((width, height)) = NonZero::new(size.width).zip(NonZero::new(size.height)) else {
            return Ok(());
        };
        self.last_frame = Instant::now();
        let ctx = self.input.egui_ctx().clone();
        let mut output = ctx.run_ui(self.input.take_egui_input(&self.window), |ui| self.app.show(ui));
        self.input.handle_platform_output(&self.window, output.platform_output);
        let meshes = ctx.tessellate(output.shapes, output.pixels_per_point);
        self.raster.update_textures(&output.textures_delta);
        let mut present = || {
            self.surface.resize(width, height)?;
            let mut pixels = self.surface.buffer_mut()?;
            self.raster.paint(&meshes, output.pixels_per_point, &mut pixels, size.width as usize);
            self.window.pre_present_notify();
            pixels.present()
        };
        let presented = present();
        self.raster.free_textures(&output.textures_delta);
        output.textures_delta.clear();
        let commands = output.viewport_output.into_values().flat_map(|viewport| viewport.commands);
        egui_winit::process_viewport_commands(
            &ctx,
            &mut Default::default(),
            commands,
            &self.window,
            &mut Vec::new(),
        );
        Ok(presented?)
    }

    fn draw_by(&mut self, when: Instant) {
        let when = when.max(self.last_frame + SHORTEST_FRAME);
        self.next_frame = Some(self.next_frame.map_or(when, |planned| planned.min(when)));
    }
}

impl ApplicationHandler<UserEvent> for Handler {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.screen.is_none() {
            match self.open(events) {
                Ok(screen) => self.screen = Some(screen),
                Err(cause) => self.fail(events, cause),
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some(screen) = &mut self.screen else { return };
        let wants_frame = screen.input.on_window_event(&screen.window, &event).repaint;
        match event {
            WindowEvent::CloseRequested => events.exit(),
            WindowEvent::RedrawRequested => screen.draw().unwrap_or_else(|cause| self.fail(events, cause)),
            _ if wants_frame => screen.draw_by(Instant::now()),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        let Some(screen) = &mut self.screen else { return };
        match event {
            UserEvent::RequestRepaint { when, .. } => return screen.draw_by(when),
            UserEvent::AccessKitActionRequest(request) => match request.window_event {
                accesskit_winit::WindowEvent::InitialTreeRequested => {
                    screen.input.egui_ctx().enable_accesskit()
                }
                accesskit_winit::WindowEvent::ActionRequested(action) => {
                    screen.input.on_accesskit_action_request(action)
                }
                accesskit_winit::WindowEvent::AccessibilityDeactivated => {
                    screen.input.egui_ctx().disable_accesskit()
                }
            },
        }
        screen.draw_by(Instant::now());
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let Some(screen) = &mut self.screen else { return };
        if screen.next_frame.take_if(|when| *when <= Instant::now()).is_some() {
            screen.window.request_redraw();
        }
        events.set_control_flow(screen.next_frame.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut screen) = self.screen.take() {
            screen.app.remember();
        }
    }
}
