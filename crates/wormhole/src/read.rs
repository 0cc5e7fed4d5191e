//! Maps from the files that people bring.
