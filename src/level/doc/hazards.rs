//! The `[[hazards]]` table.

use crate::content::HazardKind;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::Not;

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
