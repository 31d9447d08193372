//! The stored form of a flight's log. The log also stays packed in memory, because a ghost needs
//! only a few poses at a time.

use super::packed_commands;
use crate::run::{Log, Pose};
use crate::sim::Command;
use crate::sim::axes::Angles;
use crate::storage::file_io::envelope::StorageError;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// The size of a stored pose, which is six little-endian `f32`: x, y, z, pitch, yaw and roll.
const POSE_BYTES: usize = 24;
/// A limit for checking poses. Every coordinate and angle in a valid pose is far smaller than this.
const MAX_POSE_NUMBER: f32 = 1e6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PackedLog {
    /// The version of the simulation's rules under which the flight was flown, or `MIXED_RULES`.
    pub rules: u32,
    pub ticks: u32,
    /// The commands, in the form that `packed_commands` describes.
    #[serde(with = "serde_bytes")]
    commands: Vec<u8>,
    /// For each tick, the flags that do not fit in `commands`.
    #[serde(default, with = "serde_bytes")]
    more_flags: Vec<u8>,
    /// The sorted indices of the ticks in which the Dash control was held.
    #[serde(default)]
    dashes: Vec<u32>,
    /// The upgrade choices, as pairs of a tick and a choice, sorted by tick.
    #[serde(default)]
    choices: Vec<(u32, u8)>,
    ticks_per_pose: u32,
    #[serde(with = "serde_bytes")]
    poses: Vec<u8>,
}

impl PackedLog {
    /// The value of `rules` for a flight that cannot be replayed. Such a flight was saved and then
    /// resumed, either under another version of the simulation's rules or without its exact state.
    pub const MIXED_RULES: u32 = 0;

    pub fn of(log: &Log) -> Self {
        let numbers =
            |pose: &Pose| pose.position.to_array().into_iter().chain(pose.angles.to_array());
        Self {
            rules: log.rules,
            ticks: log.commands.len() as u32,
            commands: packed_commands::pack(log.commands.iter().copied()),
            more_flags: log.commands.iter().map(packed_commands::pack_more_flags).collect(),
            dashes: (0..)
                .zip(&log.commands)
                .filter(|(_, command)| command.dash)
                .map(|(tick, _)| tick)
                .collect(),
            choices: (0..)
                .zip(&log.commands)
                .filter_map(|(tick, command)| Some((tick, command.choice?)))
                .collect(),
            ticks_per_pose: Log::TICKS_PER_POSE as u32,
            poses: log.poses.iter().flat_map(numbers).flat_map(f32::to_le_bytes).collect(),
        }
    }

    pub fn to_log(&self) -> Log {
        let ticks = (0..=self.ticks).step_by(Log::TICKS_PER_POSE);
        Log {
            rules: self.rules,
            commands: self.commands().collect(),
            poses: ticks.filter_map(|tick| self.pose_at(tick as f32)).collect(),
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> {
        let commands = (0..).zip(packed_commands::unpack(&self.commands).map_while(Result::ok));
        commands.map(|(tick, command)| Command {
            dash: self.dashes.binary_search(&tick).is_ok(),
            choice: self.choice_at(tick),
            ..packed_commands::with_more_flags(
                command,
                self.more_flags.get(tick as usize).copied().unwrap_or(0),
            )
        })
    }

    fn choice_at(&self, tick: u32) -> Option<u8> {
        let index = self.choices.binary_search_by_key(&tick, |&(tick, _)| tick).ok()?;
        let (_, choice) = self.choices[index];
        Some(choice)
    }

    /// Returns the ship's pose at a time in ticks, interpolated between the stored poses. Returns
    /// `None` for a time outside the flight.
    pub fn pose_at(&self, tick: f32) -> Option<Pose> {
        if !(0.0..=self.ticks as f32).contains(&tick) {
            return None;
        }
        let index = tick / self.ticks_per_pose as f32;
        let before = self.pose(index as usize)?;
        let after = self.pose(index as usize + 1);
        Some(after.map_or(before, |after| before.lerp(after, index.fract())))
    }

    fn pose(&self, index: usize) -> Option<Pose> {
        let (numbers, _) = self.poses.as_chunks::<POSE_BYTES>().0.get(index)?.as_chunks();
        let [x, y, z, pitch, yaw, roll] = std::array::from_fn(|at| f32::from_le_bytes(numbers[at]));
        Some(Pose { position: Vec3::new(x, y, z), angles: Angles { pitch, yaw, roll } })
    }

    /// Checks that the numbers of commands and poses match `ticks`, and that the poses are in
    /// range.
    pub fn check(&self) -> Result<(), StorageError> {
        let commands = packed_commands::unpack(&self.commands)
            .try_fold(0, |count, next| next.map(|_| count + 1))?;
        if commands != self.ticks {
            return Err(StorageError::malformed(format!(
                "it has {commands} commands for {} ticks",
                self.ticks
            )));
        }
        let poses = self.ticks.checked_div(self.ticks_per_pose).map(|poses| poses as usize + 1);
        let mut numbers = self.poses.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes));
        if poses.map(|poses| poses * POSE_BYTES) != Some(self.poses.len())
            || !numbers.all(|number| number.abs() < MAX_POSE_NUMBER)
        {
            return Err(StorageError::malformed("its track of poses does not fit the flight"));
        }
        Ok(())
    }
}
