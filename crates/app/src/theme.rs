//! Colours, type and spacing, for the light theme and the dark.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, RichText,
    Stroke, Style, SurrenderFocusOn, TextStyle, Theme, Ui, vec2,
};
use wanderlab_present::schelling::picture::Palette;

pub struct Colours {
    pub page: Color32,
    pub card: Color32,
    pub control: Color32,
    pub border: Color32,
    pub text: Color32,
    pub weak: Color32,
    /// Behind white text.
    pub accent: Color32,
    /// The accent as text or a line, on a card.
    pub accent_ink: Color32,
    pub accent_wash: Color32,
    pub error: Color32,
    /// What stands beside an estimate: exact values, and marks on plots.
    pub gold: Color32,
    /// The colours as text.
    pub inhabitants: [Color32; 8],
    pub board: Palette,
}

const fn hex(rgb: u32) -> Color32 {
    Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8)
}

const LIGHT: Colours = Colours {
    page: hex(0xeff1f6),
    card: hex(0xffffff),
    control: hex(0xe4e8f1),
    border: hex(0xd3d8e4),
    text: hex(0x171c2c),
    weak: hex(0x555e75),
    accent: hex(0x3b4fd0),
    accent_ink: hex(0x3244bd),
    accent_wash: hex(0xd9dffc),
    error: hex(0xb3261e),
    gold: hex(0x9a5b00),
    inhabitants: [
        hex(0xa81c28),
        hex(0x1f8a4c),
        hex(0x1d62c4),
        hex(0x8a6d00),
        hex(0x54268a),
        hex(0xb85a00),
        hex(0x007478),
        hex(0xb82c92),
    ],
    board: Palette::LIGHT,
};

const DARK: Colours = Colours {
    page: hex(0x0f121b),
    card: hex(0x1a1f2e),
    control: hex(0x2c3348),
    border: hex(0x333b52),
    text: hex(0xeceff7),
    weak: hex(0xa5aec6),
    accent: hex(0x4d61e6),
    accent_ink: hex(0xa9b6ff),
    accent_wash: hex(0x2f3a7c),
    error: hex(0xff9a90),
    gold: hex(0xf5c45e),
    inhabitants: [
        hex(0xf2666f),
        hex(0x9be8b4),
        hex(0x74b0fc),
        hex(0xffe660),
        hex(0xb48cf0),
        hex(0xffa848),
        hex(0x3cc0c4),
        hex(0xf47cd6),
    ],
    board: Palette::DARK,
};

pub fn colours(ui: &Ui) -> &'static Colours {
    if ui.visuals().dark_mode { &DARK } else { &LIGHT }
}

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("bold".into()))
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold_font(size))
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    // What was typed counts as soon as a button goes down, and so before that button acts.
    ctx.options_mut(|options| options.input_options.surrender_focus_on = SurrenderFocusOn::Presses);
    ctx.style_mut_of(Theme::Light, |style| apply(style, &LIGHT));
    ctx.style_mut_of(Theme::Dark, |style| apply(style, &DARK));
}

fn fonts() -> FontDefinitions {
    use wanderlab_present::picture::font;

    let inter = |weight| {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        FontData::from_static(font::text()).tweak(tweak)
    };
    #[cfg(not(target_arch = "wasm32"))]
    let mono = FontData::from_static(epaint_default_fonts::HACK_REGULAR);
    #[cfg(target_arch = "wasm32")]
    let mono = FontData::from_owned(font::unpacked(include_bytes!("../../../dist/fonts/mono.ttf.z")));
    let mut fonts = FontDefinitions::empty();
    for (family, name, data) in [
        (FontFamily::Proportional, "regular", inter(430.0)),
        (bold_font(1.0).family, "bold", inter(650.0)),
        (FontFamily::Monospace, "mono", mono),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(data));
        fonts.families.insert(family, vec![name.to_owned()]);
    }
    fonts
}

fn apply(style: &mut Style, colours: &Colours) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(15.0)),
        (TextStyle::Button, FontId::proportional(15.0)),
        (TextStyle::Heading, bold_font(18.0)),
        (TextStyle::Monospace, FontId::monospace(14.0)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(8.0, 7.0), vec2(11.0, 4.0));
    (spacing.interact_size, spacing.icon_width, spacing.slider_rail_height) = (vec2(32.0, 26.0), 17.0, 6.0);
    (spacing.tooltip_width, spacing.menu_margin) = (380.0, 8.into());
    spacing.scroll = egui::style::ScrollStyle { foreground_color: true, ..egui::style::ScrollStyle::thin() };

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (colours.page, colours.card, colours.control);
    (visuals.faint_bg_color, visuals.text_edit_bg_color) = (colours.page, Some(colours.page));
    (visuals.weak_text_color, visuals.error_fg_color) = (Some(colours.weak), colours.error);
    (visuals.window_stroke, visuals.window_corner_radius) =
        (Stroke::new(1.0, colours.border), CornerRadius::same(12));
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colours.accent_wash, Stroke::new(1.5, colours.accent_ink));
    (visuals.slider_trailing_fill, visuals.handle_shape) = (true, egui::style::HandleShape::Circle);
    let widgets = &mut visuals.widgets;
    for (state, fill, outline) in [
        (&mut widgets.noninteractive, colours.card, colours.border),
        (&mut widgets.inactive, colours.control, colours.border),
        (&mut widgets.hovered, colours.accent_wash, colours.accent_ink),
        (&mut widgets.active, colours.accent_wash, colours.accent_ink),
        (&mut widgets.open, colours.accent_wash, colours.border),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, Stroke::new(1.0, outline));
        (state.fg_stroke, state.corner_radius, state.expansion) =
            (Stroke::new(1.5, colours.text), CornerRadius::same(7), 0.0);
    }
}
