//! What a flight leaves behind: its commands, to fly it again, and its track, to show it as a ghost.

use crate::content::ShipKind;
use crate::sim::axes::Angles;
use crate::sim::{Command, RULES_VERSION, Simulation};
use glam::Vec3;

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

    pub fn lerp(self, other: Self, share: f32) -> Self {
        Self {
            position: self.position.lerp(other.position, share),
            angles: self.angles.lerp(other.angles, share),
        }
    }
}

/// An earlier flight, as it is drawn in this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ghost {
    pub ship: ShipKind,
    pub pose: Pose,
    /// Where it is, and where it was at each `TICKS_PER_MARK` before.
    pub track: [Vec3; 9],
}

impl Ghost {
    pub const TICKS_PER_MARK: f32 = 10.0;

    /// A flight at a time in ticks, if `pose_at` has a pose for that.
    pub fn at(tick: f32, ship: ShipKind, pose_at: impl Fn(f32) -> Option<Pose>) -> Option<Self> {
        let pose = pose_at(tick)?;
        let mark = |back: usize| pose_at((tick - back as f32 * Self::TICKS_PER_MARK).max(0.0));
        let track = std::array::from_fn(|back| mark(back).unwrap_or(pose).position);
        Some(Self { ship, pose, track })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Log {
    /// The version of the rules that the flight began under.
    pub rules: u32,
    /// One for each tick.
    pub commands: Vec<Command>,
    /// The pose at the start, and after every `TICKS_PER_POSE` ticks.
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
