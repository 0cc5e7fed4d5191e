//! Draws egui's triangles into a buffer of `0x00RRGGBB` pixels.

use std::collections::HashMap;
use std::ops::Range;

use egui::epaint::{Primitive, Vertex};
use egui::{ClippedPrimitive, Color32, ColorImage, ImageData, Pos2, TextureId, TexturesDelta};

#[derive(Default)]
pub struct Raster {
    textures: HashMap<TextureId, ColorImage>,
}

/// The part of the buffer that may be drawn on.
struct Target<'a> {
    pixels: &'a mut [u32],
    width: usize,
    xs: Range<usize>,
    ys: Range<usize>,
}

impl Raster {
    pub fn update_textures(&mut self, changes: &TexturesDelta) {
        for (id, delta) in
            changes.set.iter().flat_map(|(id, deltas)| deltas.iter().map(move |delta| (id, delta)))
        {
            let ImageData::Color(patch) = &delta.image;
            match delta.pos.zip(self.textures.get_mut(id)) {
                None => drop(self.textures.insert(*id, ColorImage::clone(patch))),
                Some(([x, y], texture)) => {
                    let width = texture.width();
                    for (row, pixels) in (y..).zip(patch.pixels().chunks(patch.width().max(1))) {
                        texture.pixels_mut()[row * width + x..][..pixels.len()].copy_from_slice(pixels);
                    }
                }
            }
        }
    }

    pub fn free_textures(&mut self, changes: &TexturesDelta) {
        self.textures.retain(|id, _| !changes.free.contains(id));
    }

    /// `scale` is the pixels in a point.
    pub fn paint(&self, meshes: &[ClippedPrimitive], scale: f32, pixels: &mut [u32], width: usize) {
        pixels.fill(0);
        let height = pixels.len() / width;
        for ClippedPrimitive { clip_rect, primitive } in meshes {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let Some(texture) = self.textures.get(&mesh.texture_id) else { continue };
            let clip = *clip_rect * scale;
            let (xs, ys) =
                (covered(clip.min.x, clip.max.x, &(0..width)), covered(clip.min.y, clip.max.y, &(0..height)));
            let mut target = Target { pixels, width, xs, ys };
            for corners in mesh.indices.as_chunks::<3>().0 {
                let corners = corners.map(|index| mesh.vertices[index as usize]);
                target.triangle(corners.map(|corner| Vertex { pos: corner.pos * scale, ..corner }), texture);
            }
        }
    }
}

/// The pixels whose middles lie from `low` up to, but not at, `high`. Shapes that touch then share none.
fn covered(low: f32, high: f32, within: &Range<usize>) -> Range<usize> {
    // Casts round towards zero, and `ceil` is a slow call on the oldest processors.
    let first_from =
        |edge: f32| (edge - 0.5) as usize + usize::from(((edge - 0.5) as usize as f32) < edge - 0.5);
    first_from(low).max(within.start)..first_from(high).min(within.end)
}

fn crossing(top: Pos2, bottom: Pos2, y: f32) -> f32 {
    top.x + (y - top.y) * (bottom.x - top.x) / (bottom.y - top.y)
}

fn texel(texture: &ColorImage, u: f32, v: f32) -> Color32 {
    let [x, y] = [(u, texture.width()), (v, texture.height())]
        .map(|(at, pixels)| ((at * pixels as f32) as usize).min(pixels - 1));
    texture.pixels()[y * texture.width() + x]
}

/// Lays `texel`, tinted, over `pixel`. Both colours are multiplied by their opacity.
#[inline]
fn blend(pixel: u32, texel: Color32, tint: [u8; 4]) -> u32 {
    let channel = |index: usize| (u32::from(texel[index]) * u32::from(tint[index]) + 127) / 255;
    let through = 255 - channel(3);
    let mix = |index: usize, shift: u32| {
        (channel(index) + ((pixel >> shift & 255) * through + 127) / 255).min(255) << shift
    };
    mix(0, 16) | mix(1, 8) | mix(2, 0)
}

