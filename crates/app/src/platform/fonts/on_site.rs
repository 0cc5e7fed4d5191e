//! The fonts in the site's folder `fonts`, for scripts whose letters join or change places.
//!
//! eframe has the browser draw every other letter, one at a time.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontInsert};
use egui::mutex::Mutex;
use egui::{Context, FontProvider};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::font::Shelf;

#[wasm_bindgen(module = "/src/platform/browser.js")]
extern "C" {
    /// The bytes of a font with that letter. Null if there is none, or if it has been asked for before.
    #[wasm_bindgen(js_name = fetchFont)]
    async fn fetch_font(letter: u32) -> JsValue;
}

pub fn provider(ctx: &Context) -> Arc<dyn FontProvider> {
    Arc::new(SiteFonts { ctx: ctx.clone(), shelf: Arc::default() })
}

#[derive(Clone)]
struct SiteFonts {
    ctx: Context,
    shelf: Arc<Mutex<Shelf>>,
}

impl FontProvider for SiteFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let letter = request.cluster.chars().next()?;
        let font = self.shelf.lock().font_with(letter);
        if font.is_none() {
            spawn_local(self.clone().fetch(letter));
        }
        font
    }
}

impl SiteFonts {
    async fn fetch(self, letter: char) {
        let Ok(file) = fetch_font(u32::from(letter)).await.dyn_into::<Uint8Array>() else { return };
        self.shelf.lock().add(file.to_vec(), 0);
        // This makes egui ask again for the letters that it did not get.
        self.ctx.set_font_providers(vec![Arc::new(self.clone())]);
    }
}
