//! How a phone is held, and the sensor reading that goes with it.
//!
//! The screen's frame has x to the right, y to the top edge as the player sees it, and z out of
//! the glass.

use super::{Reading, Rotation, SensorUnits};
use glam::{Vec2, Vec3, vec2, vec3};

/// One g, in m/s².
const STANDARD_GRAVITY: f32 = 9.806_65;

impl Reading {
    /// Gravity in g, in the screen's frame.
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

    /// What a sensor reads when gravity, in g, points this way in the screen's frame.
    pub fn of_gravity(gravity: Vec3) -> Self {
        Self { accel: gravity, units: SensorUnits::Ios, rotation: Rotation::Deg0 }
    }
}

/// A phone's attitude, in degrees.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Attitude {
    /// How far the screen's x axis dips below the horizon. Measured so, a roll means the same
    /// whether the phone is flat, upright or overhead, and never leaks into `recline`.
    pub roll: f32,
    /// The turn about that axis: 0 is flat and face up, 90 upright, 180 overhead.
    pub recline: f32,
}

impl Attitude {
    /// Neutral until the first calibration.
    pub const DEFAULT_NEUTRAL: Self = Self { roll: 0.0, recline: 60.0 };

    /// Past this roll, in degrees, so little gravity is left to measure recline by that it fades out.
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
        let trust = ((90.0 - self.roll.abs()) / (90.0 - Self::RECLINE_FADES_FROM)).min(1.0);
        Tip { roll: self.roll - neutral.roll, pitch: pitch * trust }
    }
}

/// The pose at which the ship flies straight and cruises.
#[derive(Clone, Copy, Debug)]
pub(super) struct Neutral {
    pose: Attitude,
    /// A turn within the screen's plane, as a unit vector, that is given to every reading. For a
    /// player who lies on their side, gravity runs along the screen and turning the phone either
    /// way would raise the same end. Turned upright, their phone steers like anyone's.
    upright: Option<Vec2>,
}

impl Default for Neutral {
    fn default() -> Self {
        Self { pose: Attitude::DEFAULT_NEUTRAL, upright: None }
    }
}

impl Neutral {
    /// Past this roll, in degrees, the player is taken to lie on their side.
    const ON_ITS_SIDE: f32 = 45.0;

    pub fn of_gravity(gravity: Vec3) -> Self {
        let is_on_its_side = Attitude::of_gravity(gravity).roll.abs() > Self::ON_ITS_SIDE;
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

/// How far a phone is tipped from its neutral pose, in degrees.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tip {
    /// Positive lowers the right side.
    pub roll: f32,
    /// Positive tips the top edge away.
    pub pitch: f32,
}

impl Tip {
    /// What the sensor reads in a phone tipped this far from the default neutral pose.
    pub fn reading(self) -> Reading {
        let recline = Attitude::DEFAULT_NEUTRAL.recline - self.pitch;
        Reading::of_gravity(Attitude { roll: self.roll, recline }.gravity())
    }
}
