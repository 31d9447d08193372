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

/// The margins, in pixels, that cut-outs and system bars take from each edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

/// What a key does in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Left,
    Right,
    /// More thrust.
    Up,
    Down,
    Climb,
    Fire,
}

impl Key {
    pub const ALL: [Self; 6] =
        [Self::Left, Self::Right, Self::Up, Self::Down, Self::Climb, Self::Fire];
}

/// A gamepad's buttons, the four on its face named by where they lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// The left stick, from −1 to 1 on each axis: +x is right and +y is away from the player.
    Stick(Vec2),
    Button {
        button: PadButton,
        down: bool,
    },
    Connected,
    Disconnected,
}
