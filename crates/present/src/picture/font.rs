//! The font of the window and of pictures. The web build has smaller copies, from `packaging/web_fonts.py`.

#[cfg(not(target_arch = "wasm32"))]
pub fn text() -> &'static [u8] {
    damascene_fonts_inter::INTER_VARIABLE
}

#[cfg(target_arch = "wasm32")]
pub fn text() -> &'static [u8] {
    static FONT: std::sync::OnceLock<Vec<u8>> = std::sync::OnceLock::new();
    FONT.get_or_init(|| unpacked(include_bytes!("../../../../dist/fonts/text.ttf.z")))
}

#[cfg(target_arch = "wasm32")]
pub fn unpacked(font: &[u8]) -> Vec<u8> {
    miniz_oxide::inflate::decompress_to_vec_zlib(font).expect("the built-in font is sound")
}
