//! The curves from a pose to steer and thrust.
//!
//! Every source first becomes a deflection, as if it were a stick: x to the right and y forward,
//! each from −1 to 1, with 0 at neutral. Deflections add up; thrust is worked out from their sum.

use super::{Scheme, Tip};
use crate::sim::Command;
use glam::{Vec2, Vec3, vec2};

/// Degrees from neutral that do nothing: a little more than a hand's tremor.
const DEAD_ZONE: f32 = 1.8;
/// Degrees from neutral that have the full effect. It is what turning the phone like a wheel by
/// 30° amounts to at the default neutral pose.
const FULL_TILT: f32 = 25.5;
/// The share of the curve that is quadratic: fine aim near neutral, without feeling numb.
const EXPO: f32 = 0.3;
/// The share of a stick's travel that does nothing.
const STICK_DEAD_ZONE: f32 = 0.15;
/// Forward deflection and the thrust it gives. The shelf round zero thrust makes hovering easy.
const THRUST_CURVE: [(f32, f32); 5] =
    [(-1.0, -1.0), (-0.72, -0.03), (-0.52, 0.03), (0.0, Command::CRUISE), (1.0, 1.0)];

pub(super) fn tilt(tip: Tip, gain: Vec2) -> Vec2 {
    let axis = |degrees: f32, gain: f32| {
        curve((degrees.abs() - DEAD_ZONE) * gain / (FULL_TILT - DEAD_ZONE)).copysign(degrees)
    };
    vec2(axis(tip.roll, gain.x), axis(tip.pitch, gain.y))
}

pub(super) fn classic(gravity: Vec3, gain: Vec2) -> Vec2 {
    (vec2(gravity.x, -2.0 * gravity.z - 1.0) * gain).clamp(Vec2::NEG_ONE, Vec2::ONE)
}

/// The dead zone is on each axis, so that steering hard does not also brake.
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
    /// The least tip that gives this steer and thrust at default settings.
    pub fn for_command(steer: f32, thrust: f32) -> Self {
        let forward = interpolate(THRUST_CURVE.map(|(forward, thrust)| (thrust, forward)), thrust);
        Self { roll: degrees_for(steer), pitch: degrees_for(forward) }
    }

    /// The tip that a stick's deflection stands for, for showing it.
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

/// Reads a rising polyline at `x`, exactly at its corners and level beyond its ends.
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
