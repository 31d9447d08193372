//! Shots, as streaks that face the camera.

use crate::math::{lerp, ramp, rgb};
use crate::sim::{Side, WeaponKind, weapons};
use crate::view::scene::{Moment, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::Vec3;

/// The metres in which the player's shots swell to their full width.
const SWELLING: f32 = 70.0;

pub fn show(scene: &mut Scene, moment: &Moment) {
    let lens = &moment.lens;
    for shot in moment.world.state().shots.iter() {
        let at = shot.position - shot.velocity * moment.lag;
        let weapon = weapons::weapon(shot.weapon, shot.power);
        // Enemies' shots are fat and magenta, so that they are never taken for the player's red bolts.
        let (colour, radius, seconds) = match (shot.side, shot.weapon) {
            (Side::Enemy, _) => (rgb(0xff2c9c), 2.3, 0.06),
            (Side::Player, WeaponKind::Lance) => (rgb(weapon.colour), 1.2, 0.09),
            (Side::Player, _) => (rgb(weapon.colour), 1.0 + 0.12 * f32::from(shot.power), 0.06),
        };
        // A tail never reaches back past the muzzle.
        let flown =
            if shot.side == Side::Player { weapon.range - shot.range_left } else { f32::MAX };
        let tail = (shot.velocity * seconds)
            .clamp_length_max((flown - weapon.speed * moment.lag).max(0.0));
        // It starts slim, or a volley would leave the ship as one blob.
        let swell = lerp(0.3, 1.0, ramp(0.0, SWELLING, flown));
        let radius = radius * swell * (1.0 + at.distance(lens.eye) / 220.0);
        scene.sprite(Sprite::streak(
            lens,
            at - tail / 2.0,
            tail,
            radius,
            Ink::solid(colour, 1.0),
            Shape::PUFF,
        ));
        scene.sprite(Sprite::streak(
            lens,
            at - tail / 2.0,
            tail * 0.7,
            radius * 0.4,
            Ink::light(Vec3::ONE, 0.9),
            Shape::PUFF,
        ));
    }
}
