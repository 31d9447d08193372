//! The controls that a level can teach.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Steer,
    Thrust,
    Brake,
    Climb,
    Fire,
}

impl Lesson {
    pub const ALL: [Self; 5] = [Self::Steer, Self::Thrust, Self::Brake, Self::Climb, Self::Fire];

    /// Its name in levels and translations.
    pub fn id(self) -> &'static str {
        match self {
            Self::Steer => "steer",
            Self::Thrust => "thrust",
            Self::Brake => "brake",
            Self::Climb => "climb",
            Self::Fire => "fire",
        }
    }
}
