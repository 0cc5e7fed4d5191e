//! The fonts that are installed on a computer.

use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use egui::epaint::text::{FallbackRequest, FontInsert};
use egui::mutex::Mutex;
use egui::{Context, FontProvider};
use fontdb::{Database, FaceInfo, Style, Weight};

use super::font::{Shelf, can_draw};

/// How the names begin of the families that Windows and Linux themselves show other scripts in.
const USUAL_FAMILIES: [&str; 7] =
    ["Segoe UI", "Microsoft YaHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI", "Leelawadee UI", "Noto Sans"];

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut installed = Database::new();
    installed.load_system_fonts();
    installed
});

pub fn provider(_: &Context) -> Arc<dyn FontProvider> {
    Arc::new(InstalledFonts::default())
}

#[derive(Default)]
struct InstalledFonts {
    shelf: Mutex<Shelf>,
    /// A search opens every font, so there is only one for each letter.
    searched: Mutex<HashSet<char>>,
}

impl FontProvider for InstalledFonts {
    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let letter = request.cluster.chars().next()?;
        let mut shelf = self.shelf.lock();
        if shelf.font_with(letter).is_none() && self.searched.lock().insert(letter) {
            let (file, index) = read_best_font(letter)?;
            shelf.add(file, index);
        }
        shelf.font_with(letter)
    }
}

/// A file, and the font's index in it.
fn read_best_font(letter: char) -> Option<(Vec<u8>, u32)> {
    let mut faces: Vec<&FaceInfo> = INSTALLED.faces().collect();
    faces.sort_by_key(|face| oddness(face));
    let read_if_able = |file: &[u8], index| can_draw(file, index, letter).then(|| (file.to_vec(), index));
    faces.iter().find_map(|face| INSTALLED.with_face_data(face.id, read_if_able)?)
}

/// The least for the faces that look most like the app's own. The name settles a tie.
fn oddness(face: &FaceInfo) -> (bool, u16, bool, bool, &str) {
    let is_usual =
        face.families.iter().any(|(name, _)| USUAL_FAMILIES.iter().any(|usual| name.starts_with(usual)));
    let off_weight = face.weight.0.abs_diff(Weight::NORMAL.0);
    (face.style != Style::Normal, off_weight, !is_usual, face.monospaced, &face.post_script_name)
}
