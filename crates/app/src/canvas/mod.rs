//! A picture of a grid that can be zoomed and panned, and is drawn again only when it changes.

mod camera;
mod cell;
mod cursor;
mod on_screen;

use egui::emath::GuiRounding;
use egui::{
    Color32, Pos2, Rect, Response, Role, Sense, TextureHandle, TextureId, TextureOptions, Ui, Vec2,
    WidgetInfo, pos2,
};
use wanderlab_present::picture::{Image, Viewport};

pub use self::camera::Camera;
use self::camera::Extent;
pub use self::cursor::{Cargo, CellCursor, Keyed};
pub use self::on_screen::GridOnScreen;
use crate::touch;
use crate::widgets::to_texture_image;

const SMALLEST_SIDE: f32 = 40.0;
/// Scrolling this many points zooms by a factor of e.
const SCROLL_PER_ZOOM: f32 = 250.0;
const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Whether the user may drag an inhabitant or a map's piece to another cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Dragging {
    Allowed,
    Forbidden,
}

/// The grid that a canvas shows.
pub struct Subject<'a> {
    /// For screen readers.
    pub name: &'a str,
    pub rows: u32,
    pub columns: u32,
    /// It differs whenever the picture would.
    pub revision: u64,
}

#[derive(Default)]
pub struct Canvas {
    cached: Option<CachedPicture>,
}

struct CachedPicture {
    texture: TextureHandle,
    key: PictureKey,
}

/// All that a picture depends on.
#[derive(PartialEq)]
struct PictureKey {
    view: Viewport,
    revision: u64,
    is_dark: bool,
}

impl Canvas {
    /// The side of a cell as it was last drawn.
    pub fn cell_pixels(&self) -> f64 {
        self.cached.as_ref().map_or(0.0, |cached| cached.key.view.cell)
    }

    /// `draw` is called only if the last picture is out of date.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        size: Vec2,
        camera: &mut Camera,
        subject: Subject,
        draw: impl FnOnce(&Viewport) -> Image,
    ) -> GridOnScreen {
        let size = size.max(Vec2::splat(SMALLEST_SIDE));
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, subject.name));
        touch::keep_drags(ui, &response);
        let rect = rect.round_to_pixels(ui.pixels_per_point());

        let extent = Extent::new(subject.rows, subject.columns, rect.size(), ui.pixels_per_point());
        zoom_with_wheel(ui, &response, rect, &extent, camera);
        let view = camera.view(&extent);

        let key = PictureKey { view, revision: subject.revision, is_dark: ui.visuals().dark_mode };
        let texture = self.texture(ui, subject.name, key, draw);
        let painter = ui.painter_at(rect);
        painter.image(texture, rect, WHOLE_TEXTURE, Color32::WHITE);
        GridOnScreen::new(response, painter, rect.min, view, &extent)
    }

    fn texture(
        &mut self,
        ui: &Ui,
        name: &str,
        key: PictureKey,
        draw: impl FnOnce(&Viewport) -> Image,
    ) -> TextureId {
        let Some(cached) = &mut self.cached else {
            let image = to_texture_image(&draw(&key.view));
            let texture = ui.ctx().load_texture(name, image, TextureOptions::NEAREST);
            return self.cached.insert(CachedPicture { texture, key }).texture.id();
        };
        if cached.key != key {
            cached.texture.set(to_texture_image(&draw(&key.view)), TextureOptions::NEAREST);
            cached.key = key;
        }
        cached.texture.id()
    }
}

fn zoom_with_wheel(ui: &Ui, response: &Response, rect: Rect, extent: &Extent, camera: &mut Camera) {
    let Some(pointer) = response.hover_pos() else { return };
    let wheel = if touch::is_scrolling(ui) { 0.0 } else { ui.input(|input| input.smooth_scroll_delta.y) };
    let factor = ui.input(|input| input.zoom_delta()) * (wheel / SCROLL_PER_ZOOM).exp();
    if factor != 1.0 {
        camera.zoom_around(pointer - rect.min, factor.into(), extent);
        // The panel around the picture must not scroll as well.
        ui.input_mut(|input| input.smooth_scroll_delta = Vec2::ZERO);
    }
}
