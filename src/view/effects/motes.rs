//! Specks that hang in the air and streak past, so that speed shows even far from the ground,
//! and the rain, snow, sand or ash that the weather brings.

use crate::content::worlds::Motes;
use crate::math::{rgb, scatter_nth, smooth_ramp};
use crate::sim::{ClimateNow, Dash};
use crate::view::scene::{FrameContext, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

/// The motes fill a cube of this side, in metres, that is repeated through all the air.
const CUBE: f32 = 80.0;
/// Weather shows at any quality.
const LEAST_FALL: u32 = 20;
/// In seconds.
const EXPOSURE: f32 = 0.03;

/// With reduced motion there is only a little of the weather's.
pub fn show(scene: &mut Scene, frame: &FrameContext, is_calm: bool) {
    let ClimateNow { from, to, share } = frame.sim.climate();
    let weathers = if from.weather == to.weather {
        [(from, 0.0), (to, 1.0)]
    } else {
        [(from, 1.0 - share), (to, share)]
    };
    for (climate, presence) in weathers.into_iter().filter(|&(_, presence)| presence > 0.0) {
        let (motes, count) = match climate.weather.spec().fall {
            Some((fall, times)) => {
                let strength = fall.strength * (1.0 - 0.4 * frame.palette.darkness());
                (
                    Motes { strength, ..fall },
                    frame.detail.motes.max(LEAST_FALL) * if is_calm { 1 } else { times },
                )
            }
            None => {
                (frame.palette.biome.spec().motes, if is_calm { 0 } else { frame.detail.motes })
            }
        };
        show_some(scene, frame, motes, (count as f32 * presence) as u32);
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
        let presence = smooth_ramp(CUBE * 0.5, CUBE * 0.4, offset.abs().max_element())
            * smooth_ramp(8.0, 18.0, lens.local(at).z);
        if presence > 0.0 {
            scene.sprite(Sprite::streak(
                lens,
                at,
                motion,
                radius,
                Ink::light(rgb(colour), strength * presence),
                Shape::PUFF,
            ));
        }
    }
}

/// Lines that rush past the edges of the picture in a Dash.
pub fn show_rush(scene: &mut Scene, frame: &FrameContext) {
    let (lens, ship) = (&frame.lens, &frame.sim.player().ship);
    let strength =
        smooth_ramp(ship.spec().top_speed + 5.0, Dash::SPEED, ship.velocity.truncate().length());
    for line in (0..36).filter(|_| strength > 0.0) {
        let way =
            Vec2::from_angle(scatter_nth(line, 53) * TAU) * (10.0 + 9.0 * scatter_nth(line, 54));
        let share = (scatter_nth(line, 55) + frame.time * 3.2).fract();
        let at = lens.eye
            + lens.right * way.x * 1.5
            + lens.up * way.y
            + lens.forward * (52.0 - 44.0 * share);
        let ink = Ink::light(Vec3::ONE, strength * smooth_ramp(0.0, 0.4, share));
        scene.sprite(Sprite::tail(lens, at, at + lens.forward * 11.0, 0.11, ink));
    }
}
