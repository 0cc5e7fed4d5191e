//! What a finger has landed on, going by the last frame.

use egui::{Context, Id, Pos2, Response, Ui, UiKind, WidgetRect};

/// Anything higher that takes clicks is a plot, a picture or a background.
const HIGHEST_CONTROL: f32 = 60.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Touched {
    /// A button, a choice or a field.
    Control,
    /// A board or a map that is in no panel.
    Picture,
    Other,
}

/// Lets a finger drag in any direction on a picture, unless that is in a panel which scrolls.
pub fn keep_drags(ui: &Ui, picture: &Response) {
    let is_in_panel = ui.stack().contained_in(UiKind::ScrollArea);
    ui.data_mut(|data| data.insert_temp(keeps_drags(picture.id), !is_in_panel));
}

/// Has a tap read a plot, even one that is no higher than a control.
pub fn read_by_taps(ui: &Ui, plot: &Response) {
    ui.data_mut(|data| data.insert_temp(keeps_drags(plot.id), false));
}

fn keeps_drags(widget: Id) -> Id {
    widget.with("keeps drags")
}

impl Touched {
    pub fn at(ctx: &Context, point: Pos2) -> Self {
        let Some(widget) = clickable_at(ctx, point) else { return Self::Other };
        match ctx.data(|data| data.get_temp(keeps_drags(widget.id))) {
            Some(true) => Self::Picture,
            None if widget.rect.height() <= HIGHEST_CONTROL => Self::Control,
            _ => Self::Other,
        }
    }
}

/// The uppermost widget that a click there would reach.
fn clickable_at(ctx: &Context, point: Pos2) -> Option<WidgetRect> {
    let layer = ctx.layer_id_at(point)?;
    let reach = ctx.global_style().interaction.interact_radius;
    let is_hit = |widget: &&WidgetRect| {
        let is_in_reach =
            widget.interact_rect.is_positive() && widget.interact_rect.expand(reach).contains(point);
        widget.enabled && widget.sense.senses_click() && is_in_reach
    };
    ctx.viewport(|viewport| viewport.prev_pass.widgets.get_layer(layer).filter(is_hit).last().copied())
}
