//! The controls and the feats that a level can teach.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    Steer,
    Thrust,
    Brake,
    Climb,
    Fire,
    Dash,
    Snap,
    Lure,
}

impl Lesson {
    pub const ALL: [Self; 8] = [
        Self::Steer,
        Self::Thrust,
        Self::Brake,
        Self::Climb,
        Self::Fire,
        Self::Dash,
        Self::Snap,
        Self::Lure,
    ];

    /// Its name in levels and translations.
    pub fn id(self) -> &'static str {
        match self {
            Self::Steer => "steer",
            Self::Thrust => "thrust",
            Self::Brake => "brake",
            Self::Climb => "climb",
            Self::Fire => "fire",
            Self::Dash => "dash",
            Self::Snap => "snap",
            Self::Lure => "lure",
        }
    }
}
