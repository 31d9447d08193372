//! The ways to frame a subject.

use crate::sim::math::{lerp, smooth_ramp};
use std::f32::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// Added to the camera's height, in metres.
    pub height: f32,
    /// Multiplies the camera's distance.
    pub distance: f32,
    /// The camera looks where the subject will be in this many seconds.
    pub look_ahead_time: f32,
    /// But no more than this many metres ahead.
    pub look_ahead_limit: f32,
    /// How far round from behind the subject the camera sits, in radians.
    pub orbit: f32,
    /// The tangent of the widest angle between the subject and the middle of the picture.
    pub off_centre: f32,
}

impl Framing {
    pub const SHIP: Self = Self {
        height: 0.0,
        distance: 1.0,
        look_ahead_time: 0.3,
        look_ahead_limit: 20.0,
        orbit: 0.0,
        off_centre: 0.3,
    };
    /// Off to one side, where the title's buttons leave room.
    pub const SHOWCASE: Self = Self {
        height: -7.0,
        distance: 1.25,
        look_ahead_time: 3.0,
        look_ahead_limit: 200.0,
        orbit: -0.75,
        off_centre: 0.62,
    };
    /// High and far, to show the lie of the land.
    pub const SURVEY: Self = Self { height: 16.0, distance: 2.2, orbit: -0.3, ..Self::SHIP };
    /// Close, and above the hangar's shelves.
    pub const HANGAR: Self = Self {
        height: 1.5,
        distance: 0.7,
        look_ahead_time: 0.0,
        look_ahead_limit: 0.0,
        orbit: 0.65,
        off_centre: 0.0,
    };
    pub(super) const BOSS: Self = Self {
        height: 3.0,
        distance: 1.45,
        look_ahead_time: 0.5,
        look_ahead_limit: 34.0,
        off_centre: 0.4,
        ..Self::SHIP
    };

    /// Swings round to the ship's nose, `seconds` after the outcome.
    pub(super) fn finish(seconds: f32) -> Self {
        let orbit = 0.8 * PI * smooth_ramp(0.0, 4.5, seconds);
        Self {
            height: 1.0,
            distance: 1.4,
            look_ahead_time: 0.0,
            look_ahead_limit: 0.0,
            orbit,
            ..Self::SHIP
        }
    }

    /// Comes down from high in front to `SHIP`, as `progress` runs from 0 to 1.
    pub(super) fn fly_in(progress: f32) -> Self {
        let away = 1.0 - smooth_ramp(0.0, 1.0, progress);
        Self {
            height: 34.0 * away * away,
            distance: lerp(1.0, 3.2, away * away),
            orbit: -0.75 * PI * away,
            ..Self::SHIP
        }
    }
}
