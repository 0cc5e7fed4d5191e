//! The written analysis.
