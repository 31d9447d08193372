//! The tables that say what the player must do: objectives, challenges and medals.

use crate::content::{Feat, ShipKind};
use crate::level::faults::check::Whole;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ObjectiveDoc {
    #[serde(default)]
    pub kind: ObjectiveKind,
    pub count: Option<Whole>,
    pub in_order: Option<bool>,
    pub seconds: Option<f32>,
    pub time_limit: Option<f32>,
    pub wave_seconds: Option<f32>,
    pub upgrade_every: Option<Whole>,
    pub vehicle: Option<String>,
    pub lead: Option<f32>,
    pub place: Option<Whole>,
    pub to: Option<Vec2>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ObjectiveKind {
    #[default]
    Rings,
    Hunt,
    Survive,
    Endless,
    Free,
    Race,
    Chase,
    Escort,
    Defence,
    Escape,
    Assault,
}

impl ObjectiveKind {
    pub fn takes_rings(self) -> bool {
        matches!(self, Self::Rings | Self::Race | Self::Escape)
    }

    pub fn has_targets(self) -> bool {
        matches!(self, Self::Hunt | Self::Chase | Self::Assault)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengeDoc {
    pub kind: ChallengeKind,
    pub count: Option<Whole>,
    pub seconds: Option<Whole>,
    pub percent: Option<Whole>,
    pub feat: Option<Feat>,
    pub ship: Option<ShipKind>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChallengeKind {
    Time,
    Unhurt,
    Peaceful,
    Dashless,
    Unaided,
    Headlong,
    Greens,
    Chain,
    Feat,
    Pack,
    Kills,
    Rams,
    First,
    Wards,
    Ship,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MedalsDoc {
    pub bronze: Option<Whole>,
    pub silver: Option<Whole>,
    pub gold: Option<Whole>,
}
