//! How egui's own widgets look.

use egui::style::{HandleShape, ScrollStyle, Spacing, WidgetVisuals};
use egui::{Color32, Context, CornerRadius, FontId, Stroke, Style, TextStyle, Visuals, vec2};

use super::fonts::bold_font;
use super::palette::Colours;

const WIDEST_TIP: f32 = 380.0;
/// What a tip's frame takes from a narrow window.
const ROOM_AROUND_TIP: f32 = 32.0;

pub fn apply(style: &mut Style, colours: &Colours) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Heading, bold_font(18.0)),
        (TextStyle::Monospace, FontId::monospace(14.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    set_spacing(&mut style.spacing);
    set_visuals(&mut style.visuals, colours);
}

pub fn fit_tips_to_window(ctx: &Context) {
    let width = WIDEST_TIP.min(ctx.content_rect().width() - ROOM_AROUND_TIP);
    if ctx.global_style().spacing.tooltip_width != width {
        ctx.all_styles_mut(|style| style.spacing.tooltip_width = width);
    }
}

fn set_spacing(spacing: &mut Spacing) {
    spacing.item_spacing = vec2(8.0, 7.0);
    spacing.button_padding = vec2(11.0, 4.0);
    spacing.interact_size = vec2(32.0, 26.0);
    spacing.icon_width = 17.0;
    spacing.slider_rail_height = 6.0;
    spacing.menu_margin = 8.into();
    spacing.scroll = ScrollStyle { foreground_color: true, ..ScrollStyle::thin() };
}

fn set_visuals(visuals: &mut Visuals, colours: &Colours) {
    visuals.panel_fill = colours.page;
    visuals.window_fill = colours.card;
    visuals.extreme_bg_color = colours.control;
    visuals.faint_bg_color = colours.page;
    visuals.text_edit_bg_color = Some(colours.page);
    visuals.weak_text_color = Some(colours.weak);
    visuals.error_fg_color = colours.error;
    visuals.window_stroke = Stroke::new(1.0, colours.border);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.selection.bg_fill = colours.accent_wash;
    visuals.selection.stroke = Stroke::new(1.5, colours.accent_ink);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;

    let set = |state: &mut WidgetVisuals, fill: Color32, outline: Color32| {
        state.bg_fill = fill;
        state.weak_bg_fill = fill;
        state.bg_stroke = Stroke::new(1.0, outline);
        state.fg_stroke = Stroke::new(1.5, colours.text);
        state.corner_radius = CornerRadius::same(7);
        state.expansion = 0.0;
    };
    let widgets = &mut visuals.widgets;
    set(&mut widgets.noninteractive, colours.card, colours.border);
    set(&mut widgets.inactive, colours.control, colours.border);
    set(&mut widgets.hovered, colours.accent_wash, colours.accent_ink);
    set(&mut widgets.active, colours.accent_wash, colours.accent_ink);
    set(&mut widgets.open, colours.accent_wash, colours.border);
}
