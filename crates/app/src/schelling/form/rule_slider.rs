//! A rule's two bounds: a slider with two handles, between a field for each.

use egui::{Align2, Color32, FontId, RangeSlider, Rect, Shape, SliderClamping, Stroke, Ui, vec2};
use wanderlab_schelling::{Basis, Rule, Settings};
use wanderlab_study::schelling::highest_bound;
use wanderlab_study::{Error, Result, Value};

use crate::schelling::player::RuleOwner;
use crate::theme::colours;
use crate::widgets;

const FIELD_WIDTH: f32 = 58.0;
/// What the second field takes, with its margins.
const ROOM_AFTER_SLIDER: f32 = 72.0;
const CURVE_HEIGHT: f32 = 20.0;

pub struct RuleSlider<'a> {
    /// What its parts' names begin with, for screen readers.
    pub title: String,
    pub rule: Rule,
    pub ink: Color32,
    pub settings: &'a Settings,
}

#[derive(Clone, Copy)]
enum Bound {
    Lower,
    Upper,
}

/// Where the handles stand.
struct Handles {
    min: f64,
    max: f64,
}

/// A corner of the utility curve.
struct CurvePoint {
    /// The percentage of alike neighbours.
    share: f64,
    utility: f64,
}

/// What the user wants, which is the old rule unless they have just changed it.
pub struct WantedRule {
    pub rule: Result<Rule>,
    /// Whether it comes from a handle that is still held.
    pub is_being_dragged: bool,
}

/// Where a handle stands that is being dragged in mid-run. The town gets only the rule at which it is let go.
#[derive(Clone, Copy)]
pub struct DraggedRule {
    pub owner: RuleOwner,
    pub rule: Rule,
}

impl RuleSlider<'_> {
    pub fn show(&self, ui: &mut Ui) -> WantedRule {
        ui.add_space(if self.has_utility_curve() { CURVE_HEIGHT } else { 0.0 });
        let row = ui.horizontal(|ui| {
            let typed_min = self.show_field(ui, Bound::Lower);
            let slid = self.show_slider(ui);
            let typed_max = self.show_field(ui, Bound::Upper);
            let is_being_dragged = slid.is_some() && widgets::is_pointer_down(ui);
            let rule = match slid {
                Some(Handles { min, max }) => self.checked_rule(Ok(min), Ok(max)),
                None => self.checked_rule(typed_min, typed_max),
            };
            WantedRule { rule, is_being_dragged }
        });
        row.inner
    }

    fn is_in_percent(&self) -> bool {
        self.settings.basis == Basis::Share
    }

    fn highest(&self) -> f64 {
        highest_bound(self.settings.basis, self.settings)
    }

    fn checked_rule(&self, min: Result<f64>, max: Result<f64>) -> Result<Rule> {
        if self.is_in_percent() && max.as_ref().is_ok_and(|&max| max > self.highest()) {
            return Err(Error::input("a percentage is from 0 to 100"));
        }
        Ok(Rule::new(min?, max?)?)
    }

    /// Gives the bound that was typed, or else the one in force.
    fn show_field(&self, ui: &mut Ui, bound: Bound) -> Result<f64> {
        let value = match bound {
            Bound::Lower => self.rule.min(),
            Bound::Upper => self.rule.max(),
        };
        let name = match bound {
            Bound::Lower => format!("{} lower bound", self.title),
            Bound::Upper => format!("{} upper bound", self.title),
        };
        let unit = if self.is_in_percent() { "%" } else { "" };
        let Some(typed) = widgets::text_field(ui, &name, &format!("{value}{unit}"), FIELD_WIDTH) else {
            return Ok(value);
        };
        match bound {
            Bound::Lower => Value::Text(typed).lower_bound(),
            Bound::Upper => Value::Text(typed).upper_bound(),
        }
    }

    /// Gives the handles if one was moved.
    fn show_slider(&self, ui: &mut Ui) -> Option<Handles> {
        ui.spacing_mut().slider_width = ui.available_width() - ROOM_AFTER_SLIDER;
        ui.visuals_mut().selection.bg_fill = self.ink;
        let mut handles = Handles { min: self.rule.min(), max: self.rule.max() };
        let slider = RangeSlider::new(&mut handles.min, &mut handles.max, 0.0..=self.highest())
            .show_value(false)
            .step_by(1.0)
            .clamping(SliderClamping::Edits)
            .smart_aim(false);
        let slider = ui.add(slider).accessible_name(format!("{} rule", self.title));
        // By themselves, the handles of all colours would be called "low" and "high".
        for handle in ["low", "high"] {
            let name = format!("{} rule, {handle} handle", self.title);
            ui.ctx().accesskit_node_builder(slider.id.with(handle), |node| node.set_label(name));
        }
        if self.has_utility_curve() {
            let rail = widgets::slider_rail(&slider);
            let over_rail = Rect::from_min_max(rail.left_top() - vec2(0.0, CURVE_HEIGHT), rail.right_top());
            self.draw_utility_curve(ui, over_rail);
        }
        ui.reset_style();
        slider.changed().then_some(handles)
    }

    fn has_utility_curve(&self) -> bool {
        self.settings.utility_at_0.is_some() || self.settings.utility_at_100.is_some()
    }

    /// Utility against the share of alike neighbours, from 0 at the bottom of `frame` to 1 at its top.
    fn draw_utility_curve(&self, ui: &Ui, frame: Rect) {
        let rising = way_up(0.0, self.settings.utility_at_0, self.rule.min());
        let falling = way_up(100.0, self.settings.utility_at_100, self.rule.max()).into_iter().rev();
        let on_screen = |point: CurvePoint| {
            frame.lerp_inside(vec2(point.share as f32 / 100.0, 1.0 - point.utility as f32))
        };
        let mut points: Vec<_> = rising.into_iter().chain(falling).map(on_screen).collect();
        points.dedup();

        let painter = ui.painter();
        painter.hline(frame.x_range(), frame.bottom(), (1.0, colours(ui).border));
        painter.add(Shape::line(points, Stroke::new(2.0, self.ink)));
        let label_end = frame.left_center() - vec2(22.0, 0.0);
        painter.text(
            label_end,
            Align2::RIGHT_CENTER,
            "utility",
            FontId::proportional(13.0),
            colours(ui).weak,
        );
    }
}

/// The curve from one `end` of the scale up to the rule's `bound`: a slope if that end has a utility, or a step.
fn way_up(end: f64, utility_at_end: Option<f64>, bound: f64) -> Vec<CurvePoint> {
    let point = |share, utility| CurvePoint { share, utility };
    if end == bound {
        return vec![point(bound, 1.0)];
    }
    match utility_at_end {
        Some(utility) => vec![point(end, utility), point(bound, 1.0)],
        None => vec![point(end, 0.0), point(bound, 0.0), point(bound, 1.0)],
    }
}
