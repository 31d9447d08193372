//! Attacking in passes: from a target too close to aim at, a pilot runs out and turns in again.

use super::route::{self, Leg};
use crate::sim::{Ship, ticks};

/// It breaks off within the first of these level distances, in metres, and turns in at the second.
const DISTANCES: (f32, f32) = (55.0, 190.0);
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
    pub fn amend(&mut self, route: Leg, ship: &Ship) -> Leg {
        self.timer = self.timer.saturating_sub(1);
        let (Leg::Attack { at, .. } | Leg::Pursue { at, .. }) = route else { return route };
        let away = (ship.position - at).truncate();
        if self.is_running_out && (self.timer == 0 || away.length() > DISTANCES.1) {
            *self = Self { is_running_out: false, timer: SHORTEST_ATTACK };
        } else if self.timer == 0
            && away.length() < DISTANCES.0
            && (route::facing(ship, at) < LINED_UP
                || (ship.position.z - at.z).abs() > away.length())
        {
            *self = Self { is_running_out: true, timer: LONGEST_RUN };
        }
        if !self.is_running_out {
            return route;
        }
        let way = (ship.heading() + away.normalize_or_zero() / 2.0).normalize_or(ship.heading());
        let out = ship.position.truncate() + way * DISTANCES.1;
        Leg::Through { at: out.extend(at.z), then: None }
    }
}
