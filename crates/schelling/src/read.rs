//! Boards from the files that people bring.
