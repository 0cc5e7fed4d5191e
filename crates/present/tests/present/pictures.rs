//! Pictures as files, and maps that are far larger, or far thinner, than their pictures.

use std::io::Cursor;

use wanderlab_present::picture::Viewport;
use wanderlab_present::wormhole::picture::{Scene, Ships, few_ends, whole};
use wanderlab_study::Control;
use wanderlab_wormhole::{Map, Position};

/// 300 × 300 cells in 100 × 100 pixels. `wall` is the row that is all wall, if any.
fn small_picture(wall: Option<usize>) -> Vec<u8> {
    let mut text = String::new();
    for row in 0..300 {
        let cell = if Some(row) == wall { "X" } else { "." };
        text += &cell.repeat(300);
        text.push('\n');
    }
    let map: Map = text.replacen('.', "S", 1).parse().unwrap();
    let view = Viewport { width: 100, height: 100, ..Viewport::new(1.0 / 3.0, [300.0; 2]) };
    Scene { map: &map, few_ends: &[], ships: Ships::None, heat: None }.draw(&view).png("").unwrap()
}

#[test]
fn no_line_of_wall_is_lost_in_a_small_picture() {
    for wall in 150..156 {
        assert!(small_picture(Some(wall)) != small_picture(None), "row {wall}");
    }
}

#[test]
fn a_corridor_is_no_hairline_and_its_ends_are_found_by_their_marks() {
    let map: Map = format!("S{}E", ".".repeat(2000)).parse().unwrap();
    let view = Viewport::whole(1, 2002, 1000);
    let ends = few_ends(&map);
    let scene = Scene { map: &map, few_ends: &ends, ships: Ships::None, heat: None };
    assert_eq!(view.height, 32);
    let found = [10.0, 500.0, view.width as f32 - 10.0].map(|x| scene.mark_at(&view, [x, 16.0]));
    assert_eq!(found, [Some(Position::new(0, 0)), None, Some(Position::new(0, 2001))]);
}

#[test]
fn a_png_holds_its_pixels_whatever_the_slices() {
    let picture = whole(&Map::default(), None, None, 300).captioned("A caption");
    let mut writing = picture.png_in_steps("").unwrap();
    let control = Control::default();
    let mut steps = 0;
    let file = loop {
        steps += 1;
        if let Some(file) = writing.advance(1, &control).unwrap() {
            break file;
        }
    };
    let [_, rows] = picture.size();
    assert!(steps > rows);
    assert!(file == picture.png("").unwrap());

    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
    let mut pixels = vec![0; picture.rgba().len()];
    reader.next_frame(&mut pixels).unwrap();
    reader.finish().unwrap();
    assert!(pixels == picture.straight_rgba());
}
