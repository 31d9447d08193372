//! The log of a flight: the commands for replaying it, and the poses for showing it as a ghost.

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
