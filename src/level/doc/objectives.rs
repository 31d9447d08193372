//! The tables that say what the player must do: objectives, challenges and medals.

use crate::content::table::table;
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

table! {
    #[derive(Default)]
    pub enum ObjectiveKind {
        #[default]
        Rings = "rings",
        Hunt = "hunt",
        Survive = "survive",
        Endless = "endless",
        Free = "free",
        Race = "race",
        Chase = "chase",
        Escort = "escort",
        Defence = "defence",
        Escape = "escape",
        Assault = "assault",
    }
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

table! {
    pub enum ChallengeKind {
        Time = "time",
        Unhurt = "unhurt",
        Peaceful = "peaceful",
        Dashless = "dashless",
        Unaided = "unaided",
        Headlong = "headlong",
        Greens = "greens",
        Chain = "chain",
        Feat = "feat",
        Pack = "pack",
        Kills = "kills",
        Rams = "rams",
        First = "first",
        Wards = "wards",
        Ship = "ship",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MedalsDoc {
    pub bronze: Option<Whole>,
    pub silver: Option<Whole>,
    pub gold: Option<Whole>,
    pub bronze_seconds: Option<f32>,
    pub silver_seconds: Option<f32>,
    pub gold_seconds: Option<f32>,
}
