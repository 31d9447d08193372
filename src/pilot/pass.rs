//! Attacks in passes. When a target is too close to aim at, the pilot flies away and turns back for
//! another pass.

use super::route::{self, Leg};
use crate::sim::{Ship, ticks};

/// The pilot may retreat when the horizontal distance to its target is under this many metres.
const RETREAT_START_DISTANCE: f32 = 55.0;
/// The pilot turns back when the horizontal distance to its target is over this many metres.
const RETREAT_END_DISTANCE: f32 = 190.0;
/// The longest retreat, in ticks. The arena's edge may keep the ship from getting far enough away.
const MAX_RETREAT_TICKS: u32 = ticks(4.5);
/// After a retreat, the pilot attacks for at least this many ticks.
const MIN_ATTACK_TICKS: u32 = ticks(2.5);
/// The pilot counts as lined up with a target when the cosine of the target's bearing is at least
/// this value.
const LINED_UP_COSINE: f32 = 0.9;

#[derive(Debug, Default)]
pub struct Pass {
    is_retreating: bool,
    /// The ticks left in the retreat, or else the ticks until the pilot may retreat again.
    timer: u32,
}

impl Pass {
    /// Returns `leg`, the next part of the route. While the pilot retreats for a new attack,
    /// returns a leg away from the target instead.
    pub fn adjust(&mut self, leg: Leg, ship: &Ship) -> Leg {
        self.timer = self.timer.saturating_sub(1);
        let (Leg::Attack { at, .. } | Leg::Pursue { at, .. }) = leg else { return leg };
        let away = (ship.position - at).truncate();
        if self.is_retreating && (self.timer == 0 || away.length() > RETREAT_END_DISTANCE) {
            *self = Self { is_retreating: false, timer: MIN_ATTACK_TICKS };
        } else if self.timer == 0
            && away.length() < RETREAT_START_DISTANCE
            && (route::facing(ship, at) < LINED_UP_COSINE
                || (ship.position.z - at.z).abs() > away.length())
        {
            *self = Self { is_retreating: true, timer: MAX_RETREAT_TICKS };
        }
        if !self.is_retreating {
            return leg;
        }
        let direction =
            (ship.heading() + away.normalize_or_zero() / 2.0).normalize_or(ship.heading());
        let retreat_point = ship.position.truncate() + direction * RETREAT_END_DISTANCE;
        Leg::Through { at: retreat_point.extend(at.z), then: None }
    }
}
