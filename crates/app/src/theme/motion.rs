//! The wish for less motion on the screen.

use egui::style::ScrollAnimation;
use egui::{Context, Id};

/// Nothing glides, fades or blinks from now on, and a town goes straight to its end unless a speed is chosen.
pub fn reduce_motion(ctx: &Context) {
    ctx.all_styles_mut(|style| {
        style.animation_time = 0.0;
        style.scroll_animation = ScrollAnimation::none();
        style.visuals.text_cursor.blink = false;
    });
    ctx.data_mut(|data| data.insert_temp(id(), true));
}

pub fn is_motion_reduced(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp(id())).unwrap_or(false)
}

fn id() -> Id {
    Id::unique("reduced motion")
}
