//! Converts between angles and directions.
//!
//! X and Y are horizontal and Z is up. With all angles zero, forward is +X, left is +Y and up is
//! +Z.

use glam::{Mat3, Vec2, Vec3};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// An orientation, as three angles in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Angles {
    /// A positive pitch points the nose down.
    pub pitch: f32,
    /// A positive yaw turns anticlockwise, seen from above.
    pub yaw: f32,
    /// A positive roll banks to the right.
    pub roll: f32,
}

impl Angles {
    pub fn level(yaw: f32) -> Self {
        Self { yaw, ..Self::default() }
    }

    /// The rotation whose columns are forward, left and up.
    pub fn matrix(self) -> Mat3 {
        let (sin_pitch, cos_pitch) = libm::sincosf(self.pitch);
        let (sin_roll, cos_roll) = libm::sincosf(self.roll);
        let heading = heading(self.yaw);
        let forward = (heading * cos_pitch).extend(-sin_pitch);
        let unbanked_left = heading.perp().extend(0.0);
        let unbanked_up = forward.cross(unbanked_left);
        let left = unbanked_left * cos_roll + unbanked_up * sin_roll;
        Mat3::from_cols(forward, left, forward.cross(left))
    }

    pub fn from_matrix(rotation: Mat3) -> Self {
        let Mat3 { x_axis: forward, y_axis: left, z_axis: up } = rotation;
        let horizontal_length = forward.truncate().length();
        let pitch = libm::atan2f(-forward.z, horizontal_length);
        // When the nose points straight up or down, yaw and roll share an axis, so report the whole
        // rotation as yaw.
        if horizontal_length < 1e-4 {
            return Self { pitch, yaw: yaw_of(-left.truncate().perp()), roll: 0.0 };
        }
        Self { pitch, yaw: yaw_of(forward.truncate()), roll: libm::atan2f(left.z, up.z) }
    }

    /// The orientation of an object that lies on a slope and faces along `heading`.
    pub fn on_slope(heading: Vec2, normal: Vec3) -> Self {
        let left = heading.perp().extend(0.0);
        let forward = left.cross(normal).normalize_or(Vec3::X);
        Self::from_matrix(Mat3::from_cols(forward, normal.cross(forward), normal))
    }

    /// Interpolates each angle towards `other` by the shorter way around the circle.
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        let blend = |from: f32, to: f32| from + wrap(to - from) * fraction;
        Self {
            pitch: blend(self.pitch, other.pitch),
            yaw: blend(self.yaw, other.yaw),
            roll: blend(self.roll, other.roll),
        }
    }

    pub fn to_array(self) -> [f32; 3] {
        [self.pitch, self.yaw, self.roll]
    }
}

/// The horizontal unit vector for a yaw.
pub fn heading(yaw: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(yaw);
    Vec2::new(cos, sin)
}

pub fn yaw_of(direction: Vec2) -> f32 {
    libm::atan2f(direction.y, direction.x)
}

/// Wraps an angle into the range from −π to π.
pub fn wrap(angle: f32) -> f32 {
    angle - TAU * libm::floorf((angle + PI) / TAU)
}
