//! Lesson files, and what the built-in ones say.

mod claims;
mod files;
mod released;
mod spoilers;
