//! What the front ends share.

mod chance;
mod scenario;
mod sentences;
