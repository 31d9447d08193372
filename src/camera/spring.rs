//! The spring that smooths the camera's movement.

use crate::sim::axes;
use glam::Vec3;

/// The spring's natural frequency, in rad/s.
pub const STIFFNESS: f32 = 6.0;

/// A critically damped spring. The motion is solved exactly, so the spring is stable with any time
/// step.
#[derive(Clone, Copy, Debug)]
pub struct Spring {
    pub position: Vec3,
    pub velocity: Vec3,
}

impl Spring {
    /// Turns the spring by `angle` radians about a vertical axis, which passes through `pivot` and
    /// moves at `velocity`.
    pub fn orbit(&mut self, pivot: Vec3, velocity: Vec3, angle: f32) {
        let turned = |offset: Vec3| axes::heading(angle).rotate(offset.truncate()).extend(offset.z);
        self.position = pivot + turned(self.position - pivot);
        self.velocity = velocity + turned(self.velocity - velocity);
    }

    pub fn follow(&mut self, goal: Vec3, seconds: f32) {
        let offset = self.position - goal;
        let drift = (self.velocity + offset * STIFFNESS) * seconds;
        let decay = libm::expf(-STIFFNESS * seconds);
        self.position = goal + (offset + drift) * decay;
        self.velocity = (self.velocity - drift * STIFFNESS) * decay;
    }
}
