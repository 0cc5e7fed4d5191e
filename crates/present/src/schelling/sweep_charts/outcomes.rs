//! Each point as a stack of the shares of its runs that settled, got stuck and reached the limit.

use wanderlab_study::schelling::sweep::{OUTCOMES, Panel, PointSummary};

use super::layout::{GridCell, empty_chart, place_grid};
use crate::axis::Y;
use crate::chart::{Chart, Ink, Mark};
use crate::picture::Rgb;

/// In the order of [`OUTCOMES`]. They differ in lightness too.
const COLOURS: [Rgb; 3] = [[86, 180, 233], [245, 200, 90], [110, 40, 110]];
/// Neighbours are 1 apart, so these leave a gap between stacks.
const BAR_WIDTH: f64 = 0.8;
const CELL_WIDTH: f64 = 0.94;
const CELL_HEIGHT: f64 = 0.92;

/// The rectangle that a point's outcomes share.
struct Stack {
    centre_x: f64,
    width: f64,
    bottom: f64,
    height: f64,
}

/// A bar for each value of x.
pub fn bars(panel: &Panel) -> Chart {
    let mut chart = chart_with_legend(panel);
    for GridCell { centre: [x, _], summary } in place_grid(&mut chart, panel) {
        let stack = Stack { centre_x: x, width: BAR_WIDTH, bottom: 0.0, height: 100.0 };
        add_stack(&mut chart, &stack, summary);
    }
    // The grid has a single row, which becomes a scale of percentages.
    chart.axis_titles[Y] = "Runs, %".to_owned();
    chart.categories[Y].clear();
    chart.includes[Y] = vec![0.0, 100.0];
    for spot in &mut chart.spots {
        spot.at[Y] = 50.0;
    }
    chart
}

/// A stack in each cell of a grid.
pub fn diagram(panel: &Panel) -> Chart {
    let mut chart = chart_with_legend(panel);
    for GridCell { centre: [x, y], summary } in place_grid(&mut chart, panel) {
        let stack =
            Stack { centre_x: x, width: CELL_WIDTH, bottom: y - CELL_HEIGHT / 2.0, height: CELL_HEIGHT };
        add_stack(&mut chart, &stack, summary);
    }
    chart
}

fn chart_with_legend(panel: &Panel) -> Chart {
    let mut chart = empty_chart(panel);
    for (outcome, colour) in OUTCOMES.into_iter().zip(COLOURS) {
        chart.explain(outcome.name().to_owned(), Ink::solid(colour));
    }
    chart
}

fn add_stack(chart: &mut Chart, stack: &Stack, summary: &PointSummary) {
    let left = stack.centre_x - stack.width / 2.0;
    let right = stack.centre_x + stack.width / 2.0;
    let mut bottom = stack.bottom;
    for (runs, colour) in summary.outcomes.into_iter().zip(COLOURS) {
        if runs > 0 {
            let top = bottom + stack.height * runs as f64 / summary.runs() as f64;
            chart.add(Mark::Box([[left, bottom], [right, top]]), Ink::solid(colour));
            bottom = top;
        }
    }
}
