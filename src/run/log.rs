//! The log of a flight: the commands for replaying it, and the poses for showing it as a ghost.

use crate::content::ShipKind;
use crate::content::ships::ShipPaint;
use crate::sim::axes::Angles;
use crate::sim::{Command, RULES_VERSION, Simulation};
use glam::Vec3;

/// The position and orientation of the ship.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub position: Vec3,
    pub angles: Angles,
}

impl Pose {
    pub fn of(sim: &Simulation) -> Self {
        let ship = &sim.player().ship;
        Self { position: ship.position, angles: ship.angles }
    }

    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, fraction),
            angles: self.angles.lerp(other.angles, fraction),
        }
    }
}

/// The ship of an earlier flight, as it is drawn during the current flight.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    pub ship: ShipKind,
    /// The pilot's paint. The player's own ghost has none, and is violet all over.
    pub paint: Option<ShipPaint>,
    /// The colour of the ghost's glow, trail and tag, as `0xRRGGBB`.
    pub colour: u32,
    /// The name to show above the ghost.
    pub tag: Option<String>,
    pub pose: Pose,
    /// The ghost's current position, and then its earlier positions at intervals of
    /// `TICKS_PER_MARK` ticks.
    pub track: [Vec3; 9],
}

impl Ghost {
    pub const TICKS_PER_MARK: f32 = 10.0;

    /// Returns the ghost at a time in ticks, or `None` if `pose_at` has no pose for that time.
    pub fn at(
        tick: f32,
        ship: ShipKind,
        colour: u32,
        pose_at: impl Fn(f32) -> Option<Pose>,
    ) -> Option<Self> {
        let pose = pose_at(tick)?;
        let mark = |back: usize| pose_at((tick - back as f32 * Self::TICKS_PER_MARK).max(0.0));
        let track = std::array::from_fn(|back| mark(back).unwrap_or(pose).position);
        Some(Self { ship, paint: None, colour, tag: None, pose, track })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    /// The version of the simulation's rules (`RULES_VERSION`) when the flight began.
    pub rules: u32,
    /// The command of each tick.
    pub commands: Vec<Command>,
    /// The ship's pose at the start, and then after every `TICKS_PER_POSE` ticks.
    pub poses: Vec<Pose>,
}

impl Log {
    pub const TICKS_PER_POSE: usize = 4;

    pub(super) fn starting_at(pose: Pose) -> Self {
        Self { rules: RULES_VERSION, commands: Vec::new(), poses: vec![pose] }
    }

    pub(super) fn add(&mut self, command: Command, pose: Pose) {
        self.commands.push(command);
        if self.commands.len().is_multiple_of(Self::TICKS_PER_POSE) {
            self.poses.push(pose);
        }
    }
}
