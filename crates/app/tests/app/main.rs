//! The app as its user meets it: widgets are found by their labels, and worked with the pointer and the keys.

mod descriptions;
mod importing;
mod keeping_work;
mod keyboard;
mod layout;
mod lesson_keys;
mod lesson_progress;
mod lessons;
mod notices;
mod random_use;
mod released;
mod schelling;
mod scripts;
mod shell;
mod support;
mod touch;
mod wormhole;
