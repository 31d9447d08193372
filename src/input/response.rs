//! The response curves that turn a pose into steering and thrust.
//!
//! Each input source first becomes a deflection, like the position of a stick: x to the right and y
//! forward, each from −1 to 1, with 0 at neutral. The deflections are added, and thrust is computed
//! from their sum.

use super::{Scheme, Tip};
use crate::sim::Command;
use glam::{Vec2, Vec3, vec2};

/// A tilt of less than this many degrees from neutral has no effect. This is a little more than a
/// hand's tremor.
const DEAD_ZONE: f32 = 1.8;
/// The tilt from neutral that has the full effect, in degrees. At the default neutral pose, turning
/// the phone by 30° like a steering wheel gives this tilt.
const FULL_TILT: f32 = 25.5;
/// The fraction of the response curve that is quadratic. The quadratic part allows fine aim near
/// neutral, and the linear part keeps small tilts responsive.
const EXPO: f32 = 0.3;
/// The fraction of a stick's range that has no effect.
const STICK_DEAD_ZONE: f32 = 0.15;
/// The points of the thrust curve, as (forward deflection, thrust). The nearly flat part around
/// zero thrust makes hovering easy.
const THRUST_CURVE: [(f32, f32); 5] =
    [(-1.0, -1.0), (-0.72, -0.03), (-0.52, 0.03), (0.0, Command::CRUISE), (1.0, 1.0)];

/// Converts a tilt into a stick-like deflection, from −1 to 1 on each axis, for the `Tilt` control
/// scheme.
pub(super) fn tilt(tip: Tip, gain: Vec2) -> Vec2 {
    let axis = |degrees: f32, gain: f32| {
        curve((degrees.abs() - DEAD_ZONE) * gain / (FULL_TILT - DEAD_ZONE)).copysign(degrees)
    };
    vec2(axis(tip.roll, gain.x), axis(tip.pitch, gain.y))
}

/// Converts a direction of gravity into a stick-like deflection, from −1 to 1 on each axis, for the
/// `Classic` control scheme.
pub(super) fn classic(gravity: Vec3, gain: Vec2) -> Vec2 {
    (vec2(gravity.x, -2.0 * gravity.z - 1.0) * gain).clamp(Vec2::NEG_ONE, Vec2::ONE)
}

/// The deflection for a stick position. Each axis has its own dead zone, so that hard steering does
/// not also brake.
pub(super) fn stick(position: Vec2) -> Vec2 {
    let axis = |travel: f32| {
        curve((travel.abs() - STICK_DEAD_ZONE) / (1.0 - STICK_DEAD_ZONE)).copysign(travel)
    };
    vec2(axis(position.x), axis(position.y))
}

pub(super) fn thrust(forward: f32, scheme: Scheme) -> f32 {
    match scheme {
        Scheme::Tilt => interpolate(THRUST_CURVE, forward),
        Scheme::Classic => forward,
    }
}

impl Tip {
    /// The smallest tilt that gives this steering and thrust at the default settings.
    pub fn for_command(steer: f32, thrust: f32) -> Self {
        let forward = interpolate(THRUST_CURVE.map(|(forward, thrust)| (thrust, forward)), thrust);
        Self { roll: degrees_for(steer), pitch: degrees_for(forward) }
    }

    /// The tilt that the HUD shows for a stick's deflection.
    pub(super) fn of_deflection(deflection: Vec2) -> Self {
        Self { roll: deflection.x * FULL_TILT, pitch: deflection.y * FULL_TILT }
    }
}

fn curve(travel: f32) -> f32 {
    let travel = travel.clamp(0.0, 1.0);
    travel + EXPO * travel * (travel - 1.0)
}

/// The inverse of `tilt`, on one axis.
fn degrees_for(deflection: f32) -> f32 {
    if deflection == 0.0 {
        return 0.0;
    }
    let linear = 1.0 - EXPO;
    let root = (linear * linear + 4.0 * EXPO * deflection.abs().min(1.0)).sqrt();
    let travel = (root - linear) / (2.0 * EXPO);
    (DEAD_ZONE + travel * (FULL_TILT - DEAD_ZONE)).copysign(deflection)
}

/// Interpolates linearly between `points`, which are sorted by x. The result is exact at each
/// point, and constant beyond the first and last points.
fn interpolate<const N: usize>(points: [(f32, f32); N], x: f32) -> f32 {
    match points.iter().position(|point| x < point.0) {
        Some(0) => points[0].1,
        Some(next) => {
            let ((x0, y0), (x1, y1)) = (points[next - 1], points[next]);
            y0 + (y1 - y0) * (x - x0) / (x1 - x0)
        }
        None => points[N - 1].1,
    }
}
