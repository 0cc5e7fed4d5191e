//! What the keyboard does on the picture of the map.

use egui::Tooltip;
use wanderlab_wormhole::Position;

use super::edits;
use super::piece::Piece;
use crate::canvas::{Camera, Cargo, CellCursor, GridOnScreen};
use crate::wormhole::setup::Setup;

#[derive(Default)]
pub struct MapKeys {
    cursor: CellCursor,
}

/// The cell under the cursor, and what Enter would do there.
pub struct UnderCursor {
    pub position: Position,
    hint: Option<&'static str>,
}

impl MapKeys {
    /// Paints with a `brush`, or moves a piece. `None` unless the picture has the keyboard.
    pub fn take(
        &mut self,
        grid: &GridOnScreen,
        camera: &mut Camera,
        setup: &mut Setup,
        brush: Option<Piece>,
        can_drag: bool,
    ) -> Option<UnderCursor> {
        let map = &setup.settings().map;
        let home = map.starts().first().copied().unwrap_or(Position::new(0, 0));
        let keyed = self.cursor.show(grid, camera, home.into())?;

        let holds_piece = |position| Piece::at(map, position).is_some_and(Piece::can_be_dragged);
        let cargo = Cargo {
            can_pick_up: &|cell| can_drag && holds_piece(cell.into()),
            can_put_down: &|cell| !holds_piece(cell.into()),
        };
        let carrying = self.cursor.carry(&keyed, &cargo);
        let hint = self.cursor.hint(keyed.cell, &cargo, brush.is_some());

        let stroke: Vec<_> = keyed.stroke.into_iter().map(Position::from).collect();
        if let Some([from, to]) = carrying {
            setup.edit_map(|map, covered| edits::move_piece(map, covered, from.into(), Some(to.into())));
        } else if let Some(piece) = brush
            && stroke.iter().any(|&position| Piece::at(map, position) != Some(piece))
        {
            setup.edit_map(|map, covered| edits::paint(map, covered, piece, &stroke));
        }
        Some(UnderCursor { position: keyed.cell.into(), hint })
    }
}

impl UnderCursor {
    /// Shows the cell's `tip` beside it, and gives it to a screen reader.
    pub fn tell(&self, grid: &GridOnScreen, tip: &str) {
        grid.speak(tip.lines().chain(self.hint));
        let picture = &grid.response;
        let cell = grid.cell_rect(self.position).expand(10.0);
        Tooltip::always_open(picture.ctx.clone(), picture.layer_id, picture.id, cell).show(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            ui.label(tip);
            if let Some(hint) = self.hint {
                ui.weak(hint);
            }
        });
    }
}
