//! The chaser: an enemy that rams the ship.

use super::finishes::{ARMOUR, PLATE, STEEL};
use super::{Body, EnemySpec, EnemyVoice, Facing};
use crate::content::audio::Band::Low;
use crate::content::audio::Patch;
use crate::content::audio::Wave::Square;
use crate::content::model::{LAMP, ModelBuilder};
use glam::{Affine3A, Vec3};
use std::f32::consts::FRAC_PI_4;

pub const SPEC: EnemySpec = EnemySpec {
    radius: 4.0,
    health: 2,
    points: 150,
    top_speed: 48.0,
    acceleration: 180.0,
    sight: 230.0,
    stand_off: 0.0,
    lead: 0.0,
    is_massive: false,
    is_boss: false,
    flocks: false,
    body: Body::Plain,
    facing: Facing::Corkscrews,
    attack: None,
    model,
    voice: EnemyVoice {
        patch: Patch::new(Square).filter(Low, 2400.0, 2400.0, 1.0, 0.8),
        pitch: 74.0,
        pace: 0.09,
        gain: 0.14,
    },
};

/// Builds an eye with four claws, which form an X when seen from the front.
fn model(model: &mut ModelBuilder) {
    model.barrel(
        6,
        &[
            (2.7, 0.0, LAMP),
            (2.2, 1.25, LAMP),
            (1.5, 2.1, STEEL),
            (-0.6, 2.3, ARMOUR),
            (-2.4, 1.1, PLATE),
            (-3.4, 0.0, LAMP),
        ],
    );
    model.with(Affine3A::from_rotation_x(FRAC_PI_4), |model| {
        model.around(Vec3::X, 4, |claw| {
            claw.blade(
                &[[0.8, 1.8, 0.0], [0.6, 3.9, 0.0], [-1.6, 4.6, 0.0], [-1.6, 1.5, 0.0]],
                0.55,
                ARMOUR,
            );
            claw.blade(
                &[[4.2, 3.3, 0.0], [0.2, 5.2, 0.0], [-1.6, 4.6, 0.0], [0.6, 3.5, 0.0]],
                0.6,
                PLATE,
            );
        });
    });
}
