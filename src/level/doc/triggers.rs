//! The `[[triggers]]` table.

use crate::content::{Hour, Weather};
use crate::level::faults::check::Whole;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// A `[[triggers]]` table: one condition, and any number of actions.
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
    pub snapped: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub won: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shed: Vec<String>,
    pub show: Option<ShowDoc>,
}

/// A trigger's `show` table: a cutscene.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ShowDoc {
    pub subject: Option<String>,
    pub at: Option<Vec3>,
    pub from: Vec3,
    pub to: Option<Vec3>,
    pub rides: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub near_ship: bool,
    pub seconds: Option<f32>,
    pub zoom: Option<f32>,
}
