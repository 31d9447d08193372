//! A ghost that is small enough for a share code: a winning flight in a few hundred bytes. A light
//! ghost has only positions and no commands, so the game cannot verify the flight.

use crate::content::{Difficulty, ShipKind};
use crate::level::spline;
use crate::sim::axes::{self, Angles};
use crate::sim::{DT, Measure, Measurement, RULES_VERSION, TICKS_PER_SECOND};
use glam::Vec3;
use serde::{Deserialize, Serialize};

const TICKS_PER_POINT: u32 = 30;
/// The ghost's roll, in radians, for each radian per second of turn rate.
const ROLL_PER_TURN_RATE: f32 = 0.45;
/// The limit of the ghost's roll and pitch, in radians.
const MAX_ANGLE: f32 = 0.8;
/// The ghost's pitch, in radians, for each m/s of climb.
const PITCH: f32 = 0.011;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LightGhost {
    pub ticks: u32,
    pub score: u32,
    pub ship: ShipKind,
    pub difficulty: Difficulty,
    /// The ship's position every `TICKS_PER_POINT` ticks. The last point is extrapolated past the
    /// finish.
    #[serde(with = "packed")]
    points: Vec<Vec3>,
    /// Whether the flight was assisted. A share code stores fields by position, so new fields go last.
    #[serde(default)]
    pub is_assisted: bool,
    /// The version of the rules under which the flight was flown, or 0 if that is unknown.
    #[serde(default)]
    pub rules: u32,
}

impl LightGhost {
    pub const MAX_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;

    /// Samples a flight. `position_at` gives the ship's position at a tick from 0 to `ticks`.
    /// Returns None if the flight is too long or a position is missing.
    pub fn of(
        (ticks, score): (u32, u32),
        (ship, difficulty): (ShipKind, Difficulty),
        position_at: impl Fn(u32) -> Option<Vec3>,
    ) -> Option<Self> {
        if ticks > Self::MAX_TICKS {
            return None;
        }
        let last = ticks / TICKS_PER_POINT;
        let points = (0..=last).map(|point| position_at(point * TICKS_PER_POINT));
        let mut points = points.collect::<Option<Vec<_>>>()?;
        points.push(2.0 * points[last as usize] - points[last.saturating_sub(1) as usize]);
        points.iter_mut().for_each(|point| *point = packed::rounded(*point));
        Some(Self {
            ticks,
            score,
            ship,
            difficulty,
            points,
            is_assisted: false,
            rules: RULES_VERSION,
        })
    }

    pub fn is_valid(&self) -> bool {
        self.ticks <= Self::MAX_TICKS
            && self.points.len() == (self.ticks / TICKS_PER_POINT) as usize + 2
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
        const SPAN: f32 = 10.0;
        if !(0.0..=self.ticks as f32).contains(&tick) {
            return None;
        }
        let at = |tick: f32| {
            let place = tick / TICKS_PER_POINT as f32;
            spline::on_leg(&self.points, place as usize, place - libm::floorf(place))
        };
        let [before, middle, after] = [-SPAN, 0.0, SPAN].map(|step| at(tick.max(SPAN) + step));
        let yaw = |from: Vec3, to: Vec3| axes::yaw_of((to - from).truncate());
        let turn = axes::wrap(yaw(middle, after) - yaw(before, middle)) / (SPAN * DT);
        let angles = Angles {
            pitch: (-PITCH * (after.z - before.z) / (2.0 * SPAN * DT)).clamp(-MAX_ANGLE, MAX_ANGLE),
            yaw: yaw(before, after),
            roll: (-ROLL_PER_TURN_RATE * turn).clamp(-MAX_ANGLE, MAX_ANGLE),
        };
        Some((at(tick), angles))
    }
}

/// Stores the points as second differences, in units of half a metre. Most coordinates then take
/// one byte.
mod packed {
    use glam::{IVec3, Vec3};
    use serde::{Deserialize, Deserializer, Serializer};

    const UNIT: f32 = 0.5;

    pub fn rounded(point: Vec3) -> Vec3 {
        (point / UNIT).round() * UNIT + 0.0
    }

    pub fn serialize<S: Serializer>(points: &[Vec3], out: S) -> Result<S::Ok, S::Error> {
        let mut place = IVec3::ZERO;
        let mut step = IVec3::ZERO;
        let mut numbers = Vec::new();
        for point in points.iter().map(|&point| (point / UNIT).as_ivec3()) {
            numbers.extend(point.wrapping_sub(place).wrapping_sub(step).to_array());
            step = point.wrapping_sub(place);
            place = point;
        }
        out.collect_seq(numbers)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Vec<Vec3>, D::Error> {
        let mut place = IVec3::ZERO;
        let mut step = IVec3::ZERO;
        let point = |&change: &[i32; 3]| {
            step = step.wrapping_add(change.into());
            place = place.wrapping_add(step);
            place.as_vec3() * UNIT
        };
        Ok(Vec::<i32>::deserialize(input)?.as_chunks().0.iter().map(point).collect())
    }
}
