//! Text in any script, wherever it is shown: fonts for the letters that the app's own lack, and the order of words
//! that run from right to left.

mod direction;
mod editing;
mod reordering;
mod stand_in;

use egui::Context;

pub use self::editing::lay_out_for_editing;
use crate::platform::fonts;

pub fn install(ctx: &Context) {
    let further_fonts = fonts::provider(ctx);
    ctx.add_font_provider(further_fonts.clone());
    ctx.add_glyph_rasterizer(stand_in::rasterizer(further_fonts));
    ctx.add_plugin(reordering::Reordering);
}
