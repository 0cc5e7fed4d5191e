//! The measures that the same inhabitants would give if they were scattered at random.

use wanderlab_schelling::{Board, Settings, Town};

use super::{MEASURES, Measures, chance_of_unlike, of_board, population};
use crate::Error;
use crate::control::Control;
use crate::stats::Moments;

/// Moran's I, the unlike pairs and Freeman's index are exact. The others are means over boards with the
/// seeds 0, 1, 2…: as many as have two million places in all, but from 4 to 200.
pub fn under_random_placement(
    board: &Board,
    settings: &Settings,
    control: &Control,
) -> Result<Measures, Error> {
    let [reds, greens] = population(board);
    let mut scattered = Settings::default();
    (scattered.size, scattered.reds, scattered.greens) = (board.size(), Some(reds), Some(greens));
    let mut means = [Moments::default(); MEASURES.len()];
    for seed in 0..(2_000_000 / board.cells().len() as u64).clamp(4, 200) {
        control.check()?;
        let values = of_board(Town::new(&scattered, seed)?.board(), settings);
        means
            .iter_mut()
            .zip(values)
            .for_each(|(mean, value)| value.into_iter().for_each(|value| mean.add(value)));
    }
    let [reds, greens] = [reds, greens].map(f64::from);
    let has_both = reds > 0.0 && greens > 0.0;
    Ok(std::array::from_fn(|index| match MEASURES[index].name {
        "morans_i" => has_both.then(|| -1.0 / (reds + greens - 1.0)),
        "unlike_percent" => (reds + greens > 1.0).then(|| 100.0 * chance_of_unlike(reds, greens)),
        "freeman_index" => has_both.then_some(0.0),
        _ => means[index].mean(),
    }))
}
