//! Edits to the map, with undo and redo.

use wanderlab_study::Result;
use wanderlab_wormhole::{Cell, Map, Position};

use super::setup::Setup;

/// Undo keeps maps of this many cells in all, and at least one.
const UNDO_CELLS: u64 = 64 << 20;
const UNDO_STEPS: usize = 500;

/// What can be put on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Piece {
    Cell(Cell),
    Start,
}

impl Piece {
    pub fn at(map: &Map, at: Position) -> Option<Self> {
        if map.starts().contains(&at) { Some(Self::Start) } else { map.get(at).map(Self::Cell) }
    }

    pub fn can_be_dragged(self) -> bool {
        !matches!(self, Self::Cell(Cell::Open | Cell::Wall))
    }

    /// Does nothing off the map.
    fn put(self, map: &mut Map, at: Position) {
        let _ = match self {
            Self::Cell(cell) => map.set(at, cell),
            Self::Start => map.set(at, Cell::Open).and_then(|()| map.set_start(at)),
        };
    }
}

#[derive(Default)]
pub struct Editor {
    undo: Vec<Map>,
    redo: Vec<Map>,
    /// Whether the stroke under way has changed anything, and so has its step in `undo`.
    is_in_stroke: bool,
}

impl Editor {
    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    pub fn undo(&mut self, setup: &mut Setup) {
        self.redo.extend(self.undo.pop().map(|map| swap(setup, map)));
        self.end_stroke();
    }

    pub fn redo(&mut self, setup: &mut Setup) {
        self.undo.extend(self.redo.pop().map(|map| swap(setup, map)));
        self.end_stroke();
    }

    /// A stroke is undone as one step.
    pub fn end_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    pub fn replace(&mut self, setup: &mut Setup, map: Map) {
        self.end_stroke();
        self.stroke(setup, map);
        self.end_stroke();
    }

    fn stroke(&mut self, setup: &mut Setup, map: Map) {
        if map == setup.settings().map {
            return;
        }
        let before = swap(setup, map);
        if !std::mem::replace(&mut self.is_in_stroke, true) {
            self.undo.push(before);
            self.redo.clear();
            let cells =
                |maps: &[Map]| maps.iter().map(|map| u64::from(map.rows() * map.columns())).sum::<u64>();
            while self.undo.len() > UNDO_STEPS || cells(&self.undo) > UNDO_CELLS {
                self.undo.remove(0);
            }
        }
    }

    pub fn paint(&mut self, setup: &mut Setup, piece: Piece, cells: &[Position]) {
        if cells.iter().any(|&at| Piece::at(&setup.settings().map, at) != Some(piece)) {
            let mut map = setup.settings().map.clone();
            // A start that is painted along a stroke must not leave a trail of open cells.
            let cells = if piece == Piece::Start { &cells[cells.len() - 1..] } else { cells };
            cells.iter().for_each(|&at| piece.put(&mut map, at));
            self.stroke(setup, map);
        }
    }

    /// Moves the S, E or A that was at `from` when the stroke began. It cannot land on another.
    pub fn drag(&mut self, setup: &mut Setup, from: Position, to: Position) {
        let mut map = self.undo.last().filter(|_| self.is_in_stroke).unwrap_or(&setup.settings().map).clone();
        let Some(piece) = Piece::at(&map, from) else { return };
        if from != to {
            if Piece::at(&map, to).is_none_or(Piece::can_be_dragged) {
                return;
            }
            let left_behind =
                if piece != Piece::Start && is_in_outer_wall(&map, from) { Cell::Wall } else { Cell::Open };
            Piece::Cell(left_behind).put(&mut map, from);
            piece.put(&mut map, to);
        }
        self.stroke(setup, map);
    }

    /// Keeps the top left corner. New cells are open.
    pub fn resize(&mut self, setup: &mut Setup, rows: u32, columns: u32) -> Result<()> {
        let (old, mut map) = (&setup.settings().map, Map::empty(rows, columns)?);
        let fits = |at: &Position| at.row < rows && at.column < columns;
        old.cells().filter(|(at, _)| fits(at)).for_each(|(at, cell)| Piece::Cell(cell).put(&mut map, at));
        old.starts().iter().copied().find(fits).inspect(|&start| Piece::Start.put(&mut map, start));
        self.replace(setup, map);
        Ok(())
    }
}

fn swap(setup: &mut Setup, map: Map) -> Map {
    setup.edit(|settings| std::mem::replace(&mut settings.map, map))
}

/// An end taken out of the wall around the map should not leave a hole in it.
fn is_in_outer_wall(map: &Map, at: Position) -> bool {
    let is_on_edge = |at: Position| {
        at.row == 0 || at.column == 0 || at.row == map.rows() - 1 || at.column == map.columns() - 1
    };
    let beside = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|(down, right)| {
        Position::new(at.row.wrapping_add_signed(down), at.column.wrapping_add_signed(right))
    });
    is_on_edge(at) && beside.into_iter().any(|next| is_on_edge(next) && map.get(next) == Some(Cell::Wall))
}
