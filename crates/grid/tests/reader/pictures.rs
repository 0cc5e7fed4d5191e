//! PNG files, whose symbols are their colours.

use crate::{choices, error, keyed};

const KEY: &[&str] = &["start=#0000FF", "exit=#00a000", "antimatter=#dc0000"];

fn encoded(width: usize, pixels: &[[u8; 3]]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().unwrap().write_image_data(pixels.as_flattened()).unwrap();
    file
}

/// With a square of `factor` pixels for each letter.
fn picture(map: &str, factor: usize) -> Vec<u8> {
    let colour = |letter| match letter {
        'X' => [20, 10, 0],
        'S' => [0, 0, 255],
        'E' => [0, 160, 0],
        'A' => [220, 0, 0],
        _ => [250, 250, 240],
    };
    let widened = |row: &str| row.chars().flat_map(|letter| vec![colour(letter); factor]).collect::<Vec<_>>();
    let rows: Vec<_> = map.split('/').flat_map(|row| vec![widened(row); factor]).collect();
    encoded(rows[0].len(), &rows.concat())
}

#[test]
fn colours_are_symbols_at_any_whole_enlargement() {
    for factor in [1, 2, 7] {
        let file = picture(crate::MAP, factor);
        assert_eq!(keyed(&file, KEY), Ok(crate::MAP.to_owned()));
        assert!(error(&file).contains("1 × '#dc0000' (unknown)"));
    }
    assert!(error(picture("X.A", 1)).contains("The meanings are"));
}

#[test]
fn broad_shapes_need_not_be_enlarged() {
    assert_eq!(choices(picture("X./X.", 2), &[]), ["X./X.", "XX../XX../XX../XX.."]);
    assert_eq!(keyed(picture(".", 2), &[]), Ok("../..".to_owned()));
}

#[test]
fn a_photograph_is_named() {
    let greys: Vec<[u8; 3]> = (0..=255).map(|grey| [grey; 3]).collect();
    assert!(error(encoded(16, &greys)).contains("a photograph or a screenshot"));
    assert!(error(b"\xFF\xD8\xFF\xE0\0\x10JFIF").contains("a photograph"));
}
