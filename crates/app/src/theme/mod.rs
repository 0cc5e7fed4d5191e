//! Colours, type and spacing, for the light theme and the dark.

mod fonts;
mod motion;
mod palette;
mod style;

use egui::{Context, SurrenderFocusOn, Theme};

pub use self::fonts::{bold, bold_font};
pub use self::motion::{is_motion_reduced, reduce_motion};
pub use self::palette::{Colours, colours, ink_colour, rgb};
pub use self::style::fit_tips_to_window;

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts::definitions());
    // What was typed counts as soon as a button goes down, and so before that button acts.
    ctx.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
    ctx.style_mut_of(Theme::Light, |style| style::apply(style, &palette::LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| style::apply(style, &palette::DARK));
}
