//! A virtual phone that the keys and the mouse tilt, for machines with no motion sensor.

use super::{Reading, Scheme, Tip};
use crate::sim::DT;
use glam::{Vec2, vec2, vec3};

/// How far a held key tilts the virtual phone, in degrees.
const FULL_TIP: f32 = 28.0;
/// How fast the virtual phone tilts, in full tilts per second. The rate is quick, but a short tap
/// still makes only a small correction.
const TIP_RATE: f32 = 7.0;
/// How fast the virtual phone returns to neutral, in full tilts per second. The rate is high so
/// that a turn stops when the key is released.
const RETURN_RATE: f32 = 18.0;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct VirtualPhone {
    /// The tilt on each axis, from −1 to 1: x to the right and y forward.
    lean: Vec2,
}

impl VirtualPhone {
    pub fn tick(&mut self, target: Vec2) {
        self.lean = vec2(approach(self.lean.x, target.x), approach(self.lean.y, target.y));
    }

    pub fn reading(&self, scheme: Scheme) -> Reading {
        let Vec2 { x, y } = self.lean;
        match scheme {
            Scheme::Tilt => Tip { roll: x * FULL_TIP, pitch: y * FULL_TIP }.reading(),
            // In the classic scheme, a real phone cannot give full steering (on its side) and full
            // thrust (flat) at the same time. Keys must be able to do that, so x and z are set
            // independently, even if no real pose gives this reading.
            Scheme::Classic => {
                let z = -(1.0 + y) / 2.0;
                Reading::of_gravity(vec3(x, -(1.0 - x * x - z * z).max(0.0).sqrt(), z))
            }
        }
    }
}

fn approach(lean: f32, target: f32) -> f32 {
    let returning = (target - lean) * lean < 0.0;
    let step = if returning { RETURN_RATE } else { TIP_RATE } * DT;
    lean + (target - lean).clamp(-step, step)
}
