//! Input as a platform reports it, before any arithmetic.

use glam::{Vec2, Vec3};

/// Whose units and signs a reading is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// The reaction to gravity, in m/s².
    Android,
    /// Gravity itself, in g.
    Ios,
}

/// How far the device is turned anticlockwise from its natural orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    Deg0,
    Deg90,
    Deg180,
    Deg270,
}

/// One sample of the motion sensor, in the device's own frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub accel: Vec3,
    pub source: Source,
    pub rotation: Rotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// One finger's news. `at` is in pixels from the screen's top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub id: u64,
    pub phase: TouchPhase,
    pub at: Vec2,
}
