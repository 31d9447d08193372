//! One pilot's result, small enough for a share code. A result with a path can fly as a ghost. A light
//! ghost has no commands, so the game cannot verify the flight.

use super::ghost_path::{self, GhostPath};
use crate::content::expedition::{RunResult, SECTORS};
use crate::content::ships::ShipPaint;
use crate::content::{Difficulty, ShipKind};
use crate::level::doc::MAKER_LENGTH;
use crate::sim::axes::{self, Angles};
use crate::sim::{DT, Measure, Measurement, RULES_VERSION};
use crate::text::plain_line;
use glam::Vec3;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// The ghost's roll, in radians, for each radian per second of turn rate.
const ROLL_PER_TURN_RATE: f32 = 0.45;
/// The limit of the ghost's roll and pitch, in radians.
const MAX_ANGLE: f32 = 0.8;
/// The ghost's pitch, in radians, for each m/s of climb.
const PITCH: f32 = 0.011;

/// The name that a player sends with flights and levels. It is empty for an unknown pilot.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String")]
pub struct PilotName(String);

impl From<String> for PilotName {
    fn from(text: String) -> Self {
        Self(plain_line(&text, MAKER_LENGTH))
    }
}

impl PilotName {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Two names with the same key belong to the same pilot.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

/// A share code stores the fields by position, so a new field goes last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LightGhost {
    pub pilot: PilotName,
    pub ticks: u32,
    pub score: u32,
    pub ship: ShipKind,
    pub paint: ShipPaint,
    pub difficulty: Difficulty,
    pub is_assisted: bool,
    /// The version of the rules under which the flight was flown, or 0 if that is unknown.
    pub rules: u32,
    /// In an Expedition, the number of sectors that were finished.
    pub sectors: Option<u8>,
    pub path: Option<GhostPath>,
}

impl LightGhost {
    pub const MAX_TICKS: u32 = ghost_path::MAX_TICKS;

    pub fn of_expedition(result: RunResult) -> Self {
        let RunResult { sectors, score, difficulty, is_assisted, ship } = result;
        let sectors = Some(sectors.min(SECTORS as u8));
        Self {
            sectors,
            score,
            difficulty,
            is_assisted,
            ship,
            rules: RULES_VERSION,
            ..Self::default()
        }
    }

    pub fn expedition_result(&self) -> Option<RunResult> {
        let Self { score, difficulty, is_assisted, ship, .. } = *self;
        Some(RunResult { sectors: self.sectors?, score, difficulty, is_assisted, ship })
    }

    pub fn is_valid(&self) -> bool {
        self.path.as_ref().is_none_or(|path| path.lasts(self.ticks))
            && self.sectors.is_none_or(|sectors| usize::from(sectors) <= SECTORS)
    }

    /// A key that sorts flights from worst to best, in the same order on every device. An unassisted
    /// flight comes before an assisted one, and a score under the current rules before a score under
    /// earlier rules.
    pub fn merit(&self, measure: Measure) -> impl Ord + use<> {
        let comparable = measure.against(self.rules);
        (
            self.expedition_result().map(RunResult::merit),
            (!self.is_assisted, comparable == measure, self.measured_by(comparable).rank()),
            (self.difficulty, self.score, Reverse(self.ticks)),
        )
    }

    pub fn measured_by(&self, measure: Measure) -> Measurement {
        match measure {
            Measure::Score => Measurement::Score(self.score),
            Measure::Time => Measurement::seconds(self.seconds()),
        }
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 * DT
    }

    /// The ghost's position and angles at `tick`, or None outside the flight. The ghost faces its
    /// direction of movement and banks in turns.
    pub fn pose_at(&self, tick: f32) -> Option<(Vec3, Angles)> {
        /// The direction is estimated from the positions this many ticks before and after `tick`.
        const SPAN: f32 = 16.0;
        let path = self.path.as_ref().filter(|_| (0.0..=self.ticks as f32).contains(&tick))?;
        let centre = tick.min(self.ticks as f32 - SPAN).max(SPAN);
        let [before, middle, after] = [-SPAN, 0.0, SPAN].map(|step| path.position(centre + step));
        let yaw = |from: Vec3, to: Vec3| axes::yaw_of((to - from).truncate());
        let turn = axes::wrap(yaw(middle, after) - yaw(before, middle)) / (SPAN * DT);
        let angles = Angles {
            pitch: (-PITCH * (after.z - before.z) / (2.0 * SPAN * DT)).clamp(-MAX_ANGLE, MAX_ANGLE),
            yaw: yaw(before, after),
            roll: (-ROLL_PER_TURN_RATE * turn).clamp(-MAX_ANGLE, MAX_ANGLE),
        };
        Some((path.position(tick), angles))
    }
}
