//! Motes: small specks in the air that streak past the camera, so that the player senses speed even
//! far above the ground. Rain, snow, sand and ash are drawn as motes too.

use crate::content::worlds::Motes;
use crate::math::{rgb, scatter_nth, smooth_ramp};
use crate::sim::{ClimateNow, Dash};
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Shape, Sprite, Tint};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

/// The motes (specks in the air) are placed in a cube with this side length, in metres. Copies of
/// the cube repeat in every direction.
const CUBE: f32 = 80.0;
/// The minimum number of specks for rain or snow, before the weather's own multiplier is applied.
/// The minimum keeps the weather visible even at low quality.
const MIN_WEATHER_MOTES: u32 = 20;
/// A mote (a speck in the air) is drawn as a streak. The streak's length is the distance that the
/// mote moves in this many seconds.
const EXPOSURE: f32 = 0.03;

/// Draws the motes: specks of dust, rain or snow in the air. With the reduced-motion setting, only
/// a few specks of rain or snow are drawn.
pub fn show(scene: &mut Scene, frame: &FrameContext, reduced_motion: bool) {
    let ClimateNow { from, to, fraction } = frame.sim.climate();
    let weathers = if from.weather == to.weather {
        [(from, 0.0), (to, 1.0)]
    } else {
        [(from, 1.0 - fraction), (to, fraction)]
    };
    for (climate, fade_in) in weathers.into_iter().filter(|&(_, fade_in)| fade_in > 0.0) {
        let (motes, count) = match climate.weather.spec().fall {
            Some((fall, times)) => {
                let strength = fall.strength * (1.0 - 0.4 * frame.palette.darkness());
                (
                    Motes { strength, ..fall },
                    frame.detail.motes.max(MIN_WEATHER_MOTES)
                        * if reduced_motion { 1 } else { times },
                )
            }
            None => (
                frame.palette.biome.spec().motes,
                if reduced_motion { 0 } else { frame.detail.motes },
            ),
        };
        show_some(scene, frame, motes, (count as f32 * fade_in) as u32);
    }
}

fn show_some(
    scene: &mut Scene,
    frame: &FrameContext,
    Motes { colour, radius, strength, drift }: Motes,
    count: u32,
) {
    let lens = &frame.lens;
    let middle = lens.eye + lens.forward * (CUBE / 2.0);
    let motion = (drift - frame.sim.player().ship.velocity) * EXPOSURE;
    for mote in 0..count {
        let home = Vec3::from_array([50, 51, 52].map(|salt| scatter_nth(mote, salt))) * CUBE
            + drift * frame.time;
        let offset = (home - middle).rem_euclid(Vec3::splat(CUBE)) - CUBE / 2.0;
        let at = middle + offset;
        let fade_in = smooth_ramp(CUBE * 0.5, CUBE * 0.4, offset.abs().max_element())
            * smooth_ramp(8.0, 18.0, lens.local(at).z);
        if fade_in > 0.0 {
            scene.sprite(Sprite::streak(
                lens,
                at,
                motion,
                radius,
                Tint::light(rgb(colour), strength * fade_in),
                Shape::PUFF,
            ));
        }
    }
}

/// Draws speed lines near the edges of the screen during a Dash.
pub fn show_speed_lines(scene: &mut Scene, frame: &FrameContext) {
    let lens = &frame.lens;
    let ship = &frame.sim.player().ship;
    let strength =
        smooth_ramp(ship.spec().top_speed + 5.0, Dash::SPEED, ship.velocity.truncate().length());
    if strength <= 0.0 {
        return;
    }
    for line in 0..36 {
        let direction =
            Vec2::from_angle(scatter_nth(line, 53) * TAU) * (10.0 + 9.0 * scatter_nth(line, 54));
        let fraction = (scatter_nth(line, 55) + frame.time * 3.2).fract();
        let at = lens.eye
            + lens.right * direction.x * 1.5
            + lens.up * direction.y
            + lens.forward * (52.0 - 44.0 * fraction);
        let tint = Tint::light(Vec3::ONE, strength * smooth_ramp(0.0, 0.4, fraction));
        scene.sprite(Sprite::tail(lens, at, at + lens.forward * 11.0, 0.11, tint));
    }
}
