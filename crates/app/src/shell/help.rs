//! The built-in explanation of each model.

use egui::{Grid, ScrollArea, Ui};
use wanderlab_study::VERSION;

use crate::commands::Tab;
use crate::theme::bold;
use crate::widgets::{self, KeyScrolling};

/// In a narrower dialog the keys go under the paragraphs.
const WIDTH_FOR_TWO_COLUMNS: f32 = 980.0;

/// Headings with their paragraphs, or keys with what they do.
type Entries = &'static [(&'static str, &'static str)];

const WORMHOLE: Entries = &[
    (
        "A random walk",
        "A starship is lost in a wormhole. It starts at S and moves up, down, left or right, each as likely as the \
         others, every 30 seconds unless you set another time. Flying into a wall (X) wastes the move. An exit (E) \
         ends the voyage, and so does antimatter (A), which destroys the ship.",
    ),
    (
        "One ship, then a fleet",
        "Part 1 flies one ship until it escapes; for this ship, antimatter is just a wall. Part 2 flies a fleet, with \
         the antimatter live. Its mean time counts only the ships that escaped.",
    ),
    (
        "Why the exact values?",
        "A ship has no memory, so its prospects from each cell are the average of those from the four cells around. \
         Solving those equations gives what an endless fleet would show. A real fleet lands near it, and nearer the \
         larger it is: four times the ships halve the error.",
    ),
    (
        "Try this",
        "Choose a heat map under the picture. Then drag an E or an A to another cell, and watch the colours and the \
         exact values follow. Each of the Examples holds a surprise.",
    ),
    (
        "Bug or luck",
        "Check a program takes the figures that a program printed, or a sheet of a whole class's. It says whether luck \
         explains them, and if not, which slip would.",
    ),
];

const SCHELLING: Entries = &[
    (
        "Neighbours",
        "Reds and greens live on a board whose opposite edges touch. Each looks at the square around it, and is happy \
         when the share of its neighbours who have its colour lies between its two bounds, ends included. Empty \
         places do not count, and someone with no neighbours is happy.",
    ),
    (
        "A round",
        "One inhabitant is drawn at random. If it is unhappy, it moves to an empty place where it would be happy: any \
         such place in version 1, the closest in version 2. If there is none, it stays.",
    ),
    (
        "Three ends",
        "Settled: everyone is happy. Stuck: some are unhappy, but none of them has anywhere to go. Limit: people were \
         still moving when the rounds ran out.",
    ),
    (
        "Try this",
        "Set both rules to 30–100 and run. Nobody minds being in a minority, yet most end up among their own colour. \
         That was Thomas Schelling's point. Then change a rule in mid-run, or drag the Round slider back.",
    ),
    (
        "Many towns",
        "Experiment runs the town again and again while one or two settings change, and plots how the runs end.",
    ),
];

const LESSONS: Entries = &[
    (
        "Taking one",
        "A lesson is a few steps, each with a town or a map of its own. Where a step asks for a prediction, choose an \
         answer first, and its controls appear. Once you have tried it, it stays, until you choose Start again under \
         All lessons. Nothing that you do here alters the other tabs.",
    ),
    (
        "Teaching with one",
        "The File menu saves the open lesson's worksheet and answer key, which print from a browser. It also saves the \
         lesson as a text file: alter that, and open it again. On the web page, Copy a link shares it at your step.",
    ),
];

const LESSON_KEYS: Entries = &[("Page Down, Page Up, the arrows", "The next step, or the one before")];

const WORMHOLE_KEYS: Entries = &[
    ("S, F, A", "One ship, the fleet, the analysis"),
    ("Ctrl+V", "Paste a map, or an array from a program"),
];
const SCHELLING_KEYS: Entries = &[
    ("Space", "Run or pause"),
    ("O, N, Backspace", "One round, next move, step back"),
    ("R, B", "Restart, new board"),
    ("Ctrl+V", "Paste a board"),
];
const COMMON_KEYS: Entries = &[
    ("Tab, Enter, Esc", "Go to the next control, use it, leave it"),
    ("Arrows on a picture", "Go from cell to cell; with Ctrl, by ten"),
    ("Enter on a picture", "Pick up, put down or paint"),
    ("Shift+arrows", "Paint a line"),
    ("Page Down, Page Up", "Scroll"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo"),
    ("P", "Present, or leave it"),
    ("Ctrl+1, 2, 3", "The three tabs"),
    ("Ctrl+O, Ctrl+S", "Open, save the scenario"),
    ("Ctrl+P, Ctrl+E", "Export the picture, the figures"),
    ("Ctrl+Plus, Ctrl+Minus", "Larger or smaller, as for a projector"),
];

struct HelpPage {
    title: &'static str,
    paragraphs: Entries,
    keys: Entries,
}

/// Returns whether the dialog is still open.
pub fn show(ui: &Ui, tab: Tab) -> bool {
    let page = match tab {
        Tab::Wormhole => {
            HelpPage { title: "How the wormhole works", paragraphs: WORMHOLE, keys: WORMHOLE_KEYS }
        }
        Tab::Schelling => {
            HelpPage { title: "How Schellingdale works", paragraphs: SCHELLING, keys: SCHELLING_KEYS }
        }
        Tab::Lessons => HelpPage { title: "How lessons work", paragraphs: LESSONS, keys: LESSON_KEYS },
    };
    widgets::dialog(ui, page.title, 1040.0, |ui| {
        ScrollArea::vertical().show_with_keys(ui, |ui| show_page(ui, &page));
    })
}

fn show_page(ui: &mut Ui, page: &HelpPage) {
    ui.spacing_mut().item_spacing.x = 30.0;
    if ui.available_width() < WIDTH_FOR_TWO_COLUMNS {
        show_paragraphs(ui, page.paragraphs);
        show_keys(ui, page.keys);
    } else {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| show_paragraphs(ui, page.paragraphs));
            show_keys(right, page.keys);
        });
    }
}

fn show_paragraphs(ui: &mut Ui, paragraphs: Entries) {
    for (heading, text) in paragraphs {
        ui.label(bold(*heading, 15.0));
        ui.label(*text);
        ui.add_space(4.0);
    }
}

fn show_keys(ui: &mut Ui, keys: Entries) {
    ui.label(bold("Keys", 15.0));
    // On a phone both columns are full, so neither may take half.
    let column_share = if widgets::is_narrow(ui) { 0.46 } else { 0.55 };
    Grid::new("keys").max_col_width(column_share * ui.available_width()).spacing([16.0, 2.0]).show(
        ui,
        |ui| {
            for (keys, action) in keys.iter().chain(COMMON_KEYS) {
                ui.weak(*keys);
                ui.label(*action);
                ui.end_row();
            }
        },
    );
    widgets::small(ui, format!("Wanderlab {VERSION}"));
}
