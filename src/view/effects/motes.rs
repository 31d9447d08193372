//! Specks that hang in the air and streak past, so that speed shows even far from the ground.

use crate::sim::Biome;
use crate::sim::math::smooth_ramp;
use crate::view::mesh::scatter_nth;
use crate::view::palette::rgb;
use crate::view::scene::{Moment, Scene};
use crate::view::sprite::{Ink, Shape, Sprite};
use glam::Vec3;

/// The motes fill a cube of this side, in metres, that is repeated through all the air.
const CUBE: f32 = 80.0;
/// In seconds.
const EXPOSURE: f32 = 0.03;

pub fn show(scene: &mut Scene, moment: &Moment) {
    let (colour, radius, strength, drift) = match moment.palette.biome {
        Biome::Atoll => (0xffffff, 0.07, 0.4, Vec3::ZERO),
        Biome::Canyon => (0xffe0b0, 0.08, 0.45, Vec3::new(3.0, 1.0, 0.0)),
        Biome::Glacier => (0xffffff, 0.15, 0.8, Vec3::new(1.5, 1.0, -4.0)),
        Biome::Ember => (0xff8830, 0.14, 1.0, Vec3::new(1.0, -1.0, 4.0)),
    };
    let lens = &moment.lens;
    let middle = lens.eye + lens.forward * (CUBE / 2.0);
    let motion = (drift - moment.world.state().ship.velocity) * EXPOSURE;
    for mote in 0..moment.detail.motes {
        let home = Vec3::from_array([50, 51, 52].map(|salt| scatter_nth(mote, salt))) * CUBE
            + drift * moment.time;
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
