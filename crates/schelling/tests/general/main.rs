//! The whole model against a literal reading of its rules, and against itself however it is driven.

mod arbitrary;
mod histories;
mod legality;
mod literal;
mod reading;
mod starts;
