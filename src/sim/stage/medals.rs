//! The medals that a level offers.

use super::{Measure, Measurement};
use serde::{Deserialize, Serialize};

/// The targets of bronze, silver and gold. `None` is a medal that the level does not offer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Medals(pub [Option<Measurement>; 3]);

impl Medals {
    /// A medal target that every win reaches, whether the level is judged by score or by time.
    pub const ANY_WIN: Measurement = Measurement::Score(0);

    /// Whether the level is judged by score or by time. The level is judged by time if any medal's
    /// target is a time.
    pub fn measure(self) -> Measure {
        let is_timed = self.0.iter().flatten().any(|target| target.measure() == Measure::Time);
        if is_timed { Measure::Time } else { Measure::Score }
    }

    /// Which targets a flight with this score and this duration reaches.
    pub fn earned_by(self, score: u32, seconds: f32) -> [bool; 3] {
        self.0.map(|target| match target {
            Some(Measurement::Score(points)) => score >= points,
            Some(time) => Measurement::seconds(seconds).rank() >= time.rank(),
            None => false,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

impl Medal {
    pub fn best_of(earned: [bool; 3]) -> Option<Self> {
        let rank = earned.iter().rposition(|&is_earned| is_earned)?;
        Some([Self::Bronze, Self::Silver, Self::Gold][rank])
    }
}
