//! How a solid moves. Its place depends only on the time since it began, so nothing need be saved.

use super::route::Route;
use crate::content::solids::Placement;
use glam::{Mat3, Vec3};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Debug, PartialEq)]
pub struct Mover {
    pub movement: Movement,
    /// What it turns about, within the solid.
    pub pivot: Vec3,
    /// Seconds added to its time, to put it out of step with its neighbours. Negative delays it.
    pub head_start: f32,
    /// The trigger that sets it going. With none, it moves from the first tick.
    pub trigger: Option<usize>,
}

/// Axes are within the solid, and offsets are along the arena's own. Angles are in radians.
#[derive(Clone, Debug, PartialEq)]
pub enum Movement {
    /// Round and round, once in `seconds`.
    Turn { axis: Vec3, seconds: f32 },
    /// To either side and back, in `seconds`.
    Swing { axis: Vec3, angle: f32, seconds: f32 },
    /// Once, and faster as it goes.
    Topple { axis: Vec3, angle: f32, seconds: f32 },
    /// Out in `seconds`. With a `rest` at each end it comes back, again and again.
    Slide { offset: Vec3, seconds: f32, rest: Option<f32> },
    /// Along offsets from where it stands. It stops at the end, unless they make a lap.
    Path { route: Route, speed: f32 },
}

impl Mover {
    /// Where a solid that stands at `base` is after it has moved for this long.
    pub fn place(&self, base: Placement, seconds: f32) -> Placement {
        let time = (seconds + self.head_start).max(0.0);
        let turned = |axis: Vec3, angle: f32| {
            let rotation = Mat3::from_axis_angle(axis, angle);
            base.of(Placement { rotation, origin: self.pivot - rotation * self.pivot })
        };
        let moved = |offset: Vec3| Placement { origin: base.origin + offset, ..base };
        let eased = |share: f32| (1.0 - libm::cosf(PI * share.clamp(0.0, 1.0))) / 2.0;
        match self.movement {
            Movement::Turn { axis, seconds } => turned(axis, TAU * (time / seconds % 1.0)),
            Movement::Swing { axis, angle, seconds } => {
                turned(axis, angle * libm::sinf(TAU * (time / seconds % 1.0)))
            }
            Movement::Topple { axis, angle, seconds } => {
                let share = (time / seconds).min(1.0);
                turned(axis, angle * share * share)
            }
            Movement::Slide { offset, seconds, rest: None } => {
                moved(offset * eased(time / seconds))
            }
            Movement::Slide { offset, seconds, rest: Some(rest) } => {
                let (leg, time) = (seconds + rest, time % (2.0 * (seconds + rest)));
                moved(offset * (eased(time / seconds) - eased((time - leg) / seconds)))
            }
            Movement::Path { ref route, speed } => {
                let farthest = route.lap().map_or(route.length(), |_| f32::MAX);
                moved(route.point((time * speed).min(farthest)))
            }
        }
    }

    /// The most that a point `reach` metres from the pivot ever moves in a second.
    pub fn top_speed(&self, reach: f32) -> f32 {
        match self.movement {
            Movement::Turn { seconds, .. } => reach * TAU / seconds,
            Movement::Swing { angle, seconds, .. } => reach * angle.abs() * TAU / seconds,
            Movement::Topple { angle, seconds, .. } => reach * angle.abs() * 2.0 / seconds,
            Movement::Slide { offset, seconds, .. } => offset.length() * PI / 2.0 / seconds,
            Movement::Path { speed, .. } => speed,
        }
    }

    /// The offsets between which it moves, or none if it turns.
    pub(super) fn stops(&self) -> Option<Vec<Vec3>> {
        match &self.movement {
            Movement::Slide { offset, .. } => Some(vec![Vec3::ZERO, *offset]),
            Movement::Path { route, .. } => Some(route.points().collect()),
            Movement::Turn { .. } | Movement::Swing { .. } | Movement::Topple { .. } => None,
        }
    }
}
