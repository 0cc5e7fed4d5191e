//! A box for each right-to-left letter that no font has.
//!
//! Left to itself, egui shapes such a letter together with the Latin text around it, and so reverses that.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontPriority};
use egui::{Color32, ColorImage, FontProvider, GlyphBitmap, GlyphRasterizer, RasterizedGlyph, vec2};

use super::direction::is_of_leftward_script;

/// The size of a box, as shares of the size of type.
const WIDTH: f32 = 0.45;
const HEIGHT: f32 = 0.7;
const ADVANCE: f32 = 0.6;

pub fn rasterizer(further_fonts: Arc<dyn FontProvider>) -> GlyphRasterizer {
    let rasterizer = GlyphRasterizer::new("wanderlab::stand_in", move |request| {
        let wanted = FallbackRequest { cluster: request.cluster, family: request.family };
        let is_needed =
            request.cluster.starts_with(is_of_leftward_script) && further_fonts.font_for(&wanted).is_none();
        is_needed.then(|| hollow_box(request.font_size_px))
    });
    rasterizer.with_priority(FontPriority::Highest)
}

fn hollow_box(font_size: f32) -> RasterizedGlyph {
    let [width, height] = [WIDTH, HEIGHT].map(|share| (share * font_size).ceil() as usize);
    let mut image = ColorImage::filled([width, height], Color32::WHITE);
    for y in 1..height.saturating_sub(1) {
        for x in 1..width.saturating_sub(1) {
            image[(x, y)] = Color32::TRANSPARENT;
        }
    }
    let bitmap = GlyphBitmap { image, offset_px: vec2(0.0, -(height as f32)), is_color: false };
    RasterizedGlyph { bitmap, advance_px: ADVANCE * font_size }
}
