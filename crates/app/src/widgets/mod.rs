//! The small parts that every tab is built from.

mod containers;
mod controls;
mod dock;
mod fields;
mod focus;
mod images;
mod input;
mod key_scrolling;
mod labels;
mod menus;
mod paste;
mod text;

pub use self::containers::{
    ACTION_WIDTH, GAP, at_right, boxed, card, column, column_width, dialog, full_card, has_window_of,
    is_narrow, scrolling, scrolling_card,
};
pub use self::controls::{Choice, drop_down, primary_button, primary_button_if, slider, slider_rail};
pub use self::dock::scrolling_with_dock;
pub use self::fields::{clear_if_retyped, seed_field, setting_field, text_field};
pub use self::focus::show_focus;
pub use self::images::{icon, to_texture_image};
pub use self::input::{
    block_this_click, is_click_blocked, is_dialog_open, is_pointer_down, key_pressed, unblock_clicks,
};
pub use self::key_scrolling::{KeyScrolling, scroll_by_keys, would_scroll};
pub use self::menus::menu;
pub use self::paste::{offer_pasting, paste_button, take_paste_request};
pub use self::text::{heading, sentence, show_error, size_to_fit, small, title_over_detail};
