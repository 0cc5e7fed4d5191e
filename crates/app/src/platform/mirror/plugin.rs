//! Sends each frame's controls to the page, and takes the page's actions into the next frame's input.

use egui::accesskit::{Action, ActionData, ActionRequest, NodeId, TreeId};
use egui::{Context, Event, FullOutput, Plugin, RawInput};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::controls::MirroredScreen;

#[wasm_bindgen(module = "/src/platform/mirror/mirror.js")]
extern "C" {
    /// `wake` is called whenever there is an action to take.
    fn attach(wake: JsValue);
    fn show(screen: &str, zoom: f32);
    /// As JSON. Empty if there are none.
    #[wasm_bindgen(js_name = takeActions)]
    fn take_actions() -> String;
}

#[derive(Deserialize)]
struct PageAction {
    id: String,
    operation: Operation,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Operation {
    Focus,
    Reveal,
    Click,
    Text(String),
    Number(f64),
}

#[derive(Default)]
struct Mirror {
    /// What the page has, as JSON.
    shown: String,
}

pub fn install(ctx: &Context) {
    ctx.enable_accesskit();
    ctx.add_plugin(Mirror::default());
    let ctx = ctx.clone();
    attach(Closure::<dyn Fn()>::new(move || ctx.request_repaint()).into_js_value());
}

impl Plugin for Mirror {
    fn debug_name(&self) -> &'static str {
        "mirror"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        let actions: Vec<PageAction> = serde_json::from_str(&take_actions()).unwrap_or_default();
        input.events.extend(actions.into_iter().filter_map(request_of).map(Event::AccessKitActionRequest));
    }

    fn output_hook(&mut self, ctx: &Context, output: &mut FullOutput) {
        let Some(screen) = output.platform_output.accesskit_update.as_ref().and_then(MirroredScreen::of)
        else {
            return;
        };
        let screen = serde_json::to_string(&screen).expect("a screen is plain data");
        if screen != self.shown {
            show(&screen, ctx.zoom_factor());
            self.shown = screen;
        }
    }
}

fn request_of(PageAction { id, operation }: PageAction) -> Option<ActionRequest> {
    let (action, data) = match operation {
        Operation::Focus => (Action::Focus, None),
        Operation::Reveal => (Action::ScrollIntoView, None),
        Operation::Click => (Action::Click, None),
        Operation::Text(text) => (Action::SetValue, Some(ActionData::Value(text.into()))),
        Operation::Number(number) => (Action::SetValue, Some(ActionData::NumericValue(number))),
    };
    Some(ActionRequest { action, target_tree: TreeId::ROOT, target_node: NodeId(id.parse().ok()?), data })
}
