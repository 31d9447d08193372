//! The `[terrain]` table.

use crate::level::faults::check::Whole;
use glam::Vec2;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TerrainDoc {
    pub kind: TerrainKind,
    pub seed: Option<Whole>,
    pub height: Option<f32>,
    pub file: Option<String>,
    pub flood: Option<f32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub peaks: Vec<PeakDoc>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub valleys: Vec<ValleyDoc>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TerrainKind {
    #[default]
    Flat,
    Hills,
    Image,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PeakDoc {
    pub centre: Vec2,
    pub radius: f32,
    pub height: Option<f32>,
    pub crater: Option<f32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ValleyDoc {
    pub points: Vec<Vec2>,
    pub width: Option<f32>,
    pub floor: Option<f32>,
}
