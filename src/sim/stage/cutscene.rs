//! A cutscene: a few seconds in which the level takes the camera, and the ship waits in safety.

use crate::sim::ticks;
use glam::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cutscene {
    pub focus: Focus,
    /// The camera's position at the start.
    pub from: Vec3,
    /// The camera's position at the end.
    pub to: Vec3,
    pub origin: SceneOrigin,
    pub ticks: u32,
    /// How many times larger things look than through the usual lens.
    pub zoom: f32,
}

/// What the positions of a cutscene are relative to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SceneOrigin {
    Arena,
    /// The vehicle with this index. The positions move and rotate with the vehicle.
    Vehicle(usize),
    /// The ship. The positions move with the ship, but do not rotate when the ship turns.
    Ship,
}

/// What the camera looks at in a cutscene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Focus {
    Point(Vec3),
    /// The centre of the solid with this index.
    Solid(usize),
}

impl Cutscene {
    /// After a cutscene, the ship waits for this many ticks with the camera behind it, so that the
    /// player can get ready.
    pub const READY_TICKS: u32 = ticks(0.6);
}
