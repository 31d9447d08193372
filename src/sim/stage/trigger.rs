//! Triggers: conditions that fire once and start something.

use super::Cutscene;
use crate::content::{Hour, Weather};
use glam::Vec3;

/// A scripted event that fires once. The trigger does not list what it starts: each moving solid,
/// hazard and spawn point stores the index of the trigger that it waits for.
#[derive(Clone, Debug, PartialEq)]
pub struct Trigger {
    pub condition: Condition,
    /// The radio message that the HUD shows when the trigger fires.
    pub line: Option<String>,
    pub sets_checkpoint: bool,
    pub ends_objective: bool,
    pub hour: Option<Hour>,
    pub weather: Option<Weather>,
    /// The indices of the solids that break off when the trigger fires.
    pub sheds: Vec<usize>,
    pub cutscene: Option<Cutscene>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Condition {
    /// The ship enters this sphere.
    Zone {
        centre: Vec3,
        radius: f32,
    },
    Tick(u32),
    Rings(u32),
    Kills(u32),
    /// All of these solids and all of these enemies have been destroyed.
    Destroyed {
        solids: Vec<usize>,
        enemies: Vec<usize>,
    },
    /// One of these enemies has been snapped.
    Snapped(Vec<usize>),
    /// This many ticks have passed since the level was won.
    Won(u32),
    /// The objective with index `number` has lasted for `ticks`, or is already complete.
    Objective {
        number: usize,
        ticks: u32,
    },
}
