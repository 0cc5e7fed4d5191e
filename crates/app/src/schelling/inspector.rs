//! What is drawn over a board: the round just played, and the inhabitant under the pointer.

use egui::{Color32, Stroke, StrokeKind, Tooltip};
use wanderlab_present::schelling::sentences;
use wanderlab_present::words::counted;
use wanderlab_schelling::{Action, Edges, Movement, Place, Round, Town};

use crate::canvas::Shown;
use crate::theme::{Colours, bold};

/// Past this size, finding every place that someone could move to would make the pointer lag.
const LARGEST_SEARCHED_SIZE: u32 = 1200;
const MOST_MARKED: usize = 12_000;
const DESTINATION: Color32 = Color32::from_rgb(40, 130, 255);

#[derive(Default)]
pub struct Inspector {
    /// Whose destinations these are, on which picture.
    destinations: Option<((Place, u64), Vec<Place>)>,
}

impl Inspector {
    pub fn show(&mut self, shown: &Shown, town: &Town, revision: u64, is_at_rest: bool, colours: &Colours) {
        let Some((row, column)) = shown.hovered_cell().filter(|_| !shown.response.dragged()) else { return };
        let (place, size) = (Place::new(row, column), town.board().size());
        let colour = town.board().get(place);
        let can_search = colour.is_some() && (size <= 200 || (is_at_rest && size <= LARGEST_SEARCHED_SIZE));
        self.destinations.take_if(|(key, _)| *key != (place, revision));
        let destinations = can_search.then(|| {
            &self.destinations.get_or_insert_with(|| ((place, revision), town.destinations(place))).1
        });
        let spots = destinations.into_iter().flatten().map(|to| shown.cell_rect(to.row, to.column));
        let spots: Vec<_> = spots.filter(|spot| shown.response.rect.intersects(*spot)).collect();
        let marked_one_in = spots.len().div_ceil(MOST_MARKED).max(1);
        spots.into_iter().step_by(marked_one_in).for_each(|spot| mark_destination(shown, spot));
        outline_neighbourhood(shown, town, place, colours);

        // The words keep clear of a neighbourhood that is small enough to count by eye.
        let reach = shown.cell_rect(row, column).width() * (town.settings().distance + 1) as f32;
        Tooltip::for_widget(&shown.response).at_pointer().gap(reach.clamp(26.0, 90.0)).show(|ui| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
            let Some((colour, mood)) = colour.zip(sentences::mood(town, place)) else {
                let [reds, greens] = town.neighbours(place).unwrap_or_default();
                ui.weak(format!("An empty place at {place}"));
                ui.label(format!("{} and {} around it", counted(reds, "red"), counted(greens, "green")));
                return;
            };
            ui.weak(format!("A {} at {place}", colour.name()));
            ui.label(bold(mood, 15.0));
            let kind = if town.settings().movement == Movement::Closest { "closest place" } else { "place" };
            let marked = if marked_one_in > 1 {
                format!("; one in {marked_one_in} is in blue")
            } else {
                ", in blue".to_owned()
            };
            destinations.map(|places| match places.len() {
                0 => ui.label("No empty place would suit it"),
                count => ui.label(format!("{} it could move to{marked}", counted(count as u64, kind))),
            });
        });
    }
}

/// A diamond where there is room, as no inhabitant has that shape.
fn mark_destination(shown: &Shown, spot: egui::Rect) {
    if spot.width() < 6.0 {
        shown.painter.rect_filled(spot, 0, DESTINATION);
    } else {
        let corners = vec![spot.center_top(), spot.right_center(), spot.center_bottom(), spot.left_center()];
        shown.painter.add(egui::Shape::convex_polygon(corners, DESTINATION, Stroke::NONE));
    }
}

/// The square around `place`, and the parts of it that lie across the fold.
fn outline_neighbourhood(shown: &Shown, town: &Town, place: Place, colours: &Colours) {
    let (size, distance) = (town.board().size(), town.settings().distance);
    let board = shown.block(0, 0, size, size);
    let shifts: &[i64] = if town.settings().edges == Edges::Folded { &[-1, 0, 1] } else { &[0] };
    for (down, right) in shifts.iter().flat_map(|&down| shifts.iter().map(move |&right| (down, right))) {
        let first = |at: u32, shift: i64| i64::from(at) - i64::from(distance) + shift * i64::from(size);
        let square = shown
            .block(first(place.row, down), first(place.column, right), 2 * distance + 1, 2 * distance + 1)
            .intersect(board);
        if square.width() > 0.01 && square.height() > 0.01 {
            shown.painter.rect_stroke(square, 0, (4.0, colours.card), StrokeKind::Outside);
            shown.painter.rect_stroke(square, 0, (2.0, colours.text), StrokeKind::Outside);
        }
    }
    let own = shown.cell_rect(place.row, place.column);
    shown.painter.rect_stroke(own, 2, (1.5, colours.text), StrokeKind::Middle);
}

/// A ring round who was drawn, and an arrow if it moved.
pub fn mark_round(shown: &Shown, round: &Round, colours: &Colours) {
    let from = shown.cell_rect(round.place.row, round.place.column);
    let radius = (0.8 * from.width()).max(9.0);
    for stroke in [Stroke::new(6.0, colours.card), Stroke::new(2.5, colours.text)] {
        shown.painter.circle_stroke(from.center(), radius, stroke);
        let Action::Moved(to) = round.action else { continue };
        let to = shown.cell_rect(to.row, to.column).center();
        let along = (to - from.center()).normalized();
        let tip = to - along * 0.4 * from.width();
        let length = (tip - from.center()).length();
        shown.painter.line_segment(
            [from.center() + along * if length > 2.5 * radius { radius } else { 0.0 }, tip],
            stroke,
        );
        let barb = |side: f32| tip - along * 9.0 + along.rot90() * 5.5 * side;
        shown.painter.line(vec![barb(-1.0), tip, barb(1.0)], stroke);
    }
}
