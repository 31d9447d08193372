//! Camera framings: presets for the camera's position relative to its subject.

use crate::sim::math::{lerp, smooth_ramp};
use std::f32::consts::PI;

/// Beyond this widening the camera stops pulling back, and rises to look down on what the ship has
/// passed.
const FARTHEST_WIDENING: f32 = 5.25;
/// The metres by which the camera then rises for each unit of widening.
const RISE_PER_WIDENING: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// An offset added to the camera's height, in metres.
    pub height: f32,
    /// A factor for the camera's distance from the subject.
    pub distance: f32,
    /// The camera looks where the subject will be in this many seconds.
    pub look_ahead_time: f32,
    /// The greatest look-ahead distance, in metres.
    pub look_ahead_limit: f32,
    /// The camera's angle around the subject, in radians. At 0 the camera is directly behind the
    /// subject.
    pub orbit: f32,
    /// How far the subject may be from the centre of the screen, as the tangent of an angle.
    pub off_centre: f32,
    /// Whether the camera tilts to look along a long climb or dive.
    pub follows_slope: bool,
}

impl Framing {
    pub const SHIP: Self = Self {
        height: 0.0,
        distance: 1.0,
        look_ahead_time: 0.3,
        look_ahead_limit: 20.0,
        orbit: 0.0,
        off_centre: 0.3,
        follows_slope: true,
    };
    /// The title screen's framing: the ship is at one side, clear of the buttons.
    pub const SHOWCASE: Self = Self {
        height: -7.0,
        distance: 1.25,
        look_ahead_time: 3.0,
        look_ahead_limit: 200.0,
        orbit: -0.75,
        off_centre: 0.62,
        follows_slope: false,
    };
    /// The framing for the hangar, the screen where the player chooses a ship: a close view, with
    /// the ship above the menu's rows.
    pub const HANGAR: Self = Self {
        height: 1.5,
        distance: 0.7,
        look_ahead_time: 0.0,
        look_ahead_limit: 0.0,
        orbit: 0.65,
        off_centre: 0.0,
        follows_slope: false,
    };
    pub(super) const BOSS: Self = Self {
        height: 3.0,
        distance: 1.45,
        look_ahead_time: 0.5,
        look_ahead_limit: 34.0,
        off_centre: 0.4,
        ..Self::SHIP
    };

    /// This framing from farther away and higher up. A `widening` of 1 keeps a flanking pack
    /// in view.
    pub(super) fn widened(self, widening: f32) -> Self {
        let distance = self.distance + 0.5 * widening.min(FARTHEST_WIDENING);
        let rise = widening + RISE_PER_WIDENING * (widening - FARTHEST_WIDENING).max(0.0);
        Self { distance, height: self.height + rise, ..self }
    }

    /// The framing at `seconds` after the flight has ended. The camera orbits to the front of the
    /// ship.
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

    /// The framing of a level's opening shot. As `progress` goes from 0 to 1, the camera descends
    /// from high in front of the ship to the `SHIP` framing.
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
