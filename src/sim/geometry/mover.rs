//! The scripted movement of a solid, such as sliding or turning. The solid's placement depends only
//! on the time since the movement started, or on the ship's position, so there is no state to save.

use super::route::Route;
use crate::content::solids::Placement;
use glam::{Mat3, Vec3};
use std::f32::consts::{PI, TAU};

/// The turn rate that is assumed for a solid that watches the ship, in rad/s. With the limit on a
/// mover's speed, this rate limits the size of such a solid.
const WATCH_TURN_RATE: f32 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Mover {
    pub movement: Movement,
    /// The point that the solid rotates about, in the solid's local space.
    pub pivot: Vec3,
    /// The seconds that are added to the movement's time, so that neighbouring solids do not move
    /// in step. A negative value delays the movement.
    pub head_start: f32,
    /// The trigger that starts the movement. With `None`, the movement starts at the first tick.
    pub trigger: Option<usize>,
}

/// A kind of movement. Axes are in the solid's local space, offsets are along the arena's axes, and
/// angles are in radians.
#[derive(Clone, Debug, PartialEq)]
pub enum Movement {
    /// Rotates continuously, with one full turn in `seconds`.
    Turn { axis: Vec3, seconds: f32 },
    /// Swings by `angle` to each side, with one full cycle in `seconds`.
    Swing { axis: Vec3, angle: f32, seconds: f32 },
    /// Rotates by `angle` once, and accelerates like a falling object.
    Topple { axis: Vec3, angle: f32, seconds: f32 },
    /// Slides by `offset` in `seconds`. If `rest` is set, the solid waits that long at each end and
    /// slides back and forth forever.
    Slide { offset: Vec3, seconds: f32, rest: Option<f32> },
    /// Follows a route of offsets from the solid's base. The solid stops at the end, unless the
    /// route is a loop.
    Path { route: Route, speed: f32 },
    /// Turns so that the solid's X axis points at the ship.
    Watch,
}

impl Mover {
    /// The placement of a solid that starts at `base`, after it has moved for this many seconds.
    pub fn place(&self, base: Placement, seconds: f32) -> Placement {
        let time = (seconds + self.head_start).max(0.0);
        let turned = |axis: Vec3, angle: f32| {
            let rotation = Mat3::from_axis_angle(axis, angle);
            base.of(Placement { rotation, origin: self.pivot - rotation * self.pivot })
        };
        let moved = |offset: Vec3| Placement { origin: base.origin + offset, ..base };
        let eased = |fraction: f32| (1.0 - libm::cosf(PI * fraction.clamp(0.0, 1.0))) / 2.0;
        match self.movement {
            Movement::Turn { axis, seconds } => turned(axis, TAU * (time / seconds % 1.0)),
            Movement::Swing { axis, angle, seconds } => {
                turned(axis, angle * libm::sinf(TAU * (time / seconds % 1.0)))
            }
            Movement::Topple { axis, angle, seconds } => {
                let fraction = (time / seconds).min(1.0);
                turned(axis, angle * fraction * fraction)
            }
            Movement::Slide { offset, seconds, rest: None } => {
                moved(offset * eased(time / seconds))
            }
            Movement::Slide { offset, seconds, rest: Some(rest) } => {
                let leg = seconds + rest;
                let time = time % (2.0 * leg);
                moved(offset * (eased(time / seconds) - eased((time - leg) / seconds)))
            }
            Movement::Path { ref route, speed } => {
                let farthest = route.lap().map_or(route.length(), |_| f32::MAX);
                moved(route.point((time * speed).min(farthest)))
            }
            Movement::Watch => base,
        }
    }

    /// Rotates a solid at `placement` about its pivot, so that its X axis points at `point`.
    pub fn facing(&self, placement: Placement, point: Vec3) -> Placement {
        let pivot = placement.to_outer(self.pivot);
        let forward = (point - pivot).normalize_or(Vec3::X);
        let left = Vec3::Z.cross(forward).normalize_or(Vec3::Y);
        let rotation = Mat3::from_cols(forward, left, forward.cross(left));
        Placement { rotation, origin: pivot - rotation * self.pivot }
    }

    /// The highest speed of a point that is `reach` metres from the pivot, in m/s.
    pub fn top_speed(&self, reach: f32) -> f32 {
        match self.movement {
            Movement::Turn { seconds, .. } => reach * TAU / seconds,
            Movement::Swing { angle, seconds, .. } => reach * angle.abs() * TAU / seconds,
            Movement::Topple { angle, seconds, .. } => reach * angle.abs() * 2.0 / seconds,
            Movement::Slide { offset, seconds, .. } => offset.length() * PI / 2.0 / seconds,
            Movement::Path { speed, .. } => speed,
            Movement::Watch => reach * WATCH_TURN_RATE,
        }
    }

    /// The offsets that the solid moves between, or `None` if the solid rotates.
    pub(super) fn stops(&self) -> Option<Vec<Vec3>> {
        match &self.movement {
            Movement::Slide { offset, .. } => Some(vec![Vec3::ZERO, *offset]),
            Movement::Path { route, .. } => Some(route.points().collect()),
            Movement::Turn { .. }
            | Movement::Swing { .. }
            | Movement::Topple { .. }
            | Movement::Watch => None,
        }
    }
}
