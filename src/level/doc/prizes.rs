//! The `[[rings]]`, `[[gates]]` and `[[pickups]]` tables.

use crate::content::PickupKind;
use crate::level::faults::check::Whole;
use crate::level::faults::choice;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// A `[[rings]]` table: one ring, a trail of rings or a circle of rings.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RingsDoc {
    pub position: Option<Vec3>,
    pub trail: Option<Vec<Vec3>>,
    pub circle: Option<Vec3>,
    pub radius: Option<f32>,
    pub from: Option<f32>,
    pub clockwise: Option<bool>,
    pub worth: Option<Whole>,
    pub objective: Option<Whole>,
    pub count: Option<Whole>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    pub rides: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub fork: bool,
}

/// A `[[gates]]` table, which makes the nearest ring of a course a gate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GateDoc {
    pub position: Vec3,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PickupDoc {
    #[serde(with = "choice::pickup")]
    pub kind: PickupKind,
    pub position: Vec3,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    pub respawn: Option<f32>,
}
