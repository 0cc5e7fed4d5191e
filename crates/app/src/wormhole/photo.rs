//! A picture of the user's own on the form, which the assignment asks for.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use egui::{TextureHandle, TextureOptions, Ui};
use wanderlab_present::picture::Image;

use crate::canvas::to_texture_image;
use crate::widgets;

#[derive(Default)]
pub struct Photo {
    /// With its PNG file in base64, since a browser stores only text.
    shown: Option<(Image, String)>,
    texture: Option<TextureHandle>,
}

impl Photo {
    pub fn of(image: Image) -> Self {
        let stored = image.png("The form's picture").map(|file| STANDARD.encode(file));
        Self { shown: Some((image, stored.unwrap_or_default())), texture: None }
    }

    pub fn recalled(stored: &str) -> Self {
        let image = STANDARD.decode(stored).ok().and_then(|file| Image::of_photo(&file).ok());
        Self { shown: image.map(|image| (image, stored.to_owned())), texture: None }
    }

    pub fn to_store(&self) -> &str {
        self.shown.as_ref().map_or("", |(_, stored)| stored)
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let Some((image, _)) = &self.shown else { return };
        let load = || ui.ctx().load_texture("photo", to_texture_image(image), TextureOptions::LINEAR);
        let picture =
            egui::Image::from_texture(&*self.texture.get_or_insert_with(load)).alt_text("Your picture");
        let row = |ui: &mut Ui| {
            ui.add(picture.max_size(egui::vec2(ui.available_width() - 100.0, 130.0)).corner_radius(6));
            ui.button("Remove").accessible_name("Remove the picture").clicked()
        };
        if widgets::card(ui, |ui| ui.horizontal_top(row).inner) {
            *self = Self::default();
        }
    }
}
