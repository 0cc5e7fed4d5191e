//! How a panel goes on moving after a flick.

/// In this many seconds, the speed falls by a factor of e.
const DECAY_SECONDS: f32 = 0.3;
/// In points a second.
const LEAST_SPEED: f32 = 60.0;
const FAST_SPEED: f32 = 200.0;

#[derive(Clone, Copy)]
pub struct Glide {
    /// In points a second, downwards.
    speed: f32,
    time: f64,
}

impl Glide {
    pub fn new(speed: f32, now: f64) -> Self {
        Self { speed, time: now }
    }

    pub fn is_fast(&self) -> bool {
        self.speed.abs() > FAST_SPEED
    }

    /// How far it has gone since the last call. `None` once it is at rest.
    pub fn advance(&mut self, now: f64) -> Option<f32> {
        if self.speed.abs() < LEAST_SPEED {
            return None;
        }
        let share_left = (-(now - self.time) as f32 / DECAY_SECONDS).exp();
        let distance = self.speed * DECAY_SECONDS * (1.0 - share_left);
        *self = Self::new(self.speed * share_left, now);
        Some(distance)
    }
}