impl Target<'_> {
    fn triangle(&mut self, mut corners: [Vertex; 3], texture: &ColorImage) {
        corners.sort_unstable_by(|a, b| a.pos.y.total_cmp(&b.pos.y));
        let [a, b, c] = corners;
        let (ab, ac) = (b.pos - a.pos, c.pos - a.pos);
        let area = ab.x * ac.y - ab.y * ac.x;
        if area == 0.0 {
            return;
        }
        // Colour and texture position change evenly across the triangle.
        let [at_a, at_b, at_c] = corners.map(|corner| {
            let [r, g, b, a] = corner.color.to_array().map(f32::from);
            [r, g, b, a, corner.uv.x, corner.uv.y]
        });
        let slope = |b_share: f32, c_share: f32| -> [f32; 6] {
            std::array::from_fn(|i| ((at_b[i] - at_a[i]) * b_share + (at_c[i] - at_a[i]) * c_share) / area)
        };
        let (across, down) = (slope(ac.y, -ab.y), slope(-ac.x, ab.x));
        let flat = texel(texture, a.uv.x, a.uv.y);
        let is_solid = at_a == at_b && at_a == at_c && a.color.is_opaque() && flat.is_opaque();

        for row in covered(a.pos.y, c.pos.y, &self.ys) {
            let y = row as f32 + 0.5;
            let long = crossing(a.pos, c.pos, y);
            let short = if y < b.pos.y { crossing(a.pos, b.pos, y) } else { crossing(b.pos, c.pos, y) };
            let columns = covered(long.min(short), long.max(short), &self.xs);
            let Some(span) = self.pixels[row * self.width..].get_mut(columns.clone()) else { continue };
            if is_solid {
                span.fill(blend(0, flat, a.color.to_array()));
                continue;
            }
            let at_row: [f32; 6] = std::array::from_fn(|i| at_a[i] + down[i] * (y - a.pos.y));
            for (pixel, column) in span.iter_mut().zip(columns) {
                let value = |i: usize| at_row[i] + across[i] * (column as f32 + 0.5 - a.pos.x);
                *pixel = blend(
                    *pixel,
                    texel(texture, value(4), value(5)),
                    std::array::from_fn(|i| (value(i) + 0.5) as u8),
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use egui::{Mesh, Rect, pos2};

    use super::*;

    fn painted(texture: ColorImage, rect: Rect, tint: Color32) -> [u32; 16] {
        let mut mesh = Mesh::default();
        mesh.add_rect_with_uv(rect, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), tint);
        let raster = Raster { textures: [(mesh.texture_id, texture)].into() };
        let clip_rect = Rect::from_min_max(pos2(-9.0, -9.0), pos2(9.0, 1.5));
        let mut pixels = [7; 16];
        raster.paint(
            &[ClippedPrimitive { clip_rect, primitive: Primitive::Mesh(mesh) }],
            2.0,
            &mut pixels,
            4,
        );
        pixels
    }

    #[test]
    fn two_triangles_cover_their_rectangle_once_within_the_clip() {
        let half_blue = Color32::from_rgba_premultiplied(0, 0, 100, 128);
        let pixels = painted(
            ColorImage::filled([1, 1], Color32::WHITE),
            Rect::from_min_max(pos2(0.5, 0.5), pos2(5.0, 5.0)),
            half_blue,
        );
        assert_eq!(pixels, [0, 0, 0, 0, 0, 100, 100, 100, 0, 100, 100, 100, 0, 0, 0, 0]);
    }

    #[test]
    fn a_picture_is_copied_pixel_for_pixel() {
        let texture =
            ColorImage::new([2, 2], [1, 2, 3, 4].map(|blue| Color32::from_rgb(0, 0, blue)).to_vec());
        let pixels = painted(texture, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
        assert_eq!(pixels[..8], [1, 2, 0, 0, 3, 4, 0, 0]);
    }
}
