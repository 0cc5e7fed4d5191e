//! A ship's path and a fleet's ships, drawn over a map.

use std::collections::BTreeMap;

use wanderlab_study::wormhole::Voyage;
use wanderlab_wormhole::{Position, Swarm};

use crate::picture::pen::{Pen, circle, polyline};
use crate::picture::{Image, Viewport};

/// The last stops, which are drawn brighter.
const RECENT: usize = 6;
/// More ships than this would only hide each other.
const MOST_DOTS: u32 = 5000;

/// From middle to middle of the cells. A stretch is drawn once, and wider the more often it was flown.
pub fn draw_trail(voyage: &Voyage, view: &Viewport, image: &mut Image) {
    let mut stops: Vec<Position> = voyage.trail().collect();
    stops.dedup();
    let mut stretches = BTreeMap::new();
    for pair in stops.windows(2) {
        *stretches.entry([pair[0].min(pair[1]), pair[0].max(pair[1])]).or_insert(0.0f32) += 1.0;
    }
    let middle = |at: &Position| view.pixel(f64::from(at.row) + 0.5, f64::from(at.column) + 0.5);
    let (mut pen, thinnest) =
        (Pen::new(&mut image.0, [0.0; 2], 1.0), (view.cell as f32 * 0.035).clamp(1.2, 4.0));
    for (ends, flown) in stretches {
        let width = (thinnest * flown.powf(0.7)).min(thinnest.max(view.cell as f32 * 0.2));
        pen.stroke(polyline(ends.iter().map(middle), false), width, [232, 178, 66, 255]);
    }
    let recent = stops[stops.len().saturating_sub(RECENT)..].iter().map(middle);
    pen.stroke(polyline(recent, false), thinnest, [255, 255, 255, 255]);
}

/// Each ship keeps a spot of its own within whatever cell it is on.
pub fn draw_swarm(swarm: &Swarm, view: &Viewport, image: &mut Image) {
    let radius = (view.cell as f32 * if swarm.flying() < 60 { 0.05 } else { 0.02 }).clamp(1.2, 5.0);
    let mut pen = Pen::new(&mut image.0, [0.0; 2], 1.0);
    let are_few = swarm.flying() <= MOST_DOTS.into();
    for (number, at) in swarm.positions().filter(|&(number, _)| are_few || number < MOST_DOTS) {
        let within = |step: f64| 0.1 + 0.8 * (0.5 + f64::from(number) * step).fract();
        let spot = view
            .pixel(f64::from(at.row) + within(0.754_877_666), f64::from(at.column) + within(0.569_840_291));
        pen.fill(circle(spot, radius), [255, 220, 120, 235]);
    }
}
