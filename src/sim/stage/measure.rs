//! A level's measure: whether its flights are compared by score or by time.

use serde::{Deserialize, Serialize};

/// What decides a level's medals, its best flight and its ghost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Measure {
    #[default]
    Score,
    Time,
}

/// The first version of the rules that counts the score as the current version does.
pub const SCORING_VERSION: u32 = 3;

impl Measure {
    /// The measure that compares a flight with a ghost from this version of the rules. A score from
    /// earlier rules cannot be compared, but a time can.
    pub fn against(self, rules: u32) -> Self {
        if rules < SCORING_VERSION { Self::Time } else { self }
    }

    /// Measures a flight. `winning_seconds` is `None` after a loss, and a loss has no time.
    pub fn of(self, score: u32, winning_seconds: Option<f32>) -> Option<Measurement> {
        match self {
            Self::Score => Some(Measurement::Score(score)),
            Self::Time => winning_seconds.map(Measurement::seconds),
        }
    }
}

/// A flight's result, or a medal's target, in one measure.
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

    /// A number that is higher for a better result in the same measure.
    pub fn rank(self) -> i64 {
        match self {
            Self::Score(points) => i64::from(points),
            Self::Time(hundredths) => -i64::from(hundredths),
        }
    }
}
