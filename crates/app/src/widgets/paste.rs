//! A button that pastes, since a phone has no Ctrl+V and offers no menu on a canvas.

use egui::{Context, Id, Ui};

/// What passes between the button and the shell, which can reach the platform.
#[derive(Clone, Default)]
struct PasteExchange {
    is_offered: bool,
    is_wanted: bool,
    text: Option<String>,
}

fn exchange<R>(ctx: &Context, change: impl FnOnce(&mut PasteExchange) -> R) -> R {
    ctx.data_mut(|data| change(data.get_temp_mut_or_default(Id::unique("paste"))))
}

/// Gives the text once it has come. There is no button unless [`offer_pasting`] was called.
pub fn paste_button(ui: &mut Ui) -> Option<String> {
    let is_offered = exchange(ui.ctx(), |paste| paste.is_offered);
    if is_offered && ui.button("Paste from the clipboard").clicked() {
        exchange(ui.ctx(), |paste| paste.is_wanted = true);
    }
    exchange(ui.ctx(), |paste| paste.text.take())
}

pub fn offer_pasting(ctx: &Context) {
    exchange(ctx, |paste| paste.is_offered = true);
}

/// Where to hand the clipboard's text, if the button has just been pressed.
pub fn take_paste_request(ctx: &Context) -> Option<impl FnOnce(String) + Send + use<>> {
    let is_wanted = exchange(ctx, |paste| std::mem::take(&mut paste.is_wanted));
    let ctx = ctx.clone();
    is_wanted.then_some(move |text| {
        exchange(&ctx, |paste| paste.text = Some(text));
        ctx.request_repaint();
    })
}
