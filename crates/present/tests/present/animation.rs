use ::gif::{ColorOutput, DecodeOptions};
use wanderlab_present::picture::Viewport;
use wanderlab_present::schelling::gif;
use wanderlab_present::schelling::picture::{Palette, of_town};
use wanderlab_schelling::general::Town;
use wanderlab_study::Control;
use wanderlab_study::schelling::run;

use crate::settings;

fn frames(file: &[u8]) -> Vec<Vec<u8>> {
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    options.read_info(file).unwrap().into_iter().map(|frame| frame.unwrap().buffer.into_owned()).collect()
}

/// Whether a frame shows the town over its caption, but for the few shades that a palette of 256 loses.
fn shows(frame: &[u8], town: &Town) -> bool {
    let size = town.board().rows();
    let picture = of_town(town, &Viewport::whole(size, size, 600), &Palette::LIGHT).straight_rgba();
    frame.len() > picture.len() && frame.iter().zip(picture).all(|(a, b)| a.abs_diff(b) <= 32)
}

#[test]
fn a_gif_goes_from_the_first_board_to_the_last() {
    let (settings, control) = (settings("size=8 max_rounds=30"), Control::default());
    let (start, end) =
        (Town::new(&settings, 1).unwrap(), run(settings.clone(), 1).finish(&control).unwrap().town);
    let frames = frames(&gif(settings, 1, false, end.rounds()).finish(&control).unwrap());
    let (first, last) = (&frames[0], frames.last().unwrap());
    assert!(frames.len() > 2);
    assert_eq!([shows(first, &start), shows(last, &end), shows(last, &start)], [true, true, false]);
}

#[test]
fn a_run_without_moves_has_one_frame() {
    let settings = settings("size=8 red_rule=0-100 green_rule=0-100");
    assert_eq!(frames(&gif(settings, 1, false, 0).finish(&Control::default()).unwrap()).len(), 1);
}
