//! The `[[enemies]]` table.

use crate::content::EnemyKind;
use crate::content::table::table;
use crate::level::faults::check::Whole;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// An `[[enemies]]` table: one enemy, or a pack of enemies of the same kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct EnemiesDoc {
    pub kind: Option<EnemyKind>,
    pub position: Vec3,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
    pub leash: Option<f32>,
    pub sight: Option<f32>,
    pub speed: Option<f32>,
    pub count: Option<Whole>,
    pub spread: Option<f32>,
    pub rise: Option<f32>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub target: bool,
    pub wave: Option<Whole>,
    pub per_wave: Option<f32>,
    pub name: Option<String>,
    pub anchor: Option<Whole>,
    pub objective: Option<Whole>,
    pub respawn: Option<f32>,
    pub held_by: Option<String>,
    pub rides: Option<String>,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub raids: bool,
    pub formation: Option<Formation>,
    pub yaw: Option<f32>,
    pub length: Option<f32>,
    pub tied_to: Option<Vec3>,
}

table! {
    pub enum Formation {
        Disc = "disc",
        Wall = "wall",
        Tunnel = "tunnel",
    }
}
