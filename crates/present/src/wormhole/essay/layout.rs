//! What the map alone says about each end: how near it is, and from how many sides it can be entered.

use wanderlab_wormhole::{Cell, Map, Position, Walk};

/// An exit or a live antimatter cell that the start can reach.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub position: Position,
    pub is_exit: bool,
    /// The moves on the shortest path from the start.
    pub distance: u32,
    /// Its neighbours that are open and can be reached.
    pub open_sides: u32,
}

/// The ways in which a voyage can end on this map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fates {
    EscapeOnly,
    ExplosionOnly,
    Both,
}

#[derive(Clone, Debug)]
pub struct Layout {
    /// In the order of [`Walk::ends`].
    pub sites: Vec<Site>,
    pub open_cells: usize,
    pub fates: Fates,
}

impl Layout {
    /// Searches outwards from the start, one move at a time.
    pub fn survey(map: &Map, walk: &Walk) -> Self {
        let mut sites: Vec<Site> = (walk.ends().iter())
            .map(|end| Site {
                position: end.position,
                is_exit: end.is_exit,
                distance: u32::MAX,
                open_sides: 0,
            })
            .collect();
        let index = |at: Position| (at.row * map.columns() + at.column) as usize;
        let mut seen = vec![false; (map.rows() * map.columns()) as usize];
        let mut frontier = map.starts().to_vec();
        frontier.iter().for_each(|&start| seen[index(start)] = true);
        let mut distance = 0;
        while !frontier.is_empty() {
            distance += 1;
            for to in std::mem::take(&mut frontier).into_iter().flat_map(neighbours) {
                if map.get(to) == Some(Cell::Open) {
                    if !std::mem::replace(&mut seen[index(to)], true) {
                        frontier.push(to);
                    }
                } else if let Ok(found) = sites.binary_search_by_key(&to, |site| site.position) {
                    sites[found].distance = sites[found].distance.min(distance);
                    sites[found].open_sides += 1;
                }
            }
        }
        let fates = match (walk.can_escape(), sites.iter().any(|site| !site.is_exit)) {
            (true, true) => Fates::Both,
            (true, false) => Fates::EscapeOnly,
            (false, _) => Fates::ExplosionOnly,
        };
        Self { sites, open_cells: walk.open_cells(), fates }
    }

    /// The exits, or else the antimatter cells.
    pub fn of_kind(&self, is_exit: bool) -> impl Iterator<Item = &Site> {
        self.sites.iter().filter(move |site| site.is_exit == is_exit)
    }

    /// The fewest moves to an exit, or else to antimatter.
    pub fn nearest(&self, is_exit: bool) -> Option<u32> {
        self.of_kind(is_exit).map(|site| site.distance).min()
    }

    /// Whether the first move always ends the voyage. On any other map a voyage can be of any length.
    pub fn ends_at_once(&self) -> bool {
        self.sites.iter().filter(|site| site.distance == 1).count() == 4
    }
}

/// A step off the top or the left wraps round to a position that is off every map.
fn neighbours(Position { row, column }: Position) -> [Position; 4] {
    [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        .map(|(row, column)| Position::new(row, column))
}
