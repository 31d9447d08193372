//! The `[[solids]]` table with its `mover`, and the `[[scenery]]` table.

use crate::content::SceneryKind;
use crate::content::table::table;
use crate::level::faults::check::Whole;
use crate::sim::geometry::{Material, SolidKind, Weakness};
use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// A `[[solids]]` table: one solid, or a row of equal solids.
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
    pub broken_by: Option<Weakness>,
    pub mover: Option<MoverDoc>,
    pub leash: Option<LeashDoc>,
}

/// A solid's `leash` table: the leash with which the solid catches the ship.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LeashDoc {
    pub length: f32,
    pub reel: Option<f32>,
    pub objective: Option<Whole>,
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

table! {
    pub enum MoverKind {
        Turn = "turn",
        Swing = "swing",
        Topple = "topple",
        Slide = "slide",
        Path = "path",
        Watch = "watch",
    }
}

table! {
    pub enum Axis3 {
        X = "x",
        Y = "y",
        Z = "z",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SceneryDoc {
    pub kind: SceneryKind,
    pub position: Vec3,
    #[serde(default, skip_serializing_if = "Not::not")]
    pub above_ground: bool,
}
