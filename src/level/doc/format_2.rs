//! The tables that format 2 adds.

use super::Whole;
use crate::content::HazardKind;
use crate::content::{Feat, Hour, SceneryKind, ShipKind, Weather};
use crate::sim::geometry::{Material, SolidKind};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// One solid, or a row of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SolidDoc {
    pub kind: SolidKind,
    pub name: Option<String>,
    pub position: Vec3,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    pub size: Vec3,
    pub yaw: Option<f32>,
    pub pitch: Option<f32>,
    pub roll: Option<f32>,
    pub material: Option<Material>,
    pub colour: Option<String>,
    pub gap: Option<Vec2>,
    pub gap_at: Option<Vec2>,
    pub count: Option<Whole>,
    pub step: Option<Vec3>,
    pub health: Option<Whole>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub target: bool,
    pub objective: Option<Whole>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub ward: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub armoured: bool,
    pub rides: Option<String>,
    pub mover: Option<MoverDoc>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoverDoc {
    pub kind: MoverKind,
    pub seconds: Option<f32>,
    pub axis: Option<Axis3>,
    pub pivot: Option<Vec3>,
    pub angle: Option<f32>,
    pub offset: Option<Vec3>,
    pub rest: Option<f32>,
    pub points: Option<Vec<Vec3>>,
    pub speed: Option<f32>,
    pub repeats: Option<bool>,
    pub head_start: Option<f32>,
    pub stagger: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MoverKind {
    Turn,
    Swing,
    Topple,
    Slide,
    Path,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Axis3 {
    X,
    Y,
    Z,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HazardDoc {
    pub kind: HazardKind,
    pub name: Option<String>,
    pub position: Vec3,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    pub to: Option<Vec3>,
    pub radius: Option<f32>,
    pub height: Option<f32>,
    pub speed: Option<f32>,
    pub every: Option<f32>,
    pub seconds: Option<f32>,
    pub head_start: Option<f32>,
    pub range: Option<f32>,
    pub rides: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VehicleDoc {
    pub name: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub route: Vec<Vec3>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub circuit: Vec<Vec3>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub jointed: bool,
    pub speed: f32,
    pub slowest: Option<f32>,
    pub lead: Option<f32>,
    pub head_start: Option<f32>,
    pub surge: Option<f32>,
    pub rival: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BossDoc {
    pub name: String,
    pub vehicle: String,
    pub objective: Option<Whole>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Formation {
    Disc,
    Wall,
    Tunnel,
}

/// One condition, and any number of things to do.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TriggerDoc {
    pub zone: Option<Vec3>,
    pub radius: Option<f32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    pub time: Option<f32>,
    pub rings: Option<Whole>,
    pub kills: Option<Whole>,
    pub destroyed: Option<String>,
    pub objective: Option<Whole>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub start: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stop: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<String>,
    pub say: Option<String>,
    pub hour: Option<Hour>,
    pub weather: Option<Weather>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub checkpoint: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub next_objective: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneryDoc {
    pub kind: SceneryKind,
    pub position: Vec3,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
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
