//! How a question about a grid stands.

use wanderlab_study::grids::Reading;

pub enum DialogState {
    Open,
    Answered(Box<Reading>),
    Closed,
}

impl DialogState {
    pub fn of(is_open: bool, answer: Option<Reading>) -> Self {
        match answer {
            Some(reading) => Self::Answered(Box::new(reading)),
            None if is_open => Self::Open,
            None => Self::Closed,
        }
    }
}
