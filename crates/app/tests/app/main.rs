//! The app as its user meets it: widgets are found by their labels, and worked with the pointer and the keys.

mod exact_picture;
mod experiment;
mod importing;
mod keeping_work;
mod layout;
mod lessons;
mod map_editing;
mod platform;
mod random_use;
mod released;
mod schelling_form;
mod schelling_history;
mod schelling_more;
mod schelling_research;
mod schelling_runs;
mod shell;
mod user;
mod wormhole;
mod wormhole_course;
