//! Converts between the pose of a phone and its sensor readings.
//!
//! In screen coordinates, x points right, y points to the top edge as the player sees it, and z
//! points out of the screen.

use super::{Reading, Rotation, SensorUnits};
use glam::{Vec2, Vec3, vec2, vec3};

/// One g, in m/s².
const STANDARD_GRAVITY: f32 = 9.806_65;

impl Reading {
    /// Gravity in g, in screen coordinates.
    pub fn gravity(self) -> Vec3 {
        let Vec3 { x, y, z } = match self.units {
            SensorUnits::Android => self.accel / -STANDARD_GRAVITY,
            SensorUnits::Ios => self.accel,
        };
        match self.rotation {
            Rotation::Deg0 => vec3(x, y, z),
            Rotation::Deg90 => vec3(-y, x, z),
            Rotation::Deg180 => vec3(-x, -y, z),
            Rotation::Deg270 => vec3(y, -x, z),
        }
    }

    /// The reading that a sensor gives for this gravity, which is in g and in screen coordinates.
    pub fn of_gravity(gravity: Vec3) -> Self {
        Self { accel: gravity, units: SensorUnits::Ios, rotation: Rotation::Deg0 }
    }
}

/// A phone's attitude, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Attitude {
    /// The angle of the screen's x axis below the horizon. With this definition, a roll means the
    /// same whether the phone is flat, upright or overhead, and does not change `recline`.
    pub roll: f32,
    /// The rotation about the screen's x axis: 0 is flat and face up, 90 is upright, and 180 is
    /// overhead.
    pub recline: f32,
}

impl Attitude {
    /// The neutral pose before the first calibration.
    pub const DEFAULT_NEUTRAL: Self = Self { roll: 0.0, recline: 60.0 };

    /// Beyond this roll, in degrees, the measured pitch fades to zero. Gravity then runs almost
    /// along the screen's x axis, so it no longer shows the rotation about that axis.
    const RECLINE_FADES_FROM: f32 = 70.0;

    pub fn of_gravity(gravity: Vec3) -> Self {
        Self {
            roll: libm::atan2f(gravity.x, libm::hypotf(gravity.y, gravity.z)).to_degrees(),
            recline: libm::atan2f(-gravity.y, -gravity.z).to_degrees(),
        }
    }

    pub fn gravity(self) -> Vec3 {
        let (across, along) = libm::sincosf(self.roll.to_radians());
        let (down_the_screen, into_the_screen) = libm::sincosf(self.recline.to_radians());
        vec3(across, -along * down_the_screen, -along * into_the_screen)
    }

    fn tip_from(self, neutral: Self) -> Tip {
        let pitch = (neutral.recline - self.recline + 180.0).rem_euclid(360.0) - 180.0;
        let confidence = ((90.0 - self.roll.abs()) / (90.0 - Self::RECLINE_FADES_FROM)).min(1.0);
        Tip { roll: self.roll - neutral.roll, pitch: pitch * confidence }
    }
}

/// The pose at which the ship flies straight and cruises.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neutral {
    pose: Attitude,
    /// A rotation in the screen's plane, as a unit vector, that is applied to every reading when
    /// the player lies on their side. In that pose gravity runs along the screen's x axis, so
    /// turning the phone left or right would give the same roll. The rotation makes the phone steer
    /// as if it were upright.
    upright: Option<Vec2>,
}

impl Default for Neutral {
    fn default() -> Self {
        Self { pose: Attitude::DEFAULT_NEUTRAL, upright: None }
    }
}

impl Neutral {
    /// Beyond this roll, in degrees, the player is assumed to be lying on their side.
    const SIDEWAYS_ROLL: f32 = 45.0;

    pub fn of_gravity(gravity: Vec3) -> Self {
        let is_on_its_side = Attitude::of_gravity(gravity).roll.abs() > Self::SIDEWAYS_ROLL;
        let upright = is_on_its_side.then(|| -vec2(gravity.y, gravity.x).normalize());
        Self { pose: Self::turned(gravity, upright), upright }
    }

    pub fn tip_to(self, gravity: Vec3) -> Tip {
        Self::turned(gravity, self.upright).tip_from(self.pose)
    }

    fn turned(gravity: Vec3, turn: Option<Vec2>) -> Attitude {
        let in_plane = gravity.truncate();
        Attitude::of_gravity(turn.map_or(in_plane, |turn| turn.rotate(in_plane)).extend(gravity.z))
    }
}

/// How far a phone is tilted from its neutral pose, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tip {
    /// A positive roll lowers the phone's right side.
    pub roll: f32,
    /// A positive pitch tilts the phone's top edge away from the player.
    pub pitch: f32,
}

impl Tip {
    /// The sensor reading of a phone that is tilted this far from the default neutral pose.
    pub fn reading(self) -> Reading {
        let recline = Attitude::DEFAULT_NEUTRAL.recline - self.pitch;
        Reading::of_gravity(Attitude { roll: self.roll, recline }.gravity())
    }
}
