//! The heat map over the picture: which layer is chosen, and its colours as the map changes.

use std::sync::Arc;

use egui::{Context, Ui};
use wanderlab_present::wormhole::{Heat, Layer};
use wanderlab_study::wormhole::Wanted;
use wanderlab_study::{Error, Result};
use wanderlab_wormhole::WhatIf;

use super::setup::{Answers, Setup};
use crate::task::Task;
use crate::widgets;

/// A layer's heat map, or why there is none.
struct Coloured {
    layer: Layer,
    /// That of the setup which it was worked out for.
    revision: u64,
    heat: Result<Arc<Heat>>,
}

#[derive(Default)]
pub struct Overlay {
    layer: Option<Layer>,
    /// It stays until the next is ready, so that painting does not make the picture flicker.
    coloured: Option<Coloured>,
    colouring: Option<Task<Coloured>>,
    /// How often `coloured` has been replaced.
    changes: u64,
}

impl Overlay {
    pub fn is_on(&self) -> bool {
        self.layer.is_some()
    }

    /// What the solver must work out for the chosen layer.
    pub fn wanted(&self) -> Wanted {
        Wanted {
            fields: matches!(self.layer, Some(Layer::Field(_))),
            what_if: matches!(self.layer, Some(Layer::WhatIf(_))),
            ..Wanted::default()
        }
    }

    /// The heat map to draw, which may be of an earlier map or layer.
    pub fn heat(&self) -> Option<&Arc<Heat>> {
        self.coloured.as_ref()?.heat.as_ref().ok()
    }

    /// It differs whenever that drawing would.
    pub fn picture_key(&self) -> Option<u64> {
        self.heat().map(|_| self.changes)
    }

    /// The chosen layer of the map as it is now. `None` until that is known.
    pub fn current(&self, setup: &Setup) -> Option<&Result<Arc<Heat>>> {
        self.coloured_for(setup.revision()).map(|coloured| &coloured.heat)
    }

    fn coloured_for(&self, revision: u64) -> Option<&Coloured> {
        self.coloured.as_ref().filter(|known| Some(known.layer) == self.layer && known.revision == revision)
    }

    pub fn show_chooser(&mut self, ui: &mut Ui) {
        let none = (None, "No heat map".to_owned(), "Just the map");
        let layers = Layer::all().map(|layer| (Some(layer), layer.words().0.to_owned(), layer.words().1));
        let options: Vec<_> = std::iter::once(none).chain(layers).collect();
        if let Some(layer) = widgets::choice(ui, "Heat map", self.layer, &options, 170.0) {
            self.layer = layer;
            ui.ctx().request_repaint();
        }
    }

    /// Takes up the newest answers, even those of an earlier map: a long stroke then shows as it goes.
    pub fn follow(&mut self, ctx: &Context, setup: &Setup) {
        let Some(layer) = self.layer else {
            (self.coloured, self.colouring) = (None, None);
            return;
        };
        self.collect();
        let Some((revision, answers)) = setup.newest_answers() else { return };
        if self.colouring.is_none() && self.coloured_for(revision).is_none() && answers.cover(self.wanted()) {
            let answers = Arc::clone(answers);
            let colour = move || Ok(Coloured { layer, revision, heat: heat(&answers, layer) });
            self.colouring = Some(Task::at_once(ctx, colour));
            self.collect();
        }
    }

    fn collect(&mut self) {
        if let Some(coloured) = Task::poll(&mut self.colouring) {
            (self.coloured, self.changes) = (coloured.ok(), self.changes + 1);
        }
    }
}

fn heat(answers: &Answers, layer: Layer) -> Result<Arc<Heat>> {
    let solution = answers.solution.as_ref().map_err(Error::clone)?;
    if matches!(layer, Layer::WhatIf(_)) {
        WhatIf::check(&solution.answer.walk)?;
    }
    Heat::of(solution, layer).map(Arc::new).ok_or_else(|| Error::failure("this layer was not worked out"))
}
