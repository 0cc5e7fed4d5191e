//! What the tests of the wormhole share.

use wanderlab_study::Control;
use wanderlab_study::wormhole::{Solution, Wanted, exact};
use wanderlab_wormhole::Settings;

use super::user::User;

/// The name of the map's picture.
pub const MAP: &str = "Picture of the wormhole";
/// The rows and the columns of the assignment's map.
pub const MAP_SIDE: u32 = 7;

/// Worked out without the app.
pub fn solution(settings: &Settings, wanted: Wanted) -> Solution {
    exact(settings.clone(), wanted, 0).finish(&Control::default()).unwrap()
}

/// Flies a fleet, and gives its seed.
pub fn flies(user: &mut User) -> u64 {
    user.clicks("Fly the fleet");
    user.sees("Over all voyages");
    user.looks();
    user.value("Wormhole seed").parse().unwrap()
}

/// Opens the essay with `button`, and gives the file that it is saved as.
pub fn writes_the_analysis(user: &mut User, button: &str) -> String {
    user.reaches(button);
    user.sees("Save as a text file…");
    user.looks();
    user.clicks("Save as a text file…");
    let essay = String::from_utf8(user.saved("wormhole-analysis.txt")).unwrap();
    user.clicks("Close");
    essay
}

/// In one drag, on a map of the assignment's size.
pub fn drags_there_and_back(user: &mut User, from: [u32; 2], over: [u32; 2]) {
    let [from, over] = [from, over].map(|cell| user.cell(MAP, MAP_SIDE, cell));
    user.window.hover_at(from);
    user.window.drag_at(from);
    for point in [from.lerp(over, 0.5), over, from] {
        user.window.hover_at(point);
        user.looks();
    }
    user.window.drop_at(from);
    user.looks();
}
