//! The `[[vehicles]]` and `[boss]` tables.

use crate::level::faults::check::Whole;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::Not;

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
