//! A level's measure: whether its flights are compared by score or by time.

use serde::{Deserialize, Serialize};

/// Whether a level compares flights by score or by time. This decides the level's medals, its best
/// flight and its ghost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    #[default]
    Score,
    Time,
}

/// The oldest version of the rules whose scores can be compared with current scores.
pub const SCORING_VERSION: u32 = 3;

impl Measure {
    /// Whether to use score or time to compare a flight with a ghost that was recorded under
    /// version `rules`. A score from before `SCORING_VERSION` cannot be compared, so time is used
    /// instead.
    pub fn against(self, rules: u32) -> Self {
        if rules < SCORING_VERSION { Self::Time } else { self }
    }

    /// Returns a flight's score or its time. `winning_seconds` is `None` after a loss, and a lost
    /// flight has no time.
    pub fn of(self, score: u32, winning_seconds: Option<f32>) -> Option<Measurement> {
        match self {
            Self::Score => Some(Measurement::Score(score)),
            Self::Time => winning_seconds.map(Measurement::seconds),
        }
    }
}

/// A score or a time, as a flight's result or as a medal's target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measurement {
    Score(u32),
    /// A time in hundredths of a second. The game compares times exactly as it shows them.
    Time(u32),
}

impl Measurement {
    pub fn seconds(seconds: f32) -> Self {
        Self::Time(libm::roundf(seconds * 100.0) as u32)
    }

    pub fn measure(self) -> Measure {
        match self {
            Self::Score(_) => Measure::Score,
            Self::Time(_) => Measure::Time,
        }
    }

    /// A number for comparing two scores or two times. A better result gives a higher number.
    pub fn rank(self) -> i64 {
        match self {
            Self::Score(points) => i64::from(points),
            Self::Time(hundredths) => -i64::from(hundredths),
        }
    }
}
