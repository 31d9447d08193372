//! Attacking in passes: from a target too close to aim at, a pilot runs out and turns in again.

use super::route::{self, Leg};
use crate::sim::{Ship, ticks};

// Level distances from the target, in metres.
const BREAK_OFF: f32 = 55.0;
const TURN_IN: f32 = 190.0;
/// The longest that it runs out, since the arena's edge may hold it short.
const LONGEST_RUN: u32 = ticks(4.5);
/// Having turned in, it stays on the attack for at least this long.
const SHORTEST_ATTACK: u32 = ticks(2.5);
/// It keeps on at a close target that lies within the bearing with this cosine.
const LINED_UP: f32 = 0.9;

#[derive(Debug, Default)]
pub struct Pass {
    is_running_out: bool,
    /// Ticks left of running out, or until it may break off again.
    timer: u32,
}

impl Pass {
    pub fn amend(&mut self, leg: Leg, ship: &Ship) -> Leg {
        self.timer = self.timer.saturating_sub(1);
        let (Leg::Attack { at, .. } | Leg::Pursue { at, .. }) = leg else { return leg };
        let away = (ship.position - at).truncate();
        if self.is_running_out && (self.timer == 0 || away.length() > TURN_IN) {
            *self = Self { is_running_out: false, timer: SHORTEST_ATTACK };
        } else if self.timer == 0
            && away.length() < BREAK_OFF
            && (route::facing(ship, at) < LINED_UP
                || (ship.position.z - at.z).abs() > away.length())
        {
            *self = Self { is_running_out: true, timer: LONGEST_RUN };
        }
        if !self.is_running_out {
            return leg;
        }
        let way = (ship.heading() + away.normalize_or_zero() / 2.0).normalize_or(ship.heading());
        let out = ship.position.truncate() + way * TURN_IN;
        Leg::Through { at: out.extend(at.z), then: None }
    }
}
