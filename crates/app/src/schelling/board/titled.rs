//! The boards that there are to show, and drawing one of them.

use egui::{StrokeKind, Ui, Vec2};
use wanderlab_present::schelling::picture::{of_board, of_town};
use wanderlab_schelling::Town;
use wanderlab_study::schelling::Moment;

use crate::canvas::{Camera, Canvas, GridOnScreen, Subject};
use crate::descriptions;
use crate::schelling::player::{PlayedTown, TownPlayer};
use crate::theme::{Colours, colours};

pub struct TitledBoard<'a> {
    pub title: String,
    pub town: &'a Town,
    /// `None` for the starting board.
    pub(super) played: Option<PlayedTown<'a>>,
    moment: Moment,
    /// It differs whenever the picture would.
    revision: u64,
}

/// A board as it stands on the screen in this frame, with all that marks on it need.
pub struct BoardOnScreen<'a> {
    pub grid: GridOnScreen,
    pub town: &'a Town,
    pub revision: u64,
    pub colours: &'static Colours,
}

#[derive(Clone, Copy)]
pub enum Detail {
    /// The unhappy and the exceptions stand out.
    WithFaces,
    ColoursOnly,
}

impl<'a> TitledBoard<'a> {
    /// The start and the present, or the two versions. There are none before the first build.
    pub fn both(player: &'a TownPlayer) -> Vec<Self> {
        let present = |title: String, played: PlayedTown<'a>| {
            let revision = egui::util::hash((&title, player.present_revision()));
            Self { title, town: played.town(), moment: played.now, played: Some(played), revision }
        };
        let mut towns = player.towns();
        if towns.len() != 1 {
            return towns.into_iter().map(|played| present(played.version_name(), played)).collect();
        }
        let played = towns.remove(0);
        let title = "At the start".to_owned();
        let revision = egui::util::hash((&title, player.start_revision()));
        let start =
            Self { title, town: played.run.start, moment: *played.at_start(), played: None, revision };
        vec![start, present("Now".to_owned(), played)]
    }

    pub fn is_start(&self) -> bool {
        self.played.is_none()
    }

    pub(super) fn draw(
        &self,
        ui: &mut Ui,
        canvas: &mut Canvas,
        size: Vec2,
        camera: &mut Camera,
        detail: Detail,
    ) -> BoardOnScreen<'a> {
        let Self { town, revision, .. } = *self;
        let colours = colours(ui);
        let [rows, columns] = town.settings().shape();
        let subject = Subject { name: &format!("Board: {}", self.title), rows, columns, revision };
        let grid = canvas.show(ui, size, camera, subject, |view| match detail {
            Detail::WithFaces => of_town(town, view, &colours.board),
            Detail::ColoursOnly => of_board(town.board(), view, &colours.board),
        });
        descriptions::attach(&grid.response, || descriptions::of_board(town.board(), &self.moment));
        grid.painter.rect_stroke(grid.grid_rect(), 0, (1.0, colours.border), StrokeKind::Outside);
        BoardOnScreen { grid, town, revision, colours }
    }
}
